"""A hint: it is thought out on the computer players' thread, then shown and pointed at."""

from concurrent.futures import Future
from dataclasses import dataclass

from pygame import FRect

from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Option, Verb
from game.rules.words import capital
from game.session.advice import Consultation
from game.ui import theme
from game.ui.canvas import Canvas, Spot, take_top
from game.ui.lettering import Face
from game.ui.table.motion import FOCUS
from game.ui.table.pondering import Pondering, thinker
from game.ui.table.question import QuestionPanel
from game.ui.table.reasons import reason
from game.ui.table.sparing import sparing_labels

_SIZE, _PAD = 15.5, 9


@dataclass(frozen=True)
class Hint:
    option: Option
    reason: str


def hint_for(consultation: Consultation) -> Hint:
    advice = consultation.advice()
    return Hint(advice.option, reason(advice))


class Hinting:
    """A hint lasts as long as the question that it is for."""

    def __init__(self, playback: Pondering, question: QuestionPanel) -> None:
        self.playback, self.question = playback, question
        self._asked: Decision | None = None
        self._coming: Future[Hint] | None = None
        self._hint: Hint | None = None

    @property
    def wanted(self) -> bool:
        return self._asked is not None and self._asked is self.playback.decision

    @property
    def thinking(self) -> bool:
        return self.wanted and not self._hint

    @property
    def hint(self) -> Hint | None:
        return self._hint if self.wanted else None

    def toggle(self) -> None:
        decision = None if self.wanted else self.playback.decision
        if self._coming:
            self._coming.cancel()
        self._asked, self._coming, self._hint = decision, None, None
        if decision:
            consultation = Consultation.at(self.playback.session)
            self._coming = thinker.submit(hint_for, consultation)

    def update(self) -> bool:
        """Gives whether the hint has just come. With no `patience`, a frame waits for it."""
        coming = self._coming
        if not (coming and self.thinking and (coming.done() or self.playback.patience is None)):
            return False
        self._hint = coming.result()
        self._bring_out(self._hint.option)
        return True

    def _bring_out(self, option: Option) -> None:
        """Open whatever list holds its button, and turn to the board that has its space."""
        question, aim = self.question, self.question.aim
        if not aim.decision:
            question.reach(option)
        elif aim.asks(DivineQuestion.DISCARD):
            aim.plays_on = True  # or the one click would also gather Power
        else:
            held = aim.divinity and option.source in aim.divinity.cards and not option.free
            aim.pick(option.source if held else "")
            aim.vessel, aim.placing = option.vessel, option.verb is Verb.PLACE
        question.scroll.sought = f"option:{option.key}"
        question.camera.sought = option.space

    def draw(self, canvas: Canvas) -> None:
        """Over whatever scene shows the question."""
        if not (hint := self.hint):
            return
        option = hint.option
        names = [f"{kind}:{option.key}" for kind in ("option", "role", "whole")]
        names += [f"group:{option.group}", f"pick:{option.source}", f"space:{option.space}"]
        with sparing_labels(canvas):
            for spot in canvas.spots:
                if spot.name in names and spot.click and not (option.free and "pick:" in spot.name):
                    canvas.box(spot.rect.inflate(7, 7), None, theme.NIGHT, 9, 6.5)
                    canvas.box(spot.rect.inflate(4, 4), None, theme.GOOD, 8, 3.5)
        self._draw_words(canvas, hint)

    def _draw_words(self, canvas: Canvas, hint: Hint) -> None:
        """Beside the card in hand, which is often what it is about."""
        panel = canvas.dock or FRect(canvas.rect.right - 396, canvas.rect.bottom - 260, 366, 250)
        if card := canvas.anchors.get(FOCUS):
            panel = FRect(card.right + 8, panel.y, panel.right - card.right - 8, panel.h)
        heading, wide = f"Hint: {capital(hint.option.label)}", panel.w - 2 * _PAD
        top = min(64, canvas.room_for(heading, wide, 16, Face.BOLD))
        canvas.spot(Spot("hint:reason", panel, self.toggle))
        canvas.box(panel, theme.NIGHT, theme.GOOD, 8, 2)
        inside = panel.inflate(-2 * _PAD, 4 - 2 * _PAD)
        canvas.prose(heading, take_top(inside, top, 4), 16, theme.GOOD, Face.BOLD)
        canvas.prose(hint.reason, inside, _SIZE)
