"""The pages that have been read, for going back and forward."""

from dataclasses import dataclass, field

from game.ui.book.entries import Key
from game.ui.widgets.scroll import Scroll


@dataclass
class Bookmark:
    key: Key
    scroll: Scroll = field(default_factory=lambda: Scroll("page"))
    passing: bool = False
    """It came up while a search was being typed, and the next such takes its place."""


class History:
    def __init__(self, first: Key) -> None:
        self._marks, self._at = [Bookmark(first)], 0

    @property
    def here(self) -> Bookmark:
        return self._marks[self._at]

    def visit(self, key: Key, *, passing: bool = False) -> None:
        if key == self.here.key:
            self.here.passing &= passing
            return
        self._at += not (passing and self.here.passing)
        self._marks[self._at :] = [Bookmark(key, passing=passing)]

    def can_go(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._marks)

    def go(self, step: int) -> None:
        self.here.passing = False
        self._at += step * self.can_go(step)
