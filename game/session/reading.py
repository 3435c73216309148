"""Reading a save's parts from a file that may be damaged, or no save at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from operator import or_
from os import SEEK_END
from pathlib import Path
from stat import S_ISREG
from typing import Any, BinaryIO
from zlib import crc32

from msgspec import DecodeError, Struct, json

from game.content.problems import BadFile
from game.rules.events import Event
from game.rules.registry import EVENTS
from game.session import savefile
from game.session.recording import Frame
from game.session.savefile import Header, Label, Slot, Stamp

_KINDS: list[Any] = [str, Frame, *EVENTS]
_journal_decoder = json.Decoder(reduce(or_, _KINDS))
_SIGNATURE = b'{"talisman_save":'
_CUT_SHORT = "it is cut short: the end of the save is missing"


class Saved(Struct, frozen=True):
    """The newest whole moment in a file. `damaged` if the other one was not whole."""

    header: Header
    slot: Slot
    events: list[Event]
    answers: list[str]
    damaged: bool
    frames: list[Frame] = []
    """Of the last so many Events. Format 1 has none."""


class _Unusable(Exception):
    """Its text is the cause, without the file's name."""


def read_save(path: Path) -> Saved:
    with _opened(path) as file:
        header, slots = _read_slots(file)
        journal = file.read()
        for slot in slots:
            part = journal[: slot.journal_bytes]
            if len(part) == slot.journal_bytes and crc32(part) == slot.journal_checksum:
                entries = _journal_decoder.decode_lines(part)
                events = [entry for entry in entries if isinstance(entry, Event)]
                answers = [entry for entry in entries if isinstance(entry, str)]
                frames = [entry for entry in entries if isinstance(entry, Frame)]
                if len(frames) > len(events):
                    raise _Unusable("it is damaged: its journal makes no sense")
                damaged = len(slots) < 2 or slot is not slots[0]
                return Saved(header, slot, events, answers, damaged, frames)
        short = len(journal) < slots[0].journal_bytes
        raise _Unusable(_CUT_SHORT if short else "it is damaged: its journal has been changed")


def read_whole(path: Path) -> bytes:
    """The bytes of a file that `read_save` does not refuse."""
    read_save(path)
    with _opened(path) as file:
        return file.read()


def read_label(path: Path) -> Label | None:
    with _opened(path) as file:
        return _decode_header(file.readline(savefile.MAX_HEADER_BYTES)).label


def read_front(path: Path) -> tuple[Header, Slot]:
    """The header and the newest slot, without the cost of the journal."""
    with _opened(path) as file:
        header, slots = _read_slots(file)
        if file.tell() + min(slot.journal_bytes for slot in slots) > file.seek(0, SEEK_END):
            raise _Unusable(_CUT_SHORT)
        return header, slots[0]


def peek(path: Path) -> Slot | None:
    """The newest slot, if any can be read."""
    try:
        return read_front(path)[1]
    except BadFile:
        return None


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """The open file. Whatever goes wrong in reading it becomes a BadFile."""
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise _Unusable("it is not a file")
        if not status.st_size:
            raise _Unusable("it is empty")
        if status.st_size > savefile.MAX_BYTES:
            raise _Unusable(f"it is too large to be a save: over {savefile.MAX_BYTES >> 20} MB")
        with path.open("rb") as file:
            yield file
    except _Unusable as error:
        raise BadFile.at(path, "", str(error)) from None
    except OSError as error:
        raise BadFile.at(path, "", f"it cannot be read: {error.strerror}") from None
    except RecursionError:
        raise BadFile.at(path, "", "it is damaged: its brackets are nested too deeply") from None
    except (DecodeError, UnicodeError) as error:
        raise BadFile.at(path, "", f"it is damaged: {error}") from None


def _read_slots(file: BinaryIO) -> tuple[Header, list[Slot]]:
    """The header, and the slots that are whole, newest first."""
    line = file.readline(savefile.MAX_HEADER_BYTES)
    header = _decode_header(line)
    lines = [file.read(header.slot_bytes) for _ in range(2)]
    if len(lines[1]) < header.slot_bytes:
        raise _Unusable(_CUT_SHORT)
    bodies = [savefile.slot_body(slot, line) for slot in lines]
    slots = [json.decode(body, type=Slot) for body in bodies if body]
    if not slots:
        raise _Unusable("it is damaged: neither of its two positions is whole")
    return header, sorted(slots, key=lambda slot: -slot.serial)


def _decode_header(line: bytes) -> Header:
    if not _SIGNATURE.startswith(line[: len(_SIGNATURE)]):
        raise _Unusable("it is not a Talisman save")
    if not line.endswith(b"\n") and len(line) < savefile.MAX_HEADER_BYTES:
        raise _Unusable(_CUT_SHORT)
    if (found := json.decode(line, type=Stamp).talisman_save) > savefile.FORMAT:
        raise _Unusable(
            f"it is from a newer release of the game (save format {found}; this release reads "
            f"up to {savefile.FORMAT}). Update the game to open it"
        )
    header = json.decode(line, type=Header)
    if found < 1 or not 0 < header.slot_bytes <= savefile.MAX_SLOT_BYTES:
        raise _Unusable("it is damaged: its first line makes no sense")
    return header
