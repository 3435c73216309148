"""Which sounds go with each Event, and when in its animation."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.city.law import WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteTurned
from game.rules.divine.events import Bonded, DrewToHand, PowerChanged, Smote, Summoning
from game.rules.endings.events import BoxOpened, EndingShown, FoeWounded
from game.rules.events import Event, Outcome
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.terms import Stat, Travel

LANDING = 1.0
"""When an animation shows its result. A sound that begins earlier leads up to it."""


class Cue(StrEnum):
    """Each names its files in assets/sounds/effects. A later one matters more than an earlier."""

    CLICK = auto()
    SHUFFLE = auto()
    FLY = auto()
    DEAL = auto()
    FLIP = auto()
    DICE = auto()
    STEP = auto()
    POWER = auto()
    FIGHT = auto()
    BLOW = auto()
    SAIL = auto()
    TELEPORT = auto()
    GOLD_LOST = auto()
    GOLD_GAINED = auto()
    COUNTER_DOWN = auto()
    COUNTER_UP = auto()
    BLESSING = auto()
    WOUND = auto()
    SPELL = auto()
    FIZZLE = auto()
    SNAKE = auto()
    ROAR = auto()
    BREATH = auto()
    SUMMONING = auto()
    BOX = auto()
    SMITE = auto()
    LOST = auto()
    WON = auto()
    ARREST = auto()
    TOAD = auto()
    TRIUMPH = auto()
    DEATH = auto()
    VOID = auto()
    UNVEILING = auto()
    YOUR_TURN = auto()
    CROWNING = auto()

    @property
    def rank(self) -> int:
        return list(Cue).index(self)


class Beat(NamedTuple):
    cue: Cue
    at: float = 0
    """How much of the Event's animation must have been seen: 1 as it lands, and 2 at its end."""

    def progress(self, lands: float) -> float:
        """The same moment, as the progress of a Motion that `lands` then."""
        return min(self.at, LANDING) * lands + max(0, self.at - LANDING) * (1 - lands)


_ALWAYS: dict[type[Event], tuple[Beat, ...]] = {
    e.Rolled: (Beat(Cue.DICE),),
    e.Shuffled: (Beat(Cue.SHUFFLE),),
    SnakebiteDealt: (Beat(Cue.SHUFFLE),),
    **dict.fromkeys((e.Drew, WatchDrawn, TurnedUp), (Beat(Cue.DEAL), Beat(Cue.FLIP, 0.45))),
    **dict.fromkeys(
        (e.SpellGained, DrewToHand, e.CardsSeen, e.SpellsSeen, e.Buried), (Beat(Cue.DEAL),)
    ),
    **dict.fromkeys((e.Took, e.Placed, e.Discarded, e.Stowed, e.Slew), (Beat(Cue.FLY),)),
    **dict.fromkeys((e.SpellCountered, e.SpellTurned), (Beat(Cue.FIZZLE),)),
    **dict.fromkeys((e.Spared, e.Restored, e.TurnsGained, Bonded), (Beat(Cue.BLESSING, LANDING),)),
    **dict.fromkeys((DenWon, e.CrownReached), (Beat(Cue.TRIUMPH, 0.8),)),
    e.Aligned: (Beat(Cue.SPELL),),
    e.TurnsOwed: (Beat(Cue.COUNTER_DOWN, LANDING),),
    e.GoldLeft: (Beat(Cue.GOLD_LOST, LANDING),),
    e.SpellCast: (Beat(Cue.SPELL, 0.6),),
    e.FightBegan: (Beat(Cue.FIGHT),),
    e.Evaded: (Beat(Cue.FLY),),
    DragonRose: (Beat(Cue.ROAR),),
    DragonBreathed: (Beat(Cue.BREATH, 0.3),),
    Jailed: (Beat(Cue.ARREST, 0.6),),
    e.Toaded: (Beat(Cue.TOAD, 0.8),),
    e.Died: (Beat(Cue.DEATH, LANDING),),
    Smote: (Beat(Cue.SMITE, 0.8),),
    Summoning: (Beat(Cue.SUMMONING),),
    EndingShown: (Beat(Cue.FLIP, 0.7), Beat(Cue.UNVEILING, LANDING)),
    FoeWounded: (Beat(Cue.WOUND, LANDING), Beat(Cue.ROAR, 1.1)),
    BoxOpened: (Beat(Cue.BOX),),
}


def beats_for(event: Event, people: Sequence[int]) -> tuple[Beat, ...]:
    """In order. No sound depends on which card it is, so none can give a hidden one away."""
    match event:
        case e.TurnBegan() if event.seat in people:
            return (Beat(Cue.YOUR_TURN),)
        case e.Moved(by=Travel.TELEPORT):
            return (Beat(Cue.TELEPORT, 0.2),)
        case e.Moved(by=Travel.RAFT | Travel.FERRY):
            return (Beat(Cue.SAIL, 0.1),)
        case e.Moved():
            steps = len(event.path)
            return tuple(Beat(Cue.STEP, (n + 0.9) / steps) for n in range(steps))
        case e.Changed():
            return (Beat(_change(event), LANDING),)
        case PowerChanged() if event.by > 0:
            return (Beat(Cue.POWER),)
        case e.FightDecided():
            return (Beat(Cue.BLOW, LANDING), *(Beat(cue, 1.2) for cue in _verdict(event, people)))
        case SnakebiteTurned():
            return (Beat(Cue.FLIP, 0.3), *[Beat(Cue.SNAKE, LANDING)] * event.snake)
        case e.Died() if event.cause.startswith("ending:"):
            return (Beat(Cue.VOID, 0.25),)
        case e.GameEnded():
            return (Beat(Cue.CROWNING if event.winners else Cue.DEATH),)
    return _ALWAYS.get(type(event), ())


def _change(event: e.Changed) -> Cue:
    if event.stat is Stat.GOLD:
        return Cue.GOLD_GAINED if event.by > 0 else Cue.GOLD_LOST
    if event.by > 0:
        return Cue.COUNTER_UP
    return Cue.WOUND if event.stat is Stat.LIVES else Cue.COUNTER_DOWN


def _verdict(event: e.FightDecided, people: Sequence[int]) -> list[Cue]:
    """From the side of whoever is listening. The computer's own fights get none."""
    if event.outcome not in (Outcome.WON, Outcome.LOST):
        return []
    sides = event.seat, event.defender
    winner, loser = sides if event.outcome is Outcome.WON else sides[::-1]
    return [Cue.WON] if winner in people else [Cue.LOST] if loser in people else []
