"""Makes a new mod that works at once, from the templates in `assets/starter`."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content.decoding import keyword
from game.content.listing import entries, files_below
from game.content.loader import load_content
from game.content.problems import BadFile, did_you_mean
from game.content.tiled.files import read_xml
from game.paths import data_root

_TAGS = {".tmx": "map", ".tsx": "tileset", ".tx": "template"}


def make_mod(folder: Path, board: str = "") -> list[Path]:
    """Gives the files written. With `board`, that shipped board's map is copied in too.

    A folder that is already a mod is given only the board. Nothing is ever overwritten.
    """
    files = _board_files(board) if board else {}
    try:
        if folder.exists() and not folder.is_dir():
            raise BadFile.at(folder, "", "it is a file; give the name of a new folder")
        if not (board and (folder / "mod.toml").is_file()):
            if entries(folder):
                raise BadFile.at(folder, "", "it is not empty; give the name of a new folder")
            files = _starter_files(folder.resolve().name) | files
        return _write(folder, files)
    except OSError as error:
        raise BadFile.at(folder, "", f"it cannot be written: {error.strerror}") from None


def _write(folder: Path, files: dict[Path, bytes]) -> list[Path]:
    """All of them or none. One that is there already, unchanged, is passed over."""
    fresh = {folder / name: whole for name, whole in files.items()}
    for path in [path for path in fresh if path.exists()]:
        if path.read_bytes() != fresh.pop(path) and path.suffix != ".tiled-project":
            raise BadFile.at(path, "", "it is there already; move it away to get a fresh copy")
    was_there = folder.exists()
    written: list[Path] = []
    try:
        for path, whole in fresh.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(whole)
    except OSError:
        for path in written:
            with suppress(OSError):
                path.unlink()
        if not was_there:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    return written


def _starter_files(name: str) -> dict[Path, bytes]:
    """Its ids begin with the folder's name, so that two starters do not clash."""
    words = "".join(letter if letter.isalnum() else " " for letter in name).split() or ["mine"]
    title = " ".join(word[0].upper() + word[1:] for word in words)
    blanks = {
        b'"$NAME"': json.dumps(title, ensure_ascii=False),
        b"$ID": keyword(" ".join(words).encode("ascii", "ignore").decode()) or "mine",
    }
    root = data_root() / "assets" / "starter"
    files = {}
    for path in map(Path, files_below(root)):
        whole = path.read_bytes()
        for blank, text in blanks.items():
            whole = whole.replace(blank, text.encode())
        files[path.relative_to(root)] = whole
    return files


def _board_files(board: str) -> dict[Path, bytes]:
    boards = load_content().boards
    by_name = {keyword(each.name): each for each in boards.values()} | boards
    if keyword(board) not in by_name:
        hint = did_you_mean(board, boards) or f"; the boards are {', '.join(boards)}"
        raise BadFile.at("", "", f'there is no board "{board}"{hint}')
    root = data_root()
    paths = [*_needed(by_name[keyword(board)].map.path), *root.glob("maps/*.tiled-project")]
    return {path.resolve().relative_to(root.resolve()): path.read_bytes() for path in paths}


def _needed(path: Path) -> Iterator[Path]:
    """A file, and all that Tiled opens with it."""
    yield path
    if path.suffix in _TAGS:
        for element in read_xml(path, _TAGS[path.suffix]).element.iter():
            if source := element.get("source") or element.get("template"):
                yield from _needed(path.parent / source)
