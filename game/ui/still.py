"""A picture that is drawn once, and laid down again under each frame of an animation."""

from collections.abc import Callable
from copy import copy

import pygame

from game.ui.canvas import Canvas


class Still:
    """It must be the first thing on the Canvas, since it stands for all that the Canvas holds."""

    def __init__(self) -> None:
        self._showing: object = None
        self._picture = pygame.Surface((0, 0))
        self._marks: dict[str, object] = {}

    def draw(self, canvas: Canvas, showing: object, afresh: Callable[[], object]) -> None:
        """Calls `afresh` unless `showing`, the size and the hovered Spot are all as they were."""
        surface = canvas.surface
        showing = showing, surface.size, canvas.hovered
        if showing == self._showing:
            surface.blit(self._picture, (0, 0))
            vars(canvas).update(_copied(self._marks))
            return
        afresh()
        if self._picture.size != surface.size:
            self._picture = pygame.Surface(surface.size, 0, surface)
        self._picture.blit(surface, (0, 0))
        self._showing, self._marks = showing, _copied(vars(canvas))
        del self._marks["surface"]


def _copied(marks: dict[str, object]) -> dict[str, object]:
    """Whatever is drawn on top adds to the Canvas's Spots and anchors, but not to those kept."""
    return {
        name: copy(mark) if isinstance(mark, list | dict | set) else mark
        for name, mark in marks.items()
    }
