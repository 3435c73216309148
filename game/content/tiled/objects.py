"""Objects, with what they inherit from their template, tile and class."""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.tiled.cells import MAX_GID, square_gid
from game.content.tiled.files import Folders, read_xml
from game.content.tiled.limits import MAX_MAP_PIXELS, MAX_OBJECTS
from game.content.tiled.model import MapObject, Point, Properties, Shape, Tile, TileObject, Tileset
from game.content.tiled.node import Node, quoted
from game.content.tiled.properties import PropertyReader
from game.content.tiled.shapes import placed, read_shape, rectangle
from game.content.tiled.tilesets import Tilesets


class ObjectReader:
    def __init__(self, folders: Folders, properties: PropertyReader, tilesets: Tilesets) -> None:
        self._folders = folders
        self._properties = properties
        self._tilesets = tilesets
        self._templates: dict[Path, tuple[Element, Properties]] = {}
        self.by_id: dict[int, MapObject] = {}

    def read_layer(self, layer: Node, offset: Point) -> tuple[TileObject, ...]:
        """Records the layer's objects, and returns those to draw, back to front."""
        drawn = []
        for node in layer.children("object"):
            if tile := self._read(node, offset):
                drawn.append((node.number("y"), tile))
        if layer.choice("draworder", ("topdown", "index"), "topdown") == "topdown":
            drawn.sort(key=lambda entry: entry[0])
        return tuple(tile for _, tile in drawn)

    def _read(self, node: Node, offset: Point) -> TileObject | None:
        if len(self.by_id) == MAX_OBJECTS:
            node.refuse(f"the map has more than {MAX_OBJECTS} objects; remove some in Tiled")
        object_id = node.within("an object").whole("id", 1, 2**31)
        name = node.text("name")
        node = node.within(f"object {object_id} {quoted(name)}" if name else f"object {object_id}")
        if object_id in self.by_id:
            node.refuse("another object has the same id; in Tiled, duplicate it and delete this")
        node, written = self._with_template(node)
        origin = offset[0] + node.number("x"), offset[1] + node.number("y")
        degrees = node.number("rotation")
        cls, drawn = node.cls, None
        if gid := square_gid(node.whole("gid", 0, MAX_GID, 0)):
            tileset, tile = self._tilesets.find(node, gid)
            cls, written = cls or tile.cls, tile.properties | written
            left, top, width, height = _tile_box(node, tileset, tile)
            shape, points = Shape.TILE, rectangle(left, top, width, height)
            if node.flag("visible", True):
                [centre] = placed([(left + width / 2, top + height / 2)], origin, degrees)
                opacity = node.number("opacity", 0, 1, 1)
                drawn = TileObject(gid, centre, (width, height), degrees, opacity)
        else:
            shape, points = read_shape(node)
        self.by_id[object_id] = MapObject(
            object_id,
            node.text("name"),
            cls,
            self._properties.complete(cls, written),
            placed(points, origin, degrees),
            shape,
            node.element.findtext("text", ""),
        )
        return drawn

    def _with_template(self, node: Node) -> tuple[Node, Properties]:
        """The object and its properties, as if it had been detached from its template."""
        written = self._properties.written(node)
        if not node.text("template"):
            return node, written
        path = self._folders.find(node, node.text("template"), "template")
        if path not in self._templates:
            self._templates[path] = self._read_template(path)
        template, inherited = self._templates[path]
        merged = Element("object", template.attrib | node.element.attrib)
        merged.set("type", node.cls or node.holding(template).cls)
        merged.extend([*node.element, *template])  # the first shape found is the one used
        return node.holding(merged), inherited | written

    def _read_template(self, path: Path) -> tuple[Element, Properties]:
        root = read_xml(path, "template")
        node = root.child("object")
        if node is None:
            root.refuse("holds no object; save the template again in Tiled")
        if gid := node.whole("gid", 0, MAX_GID, 0):
            reference = root.child("tileset")
            if reference is None:
                root.refuse("names no tileset for its tile; save the template again in Tiled")
            node.element.set("gid", str(self._tilesets.adopt(reference, gid)))
        return node.element, self._properties.written(node)


def _tile_box(node: Node, tileset: Tileset, tile: Tile) -> tuple[float, float, float, float]:
    """The left, top, width and height of a tile object about its own position."""
    width = node.number("width", 0, MAX_MAP_PIXELS) or tile.size[0]
    height = node.number("height", 0, MAX_MAP_PIXELS) or tile.size[1]
    if not width or not height:
        node.refuse("has no size; give it a width and a height in Tiled")
    # The tileset's drawing offset stretches with the tile.
    left = tileset.offset[0] * width / (tile.size[0] or width) - tileset.anchor[0] * width
    top = tileset.offset[1] * height / (tile.size[1] or height) - tileset.anchor[1] * height
    return left, top, width, height
