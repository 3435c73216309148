"""What a rule yields as it runs: Events, Rolls and Decisions."""

from collections.abc import Generator
from enum import StrEnum, auto
from functools import cache
from typing import Any, TypeVar, final

from msgspec import Struct

from game.rules.events import Event
from game.rules.game import Occasion
from game.rules.terms import Card, Source, Stat
from game.rules.vocabulary import Action, Effect, Effects, Table

T = TypeVar("T")

RESIGN = "resign"
"""The answer that gives up the game. Any Decision takes it, and none offers it."""


class Trying(Struct, frozen=True):
    """Dice that settle an `effect` for the Character of `seat`."""

    effect: Effect
    seat: int
    stat: Stat | None = None


@final
class Roll(Struct, frozen=True, gc=False):
    """Asks for dice. `seat` is None when they are a creature's."""

    seat: int | None
    dice: int
    purpose: str
    source: Source = ""
    table: Table = ()
    bonus: int = 0
    passes: tuple[int, int] | None = None  # the least and most that succeed, if it is a test
    deed: str = "pass"  # what those do
    wager: Trying | None = None  # for the odds


class Question(StrEnum):
    """Why a seat is asked."""

    TURN_START = auto()
    TURN_END = auto()
    MOMENT = auto()
    MOVE = auto()
    DISTANCE = auto()
    TELEPORT = auto()
    DESTINATION = auto()  # of another Character
    ENCOUNTER = auto()
    DRAWN = auto()  # which drawn card to discard
    ORDER = auto()
    TAKE = auto()
    EVADE = auto()  # an ability used on you
    FIGHT = auto()
    WEAPONS = auto()
    REWARD = auto()
    STEAL = auto()
    SHED = auto()
    GIVE_UP = auto()
    CHOICE = auto()
    TARGET = auto()
    TEST = auto()
    RAISE = auto()
    PICK_DIE = auto()
    SHOT = auto()
    PEEK = auto()  # whether a card that has been seen goes to the bottom
    SEARCH = auto()
    HEAL = auto()
    SHOP = auto()
    SELL = auto()
    TROPHIES = auto()
    TRADE_PARTNER = auto()
    TRADE_OFFER = auto()
    TRADE_REPLY = auto()
    CHARACTER = auto()
    HEAD_START = auto()
    FLIGHT = auto()  # from a foe with several Lives
    QUARRY = auto()
    BOX = auto()


WINDOWS = (Question.MOMENT, Question.FIGHT, Question.EVADE)
"""Whether a seat is asked one of these can depend on the Spells that it holds."""


class Verb(StrEnum):
    """What sort of thing an Option does."""

    PASS = auto()
    GO = auto()
    RETREAT = auto()
    EXPLORE = auto()
    ATTACK = auto()
    EVADE = auto()
    CAST = auto()
    USE = auto()
    CHOOSE = auto()
    TAKE = auto()
    TAKE_ALL = auto()
    LOSE = auto()
    DROP = auto()
    BUY = auto()
    SELL = auto()
    CASH = auto()
    GIVE = auto()
    ASK = auto()
    DONE = auto()
    DRAW = auto()
    GATHER = auto()
    PLAY = auto()
    PLACE = auto()
    SUMMON = auto()
    SACRIFICE = auto()


class Option(Struct, frozen=True, gc=False):
    """One answer to a Decision. Its target is whichever of `card`, `seat` and `space` is set."""

    key: str
    verb: Verb
    label: str
    card: Source = ""
    seat: int | None = None
    space: str = ""
    cost: int = 0  # in Gold
    stat: Stat | None = None
    amount: int = 0
    cards: tuple[Card, ...] = ()
    path: tuple[str, ...] = ()
    source: Source = ""  # of the Spell or ability that it uses
    action: Action | None = None
    effects: Effects = ()  # what it leads to, when content says
    group: str = ""  # shared by options that differ only in target
    free: bool = False  # the same Decision comes back afterwards
    warnings: tuple[str, ...] = ()
    barred: str = ""  # the reason
    power: int = 0  # its cost to a Divinity
    vessel: int | None = None  # the seat through whose Character a Divinity casts it
    roll: Roll | None = None  # the one that it leads straight to, for the odds, if no effect says


class Offer(Struct, frozen=True):
    """A trade, seen from the seat that proposes it."""

    seat: int
    partner: int
    gives: tuple[Card, ...] = ()
    gives_gold: int = 0
    asks: tuple[Card, ...] = ()
    asks_gold: int = 0


@final
class Decision(Struct, frozen=True, gc=False):
    """A question to one seat, with two or more legal options."""

    seat: int
    question: StrEnum  # a Question, or one of an expansion's
    prompt: str
    options: tuple[Option, ...] = ()
    barred: tuple[Option, ...] = ()
    source: Source = ""  # the card or space that asks
    occasion: Occasion | None = None
    quiet: bool = False  # a window out of turn that answers no threat
    picked: tuple[Card, ...] = ()  # so far, in a run of picks
    offer: Offer | None = None
    about: int | None = None  # the Character whom it is about, if not the seat's own


Step = Event | Roll | Decision
Flow = Generator[Step, Any, T]


@cache
def passing(label: str) -> Option:
    return Option("pass", Verb.PASS, label)
