"""A mod's folder. The shipped sets have the same shape, and load the same way."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.decoding import Decoder, Where, dotted, keyword
from game.content.listing import Finder, entries, is_inside, stamp_of
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tomlfile import read_toml
from game.content.zips import unpack
from game.paths import data_root

SETS = ("base", "city", "lair", "heroes")
"""The shipped sets, in the order that they load."""

FOLDERS = ("cards", "characters", "spaces")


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

    def is_called(self, name: str) -> bool:
        """By its folder or by its own name, since a download may have renamed the folder."""
        return keyword(name) in (self.id, keyword(self.manifest.name))

    def files(self) -> list[Path]:
        """Its definitions, leaving out editors' backups and system files."""
        found = []
        for folder in (Path(e.path) for e in entries(self.folder) if e.name.lower() in FOLDERS):
            if is_inside(self.folder, folder):
                found += [Path(e.path) for e in entries(folder) if e.name.lower().endswith(".toml")]
            else:
                found.append(folder)  # to be refused, not looked into
        return found

    def find(self, folder: str, name: str) -> Path | None:
        """A file below one of its folders, whatever the letter case or kind of slash."""
        return Finder().find(self.folder, folder, name)


def require_inside(folder: Path, file: Path) -> None:
    if not is_inside(folder, file):
        raise BadFile.at(file, "", "it is a link to something outside the mod; copy that in")
    # Opening a pipe or a device could wait for ever.
    if not (stamp_of(file) and file.is_file()):
        raise BadFile.at(file, "", "it is not a file")


def manifest_in(folder: Path) -> Path | None:
    return next((Path(e.path) for e in entries(folder) if e.name.lower() == "mod.toml"), None)


def open_mod(source: Path, *, shipped: bool = False) -> Mod:
    """`source` is a folder, or a zip of one."""
    mod, problems = _open(source, shipped)
    if problems:
        raise BadFile(problems)
    return mod


def _open(source: Path, shipped: bool) -> tuple[Mod, list[Problem]]:
    """A faulty mod.toml gets a stand-in, so that the rest of the mod can still be checked."""
    if not stamp_of(source):
        kind = "file" if source.suffix.lower() == ".zip" else "folder"
        raise BadFile.at(source, "", f"there is no such {kind}")
    archive = source if source.is_file() else None
    folder = unpack(archive) if archive else source
    if (file := manifest_in(folder)) is None:
        raise BadFile.at(folder, "", f"it is not a mod: it has no mod.toml{_near_miss(folder)}")
    problems: list[Problem] = []

    def report(where: Where, message: str) -> None:
        problems.append(Problem(str(file), dotted(where), message))

    name, manifest = folder.resolve().name, None
    try:
        require_inside(folder, file)
        raw = {keyword(key): value for key, value in read_toml(file).items()}
        if isinstance(raw.get("version"), float):
            raw["version"] = str(raw["version"])
        manifest = Decoder({}, report).read(Manifest, raw)
    except BadFile as error:
        problems += error.problems
    return Mod(keyword(name), folder, manifest or Manifest(name), shipped, archive), problems


def _near_miss(folder: Path) -> str:
    for entry in entries(folder):
        if entry.name.lower() == "mod.toml.txt":
            return f'; rename "{entry.name}", taking off the ".txt"'
        if manifest_in(Path(entry.path)):
            return f'; the mod is the folder "{entry.name}" inside it'
    return ""


def open_all(sets: Sequence[str] | None, folders: Sequence[Path]) -> list[Mod]:
    mods, problems = gather(sets, folders)
    if problems:
        raise BadFile(problems)
    return mods


def gather(sets: Sequence[str] | None, folders: Sequence[Path]) -> tuple[list[Mod], list[Problem]]:
    """The sets, or all of them, then the mods that can be read, each after what it requires."""
    chosen = [keyword(name) for name in sets] if sets else list(SETS)
    for name in chosen:
        if name not in SETS:
            hint = did_you_mean(name, SETS) or f"; the sets are {', '.join(SETS)}"
            raise BadFile.at("", "", f'there is no set "{name}"{hint}')
    if SETS[0] not in chosen:
        raise BadFile.at("", "", f'every game needs the set "{SETS[0]}"')
    root = data_root() / "assets" / "sets"
    mods = [open_mod(root / name, shipped=True) for name in SETS if name in chosen]
    problems: list[Problem] = []
    for folder in folders:
        try:
            mod, faults = _open(folder, False)
        except BadFile as error:
            problems += error.problems
            continue
        problems += faults
        unmet = [name for name in mod.manifest.requires if not any(m.is_called(name) for m in mods)]
        for needed in unmet:
            hint = did_you_mean(needed, [earlier.id for earlier in mods], cutoff=0.75)
            message = f'it needs "{needed}", which must be switched on and come before it{hint}'
            problems.append(Problem(str(mod.folder / "mod.toml"), "requires", message))
        # Without what it requires, every mention of that would be a further, false fault.
        mods += [] if unmet else [mod]
    return mods, problems
