"""One screen or overlay, as the Stage sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.ui.canvas import Canvas, Spot, Tip

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene:
    overlay = False
    """Whether the scene below shows through."""
    pin: Callable[[Stage, Tip, Spot], None] | None = None
    """What a right click does with the tip of a Spot that has no `look`."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def annotate(self, canvas: Canvas) -> None:
        """Draw over all that `draw` has drawn, with its Spots in place."""

    def update(self, seconds: float) -> bool:
        """Let time pass. Gives whether the picture has changed."""
        return False

    def hurry(self) -> bool:
        """Finish the animation in progress. Gives whether there was one."""
        return False

    def back(self) -> None:
        """Escape."""
        if self.overlay:
            self.stage.pop()

    def key(self, event: pygame.Event) -> None:
        """Any other key, or typed text."""

    def renew(self) -> None:
        """The menus' content has been loaded again."""
