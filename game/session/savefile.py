"""The layout of a save: a header line, two slots of one size, then the journal's lines."""

from collections.abc import Sequence
from contextlib import suppress
from zlib import crc32

from msgspec import Struct, json
from msgspec.structs import replace

from game.content.listing import is_inside
from game.content.mods import Mod
from game.rules.engine import Position
from game.rules.events import Event
from game.session.recording import Frame
from game.session.session import Place

FORMAT = 2
MAX_BYTES = 128 * 2**20
MAX_HEADER_BYTES = 2**16
MAX_SLOT_BYTES = 2**22

Entry = Event | Frame | str
"""A line of the journal: an Event, the Frame of one, or the key of an answer."""

_encoder = json.Encoder()
_SLOT_OPENING = len(b'["01234567",')


class Stamp(Struct, frozen=True):
    """What the header of every format has."""

    talisman_save: int


class ModUsed(Struct, frozen=True):
    id: str
    name: str
    version: str
    folder: str
    checksum: int

    @classmethod
    def of(cls, mod: Mod) -> "ModUsed":
        checksum = 0
        files = mod.files() + sorted((mod.folder / "maps").glob("*.tmx"))
        for file in (file for file in files if is_inside(mod.folder, file) and file.is_file()):
            # A modder may move a file while playing, which must not stop the game being saved.
            with suppress(OSError):
                checksum = crc32(file.read_bytes(), checksum)
        folder = str(mod.source.resolve())
        return cls(mod.id, mod.manifest.name, mod.manifest.version, folder, checksum)


class Label(Struct, frozen=True):
    """Of a named save. `saved_at` is in seconds since 1970, and `picture` is a JPEG or nothing."""

    name: str
    saved_at: int
    picture: bytes = b""


class Header(Stamp, frozen=True):
    """`writer` is a random word, by which a window knows that the file is still its own."""

    release: str
    writer: str
    slot_bytes: int
    seed: int
    sets: tuple[str, ...]
    mods: tuple[ModUsed, ...]
    places: tuple[Place, ...]
    options: tuple[str, ...] = ()
    label: Label | None = None


class Slot(Struct, frozen=True):
    """One saved moment. Its part of the journal ends where its position's turn begins."""

    serial: int
    summary: str
    finished: bool
    players: tuple[str, ...]
    journal_bytes: int
    journal_checksum: int
    position: Position


def header_line(header: Header) -> bytes:
    """A picture for which there is no room is left out."""
    line = _encoder.encode(header) + b"\n"
    if len(line) > MAX_HEADER_BYTES and header.label and header.label.picture:
        return header_line(replace(header, label=replace(header.label, picture=b"")))
    return line


def relabelled(whole: bytes, label: Label) -> bytes:
    """The same save with another label. Each whole slot is sealed again, to cover it."""
    old = whole[: whole.index(b"\n") + 1]
    header = json.decode(old, type=Header)
    new, size = header_line(replace(header, label=label)), header.slot_bytes
    slots = [whole[start : start + size] for start in (len(old), len(old) + size)]
    sealed = [_padded(body, new, size) if (body := slot_body(s, old)) else s for s in slots]
    return b"".join([new, *sealed, whole[len(old) + 2 * size :]])


def journal_lines(entries: Sequence[Entry]) -> bytes:
    return _encoder.encode_lines(entries)


def slot_line(slot: Slot, header: bytes, size: int) -> bytes:
    """Padded to `size`, or longer if it does not fit. Its checksum covers the header too."""
    return _padded(_encoder.encode(slot), header, size)


def slot_body(line: bytes, header: bytes) -> bytes | None:
    """The JSON of a slot, unless it is torn or damaged."""
    sealed = line.rstrip()
    body = sealed[_SLOT_OPENING:-1]
    return body if sealed == _sealed(body, header) else None


def _padded(body: bytes, header: bytes, size: int) -> bytes:
    return _sealed(body, header).ljust(size - 1) + b"\n"


def _sealed(body: bytes, header: bytes) -> bytes:
    return b'["%08x",%b]' % (crc32(body, crc32(header)), body)
