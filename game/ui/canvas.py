"""Drawing in the units of a 1280x720 window, whatever the real size.

A scene draws itself afresh for each frame, and marks as it goes the Spots that answer the
mouse. So what can be clicked is always just what can be seen.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect

from game.session.settings import Settings, TextSize
from game.ui import art, lettering, theme
from game.ui.cutting import around as around
from game.ui.cutting import columns as columns
from game.ui.cutting import take_bottom as take_bottom
from game.ui.cutting import take_left as take_left
from game.ui.cutting import take_right as take_right
from game.ui.cutting import take_top as take_top
from game.ui.lettering import Face
from game.ui.spots import Point as Point
from game.ui.spots import Spot as Spot
from game.ui.spots import TableRow as TableRow
from game.ui.spots import Tip as Tip
from game.ui.spots import Written
from game.ui.theme import Colour

LEAST_SIZE = (1280, 720)
LEADING = 1.16
GO_ON = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)
_GROWTH = {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.18, TextSize.LARGEST: 1.36}
_HEADLINE = 26  # text of this size is large enough for anyone
Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(
        self, surface: pygame.Surface, scale: float, settings: Settings | None = None
    ) -> None:
        self.surface, self.scale, self.hovered = surface, scale, ""
        self.settings = settings or Settings()
        self.growth = _GROWTH[self.settings.text_size]
        """How many times larger the player likes to read."""
        self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.spots: list[Spot] = []
        self.anchors: dict[str, FRect] = {}
        """Where things were drawn, for animations to fly between."""
        self.shortened: list[str] = []
        """Text that did not fit, which the tests look for."""
        self.dock: FRect | None = None
        """Where the tips of docked Spots go."""
        self.written: list[Written] | None = None
        """The lines put down, while they are being gathered to make links of."""
        self._clip = self.rect
        self._leads: list[Spot] = []

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, rect: FRect) -> pygame.Rect:
        corner = round(rect.x * self.scale), round(rect.y * self.scale)
        return pygame.Rect(corner, (self.px(rect.w), self.px(rect.h)))

    def spot(self, spot: Spot) -> bool:
        """Mark a Spot over the earlier ones. Gives whether the mouse is on it."""
        spot.rect = spot.rect.clip(self._clip)
        if spot.rect:
            self.spots.append(spot)
        return spot.name == self.hovered

    def in_sight(self, point: Point) -> bool:
        return self._clip.collidepoint(point)

    def lead(self, spot: Spot) -> None:
        """Offer a Spot as the obvious step. A scene that offers several has none."""
        rivals = [old for old in self._leads if any(old is marked for marked in self.spots)]
        for rival in rivals:
            rival.keys = ()
        spot.keys = () if rivals else GO_ON
        self._leads = [*rivals, spot]

    @contextmanager
    def within(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, rect.clip(self._clip)
        self.surface.set_clip(self.pixels(self._clip))
        yield
        self._clip = outer
        self.surface.set_clip(None if outer is self.rect else self.pixels(outer))

    def blit(self, surface: pygame.Surface, rect: FRect) -> None:
        self.surface.blit(surface, surface.get_rect(center=self.pixels(rect).center))

    def box(
        self,
        rect: FRect,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = None,
        radius: float = 8,
        line: float = 1,
    ) -> None:
        size = self.pixels(rect).size
        self.blit(art.rounded(size, self.px(radius), fill, edge, self.px(line)), rect)

    def panel(self, rect: FRect, edge: Colour = theme.EDGE) -> None:
        self.box(rect, theme.PANEL, edge, line=1.4)

    def veil(self) -> None:
        """Darken all that is drawn so far."""
        self.surface.blit(art.rounded(self.surface.size, 0, theme.SHADE), (0, 0))

    def icon(self, name: str, centre: Point, side: float, tint: Colour | None = None) -> None:
        self.blit(art.icon(name, self.px(side), tint), around(centre, side))

    def grown(self, size: float) -> float:
        """What `text` and `prose` make of a size if they have room. Measuring never grows."""
        return min(size * self.growth, max(size, _HEADLINE))

    def room_for(self, text: str, width: float, size: float, face: Face = Face.TEXT) -> float:
        """The height that `prose` needs to grow fully."""
        return self.height(text, width, self.grown(size), face)

    def measure(self, text: str, size: float, face: Face = Face.TEXT) -> float:
        return lettering.width(text, face, self.px(size)) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        size: float = 15,
        colour: Colour = theme.PAPER,
        face: Face = Face.TEXT,
        align: Align = "left",
    ) -> float:
        """One line, grown if it may be, else shrunk a little and shortened. Gives its width."""
        bounds, points = self.pixels(rect), self.px(size)
        if self.growth > 1 and (most := self.px(min(self.grown(size), rect.h / LEADING))) > points:
            margin = points * 2 // 3 if align == "centre" else 0
            points = lettering.largest(text, face, most, points, bounds.w - margin)
        points = lettering.largest(text, face, points, self.px(size * 0.72), bounds.w + 1)
        fitted = lettering.shorten(text, face, points, bounds.w + 1)
        if fitted != text:
            self.shortened.append(text)
        surface = lettering.render(fitted, face, points, colour)
        slack = bounds.w - surface.width
        x = bounds.x + {"left": 0, "centre": slack // 2, "right": slack}[align]
        self.inscribe(fitted, surface, (x, bounds.centery - surface.height // 2 + points // 14))
        if self.written is not None:
            place = FRect(x / self.scale, 0, surface.width / self.scale, points / self.scale)
            place.centery = rect.centery
            self.written.append(Written(fitted, place, points, face, colour))
        return surface.width / self.scale

    def inscribe(self, text: str, line: pygame.Surface, corner: tuple[int, int]) -> None:
        """Every line is put down here, with its `text`, so that tests can see where."""
        self.surface.blit(line, corner)

    def fits(self, text: str, width: float, size: float, face: Face = Face.TEXT) -> bool:
        """Whether `text` would be shown whole, and not much shrunk."""
        return self.measure(text, size * 0.85, face) <= width

    def lines(
        self, text: str, width: float, size: float, face: Face = Face.TEXT
    ) -> tuple[str, ...]:
        return lettering.wrap(text, face, self.px(size), self.px(width)) if text else ()

    def height(self, text: str, width: float, size: float, face: Face = Face.TEXT) -> float:
        return len(self.lines(text, width, size, face)) * size * LEADING

    def prose(
        self,
        text: str,
        rect: FRect,
        size: float = 15,
        colour: Colour = theme.PAPER,
        face: Face = Face.TEXT,
        align: Align = "left",
        least: float = 10,
    ) -> float:
        """Wrapped text, at the largest size down to `least` that fits. Gives its height."""
        if size > least:
            size += int(2 * (self.grown(size) - size)) / 2
        while size > least and self.height(text, rect.w, size, face) > rect.h + 1:
            size -= 0.5
        lines = list(self.lines(text, rect.w, size, face))
        step = size * LEADING
        room = max(1, int((rect.h + 1) / step))
        if len(lines) > room:
            self.shortened.append(text)
            lines[room - 1 :] = [lines[room - 1][:-2] + "…"]
        for number, line in enumerate(lines):
            self.text(
                line, FRect(rect.x, rect.y + number * step, rect.w, step), size, colour, face, align
            )
        return len(lines) * step
