"""A game's state: plain ids and numbers, which a save holds as they are."""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.terms import Alignment, Card, Measure, Source, Stat, Until


class Lasting(Struct, omit_defaults=True):
    """A status in force: on a Character, or else on a space, a Region or everyone."""

    status: str
    until: Until = Until.REMOVED
    owner: int = 0  # the seat by whose turns its rounds are counted
    rounds: int = 0
    space: str = ""
    region: str = ""
    card: Card = ""  # lies here meanwhile
    giver: int | None = None  # the seat that brought it about, and its Character
    giver_character: str = ""
    displaced: Alignment | None = None  # the Alignment that comes back when it ends


class _Everything(frozenset[str]):
    """The ears of one who has not been attuned, so that every question is looked into."""

    def __contains__(self, key: object) -> bool:
        return True

    def isdisjoint(self, other: object) -> bool:
        return False

    def __or__(self, other: object) -> Self:
        return self


_EVERYTHING = _Everything()


class _Hearer:
    """Its `ears` are no field, so a save or a copy does without them."""

    __slots__ = ("ears",)
    ears: frozenset[str]
    """At least the queries and moments that anything of theirs could answer; see `Game.attune`."""

    def __post_init__(self) -> None:
        self.ears = _EVERYTHING


class Mortal(_Hearer, Struct, omit_defaults=True):
    """A living Character."""

    seat: int
    character: str
    space: str
    alignment: Alignment
    lives: int
    gold: int
    gained_strength: int = 0
    gained_craft: int = 0
    objects: list[Card] = []
    followers: list[Card] = []
    spells: list[Card] = []
    trophies: list[Card] = []
    stowed: list[Card] = []  # theirs, but in storage: not held, and doing nothing
    statuses: list[Lasting] = []
    marks: dict[str, int] = {}
    notes: dict[str, str] = {}
    turns: int = 0  # begun or missed, extra ones included
    missed_turns: int = 0
    extra_turns: int = 0
    toad_turns: int = 0
    cleared: bool = True  # may go on along a path
    retreating: bool = False
    ordeal: int | None = None  # what was rolled for this space's foe
    innate_strength: int = 0  # a head start, which counts as printed on the Character
    innate_craft: int = 0

    def __copy__(self) -> Self:
        return replace(self)  # which, unlike a Struct's own copy, gives it ears


class Casting(Struct):
    """A Spell that has been shown and may yet be countered."""

    seat: int
    spell: Source
    victim: int | None = None
    countered: bool = False
    turned: bool = False  # back on its caster, by its victim
    by: int | None = None  # the Divinity that casts it through `seat`
    turned_by: int | None = None  # the seat that makes its choices once it is turned


class Divinity(Struct, omit_defaults=True):
    """A player with no piece."""

    seat: int
    role: str
    power: int = 0
    servant: int | None = None
    hand: dict[str, list[Card]] = {}  # by deck, since all can see the backs
    paid: dict[Card, int] = {}  # towards cards of the hand, which are then face up
    casting: Casting | None = None  # its Spell, until that has been carried out

    @property
    def cards(self) -> list[Card]:
        return [card for cards in self.hand.values() for card in cards]


class Estate(Struct):
    """What waits for the next Character of a seat, from the one who died on `space`."""

    space: str
    objects: list[Card]
    trophies: list[Card]
    gold: int
    strength: int
    craft: int


class Seat(Struct, omit_defaults=True):
    """A place at the table. With no Mortal or Divinity, it is out or waits for a new Character."""

    name: str
    mortal: Mortal | None = None
    character: str = ""  # picked at set-up; later, the last one played
    out: bool = False
    divinity: Divinity | None = None
    estate: Estate | None = None
    rerolled: int = 0


class Deck(Struct):
    cards: list[Card] = []  # the top is the last
    discards: list[Card] = []


class Phase(StrEnum):
    """The steps of a turn, in order."""

    START = auto()
    MOVE = auto()
    ENCOUNTER = auto()
    END = auto()
    DONE = auto()


