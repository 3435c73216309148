"""A Playback in which a person may take back a choice, and a seat may change hands."""

from game.rules.events import Event
from game.rules.view import View
from game.session.session import PERSON
from game.session.undo import OVER
from game.ui.table.pondering import Pondering

PLAYING_ON = "The game is playing on. Wait until it stops for you."


class Retaking(Pondering):
    @property
    def undo_refusal(self) -> str:
        """Only a table at rest offers Undo, so it cannot show who is being asked meanwhile."""
        asked = self.decision or self.pause
        if self.finished:
            return OVER
        if not self.people:
            return "The computer plays every seat."
        if not asked:
            return PLAYING_ON
        if asked.seat != self.viewer:
            return "The screen has passed to another seat."
        return self.session.trails.refusal(asked.seat)

    def undo(self) -> None:
        if self.undo_refusal or self.viewer is None:
            return
        before = self.attention.hand
        self.session.undo(self.viewer)
        self._lay_out()
        # The journal does not say which places of a Snakebite hand were turned.
        if before and (hand := self.attention.hand) and len(hand.turned) == len(before.turned):
            hand.turned = before.turned
        assert self.session.decision
        self._put(self.session.decision)

    def hand_over(self, seat: int, player: str) -> None:
        if player == self.session.players[seat]:
            return
        self.hurry()
        self._overruled |= bool(self.thought and self.thought[0].seat == seat)
        was_person = seat in self.people
        self.session.hand_over(seat, player)
        if was_person:
            self._excuse(seat)
        if was_person or player == PERSON:
            self._reseat()

    def _excuse(self, seat: int) -> None:
        """Nothing waits for a person who has left, and their secrets leave the screen."""
        self.stops = [other for other in self.stops if other != seat]
        self.resigning = [other for other in self.resigning if other != seat]
        if self.decision and self.decision.seat == seat:
            self.decision = None
        if self.pause and self.pause.seat == seat:
            self.pause = None
        if self.viewer == seat:
            self.viewer, self.view = None, View(self.view, None)

    def _reseat(self) -> None:
        """The chronicle names a lone person's secrets, so it is told afresh for those now here."""
        self._count_people()
        self.pace = None
        journal, visit, hand = self.session.journal, self.visit, self.attention.hand
        self._retell(journal[:-1] if isinstance(self._held, Event) else journal)
        self.visit, self.attention.hand = visit, hand
        if self.decision:
            self._put(self.decision)
        if self._alone is not None and self.viewer != self._alone:
            self.curtain = self._alone
