"""Tilesets, embedded or in their own files, and which tile a gid stands for."""

from collections.abc import Sequence
from pathlib import Path

from game.content.tiled.files import Folders, read_xml
from game.content.tiled.limits import MAX_MAP_PIXELS, MAX_TILES, MAX_TILESETS
from game.content.tiled.model import FLIP_BITS, TILE_BITS, Picture, Sheet, Tile, Tileset
from game.content.tiled.node import Node, quoted
from game.content.tiled.properties import PropertyReader

_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "unspecified": (0, 1),
}
# A template numbers its tiles for itself, so its tileset gets gids above all of the map's.
_FIRST_TEMPLATE_GID = 2**27


class Tilesets:
    def __init__(self, map_node: Node, folders: Folders, properties: PropertyReader) -> None:
        self._folders = folders
        self._properties = properties
        self._template_gids: dict[Path, int] = {}
        self.all: list[Tileset] = []
        for node in map_node.children("tileset"):
            first_gid = node.within("a tileset").whole("firstgid", 1, _FIRST_TEMPLATE_GID // 2)
            if any(tileset.first_gid == first_gid for tileset in self.all):
                node.refuse(f"two tilesets start at tile {first_gid}; save it again in Tiled")
            self._add(node, first_gid)

    def adopt(self, reference: Node, gid: int) -> int:
        """The map's gid for a template's `gid`, given the template's `reference` to a tileset."""
        path = self._folders.find(reference, reference.text("source"), "tileset")
        if path not in self._template_gids:
            self._template_gids[path] = _FIRST_TEMPLATE_GID + len(self.all) * MAX_TILES
            self._add(reference, self._template_gids[path])
        tile_id = (gid & TILE_BITS) - reference.whole("firstgid", 1, TILE_BITS)
        if not 0 <= tile_id < MAX_TILES:
            reference.refuse("uses a tile that its tileset lacks; choose another in Tiled")
        return (self._template_gids[path] + tile_id) | (gid & FLIP_BITS)

    def find(self, node: Node, gid: int) -> tuple[Tileset, Tile]:
        """The tile that `node` uses."""
        tileset = tileset_of(self.all, gid)
        if tileset is None:
            node.refuse("uses a tile from no tileset; erase or replace it in Tiled")
        tile_id = (gid & TILE_BITS) - tileset.first_gid
        tile = _tile(tileset, tile_id)
        if tile is None or (tile.frames and _tile(tileset, tile.frames[0][0]) is None):
            node.refuse(
                f"uses tile {tile_id}, for which the tileset {quoted(tileset.name)} has no "
                "picture; erase or replace it in Tiled"
            )
        return tileset, tile

    def _add(self, node: Node, first_gid: int) -> None:
        if len(self.all) == MAX_TILESETS:
            node.refuse(f"has more than {MAX_TILESETS} tilesets; remove some in Tiled")
        if source := node.text("source"):
            node = read_xml(self._folders.find(node, source, "tileset"), "tileset")
        node = node.within(f"tileset {quoted(node.text('name'))}")
        if node.text("tilerendersize", "tile") != "tile":
            node.refuse('set Tile Render Size to "Tile Size" in Tiled\'s Tileset Properties')
        if node.text("fillmode", "stretch") != "stretch":
            node.refuse('set Fill Mode to "Stretch" in Tiled\'s Tileset Properties')
        sheet = self._read_sheet(node)
        tiles = {}
        for entry in node.children("tile"):
            tile_id = entry.whole("id", 0, MAX_TILES - 1)
            tiles[tile_id] = self._read_tile(entry.within(f"tile {tile_id}"), sheet)
        shift = node.child("tileoffset")
        offset = (shift.number("x"), shift.number("y")) if shift else (0, 0)
        anchor = _ANCHORS[node.choice("objectalignment", _ANCHORS, "unspecified")]
        self.all.append(Tileset(node.text("name"), first_gid, sheet, tiles, offset, anchor))
        self.all.sort(key=lambda tileset: tileset.first_gid)

    def _read_sheet(self, node: Node) -> Sheet | None:
        picture = read_picture(node, self._folders)
        if picture is None:
            return None
        return Sheet(
            picture,
            (_pixels(node, "tilewidth", 1), _pixels(node, "tileheight", 1)),
            margin=_pixels(node, "margin"),
            spacing=_pixels(node, "spacing"),
            count=node.whole("tilecount", 0, MAX_TILES, MAX_TILES),
            columns=node.whole("columns", 0, MAX_TILES, 0),
        )

    def _read_tile(self, node: Node, sheet: Sheet | None) -> Tile:
        picture, area = None, None
        size = sheet.tile_size if sheet else (0, 0)
        if not sheet and (image := node.child("image")):
            picture = read_picture(node, self._folders)
            size = _pixels(image, "width"), _pixels(image, "height")
            if node.text("width") or node.text("height"):
                size = _pixels(node, "width", 1), _pixels(node, "height", 1)
                area = (_pixels(node, "x"), _pixels(node, "y"), *size)
        frames = tuple(
            (frame.whole("tileid", 0, MAX_TILES - 1), frame.whole("duration", 0, 2**31))
            for frame in node.children("animation/frame")
        )
        return Tile(size, picture, area, node.cls, self._properties.written(node), frames)


def tileset_of(tilesets: Sequence[Tileset], gid: int) -> Tileset | None:
    """The one of `tilesets`, which are in order, whose range holds `gid`."""
    return next((each for each in reversed(tilesets) if each.first_gid <= gid & TILE_BITS), None)


def read_picture(owner: Node, folders: Folders) -> Picture | None:
    """The picture of a tileset, tile or image layer, if one has been chosen."""
    image = owner.child("image")
    if image and image.child("data"):
        image.refuse("its picture is stored inside the file; in Tiled, choose a picture file")
    if not image or not image.text("source"):
        return None
    return Picture(folders.find(image, image.text("source"), "picture"), image.colour("trans"))


def _tile(tileset: Tileset, tile_id: int) -> Tile | None:
    tile, sheet = tileset.tiles.get(tile_id), tileset.sheet
    if sheet:
        return (tile or Tile(sheet.tile_size)) if tile_id < sheet.count else None
    return tile if tile and tile.picture else None


def _pixels(node: Node, name: str, least: int = 0) -> int:
    return node.whole(name, least, MAX_MAP_PIXELS, 0)
