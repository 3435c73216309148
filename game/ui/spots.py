"""The parts of a frame that answer the mouse and the keys, and what hovering explains."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.ui.lettering import Face
from game.ui.theme import Colour

Point = tuple[float, float]


class TableRow(NamedTuple):
    roll: str
    result: str
    chance: str = ""


class Written(NamedTuple):
    """A line of text as it was put down."""

    text: str
    rect: FRect
    points: int
    face: Face
    colour: Colour


@dataclass(frozen=True)
class Tip:
    """What hovering explains. `source` adds that thing's picture."""

    title: str
    text: str = ""
    source: str = ""
    warning: str = ""
    table: tuple[TableRow, ...] = ()


@dataclass(frozen=True)
class Drag:
    """One move of a dragged Spot, or its drop. A drag that is called off drops on nothing."""

    name: str
    start: Point
    at: Point
    step: Point  # since the last move
    under: tuple["Spot", ...]  # the other Spots at the mouse, from the uppermost down
    dropped: bool

    @property
    def over(self) -> "Spot | None":
        return next(iter(self.under), None)


@dataclass
class Spot:
    name: str
    rect: FRect
    click: Callable[[], object] | None = None
    tip: Tip | Callable[[], Tip] | None = None
    look: Callable[[], object] | None = None  # a right click, or a left one with no `click`
    wheel: Callable[[int], object] | None = None
    outline: list[Point] | None = None
    repeats: bool = False  # a quick second click on it is meant
    docked: bool = False  # its tip keeps clear of the board and the buttons
    keys: tuple[int, ...] = ()  # these click it too
    drag: Callable[[Drag], object] | None = None  # with this, its click waits for the release

    def holds(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (not self.outline or _inside(point, self.outline))


def _inside(point: Point, outline: list[Point]) -> bool:
    x, y = point
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    crossed = [
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges
    ]
    return sum(crossed) % 2 == 1
