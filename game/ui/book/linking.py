"""Making links of the names and terms in whatever a scene writes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.ui import lettering
from game.ui.book.book import Book
from game.ui.book.entries import Key
from game.ui.book.pen import tip_of
from game.ui.canvas import Canvas, Spot
from game.ui.scenes.rules import RulesScene
from game.ui.spots import Written
from game.ui.stage import Stage

_shelf: list[Book] = []
"""The Book of the content last shown."""


def _book(stage: Stage) -> Book:
    if not (_shelf and _shelf[0].content is stage.gallery.content):
        _shelf[:] = [Book(stage.gallery.content)]
    return _shelf[0]


def prepare_links(stage: Stage) -> None:
    """Gathering the names takes several frames, which the first fight must not wait for."""
    _book(stage).names.find("")


def _open(stage: Stage, key: Key) -> None:
    RulesScene(stage).open_at(key)


@contextmanager
def linked(canvas: Canvas, stage: Stage, but: Key = "") -> Iterator[None]:
    """What is written meanwhile is one passage, so a name may run over the end of a line."""
    lines: list[Written] = []
    canvas.written = lines
    yield
    canvas.written, book, start = None, _book(stage), 0
    own = book.entry(but)
    links = list(book.names.find(" ".join(line.text for line in lines)))
    for line in lines:
        for link in links:
            first, last = max(0, link.start - start), min(len(line.text), link.end - start)
            entry = book.entries[link.key]
            if first < last and not (own and entry.name == own.name):
                # As a `look`, it leaves a click during an animation to finish that.
                spot = Spot(f"link:{link.key}", _place(canvas, line, first, last))
                spot.tip, spot.look = partial(tip_of, book, entry), partial(_open, stage, link.key)
                _underline(canvas, line, spot.rect.copy(), lit=canvas.spot(spot))
        start += len(line.text) + 1


def _place(canvas: Canvas, line: Written, first: int, last: int) -> FRect:
    left, right = (
        lettering.width(line.text[:end], line.face, line.points) / canvas.scale
        for end in (first, last)
    )
    return FRect(line.rect.x + left, line.rect.y, right - left, line.rect.h)


def _underline(canvas: Canvas, line: Written, place: FRect, *, lit: bool) -> None:
    thick = (2 if lit else 1) * max(1, line.points // 20) / canvas.scale
    under = place.centery + 0.5 * line.points / canvas.scale
    colour = (*line.colour[:3], 255 if lit else 130)
    canvas.box(FRect(place.x, under, place.w, thick), colour, radius=0)
