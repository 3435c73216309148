"""A mod's folder. The shipped sets have the same shape, and load the same way."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.decoding import Decoder, Where, dotted, keyword
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tomlfile import read_toml
from game.paths import data_root

SETS = ("base", "city", "lair", "heroes")
"""The shipped sets, in the order that they load."""

_FOLDERS = ("cards", "characters", "spaces")


class Manifest(Struct, frozen=True):
    """`mod.toml`."""

    name: str
    version: str = "1.0"
    description: str = ""
    requires: tuple[str, ...] = ()


class Mod(Struct, frozen=True):
    id: str
    folder: Path
    manifest: Manifest
    shipped: bool = False

    def files(self) -> list[Path]:
        """Its definitions, leaving out editors' backups and system files."""
        return sorted(
            path
            for name in _FOLDERS
            for path in (self.folder / name).glob("*")
            if path.suffix.lower() == ".toml" and not path.name.startswith((".", "~", "#"))
        )

    def holds(self, path: Path) -> bool:
        """Whether `path` is truly inside it, once links are followed."""
        return path.resolve().is_relative_to(self.folder.resolve())

    def find(self, folder: str, name: str) -> Path | None:
        """A file below one of its folders, whatever the letter case or kind of slash."""
        path = self.folder / folder
        for part in name.strip().replace("\\", "/").lower().split("/"):
            entries = sorted(path.iterdir()) if path.is_dir() else []
            if not (matches := [entry for entry in entries if entry.name.lower() == part]):
                return None
            path = matches[0]
        return path if path.is_file() and self.holds(path) else None


def open_mod(folder: Path, *, shipped: bool = False) -> Mod:
    file = folder / "mod.toml"
    if not folder.is_dir():
        raise BadFile.at(folder, "", "there is no such folder")
    if not file.is_file():
        raise BadFile.at(folder, "", "it is not a mod: it has no mod.toml")
    problems: list[Problem] = []

    def report(where: Where, message: str) -> None:
        problems.append(Problem(str(file), dotted(where), message))

    raw = read_toml(file)
    if isinstance(raw.get("version"), int | float):
        raw["version"] = str(raw["version"])
    manifest = Decoder({}, report).read(Manifest, raw)
    if manifest is None:
        raise BadFile(problems)
    return Mod(keyword(folder.resolve().name), folder, manifest, shipped)


def open_all(sets: Sequence[str] | None, folders: Sequence[Path]) -> list[Mod]:
    """The sets, or all of them, then the mods, each after whatever it requires."""
    chosen = [keyword(name) for name in sets] if sets else list(SETS)
    for name in chosen:
        if name not in SETS:
            hint = did_you_mean(name, SETS) or f"; the sets are {', '.join(SETS)}"
            raise BadFile.at("", "", f'there is no set "{name}"{hint}')
    if SETS[0] not in chosen:
        raise BadFile.at("", "", f'every game needs the set "{SETS[0]}"')
    root = data_root() / "assets" / "sets"
    mods = [open_mod(root / name, shipped=True) for name in SETS if name in chosen]
    mods += [open_mod(folder) for folder in folders]
    for number, mod in enumerate(mods):
        for needed in mod.manifest.requires:
            if keyword(needed) not in [earlier.id for earlier in mods[:number]]:
                message = f'it needs "{needed}", which must be switched on and come before it'
                raise BadFile.at(mod.folder / "mod.toml", "requires", message)
    return mods
