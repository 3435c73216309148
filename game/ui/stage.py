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
from game.ui.canvas import LEAST_SIZE, Canvas, Point, Spot, Tip
from game.ui.controls import Controls
from game.ui.gallery import Gallery
from game.ui.scene import Scene
from game.ui.sound.speaker import Speaker
from game.ui.spots import Drag
from game.ui.widgets.tips import draw_tip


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
        self.controls = Controls(self)
        self._tip: tuple[Spot, Tip | None] | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.changed()

    def pop(self) -> None:
        self.scenes.pop()
        self.changed()

    def show(self, *scenes: Scene) -> None:
        """Replace the whole stack."""
        self.scenes[:] = scenes
        self.changed()

    def hang(self, content: Content) -> None:
        """Show this content's pictures from now on."""
        if self.gallery.content is not content:
            self.gallery = Gallery(content, self.gallery.easel)

    def quit(self) -> None:
        self.running = False

    def stir(self) -> None:
        """Anything may look different now."""
        self.stale, self.stirs = True, self.stirs + 1

    def changed(self) -> None:
        """Until the next frame is drawn, what was under the mouse may be gone."""
        self.controls.let_go([])
        self.stir()
        if self.canvas:
            self.canvas.spots.clear()

    def handle(self, event: pygame.Event) -> None:
        self.controls.handle(event)

    def update(self, seconds: float) -> None:
        self.speaker.update(seconds)
        self.thinking = False
        self.stale |= self.banner.update(seconds)
        if self.attendant:
            self.attendant.update(seconds)
        if self.gallery.paint():
            self.stir()
        tip_due = self.controls.pointer.wait(seconds)
        if self.top.update(seconds) or (tip_due and self.explained):
            self.stale = True

    @property
    def busy(self) -> bool:
        """Whether there is work for the next frame, even with nothing to draw."""
        return self.thinking or self.gallery.busy

    @property
    def mouse(self) -> Point:
        return self.controls.pointer.at

    @property
    def dragging(self) -> Drag | None:
        return self.controls.dragging

    @property
    def pointed(self) -> str:
        """The Spot that the mouse has been moved to, and not one that has appeared under it."""
        return "" if self.controls.pointer.resting else self.controls.pointer.hovered

    @property
    def explained(self) -> Spot | None:
        """The Spot whose tip is showing."""
        due = self.controls.pointer.lingers and not self.dragging
        spot = next(iter(self.controls.under_mouse()), None) if due else None
        return spot if spot and spot.tip else None

    def draw(self, surface: pygame.Surface) -> None:
        scale = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        self.canvas = canvas = Canvas(surface, max(scale, 0.25), self.settings)
        surface.fill(theme.NIGHT)
        first = max(n for n, scene in enumerate(self.scenes) if not n or not scene.overlay)
        for scene in self.scenes[first:]:
            canvas.spots.clear()
            canvas.hovered = self.controls.pointer.hovered if scene is self.top else ""
            scene.draw(canvas)
            scene.annotate(canvas)
        self.banner.draw(canvas, playing=bool(self.session))
        self.stale = False
        self.controls.rehover()
        if (spot := self.explained) and (tip := self.tip_of(spot)):
            foot = "Right-click to look it up." * bool(spot.look or self.top.pin)
            dock = canvas.dock if spot.docked else None
            draw_tip(canvas, self.gallery, tip, spot.rect, dock, foot)

    def tip_of(self, spot: Spot) -> Tip | None:
        """Odds take some working out, so it is kept for as long as its Spot is."""
        if not (self._tip and self._tip[0] is spot):
            self._tip = spot, spot.tip() if callable(spot.tip) else spot.tip
        return self._tip[1]
