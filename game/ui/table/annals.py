"""The early rounds of a long game's chronicle, put into words only if the player turns to them."""

from collections.abc import Sequence

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.divine.events import Declared
from game.rules.events import Event
from game.rules.state import Seat
from game.ui.table.chronicle import Chronicle, Line

STRETCH = 1000
"""The fewest Events that are told at a time."""
_REMEMBERED = frozenset({e.Entered, e.Died, e.CrownReached, Declared})
"""These change how the Chronicle words the turns that follow."""


class Annals:
    """They hold only what `seat` may know."""

    def __init__(
        self, journal: Sequence[Event], catalogue: Catalogue, seats: list[Seat], seat: int | None
    ) -> None:
        self._journal, self._catalogue, self._seats, self._seat = journal, catalogue, seats, seat
        self.end = self._untold = self._stretch_before(len(journal))
        """The table tells the Events from here on."""
        self.lines: list[Line] = []
        """The last lines before `end`."""

    def sequel(self) -> Chronicle:
        """With no lines, but ready for the Event at `end`."""
        return self._ready_for(self.end)

    def reach(self, count: int) -> int:
        """Tell at least that many lines, if there are so many. Gives how many are told."""
        while len(self.lines) < count and self._untold:
            start = self._stretch_before(self._untold)
            chronicle = self._ready_for(start)
            for event in self._journal[start : self._untold]:
                chronicle.record(event.seen_by(self._seat))
            self.lines[:0], self._untold = chronicle.lines, start
        return len(self.lines)

    def _ready_for(self, start: int) -> Chronicle:
        chronicle = Chronicle(self._catalogue, [s.character for s in self._seats], self._seats)
        for event in self._journal[:start]:
            if type(event) in _REMEMBERED:
                chronicle.record(event.seen_by(self._seat))
        chronicle.lines.clear()
        return chronicle

    def _stretch_before(self, end: int) -> int:
        """Where it starts, which is always as a round does."""
        start, round_ = 0, None
        for index in range(end - STRETCH, -1, -1):
            if isinstance(event := self._journal[index], e.TurnBegan):
                if round_ not in (None, event.round):
                    return start
                start, round_ = index, event.round
        return 0
