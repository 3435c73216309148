"""The shapes that content is written in: effects, conditions, traits and ways of moving."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from game.rules.lazily import lazily
from game.rules.terms import Between, Count, Measure, MomentName, QueryName, Source, Stat, Target
from game.rules.words import slug

if TYPE_CHECKING:
    from game.rules.catalogue import Catalogue
    from game.rules.definitions import Routine, Space, StatusDef
    from game.rules.flow import Decision, Flow
    from game.rules.gambles.gamble import Gamble
    from game.rules.game import Context, Game
    from game.rules.state import Divinity, Mortal

WARNS = "warns"
"""The key under which every trigger with a warning is also found."""

ANY_LIVES = 10**6
"""More than anyone has."""

Amount = Annotated[int, Between(-99, 99)] | Measure


class Condition(Struct, frozen=True):
    """One key of a `when` table. A subclass has a single field, `value`."""

    word: ClassVar[str]

    def holds(self, game: Game, context: Context) -> bool:
        raise NotImplementedError

    def could_hold_on(self, space: Space) -> bool:
        """False only if it never holds for one who stands there, which saves asking."""
        return True

    def only_with(self, statuses: Mapping[str, StatusDef]) -> tuple[Source, ...]:
        """Shapes, marks or statuses, if it holds only for a subject with one. It saves asking."""
        return ()

    def describe(self, catalogue: Catalogue) -> str:
        """A clause to follow "if"."""
        raise NotImplementedError


When = tuple[Condition, ...]


class Effect(Struct, frozen=True, dict=True):
    """Something that happens, written `{ do = "word", ... }`."""

    word: ClassVar[str]
    impersonal: ClassVar[bool] = False
    """Whether it can happen with no Character there, as when a card is placed."""

    def run(self, game: Game, context: Context) -> Flow[None]:
        raise NotImplementedError

    def describe(self, catalogue: Catalogue) -> str:
        """An instruction to the subject, in lower case. A table's rows are further lines."""
        raise NotImplementedError

    def figures(self, catalogue: Catalogue) -> list[str]:
        """The tables and prices within it, which are shown even beside a hand-written text."""
        return [line for effect in self.nested for line in effect.figures(catalogue)]

    @lazily
    def nested(self) -> Effects:
        """The effects in its fields, without those that they hold in turn."""
        return tuple(_in(astuple(self)))

    def cautions(self, game: Game, context: Context) -> list[str]:
        """The warnings of the triggers that choosing it could set off, such as by a crime."""
        return cautions_of(game, self.nested, context) if self.cautious else []

    @lazily
    def cautious(self) -> bool:
        """False if it never has `cautions`, which saves asking."""
        its_own = type(self).cautions is not Effect.cautions
        return its_own or any(effect.cautious for effect in self.nested)

    def idle(self, game: Game, context: Context) -> str:
        """Why it could do nothing now, which bars an option that it leads (R-41)."""
        return ""

    def lives_at_risk(self, game: Game, context: Context) -> int:
        """The most Lives that it could cost a subject who takes no needless risk."""
        return 0

    @lazily
    def peril(self) -> int:
        """At least whatever `lives_at_risk` could be, which saves asking for most Characters."""
        return 0 if type(self).lives_at_risk is Effect.lives_at_risk else ANY_LIVES

    def spelt_out(self, routines: Mapping[str, Routine]) -> Effects:
        """The effects that it stands for, which are itself unless it only names others."""
        return (self,)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        """Its odds, if it rolls or fights. `stat` is the one picked, where it offers a choice."""
        return None

    def aids(self, context: Context) -> bool:
        """Whether it may sway the fight under way, so that the odds after it are worth showing."""
        return False


Effects = tuple[Effect, ...]


class Row(Struct, frozen=True):
    """A line of a dice table, written `2-3 = [...]` or `"6+" = [...]`."""

    low: int
    high: int | None
    effects: Effects

    def covers(self, total: int) -> bool:
        return self.low <= total and (self.high is None or total <= self.high)

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


Table = tuple[Row, ...]


