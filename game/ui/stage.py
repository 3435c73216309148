"""The scene stack. Only the top scene takes input, and nothing is drawn while nothing changes."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

import pygame

from game.content.loader import Content
from game.content.problems import Problem
from game.content.tips import OneTimeTip
from game.session.session import Session
from game.session.settings import Settings
from game.ui import theme
from game.ui.banner import Banner
from game.ui.canvas import GO_ON, LEAST_SIZE, Canvas, Point, Spot, Tip
from game.ui.gallery import Gallery
from game.ui.grip import Grip
from game.ui.pointer import DOUBLE_CLICK_SECONDS as DOUBLE_CLICK_SECONDS
from game.ui.pointer import TIP_DELAY as TIP_DELAY
from game.ui.pointer import Pointer
from game.ui.scene import Scene as Scene
from game.ui.sound.speaker import Speaker
from game.ui.spots import Drag
from game.ui.widgets.tips import draw_tip

DOUBLE_PRESS_SECONDS = 0.3


class Attendant(Protocol):
    """Whatever goes on behind every scene."""

    def update(self, seconds: float) -> None: ...

    def drop(self, path: Path) -> None: ...


class Stage:
    tips: tuple[OneTimeTip, ...] = ()
    """Those that a game may show. The window supplies them."""

    def __init__(
        self, content: Content, seed: int | None = None, settings: Settings | None = None
    ) -> None:
        self.settings = settings or Settings()
        self.speaker = Speaker(self.settings)
        self.gallery = Gallery(content)
        self.content, self.seed = content, seed
        self.given_mods = content.mod_folders
        """Those from the command line, which follow the ones that are switched on."""
        self.left_out: dict[Path, tuple[Problem, ...]] = {}
        """The mods that are wanted, but cannot be used."""
        self.banner = Banner()
        self.attendant: Attendant | None = None
        self.scenes: list[Scene] = []
        self.session: Session | None = None
        """The game being played, for the report if anything goes wrong."""
        self.running = True
        self.stale = True
        self.patience: float | None = None
        """How long a frame waits for a computer player, if not until it has answered."""
        self.thinking = False
        self.stirs = 0
        """Counts what the player has done. No kept picture outlasts one."""
        self.canvas: Canvas | None = None
        self._grip: Grip | None = None
        self._pointer = Pointer()
        self._pressed = -1.0, 0
        self._tip: tuple[Spot, Tip | None] | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._changed()

    def pop(self) -> None:
        self.scenes.pop()
        self._changed()

    def show(self, *scenes: Scene) -> None:
        """Replace the whole stack."""
        self.scenes[:] = scenes
        self._changed()

    def hang(self, content: Content) -> None:
        """Show this content's pictures from now on."""
        if self.gallery.content is not content:
            self.gallery = Gallery(content, self.gallery.easel)

    def quit(self) -> None:
        self.running = False

    def stir(self) -> None:
        """Anything may look different now."""
        self.stale, self.stirs = True, self.stirs + 1

    def _changed(self) -> None:
        """Until the next frame is drawn, what was under the mouse may be gone."""
        self._let_go([])
        self.stir()
        if self.canvas:
            self.canvas.spots.clear()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.MOUSEMOTION:
            self._point(event.pos)
            if self._grip:
                self._grip.move(self.mouse, self._under_mouse())
            if self.dragging:
                self.stir()
        elif event.type == pygame.WINDOWLEAVE and not self._grip:
            self._point((-1, -1))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._let_go([])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 3):
            self._point(event.pos)
            self._button_down(event.button == pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._point(event.pos)
            self._button_up()
        elif event.type == pygame.MOUSEWHEEL:
            if wheel := next((spot.wheel for spot in self._under_mouse() if spot.wheel), None):
                wheel(event.y)
                self.stir()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            if not self.dragging:
                self.top.back()
            self._changed()
        elif event.type == pygame.KEYDOWN and self._press(event.key):
            self._changed()
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.top.key(event)
            self.stir()
        elif event.type == pygame.DROPFILE and self.attendant:
            self.attendant.drop(Path(event.file))
            self._changed()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.stale = True

    def _press(self, key: int) -> bool:
        """Gives whether the key stood for a click."""
        when, last = self._pressed
        spots = self.canvas.spots if self.canvas else []
        if click := next((spot.click for spot in spots if key in spot.keys and spot.click), None):
            if key == last and self._pointer.now - when < DOUBLE_PRESS_SECONDS:
                return True
            self.speaker.click()
            click()
        elif not (key in GO_ON and self.top.hurry()):
            return False
        self._pressed = self._pointer.now, key
        self._pointer.rest()
        return True

    def _under_mouse(self) -> list[Spot]:
        spots = self.canvas.spots if self.canvas else []
        return [spot for spot in reversed(spots) if spot.holds(self.mouse)]

    def _point(self, position: Point) -> None:
        scale = self.canvas.scale if self.canvas else 1
        self._pointer.move((position[0] / scale, position[1] / scale))
        self._rehover()

    def _rehover(self) -> None:
        self.stale |= self._pointer.hover(next((spot.name for spot in self._under_mouse()), ""))

    def _button_down(self, left: bool) -> None:
        spot, dragging = next(iter(self._under_mouse()), None), self.dragging
        self._let_go([])
        if left and spot and spot.drag:
            self._grip = Grip(spot, self.mouse)
        elif not dragging:
            self._click(spot, left)

    def _button_up(self) -> None:
        if grip := self._grip:
            grip.move(self.mouse, self._under_mouse())
            self._let_go(self._under_mouse())
            if grip.drag:
                self._pointer.rest()
                self._changed()
            else:
                self._click(grip.spot, left=True)

    def _let_go(self, under: list[Spot]) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.drag:
            grip.drop(under)
            self.stir()

    def _click(self, spot: Spot | None, left: bool) -> None:
        double = self._pointer.doubles
        if left and spot and spot.click:
            if double and not spot.repeats:
                return
            self.speaker.click()
            spot.click()
        elif not (left and self.top.hurry()):
            if double or not spot:
                return
            if spot.look:
                spot.look()
            elif not left and self.top.pin and (tip := self._tip_of(spot)):
                self.top.pin(self, tip, spot)
            else:
                return
        self._pointer.click()
        self._changed()

    def update(self, seconds: float) -> None:
        self.speaker.update(seconds)
        self.thinking = False
        self.stale |= self.banner.update(seconds)
        if self.attendant:
            self.attendant.update(seconds)
        if self.gallery.paint():
            self.stir()
        tip_due = self._pointer.wait(seconds)
        if self.top.update(seconds) or (tip_due and self.explained):
            self.stale = True

    @property
    def busy(self) -> bool:
        """Whether there is work for the next frame, even with nothing to draw."""
        return self.thinking or self.gallery.busy

    @property
    def mouse(self) -> Point:
        return self._pointer.at

    @property
    def dragging(self) -> Drag | None:
        """The drag in progress, for a scene to draw what is being carried."""
        return self._grip.drag if self._grip else None

    @property
    def pointed(self) -> str:
        """The Spot that the mouse has been moved to, and not one that has appeared under it."""
        return "" if self._pointer.resting else self._pointer.hovered

    @property
    def explained(self) -> Spot | None:
        """The Spot whose tip is showing."""
        due = self._pointer.lingers and not self.dragging
        spot = next(iter(self._under_mouse()), None) if due else None
        return spot if spot and spot.tip else None

    def draw(self, surface: pygame.Surface) -> None:
        scale = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        self.canvas = canvas = Canvas(surface, max(scale, 0.25), self.settings)
        surface.fill(theme.NIGHT)
        first = max(n for n, scene in enumerate(self.scenes) if not n or not scene.overlay)
        for scene in self.scenes[first:]:
            canvas.spots.clear()
            canvas.hovered = self._pointer.hovered if scene is self.top else ""
            scene.draw(canvas)
            scene.annotate(canvas)
        self.banner.draw(canvas, playing=bool(self.session))
        self.stale = False
        self._rehover()
        if (spot := self.explained) and (tip := self._tip_of(spot)):
            foot = "Right-click to look it up." * bool(spot.look or self.top.pin)
            dock = canvas.dock if spot.docked else None
            draw_tip(canvas, self.gallery, tip, spot.rect, dock, foot)

    def _tip_of(self, spot: Spot) -> Tip | None:
        """Odds take some working out, so it is kept for as long as its Spot is."""
        if not (self._tip and self._tip[0] is spot):
            self._tip = spot, spot.tip() if callable(spot.tip) else spot.tip
        return self._tip[1]
