"""Searching names and texts, whatever their case, accents and apostrophes."""

from collections.abc import Mapping
from unicodedata import combining, normalize

_PLAIN = str.maketrans({"'": "", "’": "", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def folded(text: str) -> str:
    if not text.isascii():
        text = "".join(letter for letter in normalize("NFKD", text) if not combining(letter))
    return " ".join(text.casefold().translate(_PLAIN).split())


class Search:
    def __init__(self, pages: Mapping[str, tuple[str, str]]) -> None:
        """Each has a name and a text. Those that match equally well keep this order."""
        self._pages = {key: (folded(name), folded(text)) for key, (name, text) in pages.items()}

    def find(self, search: str) -> list[str]:
        """Those that hold every word: first by their names, and then by their texts."""
        sought = folded(search)
        words = sought.split()
        ranks = {
            key: (
                name != sought,
                not name.startswith(sought),
                f" {sought}" not in f" {name}",
                not all(word in name for word in words),
                f" {sought}" not in f" {text}",
            )
            for key, (name, text) in self._pages.items()
            if all(word in name or word in text for word in words)
        }
        return sorted(ranks, key=ranks.__getitem__)
