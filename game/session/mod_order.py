"""The file that remembers which of the player's mods are on, and their order."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec import DecodeError, Struct, json

from game.content.problems import BadFile
from game.content.tomlfile import decode_text
from game.paths import user_folder
from game.session.writing import replace_file

FORMAT = 1
_MAX_BYTES = 2**20


class Choice(Struct, frozen=True):
    """`file` is the name of a folder or zip in the mods folder."""

    file: str
    on: bool


class _Stamp(Struct, frozen=True):
    talisman_mods: int


class _Order(_Stamp, frozen=True):
    mods: tuple[Choice, ...]


class _Damaged(Exception):
    pass


def order_file() -> Path:
    return user_folder() / "mods.json"


def load_order() -> tuple[tuple[Choice, ...], str]:
    """The choices, and what the player should be told about them. The file is only read."""
    try:
        return _read(), ""
    except _Damaged:
        fault = f"{order_file()}: it is damaged, and a copy will be kept"
    except BadFile as error:
        fault = str(error)
    return (), f"{fault}. Every mod is switched off."


def save_order(choices: Sequence[Choice]) -> None:
    """Raises BadFile rather than write over what a newer release has left."""
    path = order_file()
    try:
        try:
            _read()
        except _Damaged:
            replace_file(path.with_stem(f"mods-damaged-{secrets.token_hex(4)}"), path.read_bytes())
        whole = json.format(json.encode(_Order(FORMAT, tuple(choices))))
        replace_file(path.resolve(), whole + b"\n")
    except OSError as error:
        raise BadFile.at(path, "", f"it cannot be written: {error.strerror}") from None


def _read() -> tuple[Choice, ...]:
    path = order_file()
    try:
        if not path.exists():
            return ()
        if not path.is_file() or path.stat().st_size > _MAX_BYTES:
            raise BadFile.at(path, "", "it is not a list of mods; move it away")
        text = decode_text(path.read_bytes())
        if (found := json.decode(text, type=_Stamp).talisman_mods) > FORMAT:
            formats = f"mods format {found}; this release reads up to {FORMAT}"
            raise BadFile.at(path, "", f"it is from a newer release of the game ({formats})")
        return json.decode(text, type=_Order).mods
    except OSError as error:
        raise BadFile.at(path, "", f"it cannot be read: {error.strerror}") from None
    except (DecodeError, UnicodeError, RecursionError):
        raise _Damaged from None
