"""Small pieces of English, shared by everything that describes the game."""

from collections.abc import Iterable
from functools import lru_cache

from game.rules.terms import Stat


def halting(name: str) -> str:
    return f"{name} would go on for ever, so it is stopped for this turn"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def amount(count: int, stat: Stat) -> str:
    """As in "2 Lives" or "1 Gold"."""
    return counted(count, "Life", "Lives") if stat is Stat.LIVES else f"{count} {stat.title()}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *head, tail = list(items) or ["nothing"]
    return f"{', '.join(head)} {last} {tail}" if head else tail


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """`text` with a capital and a full stop, unless it ends in a table."""
    return capital(text) + ("" if "\n" in text or text.endswith((".", "!", "?")) else ".")


def spaced(word: str) -> str:
    return word.replace("_", " ")


def titled(word: str) -> str:
    return spaced(word).title()


@lru_cache(maxsize=4096)
def slug(label: str) -> str:
    """A label as an id: "Pay the toll" gives `pay_the_toll`."""
    return "_".join("".join(c if c.isalnum() else " " for c in label.lower()).split())
