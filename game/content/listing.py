"""What is in a folder, less what editors and operating systems leave there."""

import os
from collections.abc import Iterator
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
