"""A Playback whose computer players think on another thread, so that no frame waits for them."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter

from game.rules.flow import Decision, Option
from game.session.session import PERSON, Session
from game.session.settings import Speed
from game.ui.table.playback import Playback

thinker = ThreadPoolExecutor(1, "thinker")
"""One thread, since the computer players share their caches."""


class _Asked(Exception):
    """Stops `Session.step` at a computer's Decision, which stays open."""


class Pondering(Playback):
    """The thread only reads the game, which stands still until its answer is given here."""

    patience: float | None = None
    """The seconds of each frame for which an answer is awaited. With None there is no thread."""
    thought: tuple[Decision, Future[Option]] | None = None
    _overruled = False
    """Whether its seat has changed hands since. It is still awaited, as it reads the game."""

    def update(self, seconds: float) -> bool:
        """The last picture stays while a computer thinks, unless no Motion will ever follow."""
        told = self.told
        changed = super().update(seconds)
        return (self.speed is Speed.INSTANT and self.told != told) if self.thought else changed

    def _play_on(self) -> None:
        if self.patience is None:
            super()._play_on()
            return
        until = perf_counter() + self.patience
        while self._answered(until):
            self._play_to_a_thought()
            if not self.thought or perf_counter() > until:
                return

    def _answered(self, until: float) -> bool:
        if self.thought:
            decision, choice = self.thought
            if not wait([choice], max(0, until - perf_counter())).done:
                return False
            wanted = self.session.decision is decision and not self._overruled
            self.thought, self._overruled = None, False
            if wanted:
                self.session.answer(choice.result().key)
        return True

    def _play_to_a_thought(self) -> None:
        session, announce = self.session, self.session.on_decision

        def stop(_: Session) -> None:
            if announce:
                announce(session)
            if (decision := session.decision) and session.players[decision.seat] != PERSON:
                self.thought = decision, thinker.submit(session.computer_choice, decision)
                raise _Asked

        session.on_decision = stop
        try:
            super()._play_on()
        except _Asked:
            pass
        finally:
            session.on_decision = announce
