"""The left button held down on a Spot that can be dragged. It ends as a click or as a drop."""

from math import dist

from game.ui.spots import Drag, Point, Spot

_SLACK = 8
"""How far a hand may slip in a click."""


class Grip:
    def __init__(self, spot: Spot, start: Point) -> None:
        self.spot, self.start = spot, start
        self.drag: Drag | None = None
        """The latest move, once the mouse has gone too far for a click."""

    def move(self, mouse: Point, under: list[Spot]) -> None:
        if self.drag or dist(self.start, mouse) > _SLACK:
            self._tell(mouse, under, dropped=False)

    def drop(self, under: list[Spot]) -> None:
        if self.drag:
            self._tell(self.drag.at, under, dropped=True)

    def _tell(self, mouse: Point, under: list[Spot], *, dropped: bool) -> None:
        last = self.drag.at if self.drag else self.start
        others = tuple(spot for spot in under if spot.name != self.spot.name)
        step = mouse[0] - last[0], mouse[1] - last[1]
        self.drag = Drag(self.spot.name, self.start, mouse, step, others, dropped)
        if self.spot.drag:
            self.spot.drag(self.drag)
