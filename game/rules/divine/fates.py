"""What befalls the Mortals in one run of the rules, read from its Events."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules import events as e
from game.rules.divine.events import Smote
from game.rules.terms import HIDDEN, Card, Stat


class Lot(StrEnum):
    """A kind of Fate, the most telling first."""

    DIES = auto()
    TOAD = auto()
    LOSES = auto()  # a `number` of the stat `what`
    PARTS = auto()  # with the card `what`
    MOVED = auto()  # to the space `what`, if that is settled
    MISSES = auto()
    TROPHY = auto()
    TAKES = auto()
    GAINS = auto()
    STATUS = auto()
    CURED = auto()  # of a status
    ALIGNED = auto()
    TURNS = auto()
    KILLS = auto()  # with no trophy
    UNHARMED = auto()  # by an Enemy
    REFUSED = auto()  # a card that they cannot have
    OTHER = auto()


class Fate(NamedTuple):
    """With no `seat`, it befalls the land."""

    lot: Lot
    seat: int | None = None
    what: str = ""
    number: int = 0


_PASSING = (
    *(e.Rolled, e.Resulted, e.Met, e.FightBegan, e.FightDecided, e.Spared, e.Evaded),
    *(e.SpellCast, e.Acted, e.Discarded, e.Changed, e.GoldLeft, e.Withdrew, Smote),
)


def fates_of(happened: Iterable[e.Event], unknown: Collection[Card]) -> set[Fate]:
    """An `unknown` card only stands in for a hidden one. Death leaves nothing else to tell."""
    fates, net = set(), dict[tuple[int, Stat], int]()
    for event in happened:
        if isinstance(event, e.Changed):
            net[event.seat, event.stat] = net.get((event.seat, event.stat), 0) + event.by
        if fate := _fate(event):
            fates.add(fate._replace(what=HIDDEN) if fate.what in unknown else fate)
    for (seat, stat), by in net.items():
        if by:
            fates.add(Fate(Lot.GAINS if by > 0 else Lot.LOSES, seat, stat, abs(by)))
    dead = [fate.seat for fate in fates if fate.lot is Lot.DIES]
    return {fate for fate in fates if fate.seat not in dead or fate.lot is Lot.DIES}


def _fate(event: e.Event) -> Fate | None:
    match event:
        case e.Died():
            return Fate(Lot.DIES, event.seat)
        case e.Toaded():
            return Fate(Lot.TOAD, event.seat)
        case e.Slew():
            return Fate(Lot.TROPHY if event.trophy else Lot.KILLS, event.seat)
        case e.Took() | e.SpellGained():
            return Fate(Lot.TAKES, event.seat, event.card)
        case e.Discarded() | e.Placed() if event.seat is not None:
            return Fate(Lot.PARTS, event.seat, event.card)
        case e.Moved():
            return Fate(Lot.MOVED, event.seat, event.path[-1])
        case e.TurnsOwed():
            return Fate(Lot.MISSES, event.seat, number=event.count)
        case e.TurnsGained():
            return Fate(Lot.TURNS, event.seat, number=event.count)
        case e.Aligned():
            return Fate(Lot.ALIGNED, event.seat, event.alignment)
        case e.StatusBegan():
            return Fate(Lot.STATUS, event.seat, event.status)
        case e.StatusEnded():
            return Fate(Lot.CURED, event.seat, event.status)
        case e.Discarded() if event.space:
            return Fate(Lot.OTHER)
    return None if isinstance(event, _PASSING) else Fate(Lot.OTHER)
