"""The one message for an error that has ended a command."""

from traceback import walk_tb

from game.content.problems import BadFile
from game.session.reports import write_report
from game.session.session import Session


def explain(error: Exception) -> str:
    """An error that is no file's fault is unexpected, and gets a report."""
    if isinstance(error, BadFile):
        return str(error)
    report = write_report(error, _session_in(error))
    where = f"A report is in {report}" if report else "No report could be written."
    return f"an unexpected error stopped the game ({cause(error)}). {where}"


def cause(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def _session_in(error: Exception) -> Session | None:
    """The game that was being played, which only the frames that failed still hold."""
    held = [value for frame, _ in walk_tb(error.__traceback__) for value in frame.f_locals.values()]
    return next((value for value in reversed(held) if isinstance(value, Session)), None)
