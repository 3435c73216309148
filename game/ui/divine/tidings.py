"""What befell a Guardian's Servant since the Guardian last played."""

from dataclasses import dataclass

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.divine.events import Bonded, DrewToHand, Smote
from game.rules.events import Event
from game.rules.lair.dens import DenWon
from game.rules.words import counted
from game.ui.table.recap import Fortunes


@dataclass
class Tidings(Fortunes):
    """A Divinity with no Servant hears nothing."""

    servant: int | None = None

    @property
    def subject(self) -> str:
        return "your Servant"

    def follow(self, event: Event) -> None:
        if isinstance(event, Bonded) and event.seat == self.seat:
            self.servant = event.servant
        if isinstance(event, DrewToHand) and event.seat == self.seat:
            self.forget()
        if isinstance(event, e.TurnBegan):
            self._own_turn = event.seat == self.seat
        if self._own_turn or self.servant is None:
            return
        theirs = getattr(event, "seat", None) == self.servant
        if theirs and isinstance(event, e.Changed):
            self._count(event)
        elif theirs and (deed := self._done(event)):
            self._deeds.append(f"{self.subject} {deed}")
        else:
            self._deeds += filter(None, [self._aimed(event)])

    def _aimed(self, event: Event) -> str:
        who, the, them = self.chronicle.who, self.chronicle.the, self.subject
        match event:
            case Smote() if event.victim == self.servant:
                return f"{who(event.seat)} played {the(event.card)} on {them}"
            case e.SpellCast() if event.victim == self.servant:
                caster = event.seat if event.by is None else event.by
                if caster == self.servant:
                    return f"{them} cast {the(event.spell)}"
                return f"{who(caster)} cast {the(event.spell)} on {them}"
            case e.Acted() if event.victim == self.servant != event.seat:
                return f"{who(event.seat)} picked on {them}: {event.words.rstrip('.')}"
            case e.Took() if event.giver == self.servant:
                return f"{who(event.seat)} took {the(event.card)} from {them}"
        return ""

    def _done(self, event: Event) -> str:
        the = self.chronicle.the
        match event:
            case e.Slew(banished=True) | e.Slew(trophy=True):
                return f"slew {the(event.foe)}"
            case e.Took():
                return f"gained {the(event.card)}"
            case e.Toaded():
                return "was turned into a Toad"
            case e.Restored():
                return "ceased to be a Toad"
            case e.TurnsOwed():
                return f"was made to miss {counted(event.count, 'turn')}"
            case e.CrownReached():
                return "reached the Crown"
            case Jailed():
                return "was taken prisoner"
            case DenWon():
                return f"won the den of {the(event.dragon)}"
        return ""
