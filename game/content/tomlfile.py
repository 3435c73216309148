"""Reading a TOML file as people really save them."""

import codecs
import tomllib
from pathlib import Path
from typing import Any

from game.content.limits import MAX_TOML_BYTES as MAX_BYTES
from game.content.problems import BadFile

_PASTED = {
    ("“", "”", "‘", "’"): 'curly quotes, where TOML needs straight ones (")',
    ("\N{NO-BREAK SPACE}",): "no-break spaces, where TOML needs plain ones",
    ("```",): "``` lines, which are no part of TOML",
}
"""What comes along unseen when text is copied from a web page or a word processor."""


def read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadFile.at(path, "", f"it is larger than {MAX_BYTES >> 20} MB")
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise BadFile.at(path, "", f"it cannot be read: {error.strerror}") from None
    if not text.strip():
        raise BadFile.at(path, "", "it is empty")
    if "\0" in text:
        raise BadFile.at(path, "", "it is not a text file; save it as plain UTF-8 text")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadFile.at(path, "", "its brackets are nested too deeply") from None
    except ValueError as error:
        hints = (words for marks, words in _PASTED.items() if any(mark in text for mark in marks))
        hint = "".join(f"; it has {words}" for words in hints)
        raise BadFile.at(path, "", f"it is not valid TOML: {error}{hint}") from None


def decode_text(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
