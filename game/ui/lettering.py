"""Fonts, and text measured, wrapped and rendered in pixels. Text is never read as markup."""

from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from unicodedata import category, normalize

import pygame

from game.ui.system_fonts import PROBE_SIZE, file_with, has_letter, leftward_script, system_font
from game.ui.theme import Colour
from game.ui.typeface import made_plainer


class Face(Enum):
    TITLE = "fontpkg_cinzel", "Cinzel[wght].ttf"
    TEXT = "fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"
    BOLD = "fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"
    ITALIC = "fontpkg_alegreya_sans", "AlegreyaSans-Italic.ttf"


@cache
def _font_file(face: Face) -> bytes:
    package, name = face.value
    data = (files(package) / "files" / name).read_bytes()
    return data if face is Face.TITLE else made_plainer(data)


@lru_cache(maxsize=128)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(BytesIO(_font_file(face)), max(1, size))
    # Cinzel is a variable font, whose weight SDL cannot choose.
    loaded.bold = face is Face.TITLE
    return loaded


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _is_accent(letter: str) -> bool:
    return category(letter).startswith("M")


@lru_cache(maxsize=4096)
def _source(letters: str, face: Face) -> Face | str:
    """The face, or else the system's font file, that has a letter and its accents."""
    if letters.isascii():
        return face
    for own in (face, Face.BOLD):
        if all(has_letter(font(own, PROBE_SIZE), letter) for letter in letters):
            return own
    # The title face shows a missing letter as a box, where the others would leave a gap.
    return file_with(letters[0]) or Face.TITLE


def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    """The text in stretches, each with a font that can show it."""
    text = printable(text)
    if text.isascii():
        return [(font(face, size), text)]
    letters: list[str] = []
    for letter in normalize("NFC", text):
        # A space stays in a leftward run, or its words would be put in the wrong order.
        joins = letters and (_is_accent(letter) or (letter == " " and leftward_script(letters[-1])))
        letters.append((letters.pop() if joins else "") + letter)
    runs = []
    for source, stretch in groupby(letters, lambda one: _source(one, face)):
        run = "".join(stretch)
        if isinstance(source, Face):
            runs.append((font(source, size), run))
        else:
            words = run.rstrip()
            runs.append((system_font(source, size * 7 // 8, leftward_script(run)), words))
            runs.append((font(face, size), run[len(words) :]))
    return runs


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    return sum(used.size(run)[0] for used, run in _runs(text, face, size))


@lru_cache(maxsize=1024)
def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    if not width(text, face, size):
        return pygame.Surface((0, 0))
    own, runs = font(face, size), _runs(text, face, size)
    if len(runs) == 1 and runs[0][0] is own:
        return own.render(runs[0][1], True, colour)
    # As much is spared below as above, so that the line is centred as any other is.
    spare, x = size // 4, 0
    line = pygame.Surface((width(text, face, size), own.get_height() + 2 * spare), pygame.SRCALPHA)
    for used, run in runs:
        if used.size(run)[0]:
            top = spare + own.get_ascent() - used.get_ascent()
            line.blit(used.render(run, True, colour), (x, top), None, pygame.BLEND_RGBA_MAX)
        x += used.size(run)[0]
    return line


def _fitting(text: str, face: Face, size: int, room: int, tail: str = "") -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), room)
    while low < high:
        middle = (low + high + 1) // 2
        fits = width(text[:middle] + tail, face, size) <= room
        low, high = (middle, high) if fits else (low, middle - 1)
    while 0 < low < len(text) and _is_accent(text[low]):
        low -= 1
    return low


@lru_cache(maxsize=4096)
def largest(text: str, face: Face, most: int, least: int, room: int) -> int:
    """The size at which one line fits, or else the `least`."""
    while most > least and width(text[:300], face, most) > room:
        most -= 1
    return most


@lru_cache(maxsize=2048)
def shorten(text: str, face: Face, size: int, room: int) -> str:
    if len(text) <= room and width(text, face, size) <= room:
        return text
    return text[: _fitting(text, face, size, room, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}" if line else word
            if width(longer, face, size) <= room:
                line = longer
                continue
            lines += [line] if line else []
            while (cut := max(1, _fitting(word, face, size, room))) < len(word):
                lines.append(word[:cut])
                word = word[cut:]
            line = word
        lines.append(line)
    return tuple(lines)
