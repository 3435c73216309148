"""Pictures and smooth shapes, rasterised at the size shown and kept."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.content.listing import Stamp, stamp_of
from game.content.problems import BadFile
from game.content.tiled.model import Picture
from game.paths import data_root
from game.rules.definitions import Thing
from game.ui import theme
from game.ui.board.pictures import Bitmap, Drawing, Pictures
from game.ui.shelf import MEGABYTE, Shelf, shelved
from game.ui.theme import Colour

Size = tuple[int, int]
Crop = tuple[float, float, float]
"""The point of a picture to keep in the middle, as fractions, and how far to zoom in on it."""

WHOLE: Crop = (0.5, 0.5, 1)
UPPER: Crop = (0.5, 0.355, 1)
HEAD: Crop = (0.5, 0.355, 1.67)
_OVERSAMPLE = 4
_WIDE_CURVE = 80  # pixels of radius, from which that would take more than a frame
_pictures = Shelf(12 * MEGABYTE)


def clear(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


@cache
def _edition(path: str) -> Stamp:
    """Part of the key of all that is kept of a file, so that an edit is drawn afresh."""
    return stamp_of(path)


def look_again() -> None:
    """From now on, pictures that have been edited are shown as they now are."""
    _edition.cache_clear()


@lru_cache(maxsize=512)
def _opened(path: str, _: Stamp) -> Bitmap | Drawing | None:
    """A picture that cannot be read is left blank in play; `talisman check` names it."""
    try:
        return Pictures()[Picture(Path(path))]
    except BadFile:
        return None


def _load(path: str, size: Size, crop: Crop | None = None) -> pygame.Surface:
    """With a `crop`, the picture is scaled to fill `size` and cut to it."""
    if (opened := _opened(path, _edition(path))) is None:
        return clear(size)
    window = whole = pygame.Rect((0, 0), opened.size)
    if crop:
        window = pygame.Rect((0, 0), size).fit(whole).scale_by(1 / crop[2])
        window.center = round(whole.w * crop[0]), round(whole.h * crop[1])
        window = window.clamp(whole) if window else whole
    try:
        return opened.draw((window.x, window.y, window.w, window.h), size)
    except BadFile:
        return clear(size)


def _key(thing: Thing, size: Size, crop: Crop) -> tuple[object, ...]:
    return thing.art, thing.backdrop, _edition(thing.art), _edition(thing.backdrop), size, crop


def is_drawn(thing: Thing, size: Size, crop: Crop = WHOLE) -> bool:
    return _pictures.get(_key(thing, size, crop)) is not None


def picture(thing: Thing, size: Size, crop: Crop = WHOLE) -> pygame.Surface:
    """A thing's figure over its backdrop. One with no picture gets a blank easel."""
    key = _key(thing, size, crop)
    if (found := _pictures.get(key)) is not None:
        return found
    surface = backdrop(thing.backdrop, size, crop).copy()
    if thing.art:
        surface.blit(_load(thing.art, size, crop), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    else:
        easel = icon("unpictured", max(1, min(size) * 2 // 3))
        surface.blit(easel, easel.get_rect(center=surface.get_rect().center))
    return _pictures.put(key, surface)


def backdrop(path: str, size: Size, crop: Crop = WHOLE) -> pygame.Surface:
    return _backdrop(path, _edition(path), size, crop)


@shelved(6)
def _backdrop(path: str, _: Stamp, size: Size, crop: Crop) -> pygame.Surface:
    surface = clear(size)
    surface.fill(theme.RAISED)
    if path:
        surface.blit(_load(path, size, crop), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    return surface


def figure(path: str, size: Size, crop: Crop = WHOLE) -> pygame.Surface:
    """One layer of a picture on its own, in premultiplied pixels."""
    return _figure(path, _edition(path), size, crop)


@shelved(12)
def _figure(path: str, _: Stamp, size: Size, crop: Crop) -> pygame.Surface:
    return _load(path, size, crop) if path else clear(size)


def interface_path(name: str) -> str:
    return str(data_root() / "assets" / "ui" / f"{name}.svg")


@shelved(4)
def icon(name: str, side: int, tint: Colour | None = None) -> pygame.Surface:
    surface = clear((side, side))
    # The map's loader gives premultiplied pixels, and an icon is blitted like any other surface.
    drawn = pygame.image.load_sized_svg(interface_path(name), (side, side))
    surface.blit(drawn, (0, 0))
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=1)
def landscape(size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    surface.fill(theme.NIGHT)
    surface.blit(_load(interface_path("title"), size, WHOLE), (0, 0))
    return surface


@shelved(4)
def _corners(radius: int, fill: Colour | None, edge: Colour | None, line: int) -> pygame.Surface:
    fine = _OVERSAMPLE if radius < _WIDE_CURVE else _OVERSAMPLE // 2
    side = (2 * radius + 1) * fine
    large = clear((side, side))
    # Smooth scaling mixes in the colour of clear pixels, so they take the shape's own.
    large.fill((*(edge or fill or theme.NIGHT)[:3], 0))
    bounds, rounding = large.get_rect(), radius * fine
    if fill:
        pygame.draw.rect(large, fill, bounds, 0, rounding)
    if edge:
        pygame.draw.rect(large, edge, bounds, line * fine, rounding)
    return pygame.transform.smoothscale(large, (2 * radius + 1, 2 * radius + 1))


@shelved(26)
def rounded(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None = None, line: int = 1
) -> pygame.Surface:
    """A rounded box with smooth corners: those of a small one, pulled apart."""
    radius = max(0, min(radius, (min(size) - 1) // 2))
    small, surface = _corners(radius, fill, edge, line), clear(size)

    def cuts(length: int) -> list[tuple[int, int, int, int]]:
        middle = (radius, 1, radius, length - 2 * radius)
        return [(0, radius, 0, radius), middle, (radius + 1, radius, length - radius, radius)]

    for left, across, x, width in cuts(size[0]):
        for top, down, y, height in cuts(size[1]):
            piece = small.subsurface(left, top, across, down)
            if piece.size == (1, 1):
                surface.fill(piece.get_at((0, 0)), (x, y, width, height))
            elif width and height:
                piece = pygame.transform.scale(piece, (width, height))
                surface.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    return surface


def masked(surface: pygame.Surface, radius: int) -> pygame.Surface:
    """A copy with its corners rounded off."""
    copy = clear(surface.size)
    copy.blit(surface, (0, 0))
    mask = rounded(surface.size, radius, (255, 255, 255))
    copy.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
