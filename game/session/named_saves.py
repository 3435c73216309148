"""Saves that the player names. A name is kept inside its file, and never makes the file's name."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.problems import BadFile
from game.session.reading import read_front, read_label, read_whole
from game.session.savefile import Label, Slot, relabelled
from game.session.saves import AUTOSAVES, fresh_path, is_autosave, saves_like
from game.session.session import Session
from game.session.writing import replace_file, write_whole

LONGEST_NAME = 100
_NAMED = "save-*.talisman"


class Listed(Struct, frozen=True):
    """What a list shows of a save. An autosave has no name and no picture."""

    label: Label
    slot: Slot


def every_save() -> list[Path]:
    """Newest first, with any that the player has copied in. No file is opened."""
    return saves_like("*.talisman")


def is_named(path: Path) -> bool:
    """Of a file in the folder of saves."""
    return not path.match(AUTOSAVES)


def listed(path: Path) -> Listed:
    """Raises BadFile. The journal is not read, so a fault there is found only on loading."""
    header, slot = read_front(path)
    with _reporting(path, "it cannot be read"):
        label = header.label or Label(path.stem * is_named(path), int(path.stat().st_mtime))
    return Listed(replace(label, name=tidy(label.name)), slot)


def tidy(name: str) -> str:
    """On one line, with no spaces at its ends. It may come out empty."""
    words = "".join(letter if letter.isprintable() else " " for letter in name).split()
    return " ".join(words)[:LONGEST_NAME].rstrip()


def namesake(name: str) -> Path | None:
    """The newest save of that name."""
    for path in filter(is_named, every_save()):
        with suppress(BadFile):
            if (label := read_label(path)) and label.name == tidy(name):
                return path
    return None


def save_as(session: Session, name: str, picture: bytes = b"", over: Path | None = None) -> Path:
    """In a new file, unless `over` is to be replaced. Raises BadFile."""
    path = over or fresh_path(_NAMED)
    with _reporting(path.parent, "the game cannot be saved there"):
        write_whole(path, session, Label(tidy(name), int(time.time()), picture))
    return path


def rename(path: Path, name: str) -> Path:
    """An autosave becomes a named save, in another file. Raises BadFile."""
    label, whole = replace(listed(path).label, name=tidy(name)), read_whole(path)
    target = fresh_path(_NAMED) if is_autosave(path) else path
    with _reporting(path, "it cannot be renamed"):
        before = path.stat()
        replace_file(target, relabelled(whole, label))
    with suppress(OSError):  # it keeps its place in the list, where the disk allows
        os.utime(target, ns=(before.st_atime_ns, before.st_mtime_ns))
    if target != path:
        delete(path)
    return target


def delete(path: Path) -> None:
    """Raises BadFile."""
    with _reporting(path, "it cannot be deleted"):
        path.unlink(missing_ok=True)


@contextmanager
def _reporting(path: Path, failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile.at(path, "", f"{failure}: {error.strerror or error}") from None
