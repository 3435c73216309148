"""Conditions on the subject's turn and surroundings."""

from collections.abc import Mapping
from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import fitting
from game.rules.definitions import Space, StatusDef
from game.rules.game import Context, Game
from game.rules.influences import giver_of
from game.rules.queries import any_fits, granted, own
from game.rules.terms import Count, Query, Source, Stat
from game.rules.vocabulary import Condition, When
from game.rules.words import listed, titled


class Playing(Condition, frozen=True):
    """The subject is one of these Characters, and no Toad. They need not be in play."""

    word: ClassVar[str] = "playing"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return context.subject.character in self.value and not context.subject.toad_turns

    def only_with(self, statuses: Mapping[str, StatusDef]) -> tuple[Source, ...]:
        return tuple(f"character:{name}" for name in self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are the {listed(map(titled, self.value), 'or')}"


class OnBoard(Condition, frozen=True):
    """The subject stands on this board."""

    word: ClassVar[str] = "board"
    value: str

    def holds(self, game: Game, context: Context) -> bool:
        return self.could_hold_on(game.space_of(context.subject))

    def could_hold_on(self, space: Space) -> bool:
        return space.board == self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are on the {titled(self.value)} board"


class OwnTurn(Condition, frozen=True):
    """It is, or is not, the subject's turn."""

    word: ClassVar[str] = "own_turn"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return (game.state.turn.outermost.seat == context.subject.seat) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "it is your turn" if self.value else "it is not your turn"


class InInterlude(Condition, frozen=True):
    """A card that one seat has played on another is, or is not, being met."""

    word: ClassVar[str] = "interlude"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(game.state.turn.within) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"{'a' if self.value else 'no'} Divinity's card is being met"


class MovedByDie(Condition, frozen=True):
    """This turn's move was, or was not, made by the die."""

    word: ClassVar[str] = "moved_by_die"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return game.state.turn.moved_by_die is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you have moved by the die" if self.value else "you have not moved by the die"


class MissingTurns(Condition, frozen=True):
    """The subject does, or does not, owe a turn."""

    word: ClassVar[str] = "missing_turns"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(context.subject.missed_turns) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you must miss a turn" if self.value else "you owe no turn"


class GiverAlive(Condition, frozen=True):
    """Whoever brought this status on the subject is, or is not, alive."""

    word: ClassVar[str] = "giver_alive"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(giver_of(game, context.subject, context.source)) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "whoever did this to you lives" if self.value else "whoever did this to you is dead"


class RoleExists(Condition, frozen=True):
    """Some space in play has this role."""

    word: ClassVar[str] = "role_exists"
    value: str

    def holds(self, game: Game, context: Context) -> bool:
        return bool(game.catalogue.space_with_role(self.value))

    def describe(self, catalogue: Catalogue) -> str:
        return f"there is a {self.value}"


class Lying(Condition, frozen=True):
    """A card like this lies on the subject's space."""

    word: ClassVar[str] = "lying"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        cards = game.state.board.get(context.subject.space)
        return cards is not None and any_fits(game, self.value, context, cards)

    def describe(self, catalogue: Catalogue) -> str:
        return f"there lies a card{fitting(catalogue, self.value)}"


class Wears(Condition, frozen=True):
    """The subject holds an Object like this, and may fight with it."""

    word: ClassVar[str] = "wears"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        mortal = context.subject
        usable = [c for c in mortal.objects if not granted(game, mortal, Query.CANNOT_WIELD, c)]
        return any_fits(game, self.value, context, usable)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you can use a card{fitting(catalogue, self.value)}"


class StrongerBy(Condition, frozen=True):
    """The subject's own Strength is at least this far above that of the Character concerned."""

    word: ClassVar[str] = "stronger_by"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        other = game.mortal(context.occasion.concerned) if context.occasion else None
        ours = own(game, context.subject, Stat.STRENGTH)
        return other is not None and ours - own(game, other, Stat.STRENGTH) >= self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"your own Strength is {self.value} or more above theirs"
