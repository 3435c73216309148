"""Takes a game a step at a time, at the pace of its Motions, and takes a person's answers."""

from game.rules.city.snakebite import SnakebiteQuestion
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import RESIGN, Question
from game.session.settings import Speed
from game.ui.divine.formalities import GATHER
from game.ui.table.motion import Motion
from game.ui.table.recap import Recap
from game.ui.table.stopping import Stopping

_STEPS_A_FRAME = 8
_COMPUTER_HASTE = 2.0
_LULL = 0.001  # keeps a fight on the board through a frame that has no Event
_HASTE = {Speed.NORMAL: 1.0, Speed.FAST: 2.5, Speed.INSTANT: 0.0}

_LAST_ASKED = (Question.TURN_END, DivineQuestion.PLAY)
_NO_SEQUEL = (Question.CHARACTER, Question.HEAD_START, DivineQuestion.DISCARD)
"""After these the person has seen all that their turn brings, if it now ends."""


class Playback(Stopping):
    def update(self, seconds: float) -> bool:
        """Gives whether anything has changed."""
        if motion := self.motion:
            haste = _HASTE[self.speed] * (1 if self.watched or motion.grand else _COMPUTER_HASTE)
            motion.elapsed += seconds * haste
            if self.speed is not Speed.INSTANT:
                # However long the frame, what has landed is seen before the next Event hides it.
                if not motion.landed and motion.lands < 1 and motion.progress >= motion.lands:
                    self._land(motion)
                    return True
                if motion.progress < 1:
                    return True
            self.hurry()
        elif self.waiting:
            return False
        self._play_on()
        return True

    def _play_on(self) -> None:
        """The frame is given up after a few steps, or once a computer has had to think."""
        for _ in range(_STEPS_A_FRAME):
            answered = len(self.session.answers)
            step, self._held = self._held or self.session.step(), None
            thought = len(self.session.answers) > answered
            self._take(step)
            if self.motion or self.waiting:
                return
            if thought:
                break
        lull = Motion(_LULL, lands=0, landed=True, calm=self.settings.reduced_motion)
        lull.bout = self._duel(lull)
        if lull.bout and self.speed is not Speed.INSTANT:
            self.motion = lull

    def hurry(self) -> bool:
        """A click that falls between two Motions was meant to skip, and must do nothing else."""
        return super().hurry() or not self.waiting

    @property
    def recap(self) -> Recap | None:
        """For the person at the screen, until they take the first step of their turn."""
        asked, seat = self.decision or self.pause, self.view.state.turn.outermost.seat
        if not (asked and asked.seat == seat == self.viewer):
            return None
        lit = [o.space for o in self.decision.options if o.space] if self.decision else []
        lines = self.fortunes[seat].lines
        return Recap(seat, lines, lit) if lines else None

    def _dismiss_recap(self) -> None:
        if recap := self.recap:
            self.fortunes[recap.seat].forget()

    @property
    def gambling(self) -> bool:
        """Whether a person is at the Snakebite table."""
        if self.decision:
            return isinstance(self.decision.question, SnakebiteQuestion)
        return bool(self.attention.hand and self.attention.hand.seat in self.people)

    def answer(self, key: str, *, then_gather: bool = False) -> None:
        """With `then_gather`, a Divinity's discard also answers the question that follows it."""
        self._dismiss_recap()
        if self.decision:
            self._primed, self._resulted = True, False
            ending = self.decision.question in _LAST_ASKED and key in (GATHER, "pass")
            self._unseen = not (ending or self.decision.question in _NO_SEQUEL)
            self._agreed.draws |= self.decision.question is DivineQuestion.DRAW
            self._agreed.gathers |= then_gather or key == GATHER
            self.shopping = self.decision.question is Question.SHOP and key != "pass"
            if key == "pass":
                self.attention.hand = None
            if self.decision.question is Question.PEEK:
                self.attention.focus = ""  # the next person at the screen must not find it there
            self.decision = None
            self.session.answer(key, chosen=True)

    def go_on(self) -> None:
        self._dismiss_recap()
        self.visit.over |= self.leaving_den
        self.pause, self._primed, self._resulted = None, True, False
        self.rolls.roll = None

    def lift_curtain(self) -> None:
        self.viewer, self.curtain = self.curtain, None
        self._look()

    def toggle_stop(self, seat: int) -> None:
        (self.stops.remove if seat in self.stops else self.stops.append)(seat)

    def resign(self, seat: int) -> None:
        """At once if they are being asked, and otherwise when they next are."""
        if self.decision and self.decision.seat == seat:
            self.answer(RESIGN)
        else:
            self.resigning.append(seat)
            self.pause = self.rolls.roll = None
