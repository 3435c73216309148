"""What befell a Guardian's Servant since the Guardian last played."""

from dataclasses import dataclass

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.divine.events import Bonded, DrewToHand, Smote
from game.rules.events import Event
from game.rules.lair.dens import DenWon
from game.ui.table.recap import Fortunes

_NOTABLE = (e.Slew, e.Took, e.Toaded, e.Restored, e.TurnsOwed, e.CrownReached, Jailed, DenWon)


@dataclass
class Tidings(Fortunes):
    """Deeds are told in the chronicle's own words. A Divinity with no Servant hears nothing."""

    servant: int | None = None
    _heard: int = 0
    """How many lines the chronicle had before this Event."""

    @property
    def subject(self) -> str:
        return "your Servant"

    def follow(self, event: Event) -> None:
        fresh, self._heard = self.chronicle.lines[self._heard :], len(self.chronicle.lines)
        if isinstance(event, Bonded) and event.seat == self.seat:
            self.servant = event.servant
        if isinstance(event, DrewToHand) and event.seat == self.seat:
            self.forget()
        if isinstance(event, e.TurnBegan):
            self._own_turn = event.seat == self.seat
        if self._own_turn or self.servant is None:
            return
        theirs = getattr(event, "seat", None) == self.servant
        aimed = isinstance(event, Smote | e.SpellCast | e.Acted) and event.victim == self.servant
        robbed = isinstance(event, e.Took) and event.giver == self.servant
        if theirs and isinstance(event, e.Changed):
            self._count(event)
        elif aimed or robbed or (theirs and isinstance(event, _NOTABLE)):
            self._deeds += [str(line).removesuffix(".") for line in fresh]
