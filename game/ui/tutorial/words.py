"""The words of a coach or a tip, on paper. Each name in them opens the Book."""

from functools import cached_property

from pygame import FRect

from game.rules.terms import Source
from game.ui import theme
from game.ui.book.book import Book
from game.ui.book.entries import Division, Entry, Key
from game.ui.book.pen import Pen
from game.ui.canvas import Canvas, take_top
from game.ui.gallery import Gallery
from game.ui.scenes.rules import RulesScene
from game.ui.stage import Stage

BLUE: theme.Colour = (70, 214, 255)
"""The colour of teaching, which nothing in the game itself is ringed with."""

_NO_PAGE = Entry("", "", Division.RULES, "", "", ())
_LEAST, _GAP = 11.5, 6


def draw_picture(canvas: Canvas, gallery: Gallery, source: Source, frame: FRect) -> None:
    canvas.blit(gallery.rounded(source, canvas.pixels(frame).size, canvas.px(7)), frame)


class Words:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @cached_property
    def _book(self) -> Book:
        return Book(self.stage.gallery.content)

    def _look_up(self, key: Key) -> None:
        RulesScene(self.stage).open_at(key)

    def height(self, canvas: Canvas, text: str, width: float, size: float) -> float:
        pen = Pen(canvas, self._book, _NO_PAGE, self._look_up)
        with pen.lifted():
            heights = [pen.prose(line, FRect(0, 0, width, 0), size) for line in text.splitlines()]
        return sum(heights) + _GAP * (len(heights) - 1)

    def draw(self, canvas: Canvas, text: str, room: FRect, size: float) -> None:
        """A paragraph to a line, as large as there is room for."""
        size, room = canvas.grown(size), room.copy()
        while self.height(canvas, text, room.w, size) > room.h + 1:
            if size <= _LEAST:
                canvas.shortened.append(text)
                break
            size -= 0.5
        pen = Pen(canvas, self._book, _NO_PAGE, self._look_up)
        for line in text.splitlines():
            take_top(room, pen.prose(line, room, size), _GAP)
