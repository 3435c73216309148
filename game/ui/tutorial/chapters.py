"""The tutorial's list of chapters, and the title's invitation to it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.mods import SETS
from game.content.tutorial import Chapter, chapters, shipped
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    around,
    columns,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.tutorial.lesson import begin
from game.ui.tutorial.pointing import arrow
from game.ui.tutorial.words import BLUE, draw_picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import draw_page

_ACROSS, _GAP = 3, 14
_ABOUT = "Each chapter takes a few minutes. The first three are all that you need for a game."


def draw_welcome(canvas: Canvas, button: FRect) -> None:
    note = around((button.right + 154, button.centery), 224, button.h + 8)
    canvas.box(note, theme.PAPER, BLUE, 8, 2.5)
    words = note.inflate(-20, -12)
    canvas.text("New to Talisman?", take_top(words, 25), 19, theme.INK, Face.BOLD, "centre")
    canvas.text("Start here. No rulebook!", words, 16, theme.INK, align="centre")
    arrow(canvas, button.inflate(-10, 0), [button.move(-button.w, 0)], 0)


class ChaptersScene(Scene):
    """`title` and `set_up` make the scenes that lie before and after the tutorial."""

    def __init__(
        self, stage: Stage, title: Callable[[], Scene], set_up: Callable[[], Scene]
    ) -> None:
        super().__init__(stage)
        self.title, self.set_up = title, set_up
        content = stage.content
        plain = not content.mod_folders and set(content.sets) == set(SETS)
        # A set may be switched off, or a mod may have taken away a chapter's picture.
        self.gallery = Gallery(content if plain else shipped(()), stage.gallery.easel)

    def to_chapters(self) -> None:
        self.stage.show(self.title(), self)

    def to_a_game(self) -> None:
        self.stage.show(self.title(), self.set_up())

    def back(self) -> None:
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        inside, done = draw_page(canvas, "Learn to play"), self.stage.settings.chapters_done
        canvas.text(_ABOUT, take_top(inside, 26, 10), 18, theme.MUTED, align="centre")
        due = next((chapter for chapter in chapters() if chapter.id not in done), None)
        footer = take_bottom(inside, 44, 14)
        Button("back", "Back", self.back, size=18).draw(canvas, take_left(footer, 160))
        Button("play", "Play a real game", self.to_a_game, primary=not due, size=18).draw(
            canvas, take_right(footer, 220)
        )
        rows = -(-len(chapters()) // _ACROSS)
        tall = (inside.h - _GAP * (rows - 1)) / rows
        cells = [
            c for _ in range(rows) for c in columns(take_top(inside, tall, _GAP), _ACROSS, _GAP)
        ]
        for number, (chapter, cell) in enumerate(zip(chapters(), cells, strict=False), 1):
            self._draw_chapter(canvas, cell, number, chapter, due=chapter is due)

    def _draw_chapter(
        self, canvas: Canvas, cell: FRect, number: int, chapter: Chapter, *, due: bool
    ) -> None:
        done = chapter.id in self.stage.settings.chapters_done
        click = partial(begin, self.stage, self, chapter)
        hovered = canvas.spot(Spot(f"chapter:{chapter.id}", cell.copy(), click))
        canvas.box(cell, theme.PANEL, theme.GOLD if due or hovered else theme.EDGE, 10, 1.5)
        inside = cell.inflate(-24, -22)
        heading = take_top(inside, 28, 8)
        canvas.text(f"{number}. {chapter.name}", heading, 21, theme.GOLD, Face.TITLE)
        foot = take_bottom(inside, 38, 10)
        state = take_left(foot, 150, 12)
        draw_picture(canvas, self.gallery, chapter.picture, take_left(inside, 150, 12))
        canvas.prose(chapter.about, inside, 19)
        if done:
            canvas.box(state.inflate(0, -8), theme.NIGHT, theme.GOOD, 15, 1.5)
            canvas.text("Done", state, 17, theme.GOOD, Face.BOLD, "centre")
        label = "Play again" if done else "Begin"
        Button(f"begin:{chapter.id}", label, click, primary=due, size=18).draw(canvas, foot)
