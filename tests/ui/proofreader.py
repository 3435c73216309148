"""Watches where the Canvas puts text, and finds what a reader could not read."""

from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.canvas import Canvas

_HIDING = 190  # of 255: a veil or box this opaque puts what is under it out of use
_FAINT = 96  # the soft edge of a letter is not part of it


class Line(NamedTuple):
    text: str
    ink: pygame.Rect
    letters: pygame.Surface
    corner: tuple[int, int]

    def touches(self, other: "Line") -> bool:
        """By their letters, since one line's tails may hang between the capitals of the next."""
        offset = other.corner[0] - self.corner[0], other.corner[1] - self.corner[1]
        level = self.ink.clip(other.ink).h > min(self.ink.h, other.ink.h) / 2
        masks = (pygame.mask.from_surface(line.letters, _FAINT) for line in (self, other))
        return level or bool(next(masks).overlap(next(masks), offset))

    def shadows(self, other: "Line") -> bool:
        near = self.ink.clip(other.ink).h > self.ink.h * 0.7 and self.ink.size == other.ink.size
        return self.text == other.text and near


class Proofreader:
    """Nothing is painted on the window while it watches, which makes a 4K frame cheap."""

    def __init__(self, monkeypatch) -> None:
        self.faults: list[str] = []
        self.read = 0
        self.paints = True
        """Small pictures are still painted, since they may be kept for other tests."""
        self._lines: dict[Canvas, list[Line]] = {}
        self._boxes: dict[Canvas, list[pygame.Rect]] = {}
        for name in ("inscribe", "box", "blit", "veil"):
            monkeypatch.setattr(Canvas, name, self._watched(name, getattr(Canvas, name)))

    def _watched(self, name, paint):
        def watch(canvas, *given, **named):
            getattr(self, f"_{name}")(canvas, *given, **named)
            if self.paints and canvas.surface.get_flags() & pygame.SRCALPHA:
                paint(canvas, *given, **named)

        return watch

    def finish(self) -> list[str]:
        """The faults since it was last asked."""
        for canvas, lines in self._lines.items():
            self.faults += [f"shortened: {text!r}" for text in canvas.shortened]
            inks = [line.ink for line in lines]
            for number, line in enumerate(lines):
                for other in (lines[n] for n in line.ink.collidelistall(inks[:number])):
                    if not line.shadows(other) and line.touches(other):
                        self.faults.append(f"overlap: {other.text!r} and {line.text!r}")
        faults, self.faults, self._lines, self._boxes = self.faults, [], {}, {}
        return list(dict.fromkeys(faults))

    def _inscribe(self, canvas, text, letters, corner) -> None:
        lines = self._lines.setdefault(canvas, [])
        ink = letters.get_bounding_rect(_FAINT).move(corner)
        clip, window = canvas.surface.get_clip(), canvas.surface.get_rect()
        scrolls = clip != window
        if not ink or (scrolls and not clip.colliderect(ink)):
            return
        self.read += 1
        slack = 2 * canvas.px(1)
        # A list that scrolls is rightly cut at its top and foot, but never at its sides.
        bounds = clip.inflate(slack, 2 * ink.h * scrolls)
        if not bounds.contains(ink):
            self.faults.append(f"clipped: {text!r}")
        boxes = reversed(self._boxes.get(canvas, []))
        under = next((box for box in boxes if box.collidepoint(ink.center)), None)
        if under and not under.inflate(slack, slack).contains(ink.clip(clip)):
            self.faults.append(f"out of its box: {text!r}")
        lines.append(Line(text, ink.clip(clip), letters, corner))

    def _box(self, canvas, rect, fill=theme.PANEL, edge=None, radius=8, line=1) -> None:
        if fill and (*fill, 255)[3] >= _HIDING:
            self._cover(canvas, canvas.pixels(rect))

    def _blit(self, canvas, surface, rect) -> None:
        if all(surface.size) and surface.get_at(surface.get_rect().center).a >= _HIDING:
            self._cover(canvas, surface.get_rect(center=canvas.pixels(rect).center), ground=False)

    def _veil(self, canvas) -> None:
        self._cover(canvas, canvas.surface.get_rect())

    def _cover(self, canvas, area, ground=True) -> None:
        area = area.clip(canvas.surface.get_clip())
        lines = self._lines.setdefault(canvas, [])
        lines[:] = [line for line in lines if not area.collidepoint(line.ink.center)]
        boxes = self._boxes.setdefault(canvas, [])
        boxes[:] = [box for box in boxes if not area.contains(box)] + [area] * ground
