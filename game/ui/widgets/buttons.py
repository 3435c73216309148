"""Buttons, and a list that scrolls."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, take_right, take_top
from game.ui.lettering import Face

_CHIP, _GAP = 26, 5


@dataclass
class Button:
    """With no `click` it is greyed out, and its note or tip should say why."""

    name: str
    label: str
    click: Callable[[], object] | None
    note: str = ""
    tip: Tip | Callable[[], Tip] | None = None
    primary: bool = False
    alarming: bool = False
    repeats: bool = False
    size: float = 16
    docked: bool = False

    def fits(self, canvas: Canvas, width: float) -> bool:
        room = width - 14
        label = canvas.fits(self.label, room, self.size - 1.5 * bool(self.note), Face.BOLD)
        return label and canvas.fits(self.note, room, self.size - 3.5)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        spot = Spot(self.name, rect, self.click, self.tip, repeats=self.repeats, docked=self.docked)
        hovered = canvas.spot(spot)
        if not self.click:
            fill, edge, ink, faint = theme.PANEL, theme.RAISED, theme.DIM, theme.DIM
        elif self.primary and not self.alarming:
            fill = theme.BRIGHT_GOLD if hovered else theme.GOLD
            edge, ink, faint = theme.BRIGHT_GOLD, theme.INK, theme.INK
        else:
            fill, edge = (theme.HOVERED, theme.GOLD) if hovered else (theme.RAISED, theme.HOVERED)
            ink, faint = theme.PAPER, theme.BAD if self.alarming else theme.MUTED
            if self.alarming:
                edge, ink = edge if hovered else theme.BAD, ink if self.note else theme.BAD
        canvas.box(rect, fill, edge, 6, 1.2)
        inside = rect.inflate(-14, -4)
        if not self.note:
            canvas.text(self.label, inside, self.size, ink, Face.BOLD, "centre")
            return
        small = self.size - 2.5
        if (
            canvas.measure(self.label, self.size, Face.BOLD) + canvas.measure(self.note, small) + 12
            < inside.w
        ):
            canvas.text(self.label, inside, self.size, ink, Face.BOLD)
            canvas.text(self.note, inside, small, faint, align="right")
        else:
            canvas.text(
                self.label, take_top(inside, inside.h * 0.54), self.size - 1.5, ink, Face.BOLD
            )
            canvas.text(self.note, inside, small - 1, faint)


def flow(canvas: Canvas, chips: list[Button], width: float) -> list[FRect]:
    """Small buttons laid out like words."""
    places, x, y = [], 0.0, 0.0
    for chip in chips:
        chip.size = 14
        wide = min(width, canvas.measure(chip.label, chip.size, Face.BOLD) + 22)
        if x + wide > width:
            x, y = 0, y + _CHIP + _GAP
        places.append(FRect(x, y, wide, _CHIP))
        x += wide + _GAP
    return places


class Scroll:
    """How far a list has been scrolled, by the wheel or by clicking its bar."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0.0

    def by(self, distance: float) -> None:
        self.offset += distance

    @contextmanager
    def showing(self, canvas: Canvas, window: FRect, height: float) -> Iterator[FRect]:
        """Gives the rectangle of the whole list, of which only `window` is drawn."""
        window = window.copy()
        self.offset = max(0, min(self.offset, height - window.h))
        if height > window.h + 0.5:
            canvas.spot(Spot(self.name, window, wheel=lambda clicks: self.by(-40 * clicks)))
            self._draw_bar(canvas, take_right(window, 12, 4), height)
        with canvas.within(window):
            yield FRect(window.x, window.y - self.offset, window.w, height)

    def _draw_bar(self, canvas: Canvas, track: FRect, height: float) -> None:
        length = max(20, track.h * track.h / height)
        top = track.y + (track.h - length) * self.offset / (height - track.h)
        page = track.h * 0.8
        middle = top + length / 2
        above = FRect(track.x, track.y, track.w, middle - track.y)
        below = FRect(track.x, middle, track.w, track.bottom - middle)
        canvas.spot(Spot(f"{self.name}:up", above, lambda: self.by(-page), repeats=True))
        canvas.spot(Spot(f"{self.name}:down", below, lambda: self.by(page), repeats=True))
        canvas.box(track, theme.NIGHT, radius=6)
        canvas.box(FRect(track.x + 2, top + 2, track.w - 4, length - 4), theme.GOLD, radius=4)
