"""Conditions made of other conditions."""

from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.vocabulary import Condition, When
from game.rules.wording import clause
from game.rules.words import listed


class Not(Condition, frozen=True):
    """These conditions do not all hold."""

    word: ClassVar[str] = "not"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        return not holds(game, self.value, context)

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is not so that {clause(catalogue, self.value)}"


class AnyOf(Condition, frozen=True):
    """At least one of these tables of conditions holds."""

    word: ClassVar[str] = "any"
    value: tuple[When, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return any(holds(game, when, context) for when in self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return listed((clause(catalogue, when) for when in self.value), "or")
