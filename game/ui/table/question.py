"""The panel that asks: every option as a button, the barred ones with their reasons."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.rules.flow import Decision, Option, Question, Verb
from game.ui import theme
from game.ui.canvas import Canvas, columns, take_bottom, take_left, take_top
from game.ui.divine import altar, targets
from game.ui.divine.aim import Aim
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.camera import Camera
from game.ui.table.cautions import spelt_out
from game.ui.table.details import draw_details
from game.ui.table.hints import note
from game.ui.table.landmarks import landmark
from game.ui.table.options import OptionButtons
from game.ui.table.playback import Playback
from game.ui.table.prompts import (
    OF_SPACES,
    PROMPT,
    addressed,
    is_second_thought,
    prompt_for,
    whose_turn,
)
from game.ui.table.watching import draw_watching
from game.ui.widgets.button_list import draw_list
from game.ui.widgets.buttons import PASS_KEYS, Button
from game.ui.widgets.pieces import draw_dice
from game.ui.widgets.scroll import Scroll

_ROW, _GAP = 36, 5


class QuestionPanel:
    """Options that differ only in target fold into one button, which opens their `group`."""

    def __init__(
        self, playback: Playback, camera: Camera, gallery: Gallery, leave: Callable[[], None]
    ) -> None:
        self.playback, self.camera, self.gallery, self.leave = playback, camera, gallery, leave
        self.aim = Aim(playback)
        self._step: object = None
        self.scroll = Scroll("options")
        self._asked: Decision | None = None
        self._group = ""
        self._notes: dict[str, str] = {}

    @property
    def group(self) -> str:
        return self._group if self._asked is self.playback.decision else ""

    def open_group(self, group: str) -> None:
        self._group, self.scroll.offset = group, 0

    def reach(self, option: Option) -> None:
        """Show the list in which its button is."""
        self._current()
        self.open_group(option.group)

    def offered(self) -> list[Option]:
        """The legal options that have a button of their own just now."""
        decision = self.playback.decision
        if self.aim.decision:
            return targets.located(self.aim)
        if not decision:
            return []
        options = [o for o in decision.options if o.group == self.group]
        return (
            [self._located(o) for o in options] if decision.question is Question.SHOT else options
        )

    def back(self) -> bool:
        """Undo the last step towards an answer. Gives whether there was one."""
        group = self.group
        self.open_group("")
        return self.aim.back() or bool(group)

    def _located(self, option: Option) -> Option:
        """A Character who can be shot at lights the space where they stand."""
        target = self.playback.view.mortal(option.seat)
        return replace(option, space=target.space) if target else option

    def note(self, option: Option) -> str:
        decision = self._current()
        if decision and option.key not in self._notes:
            self._notes[option.key] = note(self.playback.view, decision, option)
        return self._notes.get(option.key, "")

    def _current(self) -> Decision | None:
        if self._asked is not self.playback.decision:
            self._asked, self._notes = self.playback.decision, {}
            self.open_group("")
        return self._asked

    def draw(self, canvas: Canvas, rect: FRect, *, elsewhere: tuple[Verb, ...] = ()) -> None:
        """Options of the verbs `elsewhere` have their buttons in another scene."""
        playback, decision = self.playback, self._current()
        canvas.panel(rect, theme.GOLD if decision or playback.pause else theme.EDGE)
        inside = rect.inflate(-20, -18)
        if asked := self.aim.decision:
            self._draw_divine(canvas, inside, asked)
        elif decision:
            self._draw_decision(canvas, inside, decision, elsewhere)
        elif playback.onlooking and not playback.finished:
            draw_watching(canvas, playback, inside, self.leave)
            self._draw_prompt(
                canvas,
                inside,
                playback.pause.prompt if playback.pause else whose_turn(playback.view),
            )
            self._draw_news(canvas, inside)
        elif pause := playback.pause:
            Button("go_on", pause.label, playback.go_on, primary=True, size=18).draw(
                canvas, take_bottom(inside, _ROW, 6)
            )
            self._draw_prompt(canvas, inside, addressed(playback, pause.seat, pause.prompt))
            if odds := playback.rolls.account(playback.view):
                tall = min(inside.h, canvas.room_for(odds, inside.w, 15))
                canvas.prose(odds, take_top(inside, tall, 7), 15, theme.GOOD)
            self._draw_news(canvas, inside)
        else:
            self._draw_prompt(canvas, inside, whose_turn(playback.view))
            canvas.text(
                "Click to hurry.", take_bottom(inside, 16), 13, theme.DIM, Face.ITALIC, "right"
            )
            self._draw_news(canvas, inside)

    def _draw_divine(self, canvas: Canvas, inside: FRect, decision: Decision) -> None:
        aim = self.aim
        if (step := (id(decision), aim.card, aim.vessel, aim.placing)) != self._step:
            self._step, self.scroll.offset = step, 0
        prompt = altar.prompt(aim, decision)
        self._draw_prompt(
            canvas, inside, prompt if aim.card else addressed(self.playback, decision.seat, prompt)
        )
        if not aim.card:
            draw_details(canvas, inside, self.playback.view, decision)
        spare = altar.Altar(canvas, self.gallery, aim, decision, self.scroll).draw(inside)
        if not aim.card:
            self._draw_news(canvas, spare)

    def _draw_prompt(
        self, canvas: Canvas, inside: FRect, prompt: str, dice: tuple[int, ...] = ()
    ) -> None:
        room = inside.w - 40 * len(dice)
        tall = min(42 * canvas.growth, canvas.room_for(prompt, room, 18, Face.BOLD))
        strip = take_top(inside, max(tall, 32 if dice else 0), 7)
        if dice:
            draw_dice(canvas, dice, take_left(strip, 38 * len(dice) - 6, 8).center, 32)
        take_top(strip, (strip.h - tall) / 2)
        canvas.anchors[PROMPT] = strip
        canvas.prose(prompt, strip, 18, theme.BRIGHT_GOLD, Face.BOLD)

    def _draw_news(self, canvas: Canvas, rect: FRect) -> None:
        """The last things to happen in this turn, as many as fit."""
        playback = self.playback
        texts: list[str] = []
        for line in reversed(
            playback.chronicle.lines[max(playback.turn_began, playback.told - 8) : playback.told]
        ):
            if canvas.room_for("\n".join([str(line), *texts]), rect.w, 15) > rect.h:
                break
            texts.insert(0, str(line))
        canvas.prose("\n".join(texts), rect, 15)

    def _whereabouts(self, option: Option) -> str:
        going = [o.space for o in self.offered() if o.label == option.label]
        if near := landmark(self.playback.view.catalogue, option.space, going):
            return near
        board = self.camera.only_on(option.space)
        named = board and self.camera.split(self.offered())
        return self.playback.session.content.boards[board].name if named else ""

    def _draw_decision(
        self, canvas: Canvas, inside: FRect, decision: Decision, elsewhere: tuple[Verb, ...]
    ) -> None:
        playback, group = self.playback, self.group
        thrown = is_second_thought(decision)
        rolled = (thrown or decision.question in (Question.MOVE, Question.RAISE)) and not group
        prompt = prompt_for(playback, self.camera, decision, group, self.offered())
        self._draw_prompt(canvas, inside, prompt, playback.attention.rolled if rolled else ())
        draw_details(canvas, inside, playback.view, decision)

        main = [o for o in self.offered() if (group or not o.free) and o.verb not in elsewhere]
        if warnings := spelt_out(playback.view, main):
            tall = min(48, canvas.room_for(warnings, inside.w - 19, 13.5))
            strip = take_top(inside, tall, 4).move(0, -3)
            canvas.icon("warning", (take_left(strip, 14, 5).centerx, strip.y + 9), 14)
            canvas.prose(warnings, strip, 13.5, theme.BAD)

        buttons = OptionButtons(playback, decision, self.note, self.open_group, self._whereabouts)
        buttons.numbered = bool(group) or not any(o.verb in elsewhere for o in decision.options)
        rows, chips, footer = buttons.arranged(group, main, elsewhere)
        if footer:
            if not group and (passing := next((b for b in footer if not b.primary), None)):
                passing.keys = PASS_KEYS
            for button, place in zip(
                footer, columns(take_bottom(inside, _ROW, 6), len(footer), _GAP), strict=True
            ):
                button.size = 18 if len(footer) == 1 else 16
                button.numbered = False
                button.draw(canvas, place)
        # Spaces can be picked on the board, but what changes the roll is offered only here.
        spare = draw_list(canvas, self.scroll, inside, rows, chips, decision.question in OF_SPACES)
        if decision.question is Question.TURN_END and not rows:
            self._draw_news(canvas, FRect(inside.topleft, (inside.w, max(0, spare - 4))))
