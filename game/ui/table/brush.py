"""What animations are painted with: sprites that turn, swell and fade, light, sparks and smoke."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, singledispatch
from math import pi, sin

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.terms import Source
from game.ui import art, theme
from game.ui.canvas import Canvas, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motion import Motion, ease, ease_out
from game.ui.theme import Colour
from game.ui.widgets.pieces import piece

WHITE: Colour = (255, 250, 235)
_SCATTER = 137.5  # degrees: by the golden angle, any number of sparks look evenly strewn


@lru_cache(maxsize=96)
def _tinted(name: str, side: int, colour: Colour) -> Surface:
    """Even its clear pixels take the colour, since scaling mixes them into its edge."""
    surface = art.icon(f"motion/{name}", side).copy()
    surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    surface.fill((*colour[:3], 255), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def arc(start: Vector2, end: Vector2, along: float, height: float) -> Vector2:
    return start.lerp(end, along) - (0, 4 * along * (1 - along) * height)


def swell(progress: float) -> float:
    """From nothing to 1, and back."""
    return max(0, sin(pi * progress))


@dataclass
class Brush:
    canvas: Canvas
    gallery: Gallery
    board: FRect
    calm: bool = False
    alpha: float = 1

    def find(self, *anchors: str) -> FRect:
        """The first that is on show, or else the middle of the board."""
        for name in anchors:
            rect = self.canvas.anchors.get(name)
            on_board = name.startswith(("space:", "piece:", "card:"))
            if rect and (not on_board or self.board.collidepoint(rect.center)):
                return rect
        return around(self.board.center, 40)

    def where(self, seat: int) -> FRect:
        """A seat's picture in a fight, its piece, or failing those its place at the table."""
        return self.find(f"fighter:{seat}", f"piece:{seat}", f"seat:{seat}")

    def lay(
        self,
        surface: Surface,
        at: Vector2,
        scale: float = 1,
        alpha: float = 1,
        angle: float = 0,
        wide: float = 1,
    ) -> None:
        opacity = round(255 * min(1, alpha) * self.alpha)
        size = round(surface.width * scale * wide), round(surface.height * scale)
        if opacity < 3 or min(size) < 1:
            return
        if size != surface.size:
            surface = pygame.transform.smoothscale(surface, size)
        if abs(angle) > 0.3:
            surface = pygame.transform.rotozoom(surface, angle, 1)
        surface.set_alpha(opacity)
        self.canvas.surface.blit(surface, surface.get_rect(center=at * self.canvas.scale))
        surface.set_alpha(255)  # it may be a kept one

    def sprite(
        self, key: Hashable, width: float, height: float, draw: Callable[[Canvas], object]
    ) -> Surface:
        """Drawn once, on a canvas of its own."""
        canvas = self.canvas
        size = canvas.px(width), canvas.px(height)

        def make() -> Surface:
            own = Canvas(art.clear(size), canvas.scale, canvas.settings)
            draw(own)
            canvas.shortened += own.shortened
            return own.surface

        return self.gallery.keep(("sprite", key, size, canvas.settings.text_size), make)

    def icon(self, name: str, side: float) -> Surface:
        return art.icon(name, self.canvas.px(side))

    def light(self, name: str, side: float, colour: Colour) -> Surface:
        """One of the white shapes of `assets/ui/motion`, in a colour."""
        return _tinted(name, self.canvas.px(side), colour)

    def piece(self, seat: int, shape: Source, side: float) -> Surface:
        return piece(self.gallery, seat, shape, self.canvas.px(side))

    def pill(self, words: str, colour: Colour, size: float = 19) -> Surface:
        grown = self.canvas.grown(size)

        def draw(own: Canvas) -> None:
            own.box(own.rect, theme.NIGHT, colour, own.rect.h / 2, 2)
            own.text(words, own.rect.inflate(-16, 0), size, colour, Face.BOLD, "centre")

        width = min(self.board.w, self.canvas.measure(words, grown, Face.BOLD) + 26)
        return self.sprite(("pill", words, colour), width, grown * 1.55, draw)

    def label(self, words: str, at: Vector2, colour: Colour, scale: float, alpha: float) -> None:
        pill = self.pill(words, colour)
        wide, tall = Vector2(pill.size) / self.canvas.scale
        self.lay(
            pill,
            Vector2(around((at.x, at.y), wide, tall).clamp(self.canvas.rect).center),
            scale,
            alpha,
        )

    def glow(self, at: Vector2, side: float, colour: Colour, alpha: float = 1) -> None:
        self.lay(self.light("glow", side, colour), at, alpha=alpha)

    def shine_down(self, at: Vector2, colour: Colour, alpha: float) -> None:
        """A shaft of light from the sky, which ends at `at`."""
        self.lay(self.light("beam", 300, colour), at - (0, 126), alpha=alpha)

    def ring(self, at: Vector2, side: float, colour: Colour, gone: float) -> None:
        if 0 < gone < 1:
            self.lay(
                self.light("ring", side, colour), at, 0.3 + 0.7 * ease_out(gone), 1.4 * (1 - gone)
            )

    def sparks(
        self, at: Vector2, reach: float, colour: Colour, gone: float, count: int = 12
    ) -> None:
        for number in range(count if 0 < gone < 1 and not self.calm else 0):
            way = Vector2(reach * (0.55 + 0.15 * (number % 4)), 0).rotate(number * _SCATTER)
            place = at + way * ease_out(gone) + (0, reach * 0.2 * gone**2)
            spark = self.light("spark", 12 + reach / 6, colour if number % 3 else WHITE)
            self.lay(spark, place, (1 - gone**2) * (0.6 + 0.2 * (number % 3)))

    def smoke(self, at: Vector2, side: float, colour: Colour, gone: float) -> None:
        """It hides what is behind it when half `gone`. Its billows come in layers of light."""
        for number in range(13 if 0 < gone < 1 else 0):
            layer = (number + 3) // 4
            way = Vector2(side * (0, 0.34, 0.27, 0.17)[layer], 0).rotate(number * _SCATTER)
            shade = (0.5, 0.66, 0.84, 1)[layer]
            red, green, blue = (round(part * shade) for part in colour[:3])
            cloud = self.light("cloud", side * (0.95, 0.62, 0.5, 0.36)[layer], (red, green, blue))
            place = at + way * (0.4 + 1.3 * gone**2) - (0, side * 0.2 * gone**3)
            self.lay(cloud, place, ease_out(min(1, gone * 2.2)), 2.4 * ease(1 - gone))


@singledispatch
def paint(motion: Motion, brush: Brush) -> None:
    """A module of `motions` says how its Motion looks with `@paint.register`."""
