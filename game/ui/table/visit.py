"""How far a visit to a den has come. It follows from Events alone, so a loaded game finds it."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.events import Event, Outcome
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.terms import Source, Stat
from game.rules.words import listed


class Act(IntEnum):
    APPROACH = auto()
    MIGHT = auto()
    BREATH = auto()
    ARMOUR = auto()
    COMBAT = auto()
    TROPHY = auto()
    GOLD = auto()
    OBJECT = auto()
    HOARD = auto()
    PRIZE = auto()


_VERDICTS = {Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.STAND_OFF: "Stand-off"}


@dataclass
class Visit:
    catalogue: Catalogue
    act: Act = Act.APPROACH
    notes: dict[Act, list[str]] = field(default_factory=dict)
    """What came of each act that has been reached."""
    dragon: Source = ""
    might: int = 0
    breath: Source = ""
    found: Source = ""
    won: bool = False
    first: bool = False
    over: bool = False
    """Whether the visitor has seen how it ended."""
    _struck: bool = False
    """A fight is lost, and its Life is neither lost nor saved yet."""

    def note(self, act: Act) -> str:
        notes = self.notes.get(act, [])
        if act > Act.COMBAT and notes:
            return listed(notes)
        return ", then ".join(notes).capitalize()

    def _reach(self, act: Act, note: str = "") -> None:
        self.act = act
        self.notes.setdefault(act, []).extend([note] * bool(note))

    def follow(self, event: Event) -> None:
        match event:
            case DragonRose():
                self.dragon, self.might = event.dragon, event.might
                base = self.catalogue.faces[event.dragon].strength
                self._reach(Act.MIGHT, f"{base} + {event.might - base} = {event.might}")
            case DragonBreathed():
                self.breath = event.breath
                self._reach(Act.BREATH)
            case DenWon():
                self.won, self.first = True, event.first
                self._reach(Act.TROPHY)
            case e.Drew() | TurnedUp() if self.won or not self.might:
                self.found = event.card
                name = self.catalogue.name(event.card)
                self._reach(Act.OBJECT, name * isinstance(event, e.Drew))
            case _ if self.won:
                self._follow_rewards(event)
            case _ if self.might:
                self._follow_fights(event)

    def _follow_fights(self, event: Event) -> None:
        breathing = self.act < Act.COMBAT
        match event:
            case e.FightBegan() if self.dragon in event.foes:
                self.breath, self._struck = "", False
                self._reach(Act.COMBAT)
            case e.FightDecided():
                self._struck = event.outcome is Outcome.LOST
                if not breathing:
                    self._reach(Act.COMBAT, _VERDICTS.get(event.outcome, ""))
                else:
                    self._reach(Act.BREATH, "Struck" if self._struck else "Withstood")
            case e.Rolled() if self._struck and breathing:
                self._reach(Act.ARMOUR)
            case e.Spared() if self._struck:
                self._struck = False
                self._reach(Act.ARMOUR if breathing else Act.COMBAT, "Saved")
            case e.Spared() if self.act is Act.BREATH and not event.card:
                self._reach(Act.BREATH, "Immune")
            case e.Changed(stat=Stat.LIVES) if self._struck and event.by < 0:
                self._struck = False
                if breathing:
                    self._reach(Act.ARMOUR, "Failed" if self.act is Act.ARMOUR else "No save")

    def _follow_rewards(self, event: Event) -> None:
        match event:
            case e.Changed(stat=Stat.STRENGTH) if self.act is Act.TROPHY:
                self._reach(Act.TROPHY, f"{event.by:+} Strength")
            case e.Changed(stat=Stat.GOLD) if event.cause == self.dragon:
                self._reach(Act.GOLD, f"{event.by:+} Gold")
            case e.Rolled() if self.act is Act.GOLD:
                self._reach(Act.OBJECT)
            case e.Changed(stat=Stat.GOLD) if event.cause in self.catalogue.spaces:
                self._reach(Act.HOARD, f"{event.by} Gold")
            case e.Took() if event.space and event.card != self.found:
                self._reach(Act.HOARD, self.catalogue.name(event.card))
            case e.Changed() if event.cause == self.dragon:
                self._reach(Act.PRIZE)
            case e.SpellGained() | e.Took(space="") if self.first:
                self._reach(Act.PRIZE)
