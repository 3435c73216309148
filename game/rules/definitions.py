"""What sets and mods define. Definitions are frozen, and shared by every game."""

from typing import Annotated

from msgspec import Struct

from game.rules.terms import (
    Alignment,
    Between,
    CardId,
    CardType,
    Count,
    DeckId,
    Picture,
    RegionId,
    SpaceId,
    Stat,
)
from game.rules.vocabulary import Action, Effects, Movement, Trait, When

ENEMY_TYPES = (CardType.ANIMAL, CardType.MONSTER, CardType.DRAGON, CardType.SPIRIT)
OBJECT_TYPES = (CardType.OBJECT, CardType.MAGIC_OBJECT)
TAKING_NUMBER = 5

_ENCOUNTER_NUMBERS = {
    CardType.EVENT: 1,
    CardType.ANIMAL: 2,
    CardType.MONSTER: 2,
    CardType.DRAGON: 2,
    CardType.SPIRIT: 3,
    CardType.STRANGER: 4,
    CardType.OBJECT: TAKING_NUMBER,
    CardType.MAGIC_OBJECT: TAKING_NUMBER,
    CardType.FOLLOWER: TAKING_NUMBER,
    CardType.PLACE: 6,
    CardType.SPELL: 0,
}


class Thing(Struct, frozen=True, kw_only=True):
    """What every definition has. Without `text`, it is described from its data."""

    id: str
    name: str
    text: str = ""
    flavour: str = ""  # shown in italics; it is no rule
    art: Picture = ""
    backdrop: Picture = ""
    tags: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()


class CardDef(Thing, frozen=True, kw_only=True):
    """A card, or a printed foe or Spell that works like one but lies in no deck."""

    type: CardType
    deck: DeckId = ""
    copies: Count = 1
    counts_as: CardId = ""
    strength: Count = 0
    craft: Count = 0
    counters: Count = 0
    bribe: Count | None = None  # the Gold that Evades it
    price: Count = 0  # to take it from a space
    barred_to: tuple[Alignment, ...] = ()
    bulk: Count = 1  # the carrying room that it takes
    bound: bool = False  # its holder cannot part with it, nor anyone take it
    unique: bool = False  # nobody holds two
    saves_on: Annotated[int, Between(0, 6)] = 0  # the least roll with which it saves a Life
    on_draw: Effects = ()
    on_meet: Effects = ()
    on_take: Effects = ()
    on_win: Effects = ()
    on_loss: Effects = ()
    cast: tuple[Action, ...] = ()

    @property
    def number(self) -> int:
        return _ENCOUNTER_NUMBERS[self.type]

    @property
    def identity(self) -> str:
        return self.counts_as or self.id

    @property
    def is_enemy(self) -> bool:
        return self.type in ENEMY_TYPES

    @property
    def is_object(self) -> bool:
        return self.type in OBJECT_TYPES

    @property
    def fights_with(self) -> Stat:
        psychic = self.type is CardType.SPIRIT or (self.craft and not self.strength)
        return Stat.CRAFT if psychic else Stat.STRENGTH

    @property
    def might(self) -> int:
        return self.craft if self.fights_with is Stat.CRAFT else self.strength


class CharacterDef(Thing, frozen=True, kw_only=True):
    """A Character. One with a `role`, such as `toad`, is a shape and is never dealt."""

    strength: Count
    craft: Count
    alignment: Alignment = Alignment.NEUTRAL
    start: SpaceId = ""
    lives: Annotated[int, Between(1, 99)] = 4
    gold: Count = 1
    role: str = ""
    on_start: Effects = ()


class StatusDef(Thing, frozen=True, kw_only=True):
    """Something that lasts, on a Character or on the land. Its traits sleep unless `when` holds."""

    when: When = ()


class RegionDef(Thing, frozen=True, kw_only=True):
    """A Region. Its traits hold for whoever stands in it."""

    movement: Movement
    sheltered: bool = False  # no teleport of choice or Spell aims at its spaces and their cards


class DeckDef(Thing, frozen=True, kw_only=True):
    """A deck, whose `art` is its card back. An `open` pile is face up and has no discards."""

    open: bool = False
    role: str = ""


class Routine(Thing, frozen=True, kw_only=True):
    """Effects that several things share."""

    effects: Effects


class Guard(Struct, frozen=True):
    """What befalls whoever steps from a space into another Region."""

    into: RegionId
    name: str
    effects: Effects


class SpaceKind(Thing, frozen=True, kw_only=True):
    """What spaces of one `kind` do. Its traits hold for whoever stands there."""

    role: str = ""
    draw: Count = 0
    deck: DeckId = ""
    on_visit: Effects = ()
    guard: Guard | None = None
    entry: When = ()  # who may step on to it
    discards: tuple[str, ...] = ()  # tags of cards that are discarded rather than left here


class Space(Struct, frozen=True, kw_only=True):
    """One space of a map."""

    id: str
    kind: SpaceKind
    region: RegionDef
    outline: tuple[tuple[float, float], ...]
    roads: tuple[str, ...] = ()
    facing: tuple[str, ...] = ()
    onward: tuple[str, ...] = ()
    back: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def board(self) -> str:
        return self.id.partition("/")[0]
