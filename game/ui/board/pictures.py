"""Decodes a map's pictures at the size they are shown.

Every surface here has premultiplied alpha, so that scaling puts no dark fringe round a shape.
"""

import re
import struct
from collections.abc import Container
from contextlib import suppress
from io import BytesIO
from math import sqrt
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

import pygame

from game.content.problems import BadFile
from game.content.tiled.files import read_bytes, read_xml
from game.content.tiled.limits import MAX_BITMAP_BYTES, MAX_MAP_PIXELS
from game.content.tiled.model import Area, Picture

MAX_PICTURE_AREA = 8192 * 8192  # in pixels, both as stored and as shown

_LENGTH = re.compile(r"\s*([0-9.e+]+)\s*(px|pt|pc|mm|cm|in|)\s*")
# Tiled's SVG library counts 90 pixels to the inch, and takes points and picas as pixels.
_PIXELS_PER_UNIT = {"in": 90, "cm": 90 / 2.54, "mm": 90 / 25.4}
_GEOMETRY = re.compile(r"d|points|.*[tT]ransform|[cfr]?[xy][12]?|r|.*width|height|.*dash.*")
_VAST_NUMBER = re.compile(r"[\d.][eE]\+?0*[1-9]\d|(?<![\d.])\d{10}")
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_NOT_A_PICTURE = "is damaged or is not a picture; save it again as PNG, JPEG or SVG"


class Bitmap:
    """A PNG or a JPEG."""

    def __init__(self, picture: Picture) -> None:
        self._path = picture.path
        content = read_bytes(picture.path, MAX_BITMAP_BYTES)
        _require_bearable(picture.path, stated_size(picture.path, content))
        decoded = _decode(picture.path, content)
        self.size = decoded.get_size()
        self._surface = _with_alpha(decoded)
        if picture.transparent:
            keyed = pygame.mask.from_threshold(self._surface, picture.transparent, (1, 1, 1, 255))
            keyed.to_surface(self._surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
        self._surface = self._surface.premul_alpha()

    def draw(self, area: Area, size: tuple[int, int]) -> pygame.Surface:
        """A new surface of `size` that shows `area`."""
        _require_bearable(self._path, size)
        return pygame.transform.smoothscale(self._surface.subsurface(area), size)


class Drawing:
    """An SVG. SDL draws whatever it can of a broken one, so it is first checked as XML."""

    def __init__(self, picture: Picture) -> None:
        self._path = picture.path
        root = read_xml(picture.path, "svg").element
        _require_modest_numbers(picture.path, root)
        try:
            box = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
            width = _length(root, "width") or box[2]
            height = _length(root, "height") or box[3]
            self.size = round(width), round(height)
            self._left, self._top, self._width, self._height = box or [0.0, 0.0, width, height]
            measurable = min(*self.size, self._width, self._height) > 0
        except (ValueError, IndexError, OverflowError):
            measurable = False
        if not measurable or max(self.size) > MAX_MAP_PIXELS:
            message = f"give its <svg> a width and a height from 1 to {MAX_MAP_PIXELS} pixels"
            raise BadFile.at(picture.path, "", f"has no usable size; {message}")
        for name in ("width", "height", "viewBox", "preserveAspectRatio"):
            root.attrib.pop(name, None)
        self._unframed = tostring(root).removeprefix(b"<svg")

    def draw(self, area: Area, size: tuple[int, int]) -> pygame.Surface:
        """A new surface of `size` that shows `area`."""
        return self.part(area, size, pygame.Rect((0, 0), size))

    def part(self, area: Area, size: tuple[int, int], window: pygame.Rect) -> pygame.Surface:
        """Only that `window` of what `draw` gives, for only its share of the work."""
        _require_bearable(self._path, size)
        across, down = area[2] / size[0], area[3] / size[1]
        left, top = area[0] + window.x * across, area[1] + window.y * down
        shown, stretch = (left, top, window.w * across, window.h * down), down / across
        if 0.9 < stretch < 1.1:
            return self._rasterise(shown, window.size)
        # SDL cannot stretch a stroke more one way than the other.
        even = max(1, round(window.w / sqrt(stretch))), max(1, round(window.h * sqrt(stretch)))
        return pygame.transform.smoothscale(self._rasterise(shown, even), window.size)

    def _rasterise(
        self, area: tuple[float, float, float, float], size: tuple[int, int]
    ) -> pygame.Surface:
        """Asks for the exact size, as a fitted one leaves a half-covered row that is a seam."""
        across, down = self._width / self.size[0], self._height / self.size[1]
        left, top = self._left + area[0] * across, self._top + area[1] * down
        frame = (
            f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
            f'viewBox="{left} {top} {area[2] * across} {area[3] * down}"'
        )
        return _with_alpha(_decode(self._path, frame.encode() + self._unframed)).premul_alpha()


def _length(root: Element, name: str) -> float:
    match = _LENGTH.fullmatch(root.get(name, ""))
    return float(match[1]) * _PIXELS_PER_UNIT.get(match[2], 1) if match else 0


class Pictures:
    """Opens each picture once."""

    def __init__(self) -> None:
        self._opened: dict[Picture, Bitmap | Drawing] = {}

    def only(self, files: Container[Path]) -> "Pictures":
        kept = Pictures()
        kept._opened = {each: opened for each, opened in self._opened.items() if each.path in files}
        return kept

    def __getitem__(self, picture: Picture) -> Bitmap | Drawing:
        if picture not in self._opened:
            kind = Drawing if picture.path.suffix.lower() == ".svg" else Bitmap
            self._opened[picture] = kind(picture)
        return self._opened[picture]


def stated_size(path: Path, content: bytes) -> tuple[int, int]:
    """A bitmap's size from its header, since a small file can unpack to gigabytes."""
    with suppress(struct.error):
        if content.startswith(b"\x89PNG"):
            width, height = struct.unpack_from(">II", content, 16)
            return width, height
        position = 2
        while content.startswith(b"\xff\xd8"):
            marker, length, height, width = struct.unpack_from(">xBHxHH", content, position)
            if marker in _JPEG_FRAME_MARKERS:
                return width, height
            position += 1 if marker == 0xFF else 2 + length
    raise BadFile.at(path, "", _NOT_A_PICTURE)


def _decode(path: Path, content: bytes) -> pygame.Surface:
    try:
        return pygame.image.load(BytesIO(content), path.name)
    except pygame.error as error:
        raise BadFile.at(path, "", _NOT_A_PICTURE) from error


def _with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """What `convert_alpha` does, without needing a display."""
    converted = pygame.Surface(surface.get_size(), pygame.SRCALPHA, 32)
    if surface.get_flags() & pygame.SRCALPHA:
        surface.set_alpha(None)  # a plain copy is many times faster than a blend
    converted.blit(surface, (0, 0))
    return converted


def _require_modest_numbers(path: Path, root: Element) -> None:
    """A coordinate that overflows makes SDL crash the process rather than report it."""
    for element in root.iter():
        for name, value in element.items():
            if _GEOMETRY.fullmatch(name) and _VAST_NUMBER.search(value):
                message = f"{name} holds a number too large to draw; correct it or remove the shape"
                raise BadFile.at(path, f"<{element.tag}>", message)


def _require_bearable(path: Path, size: tuple[int, int]) -> None:
    if size[0] * size[1] > MAX_PICTURE_AREA:
        message = f"would be {size[0]} x {size[1]} pixels, too large to draw; make it smaller"
        raise BadFile.at(path, "", message)
