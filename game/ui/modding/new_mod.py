"""Asks a new mod's name, and which board to copy into it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.content.loader import load_content
from game.content.problems import BadFile
from game.session.mod_shelf import new_mod
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.modding.adopting import load_again
from game.ui.scene import Scene
from game.ui.scenes.notice import NoticeScene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_field import ENTER, draw_field, typed

_USUAL_NAME, _LONGEST_NAME = "My mod", 30
_ABOUT = "It starts with a card, a Character and their pictures, for you to change or copy."


class NewModScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, made: Callable[[Path], None]) -> None:
        super().__init__(stage)
        self.made, self.name, self.board = made, "", ""
        self.boards = {"": "No board"} | {b.id: b.name for b in load_content().boards.values()}

    def key(self, event: pygame.Event) -> None:
        self.name = typed(self.name, event, _LONGEST_NAME)

    def _make(self) -> None:
        stage = self.stage
        try:
            path = new_mod(self.name.strip() or _USUAL_NAME, self.board)
        except BadFile as error:
            stage.push(NoticeScene(stage, "The mod cannot be made", str(error)))
            return
        stage.pop()
        self.made(path)
        load_again(stage)
        stage.banner.say(f"Made {path.name}", "Open its folder, change a file and save it.")

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 640, 380)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -40)
        canvas.text("New mod", take_top(inside, 36, 4), 26, theme.GOLD, Face.TITLE)
        canvas.prose(_ABOUT, take_top(inside, 44, 4), 17)
        canvas.text("Type its name", take_top(inside, 24, 2), 16, theme.MUTED)
        draw_field(canvas, take_top(inside, 42, 14), self.name, _USUAL_NAME)
        canvas.text("Copy in a board, to edit in Tiled", take_top(inside, 24, 2), 16, theme.MUTED)
        cells = columns(take_top(inside, 40), len(self.boards), 6)
        for (board, name), cell in zip(self.boards.items(), cells, strict=True):
            pick = partial(setattr, self, "board", board)
            Button(f"board:{board}", name, pick, on=board == self.board).draw(canvas, cell)
        cancel, make = columns(take_bottom(inside, 44), 2, 12)
        Button("cancel", "Cancel", self.stage.pop, size=18).draw(canvas, cancel)
        Button("make", "Make it", self._make, primary=True, size=18, keys=ENTER).draw(canvas, make)
