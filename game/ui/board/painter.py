"""Paints a Tiled map's pictures, or any window on them, at any scale."""

from collections.abc import Generator, Iterator
from itertools import chain
from pathlib import Path

import pygame
from pygame import Rect

from game.content.listing import stamp_of
from game.content.tiled.model import ImageLayer, TiledMap
from game.ui.board.pictures import Drawing, Pictures
from game.ui.board.stamps import Stamp, is_sideways, snapped, stamps_of
from game.ui.board.tiles import Cut, cut_tiles, loose_pictures

Steps = Generator[None, None, pygame.Surface]
"""A painting that pauses often, so that the window can stay responsive."""

_MAX_CACHED_PIXELS = 2048 * 2048
_STAMPS_PER_STEP = 64  # of pictures that are already rasterised
_PIXELS_PER_STEP = 40_000


def paint_map(tiled: TiledMap, scale: float) -> pygame.Surface:
    """The map as Tiled shows it, without its shape objects. A bad picture raises BadFile."""
    steps = paint_steps(tiled, scale)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            board: pygame.Surface = finished.value
            return board


def paint_steps(tiled: TiledMap, scale: float) -> Steps:
    return Painter(tiled).steps(scale)


def pictures_of(tiled: TiledMap) -> list[Path]:
    pictures = [layer.picture for layer in tiled.layers if isinstance(layer, ImageLayer)]
    for tileset in tiled.tilesets:
        pictures += [tileset.sheet.picture] if tileset.sheet else []
        pictures += [tile.picture for tile in tileset.tiles.values() if tile.picture]
    return [picture.path for picture in pictures]


class Painter:
    """Opens a map's pictures once, for any number of paintings."""

    def __init__(self, tiled: TiledMap) -> None:
        self.tiled = tiled
        self._pictures = Pictures()
        self._cuts: dict[int, Cut] | None = None
        self._editions = {file: stamp_of(file) for file in pictures_of(tiled)}

    @property
    def outdated(self) -> bool:
        """Whether any of its pictures has been saved since."""
        return any(stamp_of(file) != stamp for file, stamp in self._editions.items())

    def learn_from(self, earlier: "Painter") -> None:
        """Take over the pictures that it has opened, but for those saved since."""
        same = {file for file, now in self._editions.items() if earlier._editions.get(file) == now}
        self._pictures = earlier._pictures.only(same)

    def whole(self, scale: float) -> Rect:
        return Rect(0, 0, round(self.tiled.width * scale), round(self.tiled.height * scale))

    def steps(self, scale: float, window: Rect | None = None) -> Steps:
        """`window` is in the pixels of the whole map at that scale."""
        tiled, window = self.tiled, window or self.whole(scale)
        if self._cuts is None:
            for picture in loose_pictures(tiled):
                self._pictures[picture]
                yield
            self._cuts = cut_tiles(tiled, self._pictures)
        board = pygame.Surface(window.size, 0, 32)
        board.fill(tiled.background[:3])
        for piece, place, pause in self._pieces(self._cuts, scale, window):
            board.blit(piece, place.move(-window.x, -window.y), None, pygame.BLEND_PREMULTIPLIED)
            if pause:
                yield
        return board

    def _pieces(
        self, cuts: dict[int, Cut], scale: float, window: Rect
    ) -> Iterator[tuple[pygame.Surface, Rect, bool]]:
        """What to put down and where, and whether it is time for a pause."""
        tiled, pictures = self.tiled, self._pictures
        cache: dict[object, pygame.Surface] = {}
        cached_pixels = 0
        layers = (stamps_of(tiled, layer, cuts, pictures) for layer in tiled.layers)
        for count, stamp in enumerate(chain.from_iterable(layers)):
            place = snapped(stamp, scale)
            reach = place.inflate(place.h, place.w) if stamp.degrees % 90 else place
            if not place or not reach.colliderect(window):
                continue
            picture = pictures[stamp.cut.picture]
            large = place.w * place.h > _PIXELS_PER_STEP
            if large and isinstance(picture, Drawing) and _is_upright(stamp):
                for band in _bands(place.clip(window)):
                    part = picture.part(stamp.cut.area, place.size, band.move(-place.x, -place.y))
                    yield _tinted(part, stamp), band, True
                continue
            key = stamp.cut, place.size, stamp.tint, stamp.degrees
            if is_new := key not in cache:
                if cached_pixels > _MAX_CACHED_PIXELS:
                    cache, cached_pixels = {}, 0
                cache[key] = _render(stamp, place.size, pictures)
                cached_pixels += cache[key].width * cache[key].height
            pause = is_new or count % _STAMPS_PER_STEP == 0
            yield cache[key], cache[key].get_rect(center=place.center), pause


def _is_upright(stamp: Stamp) -> bool:
    return not (stamp.degrees or stamp.cut.across or stamp.cut.down or stamp.cut.diagonal)


def _bands(area: Rect) -> Iterator[Rect]:
    tall = max(16, _PIXELS_PER_STEP // area.w)
    return (Rect(area.x, y, area.w, tall).clip(area) for y in range(area.y, area.bottom, tall))


def _render(stamp: Stamp, size: tuple[int, int], pictures: Pictures) -> pygame.Surface:
    cut = stamp.cut
    if cut.diagonal != is_sideways(stamp):
        size = size[1], size[0]
    surface = pictures[cut.picture].draw(cut.area, size)
    if cut.diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, -90), True, False)
    if cut.across or cut.down:
        surface = pygame.transform.flip(surface, cut.across, cut.down)
    surface = _tinted(surface, stamp)
    return _turned(surface, stamp.degrees) if stamp.degrees else surface


def _tinted(surface: pygame.Surface, stamp: Stamp) -> pygame.Surface:
    if stamp.tint != (1, 1, 1, 1):
        *colour, alpha = stamp.tint
        factors = [round(255 * part * alpha) for part in (*colour, 1)]
        surface.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _turned(surface: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(surface, -degrees)
    # rotozoom smooths only inside a surface, so the picture's edge needs a clear border.
    padded = pygame.Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA, 32)
    padded.blit(surface, (2, 2), None, pygame.BLEND_RGBA_ADD)
    return pygame.transform.rotozoom(padded, -degrees, 1)
