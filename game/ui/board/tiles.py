"""Finds, through pytmx, the part of a picture that each tile shows and how it is flipped.

pytmx silently misreads many forms that Tiled writes, so it never sees the map's own file. It is
handed the plainest form there is: embedded tilesets, and one CSV row of the tiles that are used.
"""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement

import pytmx
from msgspec import Struct

from game.content.problems import BadFile
from game.content.tiled.model import (
    TILE_BITS,
    Area,
    ObjectLayer,
    Picture,
    Point,
    Sheet,
    TiledMap,
    TileLayer,
    Tileset,
)
from game.content.tiled.tilesets import tileset_of
from game.ui.board.pictures import Pictures


class Cut(Struct, frozen=True):
    """An area of a picture. It is flipped about its diagonal first, then across and down."""

    picture: Picture
    area: Area
    offset: Point = (0, 0)
    across: bool = False
    down: bool = False
    diagonal: bool = False


def cut_tiles(tiled: TiledMap, pictures: Pictures) -> dict[int, Cut]:
    """The cut for every gid that the map shows."""
    gids = _gids_shown(tiled)
    cuts: dict[int, Cut] = {}
    for tileset in tiled.tilesets:
        if own := [gid for gid in gids if tileset_of(tiled.tilesets, gid) is tileset]:
            cuts |= _cut_tileset(tiled, tileset, own, pictures)
    return cuts


def loose_pictures(tiled: TiledMap) -> Iterator[Picture]:
    """Those of the tiles shown that have a file of their own."""
    for gid in _gids_shown(tiled):
        tileset = tileset_of(tiled.tilesets, gid)
        tile = tileset and tileset.tiles.get((gid & TILE_BITS) - tileset.first_gid)
        if tile and tile.picture:
            yield tile.picture


def _gids_shown(tiled: TiledMap) -> list[int]:
    gids: set[int] = set()
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            gids.update(layer.gids)
        elif isinstance(layer, ObjectLayer):
            gids.update(tile.gid for tile in layer.tiles)
    return sorted(gids - {0})


def _cut_tileset(
    tiled: TiledMap, tileset: Tileset, gids: list[int], pictures: Pictures
) -> dict[int, Cut]:
    root = Element("map", width=str(len(gids)), height="1")
    row = SubElement(root, "layer", name="row", width=str(len(gids)), height="1")
    SubElement(row, "data", encoding="csv").text = ",".join(
        str(_first_frame(tileset, gid)) for gid in gids
    )
    if tileset.sheet:
        root.append(_sheet_element(tileset.first_gid, tileset.sheet, pictures))
    loaded = pytmx.TiledMap(image_loader=_area_loader)
    loaded.filename = str(tiled.path)
    loaded.parse_xml(root)

    flips = dict(entry for entries in loaded.gidmap.values() for entry in entries)
    cuts = {}
    for gid, number in zip(gids, loaded.layers[0].data[0], strict=True):
        tile_id = loaded.tiledgidmap[number] - tileset.first_gid
        if tileset.sheet:
            picture, area = tileset.sheet.picture, loaded.images[number]
        else:
            tile = tileset.tiles[tile_id]
            assert tile.picture, "the reader refuses a map that uses a tile with no picture"
            picture, area = tile.picture, tile.area or (0, 0, *pictures[tile.picture].size)
        width, height = pictures[picture].size
        if area is None or area[0] + area[2] > width or area[1] + area[3] > height:
            message = (
                f"is too small to hold tile {tile_id}; restore it or replace the tile in Tiled"
            )
            raise BadFile.at(picture.path, "", message)
        cuts[gid] = Cut(picture, area, tileset.offset, *map(bool, flips[number]))
    return cuts


def _first_frame(tileset: Tileset, gid: int) -> int:
    """The board is painted once, so an animation stands still at its start."""
    tile_id = (gid & TILE_BITS) - tileset.first_gid
    tile = tileset.tiles.get(tile_id)
    return gid - tile_id + tile.frames[0][0] if tile and tile.frames else gid


def _sheet_element(first_gid: int, sheet: Sheet, pictures: Pictures) -> Element:
    width, height = pictures[sheet.picture].size
    tile_width, tile_height = sheet.tile_size
    columns = max(0, (width - sheet.margin + sheet.spacing) // (tile_width + sheet.spacing))
    if sheet.columns not in (0, columns):
        message = f"holds {columns} tiles in a row, not {sheet.columns} as its tileset says"
        raise BadFile.at(sheet.picture.path, "", f"{message}; open and save both in Tiled")
    rows_in_use = -(-sheet.count // max(1, columns))
    element = Element(
        "tileset",
        firstgid=str(first_gid),
        tilewidth=str(tile_width),
        tileheight=str(tile_height),
        margin=str(sheet.margin),
        spacing=str(sheet.spacing),
    )
    # pytmx adds the margin to the picture's size, and would find tiles beyond its edges.
    SubElement(
        element,
        "image",
        source=sheet.picture.path.name,
        width=str(width - sheet.margin),
        height=str(min(height - sheet.margin, rows_in_use * (tile_height + sheet.spacing))),
    )
    return element


def _area_loader(*_: object, **__: object) -> Callable[[Area, object], Area]:
    """Has pytmx hand back each tile's area, since its pixels depend on the size it is shown at."""
    return lambda area, _flips: area
