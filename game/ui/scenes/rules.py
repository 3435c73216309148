"""The Book. It fills the window, and a game waits beneath it."""

from functools import partial
from typing import Protocol, runtime_checkable

import pygame
from pygame import FRect

from game.rules.game import Game
from game.rules.terms import Source
from game.ui import art, theme
from game.ui.book.book import Book
from game.ui.book.contents import Contents
from game.ui.book.entries import Entry, Key
from game.ui.book.history import History
from game.ui.book.page import Page
from game.ui.canvas import Canvas, around, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

BOOK_KEYS = (pygame.K_F1,)
_CONTENTS, _LEAF = 320, 400
_TURNS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_LEAVES = {pygame.K_PAGEUP: -_LEAF, pygame.K_PAGEDOWN: _LEAF}


@runtime_checkable
class _Table(Protocol):
    playback: Playback


class RulesScene(Scene):
    """Without a `game`, it tells of the one on the table beneath it, if there is one."""

    def __init__(self, stage: Stage, game: Game | None = None) -> None:
        super().__init__(stage)
        self.book = Book(stage.gallery.content, game or self._game_on_show())
        self.history = History(self.book.first)
        self.contents = Contents(self.book, self.history)

    def _game_on_show(self) -> Game | None:
        return next((s.playback.view for s in self.stage.scenes if isinstance(s, _Table)), None)

    @property
    def page(self) -> Entry:
        """An edit to a mod may have taken away the one that was open."""
        return self.book.entries.get(self.history.here.key) or self.book.entries[self.book.first]

    def open_at(self, about: Source | Key) -> None:
        if entry := self.book.entry(about):
            self.history.visit(entry.key)
        self.stage.push(self)

    def back(self) -> None:
        if self.contents.search:
            self.contents.seek("")
        else:
            self.stage.pop()

    def key(self, event: pygame.Event) -> None:
        key = getattr(event, "key", 0)
        if key in _TURNS:
            self.history.go(_TURNS[key])
        elif key in _LEAVES:
            self.history.here.scroll.by(_LEAVES[key])
        else:
            self.contents.key(event)

    def draw(self, canvas: Canvas) -> None:
        gallery = self.stage.gallery
        if self.book.content is not gallery.content:
            self.book = self.contents.book = Book(gallery.content, self._game_on_show())
            self.contents.seek("")
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        panel = around(canvas.rect.center, 1250, 700)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-32, -28)
        left = take_left(inside, _CONTENTS, 14)
        canvas.text("The Book", take_top(left, 36, 8), 28, theme.GOLD, Face.TITLE, "centre")
        self._draw_bar(canvas, take_top(inside, 36, 8))
        with gallery.side_by_side():
            self.contents.draw(canvas, gallery, left, self.page)
            page = Page(canvas, gallery, self.book, self.page, self.history.visit)
            page.draw(inside, self.history.here.scroll)

    def _draw_bar(self, canvas: Canvas, row: FRect) -> None:
        history = self.history
        for name, step in (("back", -1), ("forward", 1)):
            click = partial(history.go, step) if history.can_go(step) else None
            Button(name, name.title(), click, repeats=True).draw(canvas, take_left(row, 104, 6))
        close = Button("close", "Close", self.stage.pop, primary=True, keys=BOOK_KEYS)
        close.draw(canvas, take_right(row, 120, 18))
        listed = self.contents.listed
        following = dict(zip((entry.key for entry in listed), listed[1:], strict=False))
        if after := following.get(self.page.key):
            turn = partial(history.visit, after.key)
            Button("next", "Next page", turn, repeats=True).draw(canvas, take_right(row, 120))
