"""The entry point: runs one command, and turns whatever goes wrong into one message."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from game.cli.arguments import parse
from game.cli.output import Refusal, complain, prepare_streams

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else list(argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        complain("interrupted")
        return _INTERRUPTED
    except Refusal as refusal:
        complain(str(refusal))
        return refusal.status
    except Exception as error:
        from game.cli.failures import explain

        message = explain(error)
        complain(message)
        if _would_go_unseen(arguments):
            _show_in_a_window(message)
        return 1


def _run(arguments: list[str]) -> int:
    """Each command is imported when it is wanted, so that none waits for another's libraries."""
    given = parse(arguments)
    match given.command:
        case "simulate":
            from game.cli.simulate import simulate

            return simulate(given)
        case "run":
            from game.cli.run import run

            return run(given.file, given.mods)
        case "check":
            from game.cli.check import check

            return check(given.folder, given.mods, as_json=given.json)
        case "mod":
            from game.cli.mod import new_mod

            return new_mod(given.folder, given.board)
        case "preview":
            from game.cli.preview import preview

            return preview(given.kind, given.id, given.out, given.mods)
        case "bench":
            from game.cli.bench import bench

            return bench(as_json=given.json)
        case _:
            # A file that is named must be read, and perhaps refused, before any window opens.
            if not (given.load or given.scenario or given.game_mods):
                from game.ui.opening import show_title

                show_title()
            from game.cli.launch import launch

            return launch(given.load, given.scenario, given.game_mods, given.game_seed)


def _would_go_unseen(arguments: list[str]) -> bool:
    """Windows gives a program with no console no streams, though a shortcut may give it flags."""
    if sys.stderr is None:
        return not arguments or arguments[0].startswith("-")
    return not arguments and not sys.stderr.isatty()


def _show_in_a_window(message: str) -> None:
    # The window may be the very thing that is broken.
    with suppress(Exception, KeyboardInterrupt):
        from game.ui.window import show_error

        show_error(message)
