"""Reading a TOML file as people really save them."""

import codecs
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, TypeVar

from msgspec import ValidationError, convert

from game.content.limits import MAX_KEY_PARTS, MAX_TOML_BYTES
from game.content.problems import BadFile

T = TypeVar("T")

_PASTED = {
    ("“", "”", "‘", "’"): 'curly quotes, where TOML needs straight ones (")',
    ("\N{NO-BREAK SPACE}",): "no-break spaces, where TOML needs plain ones",
    ("```",): "``` lines, which are no part of TOML",
}
"""What comes along unseen when text is copied from a web page or a word processor."""

_MENDS = {
    "Cannot overwrite a value": "that field is given twice; keep one, or add the missing [heading]",
    "Cannot declare": "keep one, or give this another id",
    "at the end of a table declaration": "a heading is like [card.my_card], with no spaces",
    "Expected '=' after a key": "write field = value, or start a note with #",
    "Illegal character '\\n'": 'close the quotes, or put text of several lines between """',
    "Unclosed inline table": "put a comma between fields, and } after the last",
    "Unclosed array": "put a comma between items, and ] after the last",
}
"""By the parser's words, which say what it met and not what to do."""

_TOKENS = re.compile(
    r"""(?P<file>\b(?:art|backdrop|map)[ \t]*=[ \t]*"(?!"")[^"\n]*")"""
    r"|(?P<flag>=[ \t]*(?:true|false)\b)"
    # Text and notes are matched only so that nothing is looked for inside them.
    r'''|"""(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z)|"(?:[^"\\\n]|\\[^\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.IGNORECASE | re.DOTALL,
)
_BACKSLASHES = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")
_LINE = re.compile(r"at line (\d+)")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    if not text.strip():
        raise BadFile.at(path, "", "it is empty")
    return parse_toml(path, text)


def read_as(kind: type[T], path: Path) -> T:
    """For the game's own files. A mod's go through `decoding`, which suggests mends."""
    try:
        return convert(read_toml(path), kind)
    except ValidationError as error:
        raise BadFile.at(path, "", str(error)) from None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_TOML_BYTES + 1)
    except OSError as error:
        raise BadFile.at(path, "", f"it cannot be read: {error.strerror}") from None
    if len(raw) > MAX_TOML_BYTES:
        raise BadFile.at(path, "", f"it is larger than {MAX_TOML_BYTES >> 20} MB; split it up")
    text = decode_text(raw)
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadFile.at(path, "", "it is not a text file; save it as plain UTF-8 text")
    return text


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    # The parser's time and memory grow with the square of a dotted key's length.
    bare = _TOKENS.sub("", text)
    if any(key.count(".") >= MAX_KEY_PARTS for key in re.split(r"[\n=,]", bare)):
        raise BadFile.at(path, "", "its keys are nested too deeply")
    try:
        return tomllib.loads(_TOKENS.sub(_as_meant, text))
    except RecursionError:
        raise BadFile.at(path, "", "its brackets are nested too deeply") from None
    except ValueError as error:
        message = f"it is not valid TOML: {error}{_hint(text, bare, str(error))}"
        raise BadFile.at(path, "", message) from None


def _as_meant(token: re.Match[str]) -> str:
    """TOML would take the backslash in a Windows path for an escape, and refuses `True`."""
    if token["file"]:
        return _BACKSLASHES.sub("/", token[0])
    return token[0].lower() if token["flag"] else token[0]


def _hint(text: str, bare: str, error: str) -> str:
    """Curly quotes are no fault inside text, unless they are on the line that failed."""
    found = _LINE.search(error)
    line = text.split("\n")[int(found[1]) - 1] if found else text
    pasted = [words for marks, words in _PASTED.items() if any(m in line + bare for m in marks)]
    if pasted:
        return "".join(f"; it has {words}" for words in pasted)
    if found and re.match(r"[^=]*=\s*[^\W\d]", line) and "Invalid value" in error:
        return '; text goes in straight quotes (")'
    if found and _leaves_a_brace_open(line) and "Illegal character" not in error:
        return "; whatever is between { and } must stay on one line"
    return next((f"; {mend}" for words, mend in _MENDS.items() if words in error), "")


def _leaves_a_brace_open(line: str) -> bool:
    bare = _TOKENS.sub("", line)
    return bare.count("{") > bare.count("}")


def decode_text(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    elif raw[:8:2] == bytes(4) or raw[1:8:2] == bytes(4):
        text = raw.decode("utf-16-le" if raw[0] else "utf-16-be", errors="replace")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = unicodedata.normalize("NFC", text.replace("\N{BYTE ORDER MARK}", ""))
    return text.replace("\r\n", "\n").replace("\r", "\n")
