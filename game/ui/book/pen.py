"""Writing on a page, with each name and term underlined and ready to be clicked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from textwrap import shorten

from pygame import FRect

from game.ui import theme
from game.ui.book.book import Book
from game.ui.book.entries import Entry, Key
from game.ui.book.links import Link
from game.ui.canvas import LEADING, Canvas, Spot, Tip
from game.ui.lettering import Face

RUBRIC: theme.Colour = (140, 52, 30)
_LINK, _LIT, _UNDERLINE = (24, 74, 128), (176, 70, 20), (150, 166, 182)
_SPACING, _LONGEST_TIP = 1.3, 260
_SLACK = 8  # a line that is set in pieces comes out a little wider than it was measured


def tip_of(book: Book, entry: Entry) -> Tip:
    opening = entry.sections[0].text if entry.sections else ""
    picture = entry.picture if book.entry(entry.picture) else ""
    return Tip(entry.name, shorten(opening, _LONGEST_TIP, placeholder="…") or entry.kind, picture)


class Pen:
    def __init__(self, canvas: Canvas, book: Book, page: Entry, go: Callable[[Key], None]) -> None:
        self.canvas, self.book, self.page, self.go = canvas, book, page, go
        self._down = True

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Meanwhile it measures, and leaves no mark."""
        was, self._down = self._down, False
        yield
        self._down = was

    def reaches(self, rect: FRect) -> bool:
        clip = self.canvas.surface.get_clip()
        return self._down and clip.colliderect(self.canvas.pixels(rect))

    def write(self, text: str, rect: FRect, size: float, ink: theme.Colour, face: Face) -> None:
        if self.reaches(rect):
            self.canvas.text(text, rect, size, ink, face)

    def prose(self, text: str, room: FRect, size: float, face: Face = Face.TEXT) -> float:
        """One paragraph from the top of `room`, at just that size. Gives its height."""
        text = " ".join(text.split())
        lines, start = self.canvas.lines(text, room.w - _SLACK, size, face), 0
        for number, line in enumerate(lines):
            start = text.index(line, start)
            row = FRect(room.x, room.y + number * size * _SPACING, room.w, size * LEADING)
            if self.reaches(row):
                for words, key in _pieces(text, start, len(line), self.book.links(text, self.page)):
                    row.x += self._piece(words, key, row, size, face)
            start += len(line)
        return len(lines) * size * _SPACING

    def _piece(self, words: str, key: Key, row: FRect, size: float, face: Face) -> float:
        canvas, ink = self.canvas, theme.INK
        if key:
            place = FRect(row.x, row.y, canvas.measure(words, size, face), row.h)
            tip = partial(tip_of, self.book, self.book.entries[key])
            lit = canvas.spot(Spot(f"link:{key}", place, partial(self.go, key), tip))
            ink = _LIT if lit else _LINK
            line = FRect(place.x, place.bottom - 1.5, place.w, 1)
            canvas.surface.fill(_LIT if lit else _UNDERLINE, canvas.pixels(line))
        return canvas.text(words, row, size, ink, face)


def _pieces(text: str, at: int, length: int, links: Sequence[Link]) -> Iterator[tuple[str, Key]]:
    """One line of `text`, cut where its links begin and end."""
    end = at + length
    for link in (*links, Link(end, end, "")):
        for stop, key in ((min(link.start, end), ""), (min(link.end, end), link.key)):
            if stop > at:
                yield text[at:stop], key
                at = stop
