"""The table itself, showing a finished game again. It answers nothing, and saves nothing."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.rules.flow import Verb
from game.session.rerun import Rerun
from game.session.saves import Autosave
from game.session.session import Session
from game.session.story.turning import TurningPoint
from game.ui.canvas import Canvas
from game.ui.scenes.table import TableScene
from game.ui.stage import Stage
from game.ui.story.replaying import Replaying
from game.ui.story.transport import Transport


class ReplayScene(TableScene):
    menu_label = "Close"

    def __init__(
        self, stage: Stage, played: Session, points: Sequence[TurningPoint], at: int | None
    ) -> None:
        self.replaying = Replaying(Rerun(played), stage.settings)
        super().__init__(stage, played, Autosave(), stage.pop, self.replaying)
        self.transport = Transport(stage, self.replaying, points, self._go_to)
        if at is None:
            self.replaying.toggle()
        else:
            self._go_to(at)

    def _go_to(self, at: int) -> None:
        self.replaying.go_to(at)
        self.chronicle.back = 0
        self.camera.unpin()

    def _wanted(self) -> None:
        """Fights and dens are shown on the board, as the computer players' are."""

    def _open_menu(self) -> None:
        self.stage.pop()

    def key(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.transport.key(event.key)

    def annotate(self, canvas: Canvas) -> None:
        """There is nothing to give a hint about."""

    def _draw_question(self, canvas: Canvas, rect: FRect, elsewhere: tuple[Verb, ...]) -> None:
        self.transport.draw(canvas, rect)
