"""How each Event is shown: the animations, as data. The panels and `flourishes` draw them."""

from dataclasses import dataclass, field

from game.rules import events as e
from game.rules.city.law import Jailed, WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteStopped, SnakebiteTurned
from game.rules.events import Event
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.queries import shape
from game.rules.terms import HIDDEN, Source, Travel
from game.rules.view import View
from game.rules.words import amount
from game.ui import theme
from game.ui.theme import Colour

FOCUS = "focus"


@dataclass
class Motion:
    """On its own, a pause in which to read what has just been shown."""

    seconds: float
    elapsed: float = field(default=0, kw_only=True)

    @property
    def progress(self) -> float:
        return min(1, self.elapsed / self.seconds)


@dataclass
class Walk(Motion):
    seat: int
    spaces: tuple[str, ...]
    shape: Source = ""

    @property
    def step(self) -> tuple[int, float]:
        """Which step is being taken, and how much of it has been."""
        gone = self.progress * (len(self.spaces) - 1)
        step = min(int(gone), len(self.spaces) - 2)
        return step, gone - step


@dataclass
class Flight(Motion):
    """A card flies between two anchors, turning face up on the way if it has a `deck`."""

    card: Source
    start: str
    end: str
    deck: str = ""


@dataclass
class Tumble(Motion):
    seat: int | None
    dice: tuple[int, ...]
    caption: str

    @property
    def settled(self) -> float:
        return min(1, self.progress / 0.6)


@dataclass
class Float(Motion):
    """Words rise from a seat's piece."""

    seat: int
    words: str
    colour: Colour


@dataclass
class Flip(Motion):
    """The card of Snakebite that has just been picked turns over."""

    @property
    def turned(self) -> float:
        return min(1, self.elapsed / 0.4)


@dataclass
class Rise(Motion):
    """A Dragon rears up as its Might is shown."""


@dataclass
class Sweep(Motion):
    """A breath sweeps across the den."""


@dataclass
class Banner(Motion):
    words: str


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def motion_for(event: Event, view: View, told: str) -> Motion | None:
    """`told` is the chronicle's sentence for it."""
    match event:
        case e.Moved():
            seconds = 0.12 + 0.17 * len(event.path) if event.by is Travel.WALK else 0.7
            mover = view.mortal(event.seat)
            looks = shape(view, mover) if mover else ""
            return Walk(seconds, event.seat, (event.start, *event.path), looks)
        case e.Rolled():
            return Tumble(0.85, event.seat, event.dice, event.words)
        case e.Changed():
            words = ("+" if event.by > 0 else "−") + amount(abs(event.by), event.stat)
            return Float(
                0.7, event.seat, words, theme.STATS[event.stat] if event.by > 0 else theme.BAD
            )
        case e.TurnMissed() | e.TurnsOwed():
            return Float(0.7, event.seat, "Misses a turn", theme.MUTED)
        case e.Aligned():
            return Float(0.7, event.seat, event.alignment.title(), theme.MAGIC)
        case e.Spared() | e.Evaded():
            return Float(
                0.7, event.seat, "Saved" if isinstance(event, e.Spared) else "Evades", theme.GOOD
            )
        case e.Toaded() | e.Restored() | e.Died() | e.CrownReached() | e.SpellCountered():
            return Banner(2, told)
        case e.Entered() if event.seat == view.seat:
            name = view.name(f"character:{event.character}")
            return Banner(
                2.5, f"You are the {name}, and set out from the {view.name(event.space)}."
            )
        case e.Entered() | e.SpellsSeen() | e.Traded() if view.state.round:
            return Banner(2, told)
        case DragonRose():
            return Rise(1.5)
        case DragonBreathed():
            return Sweep(2)
        case e.CardsSeen() | e.Buried():
            return Banner(1.2, told)
        case Jailed() | e.Withdrew() | DenWon() | e.SpellTurned():
            return Banner(1.6, told)
        case e.StatusBegan() if event.seat is not None and _is_notable(view, event.status):
            return Banner(1.6, told)
        case SnakebiteTurned():
            return Flip(1.6 if event.snake else 0.5)
        case SnakebiteDealt() | SnakebiteStopped():
            return Motion(0.4)
        case e.FightDecided():
            return Motion(1.4)
        case e.Met() | e.Resulted() | e.StatusBegan():
            return Motion(1 if told else 0.3)
        case e.FightBegan() | e.Acted():
            return Motion(0.35)
    return _flight_for(event, view) if view.state.round else None


def _is_notable(view: View, status: str) -> bool:
    """Becoming wanted, or taking an Office, changes how everyone should treat them."""
    thing = view.catalogue.statuses[status]
    return thing.role == "warrant" or "office" in thing.tags


def _flight_for(event: Event, view: View) -> Flight | None:
    def deck(card: Source) -> str:
        return view.catalogue.spell_deck if card == HIDDEN else view.card(card).deck

    def place(seat: int | None, space: str, otherwise: str) -> str:
        return f"seat:{seat}" if seat is not None else f"space:{space}" if space else otherwise

    match event:
        case e.Stowed():
            ends = f"seat:{event.seat}", f"space:{event.space}"
            return Flight(0.45, event.card, ends[event.fetched], ends[not event.fetched])
        case e.Drew() | WatchDrawn():
            return Flight(1.2, event.card, f"deck:{deck(event.card)}", FOCUS, deck(event.card))
        case TurnedUp():
            return Flight(0.5, event.card, f"deck:{deck(event.card)}", FOCUS, deck(event.card))
        case e.SpellCast():
            return Flight(1.6, event.spell, f"seat:{event.seat}", FOCUS, view.catalogue.spell_deck)
        case e.Took():
            start = place(event.giver, event.space, f"deck:{deck(event.card)}")
            return Flight(0.45, event.card, start, f"seat:{event.seat}")
        case e.SpellGained():
            start = place(event.giver, "", f"deck:{deck(event.card)}")
            return Flight(0.6, event.card, start, f"seat:{event.seat}")
        case e.Placed():
            return Flight(
                0.4, event.card, place(event.seat, event.start, FOCUS), f"space:{event.space}"
            )
        case e.Discarded():
            return Flight(
                0.3, event.card, place(event.seat, event.space, FOCUS), f"deck:{deck(event.card)}"
            )
        case e.Slew(trophy=True):
            return Flight(0.45, event.foe, FOCUS, f"seat:{event.seat}")
    return None
