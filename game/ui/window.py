"""The real window: its loop, and what the player is told when something goes wrong."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter

import pygame

from game.content.loader import Content
from game.content.problems import BadFile, Problem
from game.content.tips import read_tips
from game.session.lineup import why_left_out
from game.session.reports import write_report
from game.session.session import Session
from game.session.settings import load_settings, save_settings
from game.ui.frames import keep_time, run_frame
from game.ui.modding.adopting import tell_left_out
from game.ui.modding.workshop import Workshop
from game.ui.opening import NoDisplay as NoDisplay
from game.ui.opening import headless, open_window, start_display
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.title import TitleScene, sit_down
from game.ui.stage import Stage

_FRAMES_A_SECOND = 60
_IDLE_MILLISECONDS = 50
_LONGEST_FRAME = 0.1  # a stall must neither skip an animation nor split a double click


def play(
    content: Content,
    session: Session | None,
    seed: int | None,
    save: Path | None = None,
    notice: str = "",
    given_mods: Sequence[Path] = (),
    left_out: dict[Path, tuple[Problem, ...]] | None = None,
) -> int:
    """Open the game at its title, or at the table of `session`. Gives the exit status."""
    window = open_window()
    settings, about_settings = load_settings()
    stage = Stage(content, seed, settings)
    stage.given_mods, stage.left_out = list(given_mods), left_out or {}
    stage.attendant = Workshop(stage)
    keep_time(stage)
    try:
        stage.tips = read_tips()
        stage.show(TitleScene(stage))
        if session:
            sit_down(stage, session, save, notice)
        else:
            tell_left_out(stage, why_left_out(stage.left_out))
        if about_settings:
            stage.push(NoticeScene(stage, "About your settings", about_settings))
        _show(window, stage)
        stage.speaker.open()
        _run(window, stage)
    except Exception as error:
        message = str(error) if isinstance(error, BadFile) else _apology(error, stage.session)
        print(f"talisman: {message}", file=sys.stderr)
        if not headless():
            stage.attendant = None
            stage.show(NoticeScene(stage, "The game cannot go on", message, {"Close": stage.quit}))
            window.show()
            _run(window, stage)
        return 1
    finally:
        stage.speaker.close()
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
        start_display()
        if not headless():
            pygame.display.message_box("Talisman cannot start", message, "error")
    except (NoDisplay, pygame.error):
        return


def _show(window: pygame.Window, stage: Stage) -> None:
    """The window appears with its first frame already in it."""
    stage.draw(window.get_surface())
    window.show()
    window.flip()
    stage.stale = True
    # A click from before there was a menu was not meant for it.
    pygame.event.clear((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))


def _run(window: pygame.Window, stage: Stage) -> None:
    clock, last = pygame.Clock(), perf_counter()
    drawn, full_screen = True, False
    while stage.running:
        busy = drawn or stage.busy
        waited = [] if busy else [pygame.event.wait(_IDLE_MILLISECONDS)]
        for event in waited + pygame.event.get():
            _hand_on(event, window, stage)
        if full_screen != stage.settings.full_screen:
            full_screen = stage.settings.full_screen
            _fill_screen(window, full_screen)
            stage.stir()
        now = perf_counter()
        drawn, last = run_frame(stage, min(now - last, _LONGEST_FRAME), window.get_surface()), now
        if drawn:
            window.flip()
            clock.tick(_FRAMES_A_SECOND)


def _hand_on(event: pygame.Event, window: pygame.Window, stage: Stage) -> None:
    if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
        stage.settings.full_screen = not stage.settings.full_screen
        if failure := save_settings(stage.settings):
            print(f"talisman: {failure}", file=sys.stderr)
        return
    if hasattr(event, "pos"):
        # On a dense display the mouse is in points and the surface in pixels.
        density = window.get_surface().width / max(1, window.size[0])
        event.pos = event.pos[0] * density, event.pos[1] * density
    stage.handle(event)


def _fill_screen(window: pygame.Window, full: bool) -> None:
    # A desktop that refuses leaves the game in its window, where it can still be played.
    with suppress(pygame.error):
        if full:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
