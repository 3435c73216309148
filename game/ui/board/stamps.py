"""A Tiled map's layers as a run of pictures to put down, and where each goes at a scale."""

from collections.abc import Iterator
from itertools import product
from math import ceil, floor

import pygame
from msgspec import Struct

from game.content.problems import BadFile
from game.content.tiled.limits import MAX_LAYER_CELLS
from game.content.tiled.model import ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer
from game.ui.board.pictures import Pictures
from game.ui.board.tiles import Cut


class Stamp(Struct, frozen=True):
    """One picture to put down, in a box of map pixels that is then turned about its centre."""

    cut: Cut
    box: tuple[float, float, float, float]  # left, top, width, height
    tint: tuple[float, float, float, float]
    degrees: float = 0


def stamps_of(
    tiled: TiledMap, layer: Layer, cuts: dict[int, Cut], pictures: Pictures
) -> Iterator[Stamp]:
    match layer:
        case TileLayer():
            return _cells(tiled, layer, cuts)
        case ImageLayer():
            return _repeats(tiled, layer, pictures)
        case ObjectLayer():
            return _objects(layer, cuts)


def _cells(tiled: TiledMap, layer: TileLayer, cuts: dict[int, Cut]) -> Iterator[Stamp]:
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
            yield Stamp(cut, (left, bottom - height, width, height), layer.look.tint)


def _repeats(tiled: TiledMap, layer: ImageLayer, pictures: Pictures) -> Iterator[Stamp]:
    width, height = pictures[layer.picture].size
    left, top = layer.look.offset
    columns = _covering(left, width, tiled.width) if layer.repeat[0] else range(1)
    rows = _covering(top, height, tiled.height) if layer.repeat[1] else range(1)
    if len(columns) * len(rows) > MAX_LAYER_CELLS:
        message = f"repeats more than {MAX_LAYER_CELLS} times; choose a larger picture in Tiled"
        raise BadFile.at(tiled.path, f'layer "{layer.name}"', message)
    cut = Cut(layer.picture, (0, 0, width, height))
    for row, column in product(rows, columns):
        yield Stamp(
            cut, (left + column * width, top + row * height, width, height), layer.look.tint
        )


def _covering(start: float, step: int, length: float) -> range:
    return range(floor(-start / step), ceil((length - start) / step))


def _objects(layer: ObjectLayer, cuts: dict[int, Cut]) -> Iterator[Stamp]:
    red, green, blue, alpha = layer.look.tint
    for tile in layer.tiles:
        (x, y), (width, height) = tile.centre, tile.size
        box = x - width / 2, y - height / 2, width, height
        yield Stamp(cuts[tile.gid], box, (red, green, blue, alpha * tile.opacity), tile.degrees)


def snapped(stamp: Stamp, scale: float) -> pygame.Rect:
    """Where the stamp goes. Edges are rounded, not sizes, so that neighbours meet with no seam."""
    left, top, width, height = stamp.box
    if is_sideways(stamp):
        left, top = left + (width - height) / 2, top + (height - width) / 2
        width, height = height, width
    # The nudge makes an edge that falls on half a pixel round the same way from both sides.
    x, y, right, bottom = (
        floor(edge * scale + 0.501) for edge in (left, top, left + width, top + height)
    )
    return pygame.Rect(x, y, right - x, bottom - y)


def is_sideways(stamp: Stamp) -> bool:
    return stamp.degrees % 180 == 90
