"""What sets and mods define. Definitions are frozen, and shared by every game."""

from typing import Annotated

from msgspec import Struct, field

from game.rules.lazily import lazily
from game.rules.terms import (
    Alignment,
    Between,
    CardId,
    CardType,
    Count,
    DeckId,
    DivinityId,
    Picture,
    RegionId,
    SpaceId,
    Stat,
    Travel,
)
from game.rules.vocabulary import Action, Calling, Effects, Movement, Trait, When

ENEMY_TYPES = (CardType.ANIMAL, CardType.MONSTER, CardType.DRAGON, CardType.SPIRIT)
OBJECT_TYPES = (CardType.OBJECT, CardType.MAGIC_OBJECT)
TAKING_NUMBER = 5
SWITCH = ("off", "on")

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
    name: str  # as players see it
    text: str = ""
    flavour: str = ""  # shown in italics; it is no rule
    art: Picture = ""  # its picture
    backdrop: Picture = ""  # the picture behind its `art`
    role: str = ""  # by which the rules find a thing that they need
    tags: tuple[str, ...] = ()  # any words, for conditions and effects to pick it by
    traits: tuple[Trait, ...] = ()  # what holds while it is in play


class CardDef(Thing, frozen=True, kw_only=True, dict=True):
    """A card, or a printed foe or Spell that works like one but lies in no deck."""

    type: CardType  # it settles when it is met, and what becomes of it
    deck: DeckId = ""  # every card needs one, unless it is printed
    copies: Count = 1  # how many are in the deck
    counts_as: CardId = ""  # the card that conditions and shops take it for
    strength: Count = 0  # an Enemy's, in Combat
    craft: Count = 0  # an Enemy's, in Psychic Combat
    counters: Count = 0  # how many it starts with, for `take_counter`
    bribe: Count | None = None  # the Gold that Evades it
    alone: bool = False  # it joins no group of Enemies
    relentless: bool = False  # nothing Evades it, aims at it or kills it without a fight
    trophy: bool = True  # its killer may keep it as one
    spell_proof: bool = False  # no Spell is cast on it, to Evade it, or in its fight
    bouts: Annotated[int, Between(1, 9)] = 1  # wins running that kill it, after other Enemies
    rolled_might: Count | None = None  # its figure in each fight is a die plus this
    permanent: bool = False  # nothing removes it from the board
    lies_where: When = ()  # the spaces on which it can be drawn, or to which moved
    home: SpaceId = ""  # where it starts, and goes back to when discarded
    made_from: CardId = ""  # exchanged for this, it waits in this card's open pile meanwhile
    sold_by: dict[str, Count] = field(default_factory=dict)  # prices, by a shop's tag
    price: Count = 0  # to take it from a space
    barred_to: tuple[Alignment, ...] = ()  # those who cannot hold it
    bulk: Count = 1  # the carrying room that it takes
    bound: bool = False  # its holder cannot part with it, nor anyone take it
    unique: bool = False  # nobody holds two
    saves_on: Annotated[int, Between(0, 6)] = 0  # the least roll with which it saves a Life
    on_draw: Effects = ()  # as it is drawn, before any card is met
    on_meet: Effects = ()  # when an Event, Enemy, Stranger or Place is met
    on_take: Effects = ()  # when an Object or Follower is taken
    on_win: Effects = ()  # for whoever beats this Enemy
    on_loss: Effects = ()  # for whoever loses to it, besides the Life
    instead: Effects = ()  # what a loss costs in place of the Life, if it can be done
    cast: tuple[Action, ...] = ()  # when and at what a Spell is cast, and what it does
    foe: tuple[Trait, ...] = ()  # traits for whoever is fighting it
    site: tuple[Trait, ...] = ()  # traits for whoever stands where it lies

    @lazily
    def number(self) -> int:
        return _ENCOUNTER_NUMBERS[self.type]

    @lazily
    def identity(self) -> str:
        return self.counts_as or self.id

    @lazily
    def is_enemy(self) -> bool:
        return self.type in ENEMY_TYPES

    @lazily
    def is_object(self) -> bool:
        return self.type in OBJECT_TYPES

    @lazily
    def fights_with(self) -> Stat:
        psychic = self.type is CardType.SPIRIT or (self.craft and not self.strength)
        return Stat.CRAFT if psychic else Stat.STRENGTH

    @lazily
    def might(self) -> int:
        return self.craft if self.fights_with is Stat.CRAFT else self.strength


