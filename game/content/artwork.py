"""Finds the pictures that definitions name."""

from collections.abc import Sequence

from game.content.listing import Finder
from game.content.mods import Mod
from game.content.problems import did_you_mean

_TYPES = (".svg", ".png", ".jpg", ".jpeg")
_MOST_HINTS = 50  # each searches every name


class Artwork:
    """A mod may use its own pictures and those of the shipped sets."""

    def __init__(self, mods: Sequence[Mod]) -> None:
        self.found: set[str] = set()
        self._shipped = [mod for mod in mods if mod.shipped]
        self._finder = Finder()
        self._missed = 0

    def path(self, owner: Mod, name: str) -> tuple[str, str]:
        """The picture's file, or else what is wrong."""
        holders = [mod.folder for mod in (owner, *self._shipped)]
        path = next(filter(None, (self._finder.find(at, "art", name) for at in holders)), None)
        if path is None:
            self._missed += 1
            hinted = holders if self._missed <= _MOST_HINTS else []
            names = [other for at in hinted for other in self._finder.names(at, "art")]
            hint = did_you_mean(name.lower(), set(names) - {name.lower()}, cutoff=0.75)
            return "", f'there is no picture "{name}" in the art folder{hint or "; copy it there"}'
        if path.suffix.lower() not in _TYPES:
            return "", f'"{name}" must be an SVG, PNG or JPEG picture'
        self.found.add(file := str(path.absolute()))
        return file, ""