class Turn(Struct, omit_defaults=True, gc=False):
    """Whose turn it is, and what has been done in it."""

    seat: int = 0
    phase: Phase = Phase.START
    extra: bool = False
    after: int | None = None  # the seat whose turn an extra one follows, if not its own
    moved: bool = False
    moved_by_die: bool = False
    move_dice: int = 1
    distance: int = 0  # chosen in place of the roll to move
    alone: bool = False  # the mover may encounter no Character
    counts_for_toad: bool = True
    drawn_at: list[str] = []
    met: list[Source] = []
    drawn: list[Card] = []
    dropped: list[Card] = []
    uses: dict[str, int] = {}
    fought: list[Card] = []
    wounded: list[int] = []  # the seats that have lost a Life
    within: "Turn | None" = None  # of the seat that has forced this encounter; see `interludes`

    @property
    def outermost(self) -> "Turn":
        """The turn of the seat whose go it is."""
        return self.within.outermost if self.within else self


class Foe(Struct, frozen=True, gc=False):
    """A creature in a fight: an Enemy card or a printed foe."""

    source: Source
    might: int


class Boost(Struct, frozen=True):
    source: Source
    by: int | Measure


class Side(Struct, gc=False):
    """One side of a fight: a Character, or creatures that fight as one."""

    seat: int | None = None
    foes: list[Foe] = []
    weapons: list[Card] | None = None  # None until they are picked
    boosts: list[Boost] = []
    spent: list[Card] = []  # discarded once the fight has been fought
    helpless: bool = False  # rolls no die, and if beaten loses a Life
    stat: Stat | None = None  # fought with, unarmed, in place of the fight's
    shooting: bool = False  # with no weapon, and none of the abilities of a Combat
    fixed: int | None = None  # in place of the shooter's Strength
    one_misses: bool = False
    disarmed: bool = False  # weapons and armour do nothing
    dice: list[int] = []


class Fight(Struct, gc=False):
    """`first` is the attacker, or the Character when against creatures."""

    stat: Stat
    first: Side
    second: Side
    surprise: bool = False  # `first` came looking for this fight
    bare: bool = False  # no Object, Follower or Spell helps
    armoured: bool = False  # armour may save the Life, though the fight is Psychic
    cornered: bool = False  # no creature in it can be Evaded or aimed at
    outright: bool = False  # won by a blow from which nothing saves
    called_off: bool = False
    decided: bool = False
    to_the_death: bool = False  # nobody in it Evades or gains a Life

    def side_of(self, seat: int) -> Side | None:
        if self.first.seat == seat:
            return self.first
        return self.second if self.second.seat == seat else None

    def against(self, side: Side) -> Side:
        return self.second if side is self.first else self.first


class State(Struct):
    seats: list[Seat]
    decks: dict[str, Deck]
    chance: Chance
    first_seat: int = 0
    round: int = 0  # 0 until the Characters are set up
    turn: Turn = field(default_factory=Turn)
    board: dict[str, list[Card]] = {}
    loose_gold: dict[str, int] = {}
    counters: dict[Card, int] = {}
    lasting: list[Lasting] = []
    resolving: list[Card] = []
    seen: dict[Card, list[int]] = {}  # who has been shown a hidden card
    dice: list[int] = []  # a scenario's next rolls
    fight: Fight | None = None
    casting: list[Casting] = []
    marks: dict[str, int] = {}
    owed_turns: list[int] = []  # seats that take an extra turn after this one
    crown_reached: bool = False
    winners: list[int] | None = None  # None while the game goes on
    laid: dict[Card, int] = {}  # the cards that lie where a Divinity put them, and its seat
    ending: str = ""  # once it is no longer the one chosen at set-up
    past_endings: list[str] = []
    box: list[Card] = []  # drawn to be played on others in this turn
    searches: int = 0  # of face-down decks, so that Undo stops even at one that finds nothing
