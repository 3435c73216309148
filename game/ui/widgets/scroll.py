"""A list that scrolls."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot, take_right


class Scroll:
    """How far a list has been scrolled, by the wheel or by clicking its bar."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0.0
        self.sought = ""
        """The name of a button to scroll to, once."""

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
