"""The real window: opening it, its loop, and what the player is told when something goes wrong."""

import os
import sys
from pathlib import Path
from time import perf_counter

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")

import pygame

from game.content.loader import Content
from game.content.problems import BadFile
from game.session.reports import write_report
from game.session.session import Session
from game.ui import art
from game.ui.canvas import LEAST_SIZE
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.title import TitleScene, sit_down
from game.ui.stage import Stage

_FRAMES_A_SECOND = 60
_IDLE_MILLISECONDS = 50
_LONGEST_FRAME = 0.1  # a stall must neither skip an animation nor split a double click


class NoDisplay(Exception):
    """Its text is the message for the player."""


def play(
    content: Content,
    session: Session | None,
    seed: int | None,
    save: Path | None = None,
    notice: str = "",
) -> int:
    """Open the game at its title, or at the table of `session`. Gives the exit status."""
    window = _open()
    stage = Stage(content, seed)
    try:
        stage.show(TitleScene(stage))
        if session:
            sit_down(stage, session, save, notice)
        _run(window, stage)
    except Exception as error:
        message = str(error) if isinstance(error, BadFile) else _apology(error, stage.session)
        print(f"talisman: {message}", file=sys.stderr)
        if not _headless():
            stage.show(NoticeScene(stage, "The game cannot go on", message, {"Close": stage.quit}))
            _run(window, stage)
        return 1
    finally:
        window.destroy()
        pygame.display.quit()
    return 0


def _apology(error: Exception, session: Session | None) -> str:
    report = write_report(error, session)
    where = f"A report is in {report}" if report else "No report could be written."
    return f"An unexpected error ({error!r}). Your last save is safe. {where}"


def show_error(message: str) -> None:
    """For a player who has no console to read it in."""
    try:
        _start_display()
        if not _headless():
            pygame.display.message_box("Talisman cannot start", message, "error")
    except (NoDisplay, pygame.error):
        return


def _headless() -> bool:
    return pygame.display.get_driver() in ("dummy", "offscreen")


def _start_display() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise NoDisplay("the game needs pygame-ce, but plain pygame is installed over it")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open the game on ({error})") from None
    # With no display SDL quietly falls back to a driver that nobody can see.
    if _headless() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open the game on; `talisman simulate` needs none")


def _open() -> pygame.Window:
    _start_display()
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1, 0.85 * min(width / LEAST_SIZE[0], height / LEAST_SIZE[1]))
    size = round(LEAST_SIZE[0] * scale), round(LEAST_SIZE[1] * scale)
    window = pygame.Window("Talisman", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = LEAST_SIZE
    window.set_icon(art.icon("icon", 128))
    return window


def _run(window: pygame.Window, stage: Stage) -> None:
    clock, last = pygame.Clock(), perf_counter()
    busy = True
    while stage.running:
        waited = [] if busy else [pygame.event.wait(_IDLE_MILLISECONDS)]
        for event in waited + pygame.event.get():
            if hasattr(event, "pos"):
                # On a dense display the mouse is in points and the surface in pixels.
                density = window.get_surface().width / max(1, window.size[0])
                event.pos = event.pos[0] * density, event.pos[1] * density
            stage.handle(event)
        now = perf_counter()
        stage.update(min(now - last, _LONGEST_FRAME))
        last, busy = now, stage.stale
        if busy and stage.running:
            stage.draw(window.get_surface())
            window.flip()
            clock.tick(_FRAMES_A_SECOND)
