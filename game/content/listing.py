"""What is in a folder, less what editors and operating systems leave there."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.content.limits import MAX_FILES, MAX_FOLDER_DEPTH
from game.content.problems import BadFile

_SYSTEM_NAMES = ("__macosx", "thumbs.db", "desktop.ini")
_BACKUP_ENDS = ("~", ".bak", ".tmp", ".swp", ".orig", ".tiled-session")

Stamp = tuple[int, ...]
"""Differs once a file has been saved again. Empty for a file that is not there."""


def is_litter(name: str) -> bool:
    name = name.lower()
    return name.startswith((".", "~", "#")) or name.endswith(_BACKUP_ENDS) or name in _SYSTEM_NAMES


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """By name. A folder that is missing or cannot be read has none."""
    try:
        with os.scandir(folder) as found:
            return sorted((e for e in found if not is_litter(e.name)), key=lambda e: e.name)
    except (OSError, ValueError):
        return []


def files_below(folder: Path) -> Iterator[str]:
    """The path of everything in it but folders. A link is given, and not followed."""
    pending, count = [(folder, 0)], 0
    while pending:
        here, depth = pending.pop()
        if depth > MAX_FOLDER_DEPTH:
            raise BadFile.at(here, "", f"it lies more than {MAX_FOLDER_DEPTH} folders deep")
        for entry in entries(here):
            if (count := count + 1) > MAX_FILES:
                raise BadFile.at(folder, "", f"it holds more than {MAX_FILES} files")
            if entry.is_dir(follow_symlinks=False):
                pending.append((Path(entry.path), depth + 1))
            else:
                yield entry.path


def stamp_of(path: Path | str) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 (making a Path costs more than the call)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class Finder:
    """Finds files whatever the letter case or kind of slash, listing each folder only once."""

    def __init__(self) -> None:
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}

    def find(self, root: Path, folder: str, name: str) -> Path | None:
        """A file below one of `root`'s folders, and truly inside `root` once links are followed."""
        parts = [part.strip() for part in name.replace("\\", "/").split("/") if part != "."]
        return self.below(root, [folder, *parts]) or (
            self.below(root, parts) if len(parts) > 1 and _folded(parts[0]) == folder else None
        )

    def names(self, root: Path, folder: str) -> list[str]:
        """Of the files below that folder, as a mod would write them."""
        top = self._listing(str(root)).get(folder)
        if top is None or top.is_symlink():
            return []
        start = len(top.path) + 1
        return [_folded(path[start:]).replace("\\", "/") for path in files_below(Path(top.path))]

    def below(self, root: Path, parts: Sequence[str]) -> Path | None:
        here, linked = str(root), False
        for part in parts:
            if (entry := self._listing(here).get(_folded(part))) is None:
                return None
            here = entry.path
            if (linked := linked or entry.is_symlink()) and not is_inside(root, Path(here)):
                return None
        return Path(here) if os.path.isfile(here) else None  # noqa: PTH113 (it never raises)

    def _listing(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            self._listings[folder] = {_folded(e.name): e for e in reversed(entries(Path(folder)))}
        return self._listings[folder]


def is_inside(folder: Path, path: Path) -> bool:
    """Once links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _folded(name: str) -> str:
    """A Mac stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", name).lower()
