"""Paints a Tiled map's pictures onto one surface, at any scale."""

from collections.abc import Generator, Iterator
from itertools import product
from math import ceil, floor

import pygame
from msgspec import Struct

from game.content.problems import BadFile
from game.content.tiled.limits import MAX_LAYER_CELLS
from game.content.tiled.model import ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer
from game.ui.board.pictures import Pictures
from game.ui.board.tiles import Cut, cut_tiles

_MAX_CACHED_PIXELS = 4096 * 4096
_STAMPS_PER_STEP = 256  # of pictures that are already rasterised


class _Stamp(Struct, frozen=True):
    """One picture to put down, in a box of map pixels that is then turned about its centre."""

    cut: Cut
    box: tuple[float, float, float, float]  # left, top, width, height
    tint: tuple[float, float, float, float]
    degrees: float = 0


def paint_map(tiled: TiledMap, scale: float) -> pygame.Surface:
    """The map as Tiled shows it, without its shape objects. A bad picture raises BadFile."""
    steps = paint_steps(tiled, scale)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            board: pygame.Surface = finished.value
            return board


def paint_steps(tiled: TiledMap, scale: float) -> Generator[None, None, pygame.Surface]:
    """`paint_map`, pausing after each picture so that the window can stay responsive."""
    board = pygame.Surface((round(tiled.width * scale), round(tiled.height * scale)), 0, 32)
    board.fill(tiled.background[:3])
    pictures = Pictures()
    cuts = cut_tiles(tiled, pictures)
    cache: dict[object, pygame.Surface] = {}
    cached_pixels = 0
    stamps = (stamp for layer in tiled.layers for stamp in _stamps(tiled, layer, cuts, pictures))
    for count, stamp in enumerate(stamps):
        place = _snapped(stamp, scale)
        if not place.width or not place.height:
            continue
        key = stamp.cut, place.size, stamp.tint, stamp.degrees
        if is_new := key not in cache:
            if cached_pixels > _MAX_CACHED_PIXELS:
                cache, cached_pixels = {}, 0
            cache[key] = _render(stamp, place.size, pictures)
            cached_pixels += cache[key].width * cache[key].height
        board.blit(
            cache[key], cache[key].get_rect(center=place.center), None, pygame.BLEND_PREMULTIPLIED
        )
        if is_new or count % _STAMPS_PER_STEP == 0:
            yield
    return board


def _stamps(
    tiled: TiledMap, layer: Layer, cuts: dict[int, Cut], pictures: Pictures
) -> Iterator[_Stamp]:
    match layer:
        case TileLayer():
            return _cells(tiled, layer, cuts)
        case ImageLayer():
            return _repeats(tiled, layer, pictures)
        case ObjectLayer():
            return _objects(layer, cuts)


def _cells(tiled: TiledMap, layer: TileLayer, cuts: dict[int, Cut]) -> Iterator[_Stamp]:
    rows, columns = range(len(layer.gids) // layer.columns), range(layer.columns)
    for row, column in product(
        reversed(rows) if tiled.render_order.endswith("up") else rows,
        reversed(columns) if tiled.render_order.startswith("left") else columns,
    ):
        if gid := layer.gids[row * layer.columns + column]:
            cut = cuts[gid]
            width, height = (cut.area[3], cut.area[2]) if cut.diagonal else cut.area[2:]
            # A tile larger than its cell stands on the cell's bottom left corner.
            left = column * tiled.cell_size[0] + layer.look.offset[0] + cut.offset[0]
            bottom = (row + 1) * tiled.cell_size[1] + layer.look.offset[1] + cut.offset[1]
            yield _Stamp(cut, (left, bottom - height, width, height), layer.look.tint)


def _repeats(tiled: TiledMap, layer: ImageLayer, pictures: Pictures) -> Iterator[_Stamp]:
    width, height = pictures[layer.picture].size
    left, top = layer.look.offset
    columns = _covering(left, width, tiled.width) if layer.repeat[0] else range(1)
    rows = _covering(top, height, tiled.height) if layer.repeat[1] else range(1)
    if len(columns) * len(rows) > MAX_LAYER_CELLS:
        message = f"repeats more than {MAX_LAYER_CELLS} times; choose a larger picture in Tiled"
        raise BadFile.at(tiled.path, f'layer "{layer.name}"', message)
    cut = Cut(layer.picture, (0, 0, width, height))
    for row, column in product(rows, columns):
        yield _Stamp(
            cut, (left + column * width, top + row * height, width, height), layer.look.tint
        )


def _covering(start: float, step: int, length: float) -> range:
    return range(floor(-start / step), ceil((length - start) / step))


def _objects(layer: ObjectLayer, cuts: dict[int, Cut]) -> Iterator[_Stamp]:
    red, green, blue, alpha = layer.look.tint
    for tile in layer.tiles:
        (x, y), (width, height) = tile.centre, tile.size
        box = x - width / 2, y - height / 2, width, height
        yield _Stamp(cuts[tile.gid], box, (red, green, blue, alpha * tile.opacity), tile.degrees)


def _snapped(stamp: _Stamp, scale: float) -> pygame.Rect:
    """Where the stamp goes. Edges are rounded, not sizes, so that neighbours meet with no seam."""
    left, top, width, height = stamp.box
    if _is_sideways(stamp):
        left, top = left + (width - height) / 2, top + (height - width) / 2
        width, height = height, width
    # The nudge makes an edge that falls on half a pixel round the same way from both sides.
    x, y, right, bottom = (
        floor(edge * scale + 0.501) for edge in (left, top, left + width, top + height)
    )
    return pygame.Rect(x, y, right - x, bottom - y)


def _is_sideways(stamp: _Stamp) -> bool:
    return stamp.degrees % 180 == 90


def _render(stamp: _Stamp, size: tuple[int, int], pictures: Pictures) -> pygame.Surface:
    cut = stamp.cut
    if cut.diagonal != _is_sideways(stamp):
        size = size[1], size[0]
    surface = pictures[cut.picture].draw(cut.area, size)
    if cut.diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, -90), True, False)
    if cut.across or cut.down:
        surface = pygame.transform.flip(surface, cut.across, cut.down)
    if stamp.tint != (1, 1, 1, 1):
        *colour, alpha = stamp.tint
        factors = [round(255 * part * alpha) for part in (*colour, 1)]
        surface.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return _turned(surface, stamp.degrees) if stamp.degrees else surface


def _turned(surface: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(surface, -degrees)
    # rotozoom smooths only inside a surface, so the picture's edge needs a clear border.
    padded = pygame.Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA, 32)
    padded.blit(surface, (2, 2), None, pygame.BLEND_RGBA_ADD)
    return pygame.transform.rotozoom(padded, -degrees, 1)
