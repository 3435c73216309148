"""Opening the window. It imports little, so that the title shows while the game is loading."""

import os
from contextlib import suppress

import pygame

from game.content.problems import BadFile
from game.ui import art, theme
from game.ui.canvas import LEAST_SIZE, Canvas, around
from game.ui.lettering import Face

_early: list[pygame.Window] = []


class NoDisplay(Exception):
    """Its text is the message for the player."""


def headless() -> bool:
    return pygame.display.get_driver() in ("dummy", "offscreen")


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if not getattr(pygame, "IS_CE", False):
        raise NoDisplay("the game needs pygame-ce, but plain pygame is installed over it")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open the game on ({error})") from None
    # With no display SDL quietly falls back to a driver that nobody can see.
    if headless() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open the game on; `talisman simulate` needs none")


def open_window() -> pygame.Window:
    if _early:
        return _early.pop()
    start_display()
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1, 0.85 * min(width / LEAST_SIZE[0], height / LEAST_SIZE[1]))
    size = round(LEAST_SIZE[0] * scale), round(LEAST_SIZE[1] * scale)
    window = pygame.Window("Talisman", size, resizable=True, allow_high_dpi=True, hidden=True)
    window.minimum_size = LEAST_SIZE
    window.set_icon(art.icon("icon", 128))
    return window


def show_title() -> None:
    """All but its menu. The next `open_window` gives this window, and reports whatever failed."""
    with suppress(NoDisplay, BadFile, pygame.error):
        start_display()
        if headless():
            return
        _early.append(window := open_window())
        surface = window.get_surface()
        scale = min(surface.width / LEAST_SIZE[0], surface.height / LEAST_SIZE[1])
        draw_frontispiece(Canvas(surface, scale))
        window.show()
        window.flip()


def draw_frontispiece(canvas: Canvas) -> None:
    whole = canvas.rect
    canvas.blit(art.landscape(canvas.surface.size), whole)
    title = around((whole.centerx, whole.centery - 220), 900, 130)
    canvas.text("TALISMAN", title.move(0, 4), 104, (16, 8, 24), Face.TITLE, "centre")
    canvas.text("TALISMAN", title, 104, theme.GOLD, Face.TITLE, "centre")
    canvas.text(
        "The race for the Crown of Command",
        title.move(0, 78),
        26,
        face=Face.ITALIC,
        align="centre",
    )
