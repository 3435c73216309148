"""How far the board is zoomed in, and on what. Places are shares of its width and height."""

from math import exp

from pygame import FRect, Vector2

from game.ui.spots import Point

ZOOMS = (1, 1.4, 2, 2.8)
"""There are few, because every picture on the board is rasterised anew for each."""

_GLIDE = 12  # a second: the rate at which the way left to go shrinks
_NEAR_ENOUGH = 0.002
_MARGIN = 0.04


class Lens:
    def __init__(self) -> None:
        self.level = 0
        self._chosen = 0
        """The player's level. The Lens draws back from it while that would hide a choice."""
        self._centre, self._goal = Vector2(0.5, 0.5), Vector2(0.5, 0.5)

    @property
    def zoomed(self) -> bool:
        return bool(self.level or self._chosen)

    def spread(self, frame: FRect) -> FRect:
        """Where the whole board lies, of which `frame` shows a part."""
        wide, tall = frame.w * ZOOMS[self.level], frame.h * ZOOMS[self.level]
        x, y = self._centre
        return FRect(frame.centerx - x * wide, frame.centery - y * tall, wide, tall)

    def zoom(self, clicks: int, frame: FRect, about: Point) -> None:
        """What lies at `about` stays there."""
        before = ZOOMS[self.level]
        self.level = self._chosen = max(0, min(self.level + clicks, len(ZOOMS) - 1))
        shift = 1 / before - 1 / ZOOMS[self.level]
        x, y = about[0] - frame.centerx, about[1] - frame.centery
        self._put(self._centre + Vector2(x / frame.w, y / frame.h) * shift)

    def pan(self, step: Point, frame: FRect) -> None:
        whole = self.spread(frame)
        self._put(self._centre - Vector2(step[0] / whole.w, step[1] / whole.h))

    def show_all(self) -> None:
        self.level = self._chosen = 0
        self._put(self._centre)

    def bring(self, area: FRect, *, whole: bool) -> None:
        """Set out for `area` unless it is in sight. With `whole`, draw back until it all fits."""
        self.level = self._chosen
        while whole and self.level and max(area.size) > 1 / ZOOMS[self.level]:
            self.level -= 1
        sight = FRect(0, 0, 1 / ZOOMS[self.level], 1 / ZOOMS[self.level])
        self._centre, self._goal = self._kept_in(self._centre), self._kept_in(self._goal)
        sight.center = self._goal.x, self._goal.y
        wanted = area.inflate(_MARGIN, _MARGIN).clip(0, 0, 1, 1)
        if not sight.inflate(_NEAR_ENOUGH, _NEAR_ENOUGH).contains(wanted):
            self._goal = self._kept_in(Vector2(area.center))

    def glide(self, seconds: float, *, at_once: bool) -> bool:
        """Gives whether it has moved."""
        way = (self._goal - self._centre).length()
        if at_once or way < _NEAR_ENOUGH:
            self._centre = self._goal
        else:
            self._centre = self._goal.lerp(self._centre, exp(-_GLIDE * seconds))
        return way > 0

    def _put(self, centre: Vector2) -> None:
        self._centre = self._goal = self._kept_in(centre)

    def _kept_in(self, centre: Vector2) -> Vector2:
        edge = 0.5 / ZOOMS[self.level]
        return Vector2([max(edge, min(share, 1 - edge)) for share in (centre.x, centre.y)])
