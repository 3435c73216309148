"""Which set or mod brought each Character."""

from collections.abc import Iterable

from game.content.mods import Mod
from game.content.tables import read_sheet


def characters_by_mod(mods: Iterable[Mod]) -> dict[str, set[str]]:
    """By the mod's name. One that only changes a Character does not count as bringing it."""
    brought: dict[str, set[str]] = {}
    for mod in mods:
        for file in mod.files():
            ids = {name for kind, name, _ in read_sheet(mod, file).tables if kind == "character"}
            if new := ids.difference(*brought.values()):
                brought.setdefault(mod.manifest.name, set()).update(new)
    return brought