class CharacterDef(Thing, frozen=True, kw_only=True):
    """A Character. One with a `role`, such as `toad`, is a shape and is never dealt."""

    strength: Count  # at the start
    craft: Count  # at the start
    alignment: Alignment = Alignment.NEUTRAL  # at the start
    start: SpaceId = ""  # needed, unless it has a `role`
    lives: Annotated[int, Between(1, 99)] = 4  # at the start
    gold: Count = 1  # at the start
    on_start: Effects = ()  # as they enter the game, such as gaining a Spell
    saves_on: Annotated[int, Between(0, 6)] = 0  # as armour does, with none
    tamed_tags: tuple[str, ...] = ()  # gained by Enemies that follow them
    minds: tuple[CardId, ...] = ()  # parting with one by choice leaves the mark "gave up <id>"
    shows: tuple[str, ...] = ()  # marks that are counters for all to see


class DivinityDef(Thing, frozen=True, kw_only=True):
    """A role with no piece. One that `becomes` others picks among them at the start."""

    plays: Calling  # how it takes its turns
    patron: bool = False  # it picks a Servant, and shares their fate
    destroys: bool = False  # it wins when no Mortal is left, and makes every death final
    becomes: tuple[DivinityId, ...] = ()


class EndingDef(Thing, frozen=True, kw_only=True):
    """What waits on the Crown. Its traits hold for everyone."""

    on_arrival: Effects = ()  # for whoever comes to the Crown
    on_visit: Effects = ()  # in place of the Crown's own text
    last_wins: When = ()  # how a last Mortal wins who cannot by surviving; with none, only by `win`
    face_down: bool = False  # it stands for one that is yet to be drawn


class StatusDef(Thing, frozen=True, kw_only=True):
    """Something that lasts, on a Character or on the land. Its traits sleep unless `when` holds."""

    when: When = ()
    alignment: Alignment | None = None  # its holder's, which nothing else changes meanwhile
    movement: Movement | None = None  # in place of the Region's
    gained: str = ""  # how other texts say that it is gained, as in "gain a Warrant"
    unique: bool = False  # gaining it takes it from anyone else
    group: str = ""  # gaining it ends its holder's others of this group


class RegionDef(Thing, frozen=True, kw_only=True):
    """A Region. Its traits hold for whoever stands in it."""

    movement: Movement  # how Characters move in it
    part_of: RegionId = ""  # all that affects that Region affects this one too
    deck: DeckId = ""  # the one that its board draws from
    remote: bool = False  # no Spell is laid on its spaces
    walled: bool = False  # a move enters only with its first step, and may stop just outside
    sheltered: bool = False  # no teleport of choice or Spell aims at its spaces and their cards


class Rule(Thing, frozen=True, kw_only=True):
    """Traits that hold for everyone, everywhere."""


class OptionDef(Thing, frozen=True, kw_only=True):
    """A house rule. Definitions that `need` it are left out while it has its first value."""

    values: tuple[str, ...] = SWITCH  # what it can be set to
    implies: dict[str, tuple[str, ...]] = field(default_factory=dict)  # for each value, others'
    excludes: tuple[str, ...] = ()  # options that cannot be named while this is not at its default


class DeckDef(Thing, frozen=True, kw_only=True):
    """A deck, whose `art` is its card back. An `open` pile is face up and has no discards."""

    open: bool = False
    refills: bool = True  # from its discards
    dark: bool = False  # no Character's foresight shows it
    divine: bool = False  # Divinities may draw from it


class Routine(Thing, frozen=True, kw_only=True):
    """Effects that several things share."""

    effects: Effects  # what `{ do = "routine" }` runs


class Guard(Struct, frozen=True):
    """What befalls whoever steps from a space into another Region."""

    into: RegionId  # the Region that is guarded
    name: str  # as in "the Sentinel"
    effects: Effects  # such as a fight


class SpaceKind(Thing, frozen=True, kw_only=True):
    """What spaces of one `kind` do. Its traits hold for whoever stands there."""

    draw: Count = 0  # how many cards a visitor draws, less those that lie here
    deck: DeckId = ""  # the one drawn from
    on_visit: Effects = ()  # its text, which follows any cards
    guard: Guard | None = None  # who bars the way from here into another Region
    entry: When = ()  # who may step on to it
    halts: bool = False  # stepping on to it ends a move
    sealed: bool = False  # no move, teleport of choice or Spell can pick it
    refuses: tuple[Travel, ...] = ()  # ways by which nobody picks it
    start_at: SpaceId = ""  # where Characters who would start here start instead
    keeps_out: tuple[str, ...] = ()
    """Tags of cards that wait outside, idle, while their owner is in."""
    hoard: bool = False  # it keeps only Objects and Gold, which are not met and nothing reaches
    spills: bool = False  # whatever is left here lands outside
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
    faces: tuple[str, ...] = ()  # where each face of a die leads, from 1

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def board(self) -> str:
        return self.id.partition("/")[0]

    @property
    def realm(self) -> str:
        """The Region that effects on "this Region" mean here."""
        return self.region.part_of or self.region.id

    @property
    def outside(self) -> str:
        """The space that its door opens on."""
        return self.roads[0] if self.roads else self.id

    def is_in(self, region: str) -> bool:
        return region in (self.region.id, self.region.part_of)
