"""Flattens a map's groups into one list of layers, back to front."""

from collections.abc import Iterator

from game.content.tiled.cells import read_cells
from game.content.tiled.files import Folders
from game.content.tiled.limits import MAX_LAYER_CELLS, MAX_MAP_CELLS
from game.content.tiled.model import ImageLayer, Layer, Look, ObjectLayer, TileLayer
from game.content.tiled.node import Node, quoted
from game.content.tiled.objects import ObjectReader
from game.content.tiled.tilesets import Tilesets, read_picture

_TAGS = ("group", "layer", "imagelayer", "objectgroup")


class LayerReader:
    def __init__(self, folders: Folders, tilesets: Tilesets, objects: ObjectReader) -> None:
        self._folders = folders
        self._tilesets = tilesets
        self._objects = objects
        self._cells = 0

    def visible_layers(self, group: Node, outer: Look) -> Iterator[Layer]:
        """Hidden layers are read too, for their objects and their faults, and then left out."""
        for child in group.children():
            if child.element.tag in _TAGS:
                node = child.within(f"layer {quoted(child.text('name'))}")
                layers = list(self._read(node, _look(node, outer)))
                if node.flag("visible", True):
                    yield from layers

    def _read(self, node: Node, look: Look) -> Iterator[Layer]:
        name = node.text("name")
        match node.element.tag:
            case "group":
                yield from self.visible_layers(node, look)
            case "layer":
                yield self._tile_layer(node, look)
            case "objectgroup":
                yield ObjectLayer(name, look, self._objects.read_layer(node, look.offset))
            case "imagelayer":
                if picture := read_picture(node, self._folders):
                    repeat = node.flag("repeatx", False), node.flag("repeaty", False)
                    yield ImageLayer(name, look, picture, repeat)

    def _tile_layer(self, node: Node, look: Look) -> TileLayer:
        columns = node.whole("width", 1, MAX_LAYER_CELLS)
        count = columns * node.whole("height", 1, MAX_LAYER_CELLS)
        self._cells += count
        if count > MAX_LAYER_CELLS or self._cells > MAX_MAP_CELLS:
            node.refuse(
                f"too many cells (the limit is {MAX_LAYER_CELLS} in a layer and {MAX_MAP_CELLS} "
                "in a map); in Tiled, use larger tiles or fewer layers"
            )
        gids = read_cells(node, count)
        for gid in sorted(set(gids) - {0}):
            self._tilesets.find(node, gid)
        return TileLayer(node.text("name"), look, columns, gids)


def _look(node: Node, outer: Look) -> Look:
    if node.text("mode", "normal") != "normal":
        node.refuse('blend modes are not supported; set its Blend Mode to "Normal" in Tiled')
    if node.number("x") or node.number("y"):
        node.refuse("is placed by x and y, which Tiled has given up; use its Offset instead")
    red, green, blue, alpha = (part / 255 for part in node.colour("tintcolor") or (255,) * 4)
    alpha *= node.number("opacity", 0, 1, 1)
    return Look(
        (outer.offset[0] + node.number("offsetx"), outer.offset[1] + node.number("offsety")),
        (outer.tint[0] * red, outer.tint[1] * green, outer.tint[2] * blue, outer.tint[3] * alpha),
    )
