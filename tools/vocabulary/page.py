"""The page as it is written: headings, entries and tables, and what lacked a description."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from msgspec.structs import fields

from tools.vocabulary.remarks import remark, summary
from tools.vocabulary.spelling import Speller, default

_ABOVE = "See above."


class Page:
    def __init__(self) -> None:
        self.speller = Speller()
        self.undescribed: list[str] = []
        self._paragraphs: list[str] = []

    @property
    def text(self) -> str:
        return "\n\n".join(self._paragraphs) + "\n"

    def say(self, *paragraphs: str) -> None:
        self._paragraphs += [paragraph.strip() for paragraph in paragraphs if paragraph]

    def table(self, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        """A column with nothing in it is left out."""
        if rows := list(rows):
            used = [n for n in range(len(head)) if any(row[n] for row in rows)]
            lines = [head, ["---"] * len(head), *rows]
            self.say("\n".join(f"| {' | '.join(line[n] for n in used)} |" for line in lines))

    def described(self, kind: type) -> str:
        if not summary(kind):
            self._lacks(kind)
        return summary(kind)

    def entry(self, heading: str, kind: type, without: Sequence[str] = ()) -> None:
        """A field needs a comment, unless the docstring names it."""
        self.say(f"### {heading}", description := self.described(kind))
        rows: list[tuple[str, ...]] = []
        for field in fields(kind):
            if field.name not in without:
                name, meaning = f"`{field.name}`", remark(kind, field.name)
                if not meaning and not re.search(rf"`{field.name}[` ]", description):
                    self._lacks(kind, field.name)
                rows.append(
                    (name, self.speller.takes(field.type), default(field), meaning or _ABOVE)
                )
        if all(row[-1] == _ABOVE for row in rows):
            rows = [(*row[:-1], "") for row in rows]
        self.table(("Field", "Takes", "If left out", "Meaning"), rows)

    def words(self, words: Iterable[StrEnum], phrases: Mapping[str, str]) -> None:
        """A word needs a comment, unless the game has a phrase for it."""
        rows = []
        for word in words:
            phrase, note = phrases.get(word, ""), remark(type(word), word.name)
            if not (phrase or note):
                self._lacks(type(word), word.name)
            repeats = note.rstrip(".").lower() in phrase.lower()
            rows.append((f"`{word}`", phrase, "" if repeats else note))
        self.table(("Word", "A card says", "Note"), rows)

    def _lacks(self, kind: type, name: str = "") -> None:
        self.undescribed.append(f"{kind.__module__}.{kind.__name__}.{name}".rstrip("."))
