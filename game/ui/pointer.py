"""Where the mouse is, what it is on, and how long it has been there."""

from math import dist

from game.ui.spots import Point

DOUBLE_CLICK_SECONDS = 0.45
DOUBLE_CLICK_REACH = 8
TIP_DELAY = 0.3


class Pointer:
    def __init__(self) -> None:
        self.at: Point = (-1, -1)
        self.hovered = ""
        self.resting = False
        """The mouse has not moved since a click, drop or key, whose result a tip would hide."""
        self.now = self._hovered_at = 0.0
        self._clicked: tuple[float, Point] = (-1, (0, 0))

    def move(self, to: Point) -> None:
        self.at = to
        if self.resting and dist(self._clicked[1], to) >= DOUBLE_CLICK_REACH:
            self.resting, self._hovered_at = False, self.now

    def hover(self, name: str) -> bool:
        """Gives whether that is another Spot than before."""
        if name == self.hovered:
            return False
        self.hovered, self._hovered_at = name, self.now
        return True

    def click(self) -> None:
        self._clicked, self.resting = (self.now, self.at), True

    def rest(self) -> None:
        """As after a click, but the next one is no double."""
        self._clicked, self.resting = (-1, self.at), True

    def wait(self, seconds: float) -> bool:
        """Gives whether a tip has just fallen due."""
        before, self.now = self.now, self.now + seconds
        return before < self._hovered_at + TIP_DELAY <= self.now

    @property
    def lingers(self) -> bool:
        return not self.resting and self.now >= self._hovered_at + TIP_DELAY

    @property
    def doubles(self) -> bool:
        """Whether a click now would be the second of a double one."""
        when, where = self._clicked
        return self.now - when < DOUBLE_CLICK_SECONDS and dist(where, self.at) < DOUBLE_CLICK_REACH
