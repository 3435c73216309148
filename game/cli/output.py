"""Writing to standard output and error, which may be closed, full or missing."""

import io
import json
import os
import sys
from contextlib import suppress


class Refusal(Exception):
    """The command cannot go on. Its text is the one message that the user sees."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def prepare_streams() -> None:
    """A name that the terminal's encoding lacks is no reason to fail."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would report that failure in its own way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Refusal(f"the output cannot be written: {error.strerror}") from None


def say_json(report: object) -> None:
    say(json.dumps(report, indent=2))


def complain(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(f"talisman: {message}", file=sys.stderr, flush=True)
