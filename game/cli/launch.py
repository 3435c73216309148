"""`talisman` with no command: reads every file that it is given, and only then opens the window."""

from collections.abc import Sequence
from pathlib import Path

from game.cli.output import Refusal
from game.cli.run import open_session
from game.content.loader import load_content
from game.session import saves


def launch(save: Path | None, scenario: Path | None, mods: Sequence[Path], seed: int | None) -> int:
    session, notice = None, ""
    if save:
        loaded = saves.load(save, mods)
        session, notice = loaded.session, loaded.notice
    elif scenario:
        session = open_session(scenario, mods, seed)
    content = session.content if session else load_content(None, mods)
    autosave = save if save and saves.is_autosave(save) else None

    from game.ui import window

    try:
        return window.play(content, session, seed, autosave, notice)
    except window.NoDisplay as error:
        raise Refusal(str(error)) from None
