"""Conditions on the subject's fight."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import CardIs, CardTag, CardTypeIs, IsPrinted
from game.rules.conditions.logic import AnyOf, Not
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.terms import (
    Stat,
)
from game.rules.vocabulary import Condition, When, parts
from game.rules.wording import clause
from game.rules.words import listed

_ON_CARDS = (CardIs, CardTypeIs, CardTag, IsPrinted, Not, AnyOf)


class FightFact(StrEnum):
    FIGHTING = auto()
    COMBAT = auto()
    PSYCHIC = auto()
    SURPRISE = auto()  # you attacked, or came upon Enemies that already lay there
    DECIDED = auto()
    WIELDED = auto()  # this trait's card is a weapon that you are fighting with


class InFight(Condition, frozen=True):
    """The subject is in a fight, of which all these are true."""

    word: ClassVar[str] = "fight"
    value: tuple[FightFact, ...]

    def holds(self, game: Game, context: Context) -> bool:
        fight = context.fight or game.state.fight
        side = fight.side_of(context.subject.seat) if fight else None
        if not (fight and side):
            return False
        facts = {
            FightFact.FIGHTING: True,
            FightFact.COMBAT: fight.stat is Stat.STRENGTH,
            FightFact.PSYCHIC: fight.stat is Stat.CRAFT,
            FightFact.SURPRISE: fight.surprise and side is fight.first,
            FightFact.DECIDED: fight.decided,
            FightFact.WIELDED: context.source in (side.weapons or ()),
        }
        return all(facts[fact] for fact in self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are in a fight ({listed(self.value)})"


class Opposing(Condition, frozen=True):
    """Someone whom the subject is fighting is like this: a Character, or a card in question."""

    word: ClassVar[str] = "opponent"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        fight = context.fight or game.state.fight
        side = fight.side_of(context.subject.seat) if fight else None
        if not (fight and side):
            return False
        other = fight.against(side)
        if rival := game.mortal(other.seat):
            return holds(game, self.value, replace(context, subject=rival, card=""))
        about_cards = all(isinstance(part, _ON_CARDS) for part in parts(self.value))
        return about_cards and any(
            holds(game, self.value, replace(context, card=foe.source)) for foe in other.foes
        )

    def describe(self, catalogue: Catalogue) -> str:
        return f"for your opponent, {clause(catalogue, self.value)}"
