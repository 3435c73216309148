"""How the player likes the game to look, move and sound, and the file that remembers it."""

import secrets
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from stat import S_ISREG
from typing import Annotated, Any

from msgspec import DecodeError, Meta, Struct, ValidationError, convert, json, to_builtins

from game.paths import user_folder
from game.session.writing import replace_file

FORMAT = 1
_STAMP = "talisman_settings"
_MAX_BYTES = 2**20


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


class Settings(Struct):
    speed: Speed = Speed.NORMAL
    computer_speed: Speed = Speed.NORMAL
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    """Out of 100."""
    muted: bool = False
    text_size: TextSize = TextSize.NORMAL
    reduced_motion: bool = False
    full_screen: bool = False
    tips: bool = True
    tips_seen: tuple[str, ...] = ()
    chapters_done: tuple[str, ...] = ()
    """Of the tutorial."""


class _Found(Struct):
    """The keys of a file that can be used, known or not, and what is wrong with the rest."""

    keys: dict[str, Any]
    fault: str = ""
    newer: bool = False


def settings_file() -> Path:
    return user_folder() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, and what the player should be told about them. The file is only read."""
    path = settings_file()
    try:
        found = _read(path)
    except OSError as error:
        return Settings(), f"{path}: it cannot be read: {error.strerror}. The defaults are in use."
    if found.newer:
        outcome = "It is left as it is, so changes to the settings will not be remembered."
    else:
        outcome = "Defaults stand in for what cannot be read, and the file will be kept."
    return convert(found.keys, Settings), found.fault and f"{path}: {found.fault}. {outcome}"


def save_settings(settings: Settings) -> str:
    """Gives why they could not be saved, or nothing."""
    path = settings_file()
    try:
        found = _read(path)
        if found.newer:
            return f"The settings cannot be saved in {path}: {found.fault}."
        if found.fault:
            _keep_copy(path)
        keys = {_STAMP: FORMAT} | found.keys | to_builtins(settings)
        # Resolved, so that a link to a file kept elsewhere stays a link.
        replace_file(path.resolve(), json.format(json.encode(keys)) + b"\n")
    except OSError as error:
        return f"The settings cannot be saved in {path}: {error.strerror}."
    return ""


def _keep_copy(path: Path) -> None:
    replace_file(path.with_stem(f"settings-damaged-{secrets.token_hex(4)}"), path.read_bytes())


def _read(path: Path) -> _Found:
    with suppress(FileNotFoundError):
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise OSError(0, "it is not a file")
        if status.st_size > _MAX_BYTES:
            raise OSError(0, "it is too large to be a file of settings")
        return _decode(path.read_bytes())
    return _Found({})


def _decode(text: bytes) -> _Found:
    try:
        keys = json.decode(text.decode("utf-8-sig"), type=dict[str, Any])
    except (DecodeError, UnicodeError, RecursionError) as error:
        return _Found({}, f"it is damaged: {error if text.strip() else 'it is empty'}")
    stamp = keys.pop(_STAMP, None)
    if type(stamp) is not int or stamp < 1:
        return _Found({}, f'it is damaged: "{_STAMP}" should give the number of its format')
    faults = {name: fault for name, value in keys.items() if (fault := _misfit(name, value))}
    usable = {name: value for name, value in keys.items() if name not in faults}
    if stamp > FORMAT:
        formats = f"settings format {stamp}; this release reads up to {FORMAT}"
        return _Found(usable, f"it is from a newer release of the game ({formats})", newer=True)
    return _Found(usable, "; ".join(faults.values()))


def _misfit(name: str, value: object) -> str:
    try:
        convert({name: value}, Settings)
    except ValidationError:
        return f'"{name}" cannot be {json.encode(value).decode()[:40]}'
    return ""
