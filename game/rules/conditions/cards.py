"""Conditions on cards, and on whatever else is in question."""

from typing import ClassVar

from game.rules.cards import in_stock, unbound
from game.rules.catalogue import Catalogue
from game.rules.conditions.character import IsAligned
from game.rules.game import Context, Game
from game.rules.influences import tags_of
from game.rules.queries import any_fits
from game.rules.terms import CardId, CardType
from game.rules.vocabulary import Condition, When, parts
from game.rules.wording import clause
from game.rules.words import listed, spaced, titled


class InStock(Condition, frozen=True):
    """A copy of this card is left in its open pile."""

    word: ClassVar[str] = "in_stock"
    value: CardId

    def holds(self, game: Game, context: Context) -> bool:
        return bool(in_stock(game, self.value))

    def describe(self, catalogue: Catalogue) -> str:
        return f"any {catalogue.name(self.value)} is left"


class About(Condition, frozen=True):
    """The roll, loss, test, shop or choice in question has one of these topics.

    Its topics are the id of its card or kind of space, a table's `tags`, the stat tested,
    and the id of the option chosen.
    """

    word: ClassVar[str] = "about"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        for topic in context.topics:
            if topic in self.value:
                return True
        return False

    def describe(self, catalogue: Catalogue) -> str:
        return f"it concerns the {listed(map(titled, self.value), 'or')}"


class AnyCard(Condition, frozen=True):
    """There is, or is not, a card in question."""

    word: ClassVar[str] = "any_card"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(context.card) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "a card is in question" if self.value else "no card is in question"


class CardIs(Condition, frozen=True):
    """The card in question is one of these, or counts as one."""

    word: ClassVar[str] = "card"
    value: tuple[CardId, ...]

    def holds(self, game: Game, context: Context) -> bool:
        face = game.catalogue.faces.get(context.card)
        return face is not None and (face.identity in self.value or face.id in self.value)

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is the {listed(map(catalogue.name, self.value), 'or')}"


class CardTypeIs(Condition, frozen=True):
    """The card in question has one of these types. Whatever follows the subject is a Follower."""

    word: ClassVar[str] = "card_type"
    value: tuple[CardType, ...]

    def holds(self, game: Game, context: Context) -> bool:
        if context.card in context.subject.followers and CardType.FOLLOWER in self.value:
            return True
        face = game.catalogue.faces.get(context.card)
        return face is not None and face.type in self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is of type {listed(map(titled, self.value), 'or')}"


class CardTag(Condition, frozen=True):
    """The card in question has one of these tags."""

    word: ClassVar[str] = "card_tag"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        face = game.catalogue.faces.get(context.card)
        tags = tags_of(game, context.subject, context.card) if face else ()
        return not set(self.value).isdisjoint(tags)

    def describe(self, catalogue: Catalogue) -> str:
        return f"it is any {listed(map(spaced, self.value), 'or')}"


class IsPrinted(Condition, frozen=True):
    """The foe in question is, or is not, a printed one rather than a card."""

    word: ClassVar[str] = "printed"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return game.is_card(context.card) is not self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "it is no card" if self.value else "it is a card"


class MindsAlignment(Condition, frozen=True):
    """The card in question does, or does not, treat Alignments differently."""

    word: ClassVar[str] = "minds_alignment"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        face = game.catalogue.faces.get(context.card)
        minds = face and (face.barred_to or any(isinstance(p, IsAligned) for p in parts(face)))
        return bool(minds) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "Alignment matters to it" if self.value else "Alignment is nothing to it"


class Holds(Condition, frozen=True):
    """The subject has an Object or Follower like this, and could part with it."""

    word: ClassVar[str] = "holds"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        held = unbound(game, context.subject.objects + context.subject.followers)
        return any_fits(game, self.value, context, held)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you hold a card{fitting(catalogue, self.value)}"


class Has(Condition, frozen=True):
    """The subject has an Object or Follower like this, even one that they cannot part with."""

    word: ClassVar[str] = "has"
    value: When

    def holds(self, game: Game, context: Context) -> bool:
        held = context.subject.objects + context.subject.followers
        return any_fits(game, self.value, context, held)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you have a card{fitting(catalogue, self.value)}"


def fitting(catalogue: Catalogue, when: When) -> str:
    """Conditions on a card as words to follow a noun: " that is the Maiden"."""
    if not when:
        return ""
    text = clause(catalogue, when)
    if not text.startswith("it "):
        return f" if {text}"
    return " that " + text.removeprefix("it ").replace(" and it ", " and ").replace(
        " or it ", " or "
    )
