"""Finding names and terms in plain text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.ui.book.entries import Key


class Link(NamedTuple):
    start: int
    end: int
    key: Key


class Names:
    """The longest name wins, so a Magic Object is not taken for an Object. Capitals count."""

    def __init__(self, keys: Mapping[str, Key]) -> None:
        self.keys = {" ".join(name.split()): key for name, key in keys.items() if name.strip()}
        names = "|".join(map(re.escape, sorted(self.keys, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"(?<![\w-])({names})s?(?![\w-])")

    def find(self, text: str) -> Iterator[Link]:
        for found in self._pattern.finditer(text):
            yield Link(found.start(), found.end(), self.keys[found[1]])
