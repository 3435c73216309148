"""The chronicle, beneath the seats."""

from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.canvas import LEADING, Canvas, Spot, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

_MOST_IN_SIGHT = 100
_Rows = list[tuple[str, theme.Colour, Face, int | None]]


class ChroniclePanel:
    """The newest line is at the foot. Only those in sight are laid out, however long the game."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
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
        shown: _Rows = []
        for index in range(self.playback.told - 1 - self.back, -1 - len(earlier), -1):
            line = (written if index >= 0 else earlier)[index]
            colour = theme.PAPER if line.name else theme.MUTED
            face = Face.TEXT if line.name else Face.ITALIC
            wrapped = canvas.lines(line.text, inside.w, size, face)
            rows: _Rows = [(text, colour, face, None) for text in wrapped]
            heads: _Rows = []
            if line.seat is not None:
                heads = [(line.name, theme.SEATS[line.seat], Face.BOLD, line.seat)]
            below = shown[1:] if heads and shown[:1] == heads else shown
            if (len(heads + rows) + len(below)) * step > inside.h:
                # A line too long for the panel is better begun than left out.
                shown = shown or (heads + rows)[: int(inside.h / step)]
                break
            shown = heads + rows + below
        for text, colour, face, seat in shown:
            row = take_top(inside, step)
            if seat is not None:
                emblem = take_left(row, size * 0.8, 4).center
                canvas.icon(f"emblem_{seat + 1}", emblem, size * 0.8, colour)
            canvas.text(text, row, size, colour, face)
