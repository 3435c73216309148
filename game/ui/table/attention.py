"""What the turn is about just now: the card or space in hand, and the last dice."""

from dataclasses import dataclass

from game.rules import events as e
from game.rules.city.law import WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt
from game.rules.divine.events import Smote, Summoning
from game.rules.endings.events import EndingShown
from game.rules.events import Event
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.terms import HIDDEN, Source
from game.ui.table.hand import Hand


@dataclass
class Attention:
    """It follows from Events alone, so a loaded game finds it again in the journal."""

    focus: Source = ""
    rolled: tuple[int, ...] = ()
    purpose: str = ""
    """What the last dice were for."""
    result: tuple[Source, int] | None = None
    passed: Source | None = None
    """What set the test that has been passed since the last dice."""
    hand: Hand | None = None
    _space: Source = ""

    def follow(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan | e.Moved | e.Met | e.FightBegan | e.Died | WatchDrawn):
            self.hand = None
        elif self.hand:
            self.hand.follow(event)
        if isinstance(event, e.TurnBegan | e.Moved | e.Rolled):
            self.passed = None
        match event:
            case SnakebiteDealt():
                self.hand = Hand(event.seat, event.stake)
            case e.TurnBegan():
                self.focus, self.rolled, self.result, self._space = "", (), None, ""
            case e.Drew() | e.Met() | WatchDrawn() | TurnedUp() | Smote() | Summoning():
                self.focus = event.card
            case DragonRose() | DenWon():
                self.focus = event.dragon
            case EndingShown():
                self.focus, self.result = f"ending:{event.ending}", None
            case DragonBreathed():
                self.focus = event.breath
            case e.SpellGained() if event.card != HIDDEN:
                self.focus = event.card
            case e.SpellCast():
                self.focus, self.result = event.spell, None
            case e.Moved():
                self.focus = self._space = event.path[-1]
                self.result = None
            case e.FightBegan() if event.foes:
                self.focus = event.foes[0]
            case e.Slew() | e.SpellCountered():
                self.focus = self._space
            case e.StatusEnded() if self.focus == f"status:{event.status}":
                self.focus = self._space
            case e.Rolled():
                self.rolled = event.dice
                self.purpose = self.purpose if event.words == "again" else event.words
            case e.Resulted():
                self.result = event.source, event.total
                self.passed = event.source if event.words == "passed" else None
