"""The report of an unexpected error, with all that is needed to make it happen again."""

import platform
import secrets
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from msgspec import json

from game.paths import user_folder
from game.session.release import VERSION
from game.session.session import Session


def write_report(error: BaseException, session: Session | None) -> Path | None:
    """Where it was written, or None if it could not be."""
    lines = [
        f"Talisman {VERSION}, Python {platform.python_version()}, {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
        *(_game_lines(session) if session else ["No game was being played."]),
    ]
    name = f"report-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.txt"
    path = user_folder() / "reports" / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="backslashreplace")
    except OSError:
        return None
    return path


def _game_lines(session: Session) -> list[str]:
    facts: dict[str, Callable[[], object]] = {
        "seed": lambda: session.seed,
        "sets": lambda: session.content.sets,
        "options": lambda: session.content.options,
        "mods": lambda: [str(folder) for folder in session.content.mod_folders],
        "seats": lambda: session.places,
        "players": lambda: session.players,
        "position": session.engine.position,
        "answers": lambda: session.answers,
    }
    lines = []
    for name, fact in facts.items():
        try:
            lines.append(f"{name}: {json.encode(fact()).decode()}")
        except Exception as error:  # the game is in an unknown state, and the rest is still of use
            lines.append(f"{name}: unknown ({error!r})")
    return lines
