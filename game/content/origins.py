"""Which set or mod brought each Character."""

from collections.abc import Iterable
from contextlib import suppress

from game.content.decoding import keyword
from game.content.mods import Mod
from game.content.problems import BadFile
from game.content.tomlfile import read_toml


def characters_by_mod(mods: Iterable[Mod]) -> dict[str, set[str]]:
    """By the mod's name. One that only changes a Character does not count as bringing it."""
    brought: dict[str, set[str]] = {}
    for mod in mods:
        for file in (file for file in mod.files() if file.parent.name == "characters"):
            with suppress(BadFile):  # spoilt since it was loaded, which the next load will say
                tables = read_toml(file).get("character")
                ids = set(map(keyword, tables)) if isinstance(tables, dict) else set()
                if new := ids.difference(*brought.values()):
                    brought.setdefault(mod.manifest.name, set()).update(new)
    return brought
