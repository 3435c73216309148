"""One turn of the window's loop, which `talisman bench` times without the window."""

import pygame
from pygame import FRect

from game.ui.scenes.table import board_side
from game.ui.stage import Stage
from game.ui.table.scenery import unfold

_SECONDS_TO_DRAW = 0.014


def run_frame(stage: Stage, seconds: float, surface: pygame.Surface) -> bool:
    """Gives whether anything was drawn."""
    stage.update(seconds)
    if not (stage.stale and stage.running):
        return False
    with stage.gallery.rationed(_SECONDS_TO_DRAW):
        stage.draw(surface)
    if stage.canvas and not stage.session:
        # The boards are painted while the player is still choosing a game.
        side = board_side(stage.canvas)
        unfold(stage.canvas, stage.gallery, FRect(0, 0, side, side))
    return True
