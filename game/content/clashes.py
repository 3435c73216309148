"""Where two mods disagree. The later one wins, so a clash never stops play."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.content.listing import Finder
from game.content.mods import Mod
from game.content.problems import Problem
from game.content.tables import read_sheet
from game.rules.words import listed

_Table = tuple[Mod, Path, dict[str, Any]]


def clashes(mods: Sequence[Mod]) -> Iterator[Problem]:
    """To change a shipped set, or a mod that one `requires`, is no clash."""
    tables: dict[tuple[str, str], list[_Table]] = {}
    maps: dict[str, list[Mod]] = {}
    finder = Finder()
    for mod in (mod for mod in mods if not mod.shipped):
        for file in mod.files():
            for kind, name, fields in read_sheet(mod, file).tables:
                earlier = tables.setdefault((kind, name), [])
                for other, other_file, other_fields in earlier:
                    if _strangers(mod, other) and (what := _disagreement(fields, other_fields)):
                        message = f"it clashes with {other_file}: {what}{_mend(other)}"
                        yield Problem(str(file), f"{kind}.{name}", message)
                earlier.append((mod, file, fields))
        for name in finder.names(mod.folder, "maps"):
            if name.endswith(".tmx") and (path := finder.find(mod.folder, "maps", name)):
                for other in maps.setdefault(name, []):
                    if _strangers(mod, other):
                        theirs = finder.find(other.folder, "maps", name)
                        message = f"it clashes with {theirs}: both supply this map{_mend(other)}"
                        yield Problem(str(path), "", message)
                maps[name].append(mod)


def _strangers(mod: Mod, earlier: Mod) -> bool:
    return mod is not earlier and not any(map(earlier.is_called, mod.manifest.requires))


def _disagreement(ours: dict[str, Any], theirs: dict[str, Any]) -> str:
    removes = [str(fields.get("remove")).strip().lower() == "true" for fields in (ours, theirs)]
    if any(removes):
        return "" if all(removes) else "one removes it, and the other does not"
    if "name" in ours and "name" in theirs and ours != theirs:
        return "both define it"
    # Each mod's pictures are its own, whatever they are called.
    fields = [f for f in ours if f in theirs and (f == "art" or ours[f] != theirs[f])]
    return "both set " + listed(f'"{field}"' for field in fields) if fields else ""


def _mend(earlier: Mod) -> str:
    return f'. This one loads later and wins; if that is meant, add "{earlier.id}" to its requires'
