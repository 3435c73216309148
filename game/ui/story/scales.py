"""Where rounds and values fall on the chart, and its labelled axes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.lettering import Face


def round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that cuts `span` into at most so many parts."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)


@dataclass(frozen=True)
class Scales:
    plot: FRect
    rounds: int
    highest: int

    @property
    def step(self) -> int:
        return round_step(self.highest, 6)

    @property
    def top(self) -> int:
        return max(1, -(-self.highest // self.step)) * self.step

    def at(self, number: float, value: float) -> Point:
        plot = self.plot
        return plot.x + plot.w * number / self.rounds, plot.bottom - plot.h * value / self.top

    def draw(self, canvas: Canvas) -> None:
        plot = self.plot
        for value in range(0, self.top + 1, self.step):
            y, colour = self.at(0, value)[1], theme.RAISED if value else theme.DIM
            canvas.box(FRect(plot.x, y, plot.w, 1), colour, radius=0)
            label = FRect(plot.x - 44, y - 8, 32, 16)
            canvas.text(str(value), label, 13, theme.MUTED, align="right")
        for number in range(0, self.rounds + 1, round_step(self.rounds, 12)):
            x = self.at(number, 0)[0]
            canvas.box(FRect(x, plot.bottom, 1, 5), theme.DIM, radius=0)
            label = around((x, plot.bottom + 17), 46, 16)
            canvas.text(str(number or "Start"), label, 13, theme.MUTED, align="centre")
        below = around((plot.centerx, plot.bottom + 33), 100, 16)
        canvas.text("Round", below, 13, theme.GOLD, Face.BOLD, "centre")
