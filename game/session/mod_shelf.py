"""The player's own mods: what is in the mods folder, which are on, and in what order."""

import itertools
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from game.content.limits import MAX_MOD_BYTES
from game.content.listing import entries, files_below, is_inside
from game.content.mods import Mod, open_mod
from game.content.problems import BadFile, Problem
from game.content.starter import make_mod
from game.paths import user_folder
from game.session.mod_order import Choice, load_order, save_order


class Shelved(Struct, frozen=True):
    """One folder or zip. `faults` are why it cannot even be opened."""

    path: Path
    on: bool
    name: str
    version: str = ""
    description: str = ""
    faults: tuple[Problem, ...] = ()


class Installed(Struct, frozen=True):
    """`notice` is what the player should be told."""

    path: Path
    notice: str


def mods_folder() -> Path:
    return user_folder() / "mods"


def shelved_mods() -> list[Shelved]:
    """In load order. One that has been put in the folder by hand comes last, switched off."""
    return [_shelved(mods_folder() / choice.file, choice.on) for choice in _choices()]


def chosen_mods() -> list[Path]:
    """Those switched on, in order, for `load_content`."""
    return [mods_folder() / choice.file for choice in _choices() if choice.on]


def switch(path: Path, *, on: bool) -> None:
    """This and all that follow raise BadFile if the change cannot be made or remembered."""
    save_order([Choice(c.file, on) if c.file == path.name else c for c in _choices()])


def move(path: Path, places: int) -> None:
    """Later by so many places, or earlier if negative. A later mod overrides an earlier."""
    choices = _choices()
    for number in [n for n, choice in enumerate(choices) if choice.file == path.name]:
        choices.insert(max(0, number + places), choices.pop(number))
    save_order(choices)


def new_mod(name: str = "my-mod", board: str = "") -> Path:
    """A starter in the mods folder, under the first name that is free, switched on."""
    path = next(path for path in _names(_plain(name)) if not path.exists())
    make_mod(path, board)
    switch(path, on=True)
    return path


def install(dropped: Path) -> Installed:
    """Copy in a zip or a folder, and switch it on. An earlier copy is kept, and switched off."""
    mod = open_mod(dropped)
    name, source = mod.manifest.name, mod.source.resolve()
    if mods_folder().resolve().is_relative_to(source):
        raise BadFile.at(dropped, "", "it holds the mods folder itself, so it cannot be copied in")
    namesakes = [other.path for other in shelved_mods() if other.name == name]
    try:
        same = next((path for path in namesakes if _alike(open_mod(path), mod)), None)
        path = same or _copy_in(mod)
    except OSError as error:
        raise BadFile.at(dropped, "", f"it cannot be copied in: {error.strerror}") from None
    older = [other.name for other in namesakes if other != path]
    choices = _choices()
    place = next(n for n, choice in enumerate(choices) if choice.file in (*older, path.name))
    rest = [Choice(c.file, c.on and c.file not in older) for c in choices if c.file != path.name]
    save_order([*rest[:place], Choice(path.name, True), *rest[place:]])
    notice = f'"{name}" {"was already here, and is" if same else "is installed and"} switched on.'
    if older:
        notice += f" Your other copy, {', '.join(older)}, is kept and switched off."
    return Installed(path, notice)


def _choices() -> list[Choice]:
    present = [
        entry.name
        for entry in entries(mods_folder())
        if entry.is_dir() or entry.name.lower().endswith(".zip")
    ]
    known = {choice.file: choice for choice in load_order()[0] if choice.file in present}
    return [*known.values(), *(Choice(name, False) for name in present if name not in known)]


def _shelved(path: Path, on: bool) -> Shelved:
    try:
        manifest = open_mod(path).manifest
    except BadFile as error:
        return Shelved(path, on, path.name, faults=error.problems)
    return Shelved(path, on, manifest.name, manifest.version, manifest.description)


def _plain(name: str) -> str:
    return "-".join("".join(c if c.isalnum() or c == "_" else " " for c in name).split()) or "mod"


def _names(stem: str) -> Iterator[Path]:
    yield mods_folder() / stem
    yield from (mods_folder() / f"{stem}-{number}" for number in itertools.count(2))


def _own_files(mod: Mod) -> dict[Path, Path]:
    """By their place in it. A link that leads out of it is left behind."""
    paths = [path for path in map(Path, files_below(mod.folder)) if is_inside(mod.folder, path)]
    files = {path.relative_to(mod.folder): path for path in paths if path.is_file()}
    if sum(path.stat().st_size for path in files.values()) > MAX_MOD_BYTES:
        raise BadFile.at(mod.source, "", f"it is larger than {MAX_MOD_BYTES >> 20} MB")
    return files


def _alike(one: Mod, other: Mod) -> bool:
    ours, theirs = _own_files(one), _own_files(other)
    return ours.keys() == theirs.keys() and all(
        path.read_bytes() == theirs[name].read_bytes() for name, path in ours.items()
    )


def _copy_in(mod: Mod) -> Path:
    """Always as a folder, which can be edited. It gets its name only once it is whole."""
    draft = mods_folder() / f".{secrets.token_hex(8)}.draft"
    try:
        for name, file in _own_files(mod).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, draft / name)
        stem = mod.folder.resolve().name.lstrip(".~#") or "mod"
        return draft.rename(next(path for path in _names(stem) if not path.exists()))
    finally:
        shutil.rmtree(draft, ignore_errors=True)
