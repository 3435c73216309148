"""Writing a save so that a kill at any instant leaves a whole position in it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from game.session import savefile
from game.session.release import VERSION
from game.session.savefile import Header, Label, ModUsed, Slot
from game.session.session import Session

_LEAST_SLOT_BYTES = 2**14


class Written(Struct, frozen=True):
    """What a file holds after a write, so that the next need not read it."""

    header: bytes = b""
    slot_bytes: int = 0
    serial: int = 0
    events: int = 0
    answers: int = 0
    journal_bytes: int = 0
    journal_checksum: int = 0

    def slot_at(self, number: int) -> int:
        return len(self.header) + number * self.slot_bytes

    @property
    def end(self) -> int:
        return self.slot_at(2) + self.journal_bytes


class TakenOver(Exception):
    """Another window has written the file since this one did."""


def write_whole(path: Path, session: Session, label: Label | None = None) -> Written:
    written, slot, journal = _progress(Written(), session)
    size = max(_LEAST_SLOT_BYTES, 2 * len(savefile.slot_line(slot, b"", 0)))
    header = savefile.header_line(_header(session, size, label))
    replace_file(path, header + 2 * savefile.slot_line(slot, header, size) + journal)
    return replace(written, header=header, slot_bytes=size)


def replace_file(path: Path, whole: bytes) -> None:
    """Write a new file beside `path`, then put it in its place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(whole)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_more(path: Path, session: Session, last: Written) -> Written:
    """Add to the journal, and only then overwrite the older slot, which refers to it."""
    written, slot, journal = _progress(last, session)
    line = savefile.slot_line(slot, last.header, last.slot_bytes)
    with suppress(FileNotFoundError), path.open("r+b") as file:
        if file.read(len(last.header)) != last.header:
            raise TakenOver
        only_grew = written.events >= last.events and written.answers >= last.answers
        if only_grew and len(line) == last.slot_bytes and file.seek(0, os.SEEK_END) >= last.end:
            for offset, part in (last.end, journal), (last.slot_at(slot.serial % 2), line):
                file.seek(offset)
                file.write(part)
                file.flush()
            return written
    return write_whole(path, session)


def _progress(last: Written, session: Session) -> tuple[Written, Slot, bytes]:
    """The slot to write, and the journal's new lines. Loading replays the turn in progress."""
    position = session.engine.position()
    events = len(session.journal) - len(session.engine.turn_events)
    answers = len(session.answers) - len(position.answers)
    frames = session.recording.between(last.events, events) if session.recording else []
    journal = savefile.journal_lines(
        [*session.journal[last.events : events], *frames, *session.answers[last.answers : answers]]
    )
    serial = last.serial + 1
    length, checksum = last.journal_bytes + len(journal), crc32(journal, last.journal_checksum)
    players = tuple(session.players)
    slot = Slot(serial, summary_of(session), session.over, players, length, checksum, position)
    written = Written(last.header, last.slot_bytes, serial, events, answers, length, checksum)
    return written, slot, journal


def summary_of(session: Session) -> str:
    game = session.engine.game
    names = [game.title(seat) for seat in range(len(game.state.seats))]
    return f"Round {max(session.round, 1)} · {', '.join(names)}"


def _header(session: Session, slot_bytes: int, label: Label | None) -> Header:
    return Header(
        talisman_save=savefile.FORMAT,
        release=VERSION,
        writer=secrets.token_hex(8),
        slot_bytes=slot_bytes,
        seed=session.seed,
        sets=tuple(session.content.sets),
        mods=tuple(ModUsed.of(mod) for mod in session.content.mods if not mod.shipped),
        places=session.places,
        options=session.content.options,
        label=label,
    )
