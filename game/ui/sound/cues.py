"""Which sounds go with each Event, and when in its animation."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.rules import events as e
from game.rules.city.law import Jailed, WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteTurned
from game.rules.events import Event, Outcome
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.terms import Stat, Travel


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
    SMITE = auto()
    LOST = auto()
    WON = auto()
    ARREST = auto()
    TOAD = auto()
    TRIUMPH = auto()
    DEATH = auto()
    YOUR_TURN = auto()
    CROWNING = auto()

    @property
    def rank(self) -> int:
        return list(Cue).index(self)


class Beat(NamedTuple):
    cue: Cue
    at: float = 0
    """The share of the Event's animation that must have been seen."""


_ALWAYS: dict[type[Event], tuple[Beat, ...]] = {
    e.Rolled: (Beat(Cue.DICE),),
    e.Shuffled: (Beat(Cue.SHUFFLE),),
    SnakebiteDealt: (Beat(Cue.SHUFFLE),),
    **dict.fromkeys((e.Drew, WatchDrawn, TurnedUp), (Beat(Cue.DEAL), Beat(Cue.FLIP, 0.25))),
    **dict.fromkeys((e.SpellGained, e.CardsSeen, e.SpellsSeen, e.Buried), (Beat(Cue.DEAL),)),
    **dict.fromkeys((e.Took, e.Placed, e.Discarded, e.Stowed, e.Slew), (Beat(Cue.FLY),)),
    **dict.fromkeys((e.SpellCountered, e.SpellTurned), (Beat(Cue.FIZZLE),)),
    **dict.fromkeys((e.Spared, e.Restored, e.Aligned, e.TurnsGained), (Beat(Cue.BLESSING),)),
    **dict.fromkeys((DenWon, e.CrownReached), (Beat(Cue.TRIUMPH),)),
    e.TurnsOwed: (Beat(Cue.COUNTER_DOWN),),
    e.GoldLeft: (Beat(Cue.GOLD_LOST),),
    e.SpellCast: (Beat(Cue.SPELL),),
    e.FightBegan: (Beat(Cue.FIGHT),),
    e.Evaded: (Beat(Cue.FLY),),
    DragonRose: (Beat(Cue.ROAR),),
    DragonBreathed: (Beat(Cue.BREATH),),
    Jailed: (Beat(Cue.ARREST),),
    e.Toaded: (Beat(Cue.TOAD),),
    e.Died: (Beat(Cue.DEATH),),
}


def beats_for(event: Event, people: Sequence[int]) -> tuple[Beat, ...]:
    """In order. No sound depends on which card it is, so none can give a hidden one away."""
    match event:
        case e.TurnBegan() if event.seat in people:
            return (Beat(Cue.YOUR_TURN),)
        case e.Moved(by=Travel.TELEPORT):
            return (Beat(Cue.TELEPORT),)
        case e.Moved(by=Travel.RAFT | Travel.FERRY):
            return (Beat(Cue.SAIL),)
        case e.Moved():
            return tuple(
                Beat(Cue.STEP, (n + 0.9) / len(event.path)) for n in range(len(event.path))
            )
        case e.Changed():
            return (Beat(_change(event)),)
        case e.FightDecided() if event.outcome is not Outcome.AVOIDED:
            return (Beat(Cue.BLOW, 0.2), *(Beat(cue, 0.5) for cue in _verdict(event, people)))
        case SnakebiteTurned():
            return (Beat(Cue.FLIP), *[Beat(Cue.SNAKE, 0.25)] * event.snake)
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
    if event.outcome is Outcome.STAND_OFF:
        return []
    sides = event.seat, event.defender
    winner, loser = sides if event.outcome is Outcome.WON else sides[::-1]
    return [Cue.WON] if winner in people else [Cue.LOST] if loser in people else []
