"""What has just happened. The journal stores these, so their names and fields are a format."""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.terms import HIDDEN, Alignment, Card, Source, Stat, Travel


def _tag(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Event(Struct, frozen=True, tag_field="event", tag=_tag, omit_defaults=True, gc=False):
    """It is yielded once the state shows it."""

    def seen_by(self, seat: int | None) -> Self:
        """This Event without what `seat` may not know. None is an onlooker."""
        return self

    def facts(self) -> Self:
        """This Event without its wording, which may change between releases."""
        return self


class Worded(Event, frozen=True, kw_only=True):
    words: str = ""

    def facts(self) -> Self:
        return replace(self, words="")


class Outcome(StrEnum):
    """Of a fight, for its first side."""

    WON = auto()
    STAND_OFF = auto()
    LOST = auto()
    AVOIDED = auto()


class Entered(Event, frozen=True):
    seat: int
    character: str
    space: str


class TurnBegan(Event, frozen=True):
    seat: int
    round: int
    extra: bool = False


class TurnMissed(Event, frozen=True):
    seat: int


class TurnsOwed(Event, frozen=True):
    seat: int
    count: int


class TurnsGained(Event, frozen=True):
    seat: int
    count: int


class Rolled(Worded, frozen=True):
    """`words` are its purpose."""

    seat: int | None
    dice: tuple[int, ...]


class Resulted(Worded, frozen=True):
    """A table or test has been read. `words` are what came of it."""

    seat: int
    source: Source
    total: int


class Halted(Event, frozen=True):
    """A mod's card or other source kept going off, and is stopped for the rest of the turn."""

    source: Source


class Moved(Event, frozen=True):
    seat: int
    start: str
    path: tuple[str, ...]
    by: Travel = Travel.WALK


class Drew(Event, frozen=True):
    seat: int
    card: Card
    space: str


class Met(Event, frozen=True):
    seat: int
    card: Card


class Took(Event, frozen=True):
    """From another `giver`, from a `space`, or else from its pile."""

    seat: int
    card: Card
    giver: int | None = None
    space: str = ""


class Placed(Event, frozen=True):
    """A card is laid on a space: left by `seat`, or sent from `start`."""

    card: Card
    space: str
    seat: int | None = None
    start: str = ""


class Discarded(Event, frozen=True):
    card: Card
    seat: int | None = None
    space: str = ""


class Stowed(Event, frozen=True):
    """A card goes into storage on a space, or is `fetched` from it."""

    seat: int
    card: Card
    space: str
    fetched: bool = False


class Shuffled(Event, frozen=True):
    deck: str


class SpellGained(Event, frozen=True):
    seat: int
    card: Card
    known_to: tuple[int, ...]
    giver: int | None = None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in self.known_to else replace(self, card=HIDDEN)


class SpellsSeen(Event, frozen=True):
    seat: int
    owner: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> Self:
        known = seat in (self.seat, self.owner)
        return self if known else replace(self, cards=(HIDDEN,) * len(self.cards))


class SpellCast(Event, frozen=True):
    seat: int
    spell: Source
    victim: int | None = None
    target: Source = ""
    by: int | None = None  # the Divinity that casts it through `seat`


class SpellTurned(Event, frozen=True):
    seat: int
    spell: Source


class CardsSeen(Event, frozen=True):
    """From the top of a deck."""

    seat: int
    deck: str
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=(HIDDEN,) * len(self.cards))


class Buried(Event, frozen=True):
    """The top card of a deck has gone to its bottom."""

    seat: int
    deck: str


class SpellCountered(Event, frozen=True):
    spell: Source


class Acted(Worded, frozen=True):
    """An ability was used or a choice made. `words` are its label."""

    seat: int
    source: Source
    victim: int | None = None


class Changed(Event, frozen=True):
    seat: int
    stat: Stat
    by: int
    cause: Source = ""


class GoldLeft(Event, frozen=True):
    seat: int
    space: str
    gold: int


class Aligned(Event, frozen=True):
    seat: int
    alignment: Alignment


class StatusBegan(Event, frozen=True):
    status: str
    seat: int | None = None
    space: str = ""


class StatusEnded(Event, frozen=True):
    status: str
    seat: int | None = None


class FightBegan(Event, frozen=True):
    seat: int
    stat: Stat
    defender: int | None = None
    foes: tuple[Source, ...] = ()
    shot: bool = False


class FightDecided(Event, frozen=True):
    seat: int
    outcome: Outcome
    scores: tuple[int, int]
    defender: int | None = None
    foes: tuple[Source, ...] = ()


class Evaded(Event, frozen=True):
    seat: int
    foe: Source


class Slew(Event, frozen=True):
    """The card is now a trophy, or is discarded."""

    seat: int
    foe: Source
    trophy: bool = False
    banished: bool = False


class Spared(Event, frozen=True):
    """`source` has saved a Life, or the Follower `card`."""

    seat: int
    source: Source
    card: Card = ""


class Traded(Event, frozen=True):
    seat: int
    partner: int
    accepted: bool


class Toaded(Event, frozen=True):
    seat: int


class Restored(Event, frozen=True):
    seat: int


class Died(Event, frozen=True):
    seat: int
    space: str
    final: bool
    cause: Source = ""
    resigned: bool = False


class Withdrew(Event, frozen=True):
    """A seat with no Character is out: it has given up, or is `bereft` of its Servant."""

    seat: int
    bereft: bool = False


class CrownReached(Event, frozen=True):
    seat: int


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
