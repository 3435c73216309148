"""A mod's folder. The shipped sets have the same shape, and load the same way."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.decoding import Decoder, Where, dotted, keyword
from game.content.listing import entries, stamp_of
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tiled.files import real_path
from game.content.tomlfile import read_toml
from game.content.zips import unpack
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
    archive: Path | None = None
    """The zip that was unpacked into `folder`, if any."""

    @property
    def source(self) -> Path:
        """Where the user keeps it."""
        return self.archive or self.folder

    def files(self) -> list[Path]:
        """Its definitions, leaving out editors' backups and system files."""
        return [
            Path(file.path)
            for folder in entries(self.folder)
            if folder.name.lower() in _FOLDERS
            for file in entries(Path(folder.path))
            if file.name.lower().endswith(".toml")
        ]

    def holds(self, path: Path) -> bool:
        """Whether `path` is truly inside it, once links are followed."""
        return real_path(path).is_relative_to(real_path(self.folder))

    def find(self, folder: str, name: str) -> Path | None:
        """A file below one of its folders, whatever the letter case or kind of slash."""
        path = self.folder / folder
        for part in name.strip().replace("\\", "/").lower().split("/"):
            if not (matches := [entry for entry in entries(path) if entry.name.lower() == part]):
                return None
            path = Path(matches[0].path)
        return path if path.is_file() and self.holds(path) else None


def manifest_in(folder: Path) -> Path | None:
    return next((Path(e.path) for e in entries(folder) if e.name.lower() == "mod.toml"), None)


def open_mod(source: Path, *, shipped: bool = False) -> Mod:
    """`source` is a folder, or a zip of one."""
    if not stamp_of(source):
        kind = "file" if source.suffix.lower() == ".zip" else "folder"
        raise BadFile.at(source, "", f"there is no such {kind}")
    archive = source if source.is_file() else None
    folder = unpack(archive) if archive else source
    if (file := manifest_in(folder)) is None:
        raise BadFile.at(folder, "", f"it is not a mod: it has no mod.toml{_near_miss(folder)}")
    if not real_path(file).is_relative_to(real_path(folder)):
        raise BadFile.at(file, "", "it is a link to a file outside the mod")
    problems: list[Problem] = []

    def report(where: Where, message: str) -> None:
        problems.append(Problem(str(file), dotted(where), message))

    raw = read_toml(file)
    if isinstance(raw.get("version"), int | float):
        raw["version"] = str(raw["version"])
    manifest = Decoder({}, report).read(Manifest, raw)
    if manifest is None:
        raise BadFile(problems)
    return Mod(keyword(folder.resolve().name), folder, manifest, shipped, archive)


def _near_miss(folder: Path) -> str:
    for entry in entries(folder):
        if entry.name.lower() == "mod.toml.txt":
            return f'; rename "{entry.name}", taking off the ".txt"'
        if manifest_in(Path(entry.path)):
            return f'; the mod is the folder "{entry.name}" inside it'
    return ""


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
