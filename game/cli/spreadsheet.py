"""A simulation's figures as a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from game.cli.balance import Balance
from game.cli.output import Refusal
from game.session.writing import replace_file

_COLUMNS = ("table", "id", "name", "kind", "count", "of", "rate", "low", "high")

_NO_PLAIN_TEXT = re.compile(
    r"""[\W\d_].*                               # a formula, number, date, time or amount
    | (true|false)\s*
    | [^\W\d_]+[\s.,/-]*\d[\d\s.,/:-]*([ap]m?)? # perhaps a date, in some language: May 1
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def check_writable(path: Path) -> None:
    """It changes nothing."""
    with _refusing(path):
        with suppress(FileNotFoundError):
            path.stat()  # unlike `exists`, in every Python it complains of a name that is too long
        if path.exists():
            if not path.is_file():
                raise OSError("it is a folder" if path.is_dir() else "it is not a file")
            path.open("r+b").close()
        if not (folder := path.resolve().parent).is_dir():
            raise OSError("there is no such folder")
        TemporaryFile(dir=folder).close()


def write_csv(path: Path, balance: Balance) -> None:
    """A file that is there already is replaced only by a whole one."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in _rows(balance):
        writer.writerow({key: as_text(v) if isinstance(v, str) else v for key, v in row.items()})
    with _refusing(path):
        # Without the byte order mark, Excel reads it in the system's old encoding.
        replace_file(path.resolve(), text.getvalue().encode("utf-8-sig", "backslashreplace"))


def as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from working a cell out, but an apostrophe does."""
    return f"'{name}" if _NO_PLAIN_TEXT.fullmatch(name) else name


def _rows(balance: Balance) -> Iterator[dict[str, object]]:
    for table, rates in {
        "games": balance.games,
        **balance.win_rates,
        "deaths": balance.deaths,
    }.items():
        for rate in rates:
            number = {"id": int(rate.id)} if table == "seats" else {}
            yield {"table": table, **rate.as_json(), **number}
    for length, rounds in balance.rounds.items():
        name = length.replace("_", " ").capitalize()
        yield {"table": "rounds", "id": length, "name": name, "count": rounds}


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # the second is for a link that leads to itself
        reason = getattr(error, "strerror", None) or error
        raise Refusal(f"{path}: it cannot be written: {reason}") from None
