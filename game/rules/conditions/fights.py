"""Conditions on the subject's fight."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import CardIs, CardTag, CardTypeIs, IsPrinted, fitting
from game.rules.conditions.logic import AnyOf, Not
from game.rules.fights.scores import in_hands
from game.rules.game import Context, Game
from game.rules.lazily import lazily
from game.rules.queries import any_fits, holds
from game.rules.state import Fight, Side
from game.rules.terms import Stat
from game.rules.vocabulary import Condition, When, parts
from game.rules.wording import clause
from game.rules.words import listed

_ON_CARDS = (CardIs, CardTypeIs, CardTag, IsPrinted, Not, AnyOf)


class FightFact(StrEnum):
    """What can be true of a fight."""

    FIGHTING = auto()  # any fight at all
    COMBAT = auto()  # it is fought with Strength
    PSYCHIC = auto()  # it is fought with Craft
    SURPRISE = auto()  # you attacked, or came upon Enemies that already lay there
    DEFENDING = auto()  # you were attacked
    DUEL = auto()  # against a Character
    ARMED = auto()  # you have a weapon in hand
    BOOSTED = auto()  # this trait's source has added to your score
    DECIDED = auto()  # its outcome is settled
    TO_THE_DEATH = auto()  # it is a bout of an ending
    WIELDED = auto()  # this trait's card is a weapon that you are fighting with


def _is_so(fact: FightFact, game: Game, fight: Fight, side: Side, context: Context) -> bool:
    match fact:
        case FightFact.COMBAT:
            return fight.stat is Stat.STRENGTH
        case FightFact.PSYCHIC:
            return fight.stat is Stat.CRAFT
        case FightFact.SURPRISE:
            return fight.surprise and side is fight.first
        case FightFact.DEFENDING:
            return side is fight.second
        case FightFact.DUEL:
            return fight.against(side).seat is not None and not fight.first.shooting
        case FightFact.ARMED:
            return bool(in_hands(game, fight, side, context.subject))
        case FightFact.BOOSTED:
            return any(boost.source == context.source for boost in side.boosts)
        case FightFact.DECIDED:
            return fight.decided
        case FightFact.TO_THE_DEATH:
            return fight.to_the_death
        case FightFact.WIELDED:
            return context.source in (side.weapons or ())
        case FightFact.FIGHTING:
            return True


class InFight(Condition, frozen=True):
    """The subject is in a fight, of which all these are true."""

    word: ClassVar[str] = "fight"
    value: tuple[FightFact, ...]

    def holds(self, game: Game, context: Context) -> bool:
        fight = context.fight or game.state.fight
        side = fight.side_of(context.subject.seat) if fight else None
        if not (fight and side):
            return False
        if side.shooting:
            return all(fact is FightFact.FIGHTING for fact in self.value)
        for fact in self.value:
            if not _is_so(fact, game, fight, side, context):
                return False
        return True

    def describe(self, catalogue: Catalogue) -> str:
        kinds = {FightFact.COMBAT: "Combat", FightFact.PSYCHIC: "Psychic Combat"}
        details = {
            FightFact.SURPRISE: " that you sought",
            FightFact.DUEL: " against a Character",
            FightFact.ARMED: " with a weapon",
            FightFact.DEFENDING: " as the defender",
            FightFact.BOOSTED: " to which this has added",
            FightFact.DECIDED: " once it is decided",
            FightFact.TO_THE_DEATH: " to the death",
            FightFact.WIELDED: " with this weapon",
        }
        kind = listed([words for fact, words in kinds.items() if fact in self.value] or ["a fight"])
        return f"you are in {kind}" + "".join(details.get(fact, "") for fact in self.value)


class Opposing(Condition, frozen=True, dict=True):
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
        foes = [foe.source for foe in other.foes]
        return self._about_cards and any_fits(game, self.value, context, foes)

    @lazily
    def _about_cards(self) -> bool:
        return all(isinstance(part, _ON_CARDS) for part in parts(self.value))

    def describe(self, catalogue: Catalogue) -> str:
        text = clause(catalogue, self.value)
        if text.startswith("it "):
            return f"you are fighting a foe{fitting(catalogue, self.value)}"
        return f"you are fighting someone for whom this holds: {text}"
