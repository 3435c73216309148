"""Conditions on the subject: who they are and what they have."""

from collections.abc import Mapping
from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.definitions import StatusDef
from game.rules.game import Context, Game
from game.rules.queries import granted, statuses_on, total
from game.rules.terms import Alignment, Count, QueryName, Source, Stat
from game.rules.vocabulary import Condition, Grant
from game.rules.wording import trait_words
from game.rules.words import amount, listed, spaced, titled


class IsAligned(Condition, frozen=True):
    """The subject has one of these Alignments."""

    word: ClassVar[str] = "alignment"
    value: tuple[Alignment, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return context.subject.alignment in self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are {listed(map(titled, self.value), 'or')}"


class AtLeast(Condition, frozen=True):
    """The subject has at least this much of each stat."""

    word: ClassVar[str] = "at_least"
    value: dict[Stat, Count]

    def holds(self, game: Game, context: Context) -> bool:
        for stat, least in self.value.items():
            if total(game, context.subject, stat) < least:
                return False
        return True

    def describe(self, catalogue: Catalogue) -> str:
        return f"you have {listed(amount(n, stat) for stat, n in self.value.items())} or more"


class Below(Condition, frozen=True):
    """The subject has less than this of each stat."""

    word: ClassVar[str] = "below"
    value: dict[Stat, Count]

    def holds(self, game: Game, context: Context) -> bool:
        for stat, limit in self.value.items():
            if total(game, context.subject, stat) >= limit:
                return False
        return True

    def describe(self, catalogue: Catalogue) -> str:
        return f"you have under {listed(amount(n, stat) for stat, n in self.value.items())}"


class IsToad(Condition, frozen=True):
    """The subject is, or is not, a Toad."""

    word: ClassVar[str] = "toad"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(context.subject.toad_turns) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you are a Toad" if self.value else "you are no Toad"


class CharacterTag(Condition, frozen=True):
    """The subject's Character has one of these tags, which even a Toad keeps."""

    word: ClassVar[str] = "character_tag"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return any(tag in self.value for tag in game.character(context.subject).tags)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are {listed(map(spaced, self.value), 'or')}"


class Marked(Condition, frozen=True):
    """The subject, or the game, has been given each of these marks at least so many times."""

    word: ClassVar[str] = "marked"
    value: dict[str, Count]

    def holds(self, game: Game, context: Context) -> bool:
        marks = game.state.marks | context.subject.marks
        for mark, least in self.value.items():
            if marks.get(game.mark_name(mark, context.subject), 0) < least:
                return False
        return True

    def only_with(self, statuses: Mapping[str, StatusDef]) -> tuple[Source, ...]:
        plain = all(least and "{" not in mark for mark, least in self.value.items())
        return tuple(f"mark:{mark}" for mark in self.value) if plain else ()

    def describe(self, catalogue: Catalogue) -> str:
        return listed(
            f'you have {n} or more "{spaced(mark)}" marks' for mark, n in self.value.items()
        )


class HasStatus(Condition, frozen=True):
    """A status with one of these ids or tags is on the subject."""

    word: ClassVar[str] = "status"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        for held in statuses_on(game, context.subject):
            tags = game.catalogue.statuses[held.status].tags
            if held.status in self.value or (tags and not set(tags).isdisjoint(self.value)):
                return True
        return False

    def only_with(self, statuses: Mapping[str, StatusDef]) -> tuple[Source, ...]:
        named = (s.id for s in statuses.values() if {s.id, *s.tags} & {*self.value})
        return tuple(f"status:{name}" for name in named)

    def describe(self, catalogue: Catalogue) -> str:
        known = catalogue.statuses
        names = (f'"{known[s].name}"' if s in known else f"a {spaced(s)}" for s in self.value)
        return f"you are under {listed(names, 'or')}"


class Granted(Condition, frozen=True):
    """Some trait grants the subject this."""

    word: ClassVar[str] = "granted"
    value: QueryName

    def holds(self, game: Game, context: Context) -> bool:
        return bool(granted(game, context.subject, self.value, fight=context.fight))

    def describe(self, catalogue: Catalogue) -> str:
        fact = trait_words(catalogue, Grant(grant=self.value)).removesuffix(".")
        return fact[:1].lower() + fact[1:]


class HasMoved(Condition, frozen=True):
    """The Character whose turn it is has, or has not, moved in it."""

    word: ClassVar[str] = "moved"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return game.state.turn.moved is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you have just moved" if self.value else "you have not moved"


class Alone(Condition, frozen=True):
    """The subject is, or is not, the only Mortal left in the game."""

    word: ClassVar[str] = "alone"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return (len(game.standing()) == 1) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you have no rival" if self.value else "you have a rival"


class HoldsSpell(Condition, frozen=True):
    """The subject does, or does not, hold a Spell."""

    word: ClassVar[str] = "holds_spell"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        return bool(context.subject.spells) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you hold a Spell" if self.value else "you hold no Spell"


class RolledAtLeast(Condition, frozen=True):
    """At `after_move_roll`: the bare die shows this or more."""

    word: ClassVar[str] = "rolled"
    value: Count

    def holds(self, game: Game, context: Context) -> bool:
        return context.occasion is not None and context.occasion.dice[:1] >= (self.value,)

    def describe(self, catalogue: Catalogue) -> str:
        return f"you have rolled {self.value} or more"
