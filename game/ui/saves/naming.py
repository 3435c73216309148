"""Asks a save's name, and saves the game under it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.content.problems import BadFile
from game.rules.view import View
from game.session.named_saves import LONGEST_NAME, namesake, save_as, tidy
from game.session.session import Session
from game.session.writing import summary_of
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_right, take_top
from game.ui.lettering import Face
from game.ui.saves.snapshot import snapshot
from game.ui.scene import Scene
from game.ui.scenes.notice import Answers, NoticeScene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_field import ENTER, draw_field, typed

KEPT = "A named save stays as it is. Playing on from it begins a new autosave."


class NamingScene(Scene):
    """`usual` stands for a name that is left blank. It is for `done` to close the scene."""

    overlay = True

    def __init__(
        self, stage: Stage, verb: str, about: str, usual: str, done: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self.verb, self.about, self.usual, self.done = verb, about, tidy(usual), done
        self.name = ""

    def key(self, event: pygame.Event) -> None:
        self.name = typed(self.name, event, LONGEST_NAME)

    def _accept(self) -> None:
        self.done(tidy(self.name) or self.usual)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 720, 290)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -40)
        canvas.text(self.verb, take_top(inside, 36, 4), 26, theme.GOLD, Face.TITLE)
        canvas.prose(self.about, take_top(inside, 56, 4), 17)
        canvas.text("Type a name", take_top(inside, 24, 2), 16, theme.MUTED)
        field = take_top(inside, 42)
        clear = partial(setattr, self, "name", "") if self.name else None
        Button("clear", "Clear", clear).draw(canvas, take_right(field, 80, 8))
        draw_field(canvas, field, _end_of(canvas, self.name, field.w - 24), self.usual)
        cancel, accept = columns(take_bottom(inside, 44), 2, 12)
        Button("cancel", "Cancel", self.stage.pop, size=18).draw(canvas, cancel)
        button = Button("accept", self.verb, self._accept, primary=True, size=18, keys=ENTER)
        button.draw(canvas, accept)


def _end_of(canvas: Canvas, name: str, width: float) -> str:
    """As much as fits, so that what is being typed stays in sight."""
    ends = ("…" * bool(cut) + name[cut:] for cut in range(len(name)))
    return next((end for end in ends if canvas.fits(end, width, 18)), "")


def ask_to_save(stage: Stage, session: Session, view: View) -> None:
    def write(name: str, over: Path | None = None) -> None:
        if stage.top is not naming:
            stage.pop()
        try:
            save_as(session, name, snapshot(stage.gallery, view), over)
        except BadFile as error:
            stage.push(NoticeScene(stage, "The game is not saved", str(error)))
        else:
            stage.pop()
            stage.banner.say("Saved", name)

    def named(name: str) -> None:
        if not (old := namesake(name)):
            write(name)
            return
        answers: Answers = {
            "Replace it": partial(write, name, old),
            "Keep both": partial(write, name),
            "Cancel": stage.pop,
        }
        text = f'There is already a save called "{name}". If you replace it, it is gone for good.'
        stage.push(NoticeScene(stage, "Replace that save?", text, answers))

    naming = NamingScene(stage, "Save", KEPT, summary_of(session), named)
    stage.push(naming)
