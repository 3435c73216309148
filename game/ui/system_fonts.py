"""The machine's own fonts, for letters that the game's lack. None is sought until one is needed."""

import warnings
from functools import cache, lru_cache
from unicodedata import bidirectional

import pygame

_NO_LETTER = "\uffff"
_FAMILIES = (
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Segoe UI Symbol"),
    *("PingFang SC", "Hiragino Sans", "Apple SD Gothic Neo", "Arial Unicode MS"),
    *("DejaVu Sans", "Noto Sans", "Noto Sans CJK SC", "Noto Sans CJK JP"),
    *("Droid Sans Fallback", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei"),
)
_LEFTWARD = {"R": "Hebr", "AL": "Arab"}
PROBE_SIZE = 96


def has_letter(font: pygame.Font, letter: str) -> bool:
    """SDL measures a missing letter as the font's blank box, so that is what tells it."""
    return font.metrics(letter) != font.metrics(_NO_LETTER)


@cache
def _installed() -> list[str]:
    pygame.font.init()
    with warnings.catch_warnings(action="ignore"):  # of a machine that cannot list its fonts
        return [path for family in _FAMILIES if (path := pygame.font.match_font(family))]


@lru_cache(maxsize=32)
def system_font(path: str, size: int, script: str = "") -> pygame.Font:
    """With a `script`, it writes that from right to left."""
    font = pygame.Font(path, max(1, size))
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def leftward_script(text: str) -> str:
    return next((_LEFTWARD[way] for way in map(bidirectional, text) if way in _LEFTWARD), "")


def file_with(letter: str) -> str:
    """The first font file that has it, or nothing."""
    for path in _installed():
        try:
            if has_letter(system_font(path, PROBE_SIZE), letter):
                return path
        except (OSError, pygame.error):
            continue
    return ""
