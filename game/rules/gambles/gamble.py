"""One gamble: how it may end, and the totals that go to the dice."""

from typing import NamedTuple

from game.rules.odds import at_most
from game.rules.queries import Term
from game.rules.vocabulary import Row

WIN, STAND_OFF, LOSE, JAIL = "win", "stand-off", "lose", "jail"


class Total(NamedTuple):
    name: str
    terms: list[Term]
    asides: tuple[str, ...] = ()
    """What else goes to the dice with it."""


class Gamble(NamedTuple):
    """It is before any Spell, re-roll or aid that is the player's to choose."""

    chances: dict[str, float]
    """Of each deed, with the one that is hoped for first."""
    totals: tuple[Total, ...] = ()
    misses: tuple[tuple[Row, float], ...] = ()
    """A test's failures, by how much the dice are over."""
    two_sided: bool = False
    """What a loss costs is out of the usual, so its chance matters as much as a win's."""

    @property
    def hoped(self) -> float:
        return next(iter(self.chances.values()))


def of_a_die(deed: str, least: int, most: int = 6, dice: int = 1) -> Gamble:
    return Gamble({deed: at_most(dice, most) - at_most(dice, least - 1)})
