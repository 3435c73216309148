"""Conditions made of other conditions."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.catalogue import Catalogue
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.vocabulary import Condition, When
from game.rules.wording import clause
from game.rules.words import listed

_DENIALS = {
    "you are ": "you are not ",
    "you have ": "you do not have ",
    "you hold ": "you do not hold ",
    "it is ": "it is not ",
    "it concerns ": "it does not concern ",
}


def _denied(catalogue: Catalogue, condition: Condition) -> str:
    if isinstance(condition, AnyOf):
        return listed(Not(when).describe(catalogue) for when in condition.value)
    if isinstance(condition, Not):
        return clause(catalogue, condition.value)
    if isinstance(value := getattr(condition, "value", None), bool):
        return replace(condition, value=not value).describe(catalogue)
    text = condition.describe(catalogue)
    for opening, denial in _DENIALS.items():
        if text.startswith(opening):
            return denial + text.removeprefix(opening)
    return f"it is not so that {text}"


class Not(Condition, frozen=True):
    """These conditions do not all hold."""

    word: ClassVar[str] = "not"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        return not holds(game, self.value, context)

    def describe(self, catalogue: Catalogue) -> str:
        return listed((_denied(catalogue, condition) for condition in self.value), "or")


class AnyOf(Condition, frozen=True):
    """At least one of these tables of conditions holds."""

    word: ClassVar[str] = "any"
    value: tuple[When, ...]

    def holds(self, game: Game, context: Context) -> bool:
        for when in self.value:
            if holds(game, when, context):
                return True
        return False

    def describe(self, catalogue: Catalogue) -> str:
        return listed((clause(catalogue, when) for when in self.value), "or")


class AllOf(Condition, frozen=True):
    """Each of these tables of conditions holds. It lets one condition be used twice."""

    word: ClassVar[str] = "all"
    value: tuple[When, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return all(holds(game, when, context) for when in self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return listed(clause(catalogue, when) for when in self.value)
