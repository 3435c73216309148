"""One turn of the window's loop, which `talisman bench` times without the window."""

import gc
import sys

import pygame
from pygame import FRect

from game.ui.scenes.table import board_side
from game.ui.stage import Stage
from game.ui.table.scenery import unfold

_SECONDS_TO_DRAW = 0.014
_SECONDS_TO_THINK = 0.003
_SECONDS_BETWEEN_THREADS = 0.001


def keep_time(stage: Stage) -> None:
    """From now on nothing may hold up a frame. Call it before a table is laid."""
    stage.patience = _SECONDS_TO_THINK
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    # All that is loaded so far stays, and searching it for rubbish would take several frames.
    gc.freeze()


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
