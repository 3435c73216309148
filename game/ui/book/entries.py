"""What a page of the Book holds. All of its text is plain: links are found in it, never marked."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from game.rules.terms import Source

Key = str
"""A page's Source, or else `chapter:`, `term:` or `option:` and an id."""


class Division(StrEnum):
    RULES = "Rules"
    TERMS = "Terms"
    CHARACTERS = "Characters"
    CARDS = "Cards"
    SPACES = "Spaces"
    STATUSES = "Statuses"
    ENDINGS = "Endings"
    HOUSE_RULES = "House rules"


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    heading: str = ""
    text: str = ""  # a paragraph to a line
    rows: tuple[tuple[str, str], ...] = ()  # a table, beneath the text
    picture: Source = ""  # beside it
    pictures: tuple[Source, ...] = ()  # beneath it


@dataclass(frozen=True)
class Entry:
    key: Key
    name: str
    division: Division
    group: str
    """Its heading in the contents."""
    kind: str
    """What it is, in a few words that tell it from others of its name."""
    sections: tuple[Section, ...]
    picture: Source = ""
    is_card: bool = False
    """Its picture is its own, and is shown as a whole card."""
    facts: tuple[tuple[str, str], ...] = ()
    """Shown after its sections, but not searched."""
    words: tuple[str, ...] = ()
    """What else it is called."""
    see: tuple[Key, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(
            line
            for section in self.sections
            for line in (section.heading, section.text, *map(": ".join, section.rows))
            if line
        )
