"""Fonts, and text measured, wrapped and rendered in pixels. Text is never read as markup."""

from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

import pygame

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


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: int) -> int:
    return font(face, size).size(printable(text))[0]


@lru_cache(maxsize=1024)
def render(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    if not width(text, face, size):
        return pygame.Surface((0, 0))
    return font(face, size).render(printable(text), True, colour)


def _fitting(text: str, face: Face, size: int, room: int, tail: str = "") -> int:
    """How many of the first characters fit."""
    low, high = 0, min(len(text), room)
    while low < high:
        middle = (low + high + 1) // 2
        fits = width(text[:middle] + tail, face, size) <= room
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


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
