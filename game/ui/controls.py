"""The mouse and keyboard: turns pygame's events into clicks, drags and keys for the top scene."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.canvas import GO_ON, Point, Spot
from game.ui.grip import Grip
from game.ui.pointer import Pointer
from game.ui.spots import Drag

if TYPE_CHECKING:
    from game.ui.stage import Stage

DOUBLE_PRESS_SECONDS = 0.3


class Controls:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.pointer = Pointer()
        self._grip: Grip | None = None
        self._pressed = -1.0, 0

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stage.quit()
        elif event.type == pygame.MOUSEMOTION:
            self._point(event.pos)
            if self._grip:
                self._grip.move(self.pointer.at, self.under_mouse())
            if self.dragging:
                self.stage.stir()
        elif event.type == pygame.WINDOWLEAVE and not self._grip:
            self._point((-1, -1))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go([])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 3):
            self._point(event.pos)
            self._button_down(event.button == pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._point(event.pos)
            self._button_up()
        elif event.type == pygame.MOUSEWHEEL:
            if wheel := next((spot.wheel for spot in self.under_mouse() if spot.wheel), None):
                wheel(event.y)
                self.stage.stir()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            if not self.dragging:
                self.stage.top.back()
            self.stage.changed()
        elif event.type == pygame.KEYDOWN and self._press(event.key):
            self.stage.changed()
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.stage.top.key(event)
            self.stage.stir()
        elif event.type == pygame.DROPFILE and self.stage.attendant:
            self.stage.attendant.drop(Path(event.file))
            self.stage.changed()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.stage.stale = True

    @property
    def dragging(self) -> Drag | None:
        """The drag in progress, for a scene to draw what is being carried."""
        return self._grip.drag if self._grip else None

    def _press(self, key: int) -> bool:
        """Gives whether the key stood for a click."""
        when, last = self._pressed
        spots = self.stage.canvas.spots if self.stage.canvas else []
        if click := next((spot.click for spot in spots if key in spot.keys and spot.click), None):
            if key == last and self.pointer.now - when < DOUBLE_PRESS_SECONDS:
                return True
            self.stage.speaker.click()
            click()
        elif not (key in GO_ON and self.stage.top.hurry()):
            return False
        self._pressed = self.pointer.now, key
        self.pointer.rest()
        return True

    def under_mouse(self) -> list[Spot]:
        spots = self.stage.canvas.spots if self.stage.canvas else []
        return [spot for spot in reversed(spots) if spot.holds(self.pointer.at)]

    def _point(self, position: Point) -> None:
        scale = self.stage.canvas.scale if self.stage.canvas else 1
        self.pointer.move((position[0] / scale, position[1] / scale))
        self.rehover()

    def rehover(self) -> None:
        self.stage.stale |= self.pointer.hover(next((spot.name for spot in self.under_mouse()), ""))

    def _button_down(self, left: bool) -> None:
        spot, dragging = next(iter(self.under_mouse()), None), self.dragging
        self.let_go([])
        if left and spot and spot.drag:
            self._grip = Grip(spot, self.pointer.at)
        elif not dragging:
            self._click(spot, left)

    def _button_up(self) -> None:
        if grip := self._grip:
            grip.move(self.pointer.at, self.under_mouse())
            self.let_go(self.under_mouse())
            if grip.drag:
                self.pointer.rest()
                self.stage.changed()
            else:
                self._click(grip.spot, left=True)

    def let_go(self, under: list[Spot]) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.drag:
            grip.drop(under)
            self.stage.stir()

    def _click(self, spot: Spot | None, left: bool) -> None:
        double = self.pointer.doubles
        if left and spot and spot.click:
            if double and not spot.repeats:
                return
            self.stage.speaker.click()
            spot.click()
        elif not (left and self.stage.top.hurry()):
            if double or not spot:
                return
            if spot.look:
                spot.look()
            elif not left and self.stage.top.pin and (tip := self.stage.tip_of(spot)):
                self.stage.top.pin(self.stage, tip, spot)
            else:
                return
        self.pointer.click()
        self.stage.changed()
