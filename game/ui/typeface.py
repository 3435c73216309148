"""Two changes to Alegreya Sans, made in memory because pygame has no setting for either.

Its old-style 0 reads as the letter o, so the digits are pointed at its lining figures. Its space
is so narrow that words run together, so that is widened.
"""

from struct import pack_into, unpack_from

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACE_EMS = 0.26
_STANDARD_NAMES = 258  # glyph names that a `post` table does not spell out


def made_plainer(font: bytes) -> bytes:
    """A font that is laid out in any other way comes back as it is."""
    records = (unpack_from(">4s4xII", font, 12 + 16 * n) for n in range(_word(font, 4)))
    tables = {tag: (start, length) for tag, start, length in records}
    glyphs = _glyphs(font, *tables[b"post"])
    patched = bytearray(font)
    for value, name in enumerate(_DIGITS):
        if glyph := glyphs.get(f"{name}.lf".encode()):
            for entry in _entries(font, tables[b"cmap"][0], ord(str(value))):
                pack_into(">H", patched, entry, glyph)
    advance = round(_SPACE_EMS * _word(font, tables[b"head"][0] + 18))
    for entry in _entries(font, tables[b"cmap"][0], ord(" ")):
        if (glyph := _word(font, entry)) < _word(font, tables[b"hhea"][0] + 34):
            pack_into(">H", patched, tables[b"hmtx"][0] + 4 * glyph, advance)
    return bytes(patched)


def _word(font: bytes, at: int) -> int:
    return int.from_bytes(font[at : at + 2])


def _glyphs(font: bytes, post: int, length: int) -> dict[bytes, int]:
    if _word(font, post) != 2:
        return {}
    count = _word(font, post + 32)
    names, at = [], post + 34 + 2 * count
    while at < post + length:
        names.append(font[at + 1 : at + 1 + font[at]])
        at += 1 + font[at]
    indexes = (_word(font, post + 34 + 2 * glyph) - _STANDARD_NAMES for glyph in range(count))
    return {names[index]: glyph for glyph, index in enumerate(indexes) if index >= 0}


def _entries(font: bytes, cmap: int, code: int) -> list[int]:
    """Where the character maps of format 4 list the glyph of `code`."""
    found = []
    for number in range(_word(font, cmap + 2)):
        table = cmap + unpack_from(">I", font, cmap + 8 + 8 * number)[0]
        span = _word(font, table + 6) if _word(font, table) == 4 else 0
        for ends in range(table + 14, table + 14 + span, 2):
            starts, deltas, offsets = (ends + 2 + span * n for n in (1, 2, 3))
            first, offset = _word(font, starts), _word(font, offsets)
            if first <= code <= _word(font, ends) and offset and not _word(font, deltas):
                found.append(offsets + offset + 2 * (code - first))
    return found
