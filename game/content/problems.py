"""What is wrong with a file, said so that its author can mend it."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import force_setattr

SHOWN_AS: dict[str, str] = {}
"""For each folder that a zip was unpacked into, the place in the zip, which the user knows."""


class Problem(Struct, frozen=True):
    """One fault: the file, the place in it (empty for the whole file) and the cause."""

    file: str
    where: str
    message: str

    def __post_init__(self) -> None:
        for unpacked, zipped in SHOWN_AS.items():
            force_setattr(self, "file", self.file.replace(unpacked, zipped))
            force_setattr(self, "message", self.message.replace(unpacked, zipped))

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.where, self.message) if part)


class BadFile(Exception):
    """A file cannot be used. Its text is the one message that the user sees."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    @classmethod
    def at(cls, file: Path | str, where: str, message: str) -> Self:
        return cls([Problem(str(file), where, message)])

    def __str__(self) -> str:
        others = len(self.problems) - 1
        more = f" (and {others} more; `talisman check` lists them)" if others else ""
        return f"{self.problems[0]}{more}"


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A hint to append to a message about a misspelt `word`, or nothing."""
    close = get_close_matches(word[:100], sorted(known), n=1, cutoff=cutoff)
    return f'; did you mean "{close[0]}"?' if close else ""
