"""`talisman` with no command: reads every file that it is given, and only then opens the window."""

from collections.abc import Sequence
from pathlib import Path

from game.cli.output import Refusal
from game.cli.run import open_session
from game.content.problems import BadFile
from game.session import saves
from game.session.lineup import line_up, wanted_mods


def launch(save: Path | None, scenario: Path | None, mods: Sequence[Path], seed: int | None) -> int:
    session, notice = None, ""
    if save:
        loaded = saves.load(save, mods)
        session, notice = loaded.session, loaded.notice
    elif scenario:
        session = open_session(scenario, mods, seed)
    lineup = line_up(None, wanted_mods(mods))
    if not session and (faults := [p for mod in mods for p in lineup.left_out.get(mod, ())]):
        raise BadFile(faults)
    autosave = save if save and saves.is_autosave(save) else None

    from game.ui import window

    try:
        return window.play(lineup.content, session, seed, autosave, notice, mods, lineup.left_out)
    except window.NoDisplay as error:
        raise Refusal(str(error)) from None
