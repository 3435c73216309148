"""Conditions on the figures of the card in question, and on where its copies lie."""

from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.game import Context, Game
from game.rules.queries import own
from game.rules.terms import Count, Moment, Query, Stat
from game.rules.vocabulary import Condition
from game.rules.words import counted


def _lead(game: Game, context: Context) -> int | None:
    """How far the Enemy in question is above the subject's own figure."""
    face = game.catalogue.faces.get(context.card)
    if face is None or not face.is_enemy:
        return None
    fight = context.fight or game.state.fight
    stat = fight.stat if fight and face.strength and face.craft else face.fights_with
    return (face.craft if stat is Stat.CRAFT else face.strength) - own(game, context.subject, stat)


def _copies(game: Game, context: Context, spaces: list[str]) -> int:
    face = game.catalogue.faces.get(context.card)
    lying = [card for space in spaces for card in game.cards_on(space) if card != context.card]
    return sum(game.card(card) is face for card in lying)


class CardMight(Condition, frozen=True):
    """The Enemy in question has this Strength or Craft, or more."""

    word: ClassVar[str] = "card_might"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        face = game.catalogue.faces.get(context.card)
        return face is not None and face.might >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is of {self.value} points or more"


class OutmatchedBy(Condition, frozen=True):
    """The Enemy in question is at least this far above the subject's own figure."""

    word: ClassVar[str] = "outmatched_by"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return (lead := _lead(game, context)) is not None and lead >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is {self.value} or more above your own figure"


class OutmatchesBy(Condition, frozen=True):
    """The Enemy in question is at least this far below the subject's own figure."""

    word: ClassVar[str] = "outmatches_by"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return (lead := _lead(game, context)) is not None and -lead >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is {self.value} or more below your own figure"


class AddsStrength(Condition, frozen=True):
    """The card in question can, or cannot, add to Strength or fight for its holder."""

    word: ClassVar[str] = "adds_strength"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        face = game.catalogue.faces.get(context.card)
        fighting = (Query.STRENGTH, Query.COMBAT_STRENGTH, Moment.BEFORE_FIGHT_ROLL)
        keys = [key for trait in face.traits for key in trait.keys] if face else []
        adds = face is not None and ("ranged" in face.tags or any(key in fighting for key in keys))
        return adds is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "it is a fighter" if self.value else "it is no fighter"


class JustDrawn(Condition, frozen=True):
    """This card was, or was not, drawn in this turn."""

    word: ClassVar[str] = "just_drawn"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return (context.source.removeprefix("foe:") in game.state.turn.drawn) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "it has just been drawn" if self.value else "it was there already"


class Counters(Condition, frozen=True):
    """This card has at least so many counters."""

    word: ClassVar[str] = "counters"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return game.state.counters.get(context.source, 0) >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"it has {counted(self.value, 'counter')} or more"


class CopiesOnBoard(Condition, frozen=True):
    """At least so many other copies of the card in question lie on spaces."""

    word: ClassVar[str] = "copies_on_board"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return _copies(game, context, list(game.state.board)) >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"{self.value} or more of it lie on the board"


class CopiesInRegion(Condition, frozen=True):
    """At least so many other copies of the card in question lie in the subject's Region."""

    word: ClassVar[str] = "copies_in_region"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        spaces, realm = game.catalogue.spaces, game.space_of(context.subject).realm
        here = [space for space in game.state.board if spaces[space].realm == realm]
        return _copies(game, context, here) >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"{self.value} or more of it lie in this Region"
