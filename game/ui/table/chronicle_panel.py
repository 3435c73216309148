"""The chronicle, beneath the seats. Each line opens the Book."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.book.lookup import page_of_hero, page_of_line
from game.ui.canvas import LEADING, Canvas, Spot, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.scenes.rules import RulesScene
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

_MOST_IN_SIGHT = 100


class _Row(NamedTuple):
    line: int
    text: str
    colour: theme.Colour
    face: Face
    seat: int | None = None
    """Given if it is the name over that seat's lines."""


class ChroniclePanel:
    """The newest line is at the foot. Only those in sight are laid out, however long the game."""

    def __init__(self, stage: Stage, playback: Playback) -> None:
        self.stage, self.playback = stage, playback
        self.back = 0
        """How many lines up it has been scrolled."""

    def scroll(self, lines: int) -> None:
        told, back = self.playback.told, self.back + lines
        earlier = self.playback.annals.reach(back + _MOST_IN_SIGHT - told)
        self.back = max(0, min(back, earlier + told - 1))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        self.scroll(0)  # it may have been told afresh
        canvas.spot(Spot("chronicle", rect, wheel=lambda clicks: self.scroll(2 * clicks)))
        canvas.panel(rect)
        inside = rect.inflate(-18, -12)
        heading, earlier = take_top(inside, 22, 3), self.playback.annals.lines
        for name, label, lines, live in (
            ("newer", "Now", -self.back, self.back),
            ("older", "Earlier", 6, len(earlier) + self.playback.told - self.back > 3),
        ):
            if live:
                click = partial(self.scroll, lines)
                Button(f"chronicle:{name}", label, click, size=12, repeats=True).draw(
                    canvas, take_right(heading, 48, 3)
                )
        canvas.text("Chronicle", heading, 13, theme.GOLD, Face.TITLE)
        size = canvas.grown(13.5)
        step = size * LEADING
        written = self.playback.chronicle.lines
        shown: list[_Row] = []
        for index in range(self.playback.told - 1 - self.back, -1 - len(earlier), -1):
            line = (written if index >= 0 else earlier)[index]
            colour = theme.PAPER if line.name else theme.MUTED
            face = Face.TEXT if line.name else Face.ITALIC
            wrapped = canvas.lines(line.text, inside.w, size, face)
            rows = [_Row(index, text, colour, face) for text in wrapped]
            heads = []
            if line.seat is not None:
                heads = [_Row(index, line.name, theme.SEATS[line.seat], Face.BOLD, line.seat)]
            same = heads and shown and (shown[0].seat, shown[0].text) == (line.seat, line.name)
            below = shown[1:] if same else shown
            if (len(heads + rows) + len(below)) * step > inside.h:
                # A line too long for the panel is better begun than left out.
                shown = shown or (heads + rows)[: int(inside.h / step)]
                break
            shown = heads + rows + below
        for row in shown:
            self._draw_row(canvas, row, take_top(inside, step), size)

    def _draw_row(self, canvas: Canvas, row: _Row, place: FRect, size: float) -> None:
        name = f"chronicle:{'line' if row.seat is None else 'name'}:{row.line}"
        hovered = canvas.spot(Spot(name, place.copy(), look=partial(self._look_up, row)))
        if row.seat is not None:
            emblem = take_left(place, size * 0.8, 4).center
            canvas.icon(f"emblem_{row.seat + 1}", emblem, size * 0.8, row.colour)
        colour = theme.BRIGHT_GOLD if hovered else row.colour
        width = canvas.text(row.text, place, size, colour, row.face)
        if hovered:
            canvas.box(FRect(place.x, place.bottom - 1, width, 1), theme.GOLD, radius=0)

    def _look_up(self, row: _Row) -> None:
        scene = RulesScene(self.stage)
        if row.seat is None:
            scene.open_at(page_of_line(scene.book, self.playback, row.line))
        else:
            scene.open_at(page_of_hero(scene.book, row.text))
