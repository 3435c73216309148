"""An XML element that knows where it is, so that each bad attribute is reported in its place."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.content.problems import BadFile
from game.content.tiled.limits import MAX_COORDINATE
from game.content.tiled.model import Colour

_COLOUR = re.compile(r"#?([0-9a-fA-F]{2})?([0-9a-fA-F]{6})")
_LONGEST_QUOTE = 40


class Node(Struct, frozen=True):
    element: Element
    file: Path
    folder: Path  # where the file's relative paths start
    where: str = ""

    def refuse(self, message: str) -> NoReturn:
        raise BadFile.at(self.file, self.where, message)

    def within(self, place: str) -> "Node":
        """The same element, with one more step in its address."""
        where = f"{self.where}, {place}" if self.where else place
        return Node(self.element, self.file, self.folder, where)

    def holding(self, element: Element) -> "Node":
        """Another element at the same address."""
        return Node(element, self.file, self.folder, self.where)

    def child(self, path: str) -> "Node | None":
        element = self.element.find(path)
        return None if element is None else self.holding(element)

    def children(self, path: str = "*") -> list["Node"]:
        return [self.holding(element) for element in self.element.findall(path)]

    @property
    def cls(self) -> str:
        """Tiled 1.9 writes an object's or tile's class as `class`, other versions as `type`."""
        return self.text("type") or self.text("class")

    def text(self, name: str, default: str = "") -> str:
        return self.element.get(name, default)

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        word = self.text(name, default)
        if word not in choices:
            self._refuse_attribute(name, f"one of {', '.join(choices)}")
        return word

    def flag(self, name: str, default: bool) -> bool:
        return self.whole(name, 0, 1, int(default)) == 1

    def whole(self, name: str, least: int, most: int, default: int | None = None) -> int:
        try:
            number = int(self.text(name, str(default)))
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            self._refuse_attribute(name, f"a whole number from {least} to {most}")
        return number

    def number(
        self,
        name: str,
        least: float = -MAX_COORDINATE,
        most: float = MAX_COORDINATE,
        default: float = 0,
    ) -> float:
        try:
            number = float(self.element.get(name, default))
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            self._refuse_attribute(name, f"a number from {least} to {most}")
        return number

    def colour(self, name: str) -> Colour | None:
        if not self.text(name):
            return None
        match = _COLOUR.fullmatch(self.text(name))
        if not match:
            self._refuse_attribute(name, "a colour such as #80c0ff")
        red, green, blue = bytes.fromhex(match[2])
        return red, green, blue, int(match[1] or "ff", 16)  # Tiled puts the alpha first

    def _refuse_attribute(self, name: str, wanted: str) -> NoReturn:
        found = self.element.get(name)
        fault = "is missing" if found is None else f"is {quoted(found)}"
        self.refuse(f"{name} {fault}, but must be {wanted}; set it in Tiled and save again")


def quoted(text: str) -> str:
    """Text from a file, made short enough for a one-line message."""
    line = " ".join(text.split())
    return f'"{line[:_LONGEST_QUOTE]}…"' if len(line) > _LONGEST_QUOTE else f'"{line}"'
