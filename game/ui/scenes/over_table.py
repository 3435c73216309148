"""A scene that takes the board's place while the rest of the table plays on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Event, FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot, around
from game.ui.scene import Scene
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene


class OverTable(Scene):
    def __init__(self, stage: Stage, table: TableScene) -> None:
        super().__init__(stage)
        self.table, self.playback = table, table.playback
        self.pin = table.pin

    def update(self, seconds: float) -> bool:
        return self.table.update(seconds)

    def hurry(self) -> bool:
        return self.table.hurry()

    def back(self) -> None:
        self.table.back()

    def key(self, event: Event) -> None:
        self.table.key(event)

    def annotate(self, canvas: Canvas) -> None:
        self.table.draw_advice(canvas)

    def cover(self, canvas: Canvas, board: FRect, height: float) -> FRect:
        """Lay a panel over the board, and give the room within it."""
        canvas.spot(Spot("covered", board, wheel=lambda _: None))
        canvas.box(board, theme.SHADE, radius=1)
        panel = around(board.center, 630, height)
        canvas.panel(panel, theme.GOLD)
        return panel.inflate(-36, -28)

    @property
    def aiming_at_board(self) -> bool:
        """The board must be seen while a Spell is being aimed at it."""
        question = self.table.question
        aiming = question.group or question.aim.card
        return bool(aiming) and any(option.space for option in question.offered())