class Movement(Struct, frozen=True):
    """How Characters move in a Region, written `{ by = "word" }`."""

    word: ClassVar[str]
    halts: ClassVar[bool] = False
    """Whether stepping into the Region ends a move, whatever is left of it."""

    counts_steps: ClassVar[bool] = False
    """Whether the roll is a distance, which mounts and the like can change."""
    compulsory: ClassVar[bool] = False
    """Whether it leaves no room for a move of another kind."""

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        raise NotImplementedError

    def rolls(self, game: Game, mortal: Mortal) -> bool:
        """Whether this Character's next move starts with a die."""
        return False


class Calling(Struct, frozen=True):
    """How a seat with no piece plays, written `{ by = "word" }`."""

    word: ClassVar[str]

    def set_up(self, game: Game, divinities: list[Divinity]) -> Flow[None]:
        """Start all who play this way, who are in turn order."""
        raise NotImplementedError

    def take_turn(self, game: Game, divinity: Divinity) -> Flow[None]:
        raise NotImplementedError

    def respond(self, game: Game, divinity: Divinity, question: Decision) -> Flow[bool]:
        """Let it act at the moment that `question` is about. Gives whether it did."""
        raise NotImplementedError


class Trait(Struct, frozen=True, kw_only=True):
    """Holds while its card, ability or status is in play. Its first field says which kind."""

    when: When = ()  # it does nothing unless this holds

    @property
    def keys(self) -> tuple[str, ...]:
        """The queries or moments under which the rules look it up."""
        raise NotImplementedError


class Modifier(Trait, frozen=True, kw_only=True):
    """Adds to a number, such as Strength in Combat."""

    modify: QueryName  # the number
    by: Amount  # how much; a negative one takes away

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.modify,)


class Grant(Trait, frozen=True, kw_only=True):
    """Makes a fact true, such as being slowed."""

    grant: QueryName  # the fact

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.grant,)


class Trigger(Trait, frozen=True, kw_only=True):
    """Runs effects, unasked, at a moment. Any option that would set it off shows its `warning`."""

    on: tuple[MomentName, ...]  # any of these sets it off
    effects: Effects = ()  # what then happens
    warning: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.on, WARNS) if self.warning else self.on


class Action(Trait, frozen=True, kw_only=True, dict=True):
    """An option offered at a moment. It is also how a Spell says when and at what it is cast."""

    action: str  # the words on its button
    at: tuple[MomentName, ...]  # it is offered at any of these
    effects: Effects  # what using it does
    id: str = ""  # for scenarios; by default made from its words
    target: Target = Target.SELF  # what its user must aim it at
    only: When = ()  # what the target must be
    requires: When = ()  # as `when`, but failing it shows the option barred
    refusal: str = ""  # the reason given when `requires` fails
    price: Count = 0  # in Gold
    spend: bool = False  # using it discards its card
    per_turn: Count = 0  # uses of all its source's limited actions; 0 is no limit
    once: bool = False  # each time that its moment comes
    once_each: bool = False  # the same, for each target
    shares: tuple[str, ...] = ()  # names for limits that other sources' actions count towards
    prelude: bool = False  # used on a Character, it may be followed by an attack or ability
    on_aim: Effects = ()  # befalls the target on being named, even if the Spell is countered

    @property
    def keys(self) -> tuple[str, ...]:
        return self.at

    @lazily
    def at_characters(self) -> bool:
        return self.target in (Target.RIVAL, Target.CHARACTER, Target.CONCERNED)

    @lazily
    def key(self) -> str:
        return self.id or slug(self.action)


def _in(fields: tuple[object, ...]) -> Iterator[Effect]:
    for part in fields:
        if not part or type(part) in (int, bool, str):
            continue
        if isinstance(part, Effect):
            yield part
        elif isinstance(part, (tuple, Struct)):
            yield from _in(part if isinstance(part, tuple) else astuple(part))


def cautions_of(game: Game, effects: Effects, context: Context) -> list[str]:
    found = []
    for effect in effects:
        if effect.cautious:
            found += effect.cautions(game, context)
    return found


def peril(effects: Effects) -> int:
    lives = 0
    for effect in effects:
        lives += effect.peril
    return lives


def parts(node: object) -> Iterator[Struct]:
    """Every struct within `node`, and `node` itself, outermost first."""
    if isinstance(node, Struct):
        yield node
        for name in node.__struct_fields__:
            yield from parts(getattr(node, name))
    elif isinstance(node, tuple):
        for item in node:
            yield from parts(item)
