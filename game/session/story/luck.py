"""Each seat's fights, tests and dice, against what fair dice would be expected to give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from statistics import NormalDist

from game.rules import events as e
from game.session.recording import Frame
from game.session.wagers import Wager

FAIR_DIE = 3.5
LUCKY, VERY_LUCKY = 0.1, 0.02
"""How rarely fair dice do so well, or so badly, for a run to earn the name."""
_MOST_COUNTED = 200
"""Beyond so many uncertain Wagers the normal curve is as good as the exact sum, and far quicker."""


@dataclass
class Tally:
    wagers: list[Wager] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.wagers)

    @cached_property
    def won(self) -> int:
        return sum(wager.won for wager in self.wagers)

    @cached_property
    def expected(self) -> float:
        return sum(wager.chance for wager in self.wagers)

    @cached_property
    def tails(self) -> tuple[float, float]:
        """The chances, at the same odds, of winning as few or fewer, and as many or more."""
        uncertain = [wager for wager in self.wagers if 0 < wager.chance < 1]
        chances, won = [w.chance for w in uncertain], sum(w.won for w in uncertain)
        if len(chances) > _MOST_COUNTED:
            curve = NormalDist(sum(chances), sqrt(sum(p * (1 - p) for p in chances)))
            return curve.cdf(won + 0.5), 1 - curve.cdf(won - 0.5)
        wins = [1.0]
        for p in chances:
            wins = [a * (1 - p) + b * p for a, b in zip([*wins, 0], [0, *wins], strict=True)]
        return sum(wins[: won + 1]), sum(wins[won:])

    @property
    def lean(self) -> float:
        """From -1 to 1, which are three standard deviations below and above what is expected."""
        spread = sqrt(sum(wager.chance * (1 - wager.chance) for wager in self.wagers))
        return max(-1, min(1, (self.won - self.expected) / (3 * spread))) if spread else 0

    @property
    def remarkable(self) -> bool:
        return min(self.tails) <= LUCKY

    @property
    def verdict(self) -> str:
        if not self.wagers:
            return "Untried"
        if not self.remarkable:
            return "About par"
        rarity, word = min(zip(self.tails, ("unlucky", "lucky"), strict=True))
        return f"Very {word}" if rarity <= VERY_LUCKY else word.capitalize()


@dataclass
class Luck:
    """Of one seat, through all its Characters."""

    fights: Tally
    tests: Tally
    overall: Tally
    dice: int = 0
    pips: int = 0

    @property
    def average(self) -> float:
        return self.pips / self.dice if self.dice else FAIR_DIE

    @property
    def leeway(self) -> float:
        """So many fair dice average within this of 3.5, about 19 times in 20."""
        return min(2.5, 1.96 * sqrt(35 / 12 / max(1, self.dice)))


def luck_of(seats: int, journal: Sequence[e.Event], frames: Iterable[Frame]) -> list[Luck]:
    wagers, found = [wager for frame in frames for wager in frame.wagers], []
    rolls = [event for event in journal if isinstance(event, e.Rolled)]
    for seat in range(seats):
        own = [wager for wager in wagers if wager.seat == seat]
        fights, tests = ([w for w in own if w.fight is kind] for kind in (True, False))
        dice = [die for roll in rolls if roll.seat == seat for die in roll.dice]
        found.append(Luck(Tally(fights), Tally(tests), Tally(own), len(dice), sum(dice)))
    return found
