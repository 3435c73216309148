"""Conditions on Characters other than the subject, and on where they stand."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.catalogue import Catalogue
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.ranges import reach
from game.rules.terms import Count
from game.rules.vocabulary import Condition, When
from game.rules.wording import clause
from game.rules.words import counted


def _of_another(catalogue: Catalogue, when: When, who: str) -> str:
    text = clause(catalogue, when)
    for ours, theirs in (("you are ", "is "), ("you have ", "has "), ("you hold ", "holds ")):
        if text.startswith(ours):
            return f"{who} {theirs}{text.removeprefix(ours)}"
    return f"this holds for {who}: {text}"


class Anyone(Condition, frozen=True):
    """Some Character, who may be the subject, is like this."""

    word: ClassVar[str] = "anyone"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        return any(holds(game, self.value, replace(context, subject=m)) for m in game.mortals())

    def describe(self, catalogue: Catalogue) -> str:
        return _of_another(catalogue, self.value, "anyone")


class Concerned(Condition, frozen=True):
    """The Character whom the moment concerns, such as a deed's victim, is like this."""

    word: ClassVar[str] = "concerned"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        other = game.mortal(context.occasion.concerned) if context.occasion else None
        return other is not None and holds(game, self.value, replace(context, subject=other))

    def describe(self, catalogue: Catalogue) -> str:
        return _of_another(catalogue, self.value, "that Character")


class SameRegion(Condition, frozen=True):
    """The subject is, or is not, in the actor's Region."""

    word: ClassVar[str] = "same_region"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        same = game.space_of(context.subject).realm == game.space_of(context.actor).realm
        return same is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "they are in your Region" if self.value else "they are in another Region"


class Within(Condition, frozen=True):
    """The subject is at most so many links from the actor, never counting across a border."""

    word: ClassVar[str] = "within"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return context.subject.space in reach(game, context.actor, self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return f"they are within {counted(self.value, 'space')}"
