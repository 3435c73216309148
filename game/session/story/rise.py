"""Each hero's figures through the game, from the journal and its Frames."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.divine.events import PowerChanged
from game.rules.state import Seat
from game.rules.terms import Source, Stat
from game.session.recording import Recording


class Yardstick(StrEnum):
    BOTH = "Strength + Craft"
    STRENGTH = "Strength"
    CRAFT = "Craft"
    LIVES = "Lives"
    GOLD = "Gold"
    POWER = "Power"


_YARDSTICKS = {
    4: (Yardstick.STRENGTH, Yardstick.CRAFT, Yardstick.LIVES, Yardstick.GOLD),
    2: (Yardstick.STRENGTH, Yardstick.CRAFT),
    1: (Yardstick.POWER,),
}


class Reading(NamedTuple):
    """`at` is its Event in the journal. Its `totals` are as in a Frame, or two if it is `bare`."""

    at: int
    round: int
    totals: tuple[int, ...]

    @property
    def bare(self) -> bool:
        """Counted from Events that have no Frame: Strength and Craft, less bonuses and legacies."""
        return len(self.totals) == 2

    @property
    def both(self) -> int:
        return self.by(Yardstick.BOTH) or 0

    def by(self, yardstick: Yardstick) -> int | None:
        known = _YARDSTICKS.get(len(self.totals), ())
        if yardstick is Yardstick.BOTH and Yardstick.CRAFT in known:
            return sum(self.totals[:2])
        return self.totals[known.index(yardstick)] if yardstick in known else None


@dataclass
class Hero:
    """One Character from setting out to death, or a Divinity. It has a Reading for each change."""

    seat: int
    figure: Source
    readings: list[Reading] = field(default_factory=list)
    last_round: int = 0
    fall: int | None = None
    """The Event at which they died or left the game."""

    def in_round(self, number: int) -> Reading | None:
        """At the end of that round, if they were there for any of it."""
        count = bisect_right(self.readings, number, key=lambda reading: reading.round)
        return self.readings[count - 1] if count and number <= self.last_round else None

    def before(self, event: int) -> Reading | None:
        count = bisect_right(self.readings, event - 1, key=lambda reading: reading.at)
        return self.readings[count - 1] if count else None

    def line(self, yardstick: Yardstick) -> list[tuple[int, int]]:
        """The corners of its line on a chart, as rounds and values."""
        corners: list[tuple[int, int]] = []
        for number, reading in {reading.round: reading for reading in self.readings}.items():
            if (value := reading.by(yardstick)) is not None:
                if corners and corners[-1][0] < number - 1:
                    corners.append((number - 1, corners[-1][1]))
                corners.append((number, value))
        if corners and corners[-1][0] < self.last_round:
            corners.append((self.last_round, corners[-1][1]))
        return corners


class Rise:
    """`seats` name whoever the journal does not see set out, as in a scenario."""

    def __init__(
        self,
        catalogue: Catalogue,
        seats: Sequence[Seat],
        journal: Sequence[e.Event],
        recording: Recording,
    ) -> None:
        self.heroes: list[Hero] = []
        self.rounds: dict[int, int] = {}
        """The Event with which each begins."""
        self._catalogue, self._round = catalogue, 0
        self._playing: dict[int, Hero] = {}
        for number, seat in enumerate(seats):
            god = seat.divinity
            self._enter(number, f"divinity:{god.role}" if god else f"character:{seat.character}")
        for at, event in enumerate(journal):
            if isinstance(event, e.Entered):
                self._enter(event.seat, f"character:{event.character}")
            if at < recording.first:
                self._count(at, event)
            else:
                for number, totals in enumerate(recording.frames[at - recording.first].totals):
                    self._read(number, at, totals)
            if isinstance(event, e.Died | e.Withdrew):
                self._fall(at, event)
            elif isinstance(event, e.TurnBegan):
                self._round = event.round
                self.rounds.setdefault(event.round, at)
        for hero in self._playing.values():
            hero.last_round = self._round
        self.heroes = [h for h in self.heroes if h.figure in catalogue.things and h.readings]

    def hero_at(self, seat: int, event: int) -> Hero | None:
        """The one that a seat was playing then, or had last played."""
        own = [hero for hero in self.heroes if hero.seat == seat]
        begun = [hero for hero in own if hero.readings[0].at <= event]
        return begun[-1] if begun else None

    def _enter(self, seat: int, figure: Source) -> None:
        if former := self._playing.get(seat):
            former.last_round = self._round
        self._playing[seat] = Hero(seat, figure)
        self.heroes.append(self._playing[seat])

    def _read(self, seat: int, at: int, totals: tuple[int, ...]) -> None:
        hero = self._playing.get(seat)
        if hero and totals and not (hero.readings and hero.readings[-1].totals == totals):
            hero.readings.append(Reading(at, self._round, totals))

    def _count(self, at: int, event: e.Event) -> None:
        """What the Events alone can say."""
        match event:
            case e.Entered() if printed := self._catalogue.characters.get(event.character):
                self._read(event.seat, at, (printed.strength, printed.craft))
            case e.Changed(stat=Stat.STRENGTH | Stat.CRAFT) if now := self._now(event.seat):
                by = (event.by, 0) if event.stat is Stat.STRENGTH else (0, event.by)
                self._read(event.seat, at, (max(1, now[0] + by[0]), max(1, now[-1] + by[1])))
            case PowerChanged():
                self._read(event.seat, at, (sum(self._now(event.seat)) + event.by,))

    def _now(self, seat: int) -> tuple[int, ...]:
        hero = self._playing.get(seat)
        return hero.readings[-1].totals if hero and hero.readings else ()

    def _fall(self, at: int, event: e.Died | e.Withdrew) -> None:
        if len(now := self._now(event.seat)) == 4:
            self._read(event.seat, at, (now[0], now[1], 0, now[3]))
        if hero := self._playing.pop(event.seat, None):
            hero.fall, hero.last_round = at, self._round
