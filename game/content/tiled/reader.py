"""Reads one map file and everything that it refers to."""

from collections.abc import Sequence
from pathlib import Path

from game.content.problems import BadFile
from game.content.tiled.files import Folders, read_xml
from game.content.tiled.layers import LayerReader
from game.content.tiled.limits import MAX_MAP_PIXELS
from game.content.tiled.model import Look, TiledMap
from game.content.tiled.node import Node, quoted
from game.content.tiled.objects import ObjectReader
from game.content.tiled.project import Project
from game.content.tiled.properties import PropertyReader
from game.content.tiled.tilesets import Tilesets

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(path: Path, roots: Sequence[Path] = ()) -> TiledMap:
    """The map at `path`, or BadFile.

    Its tilesets, templates and pictures must lie in its own folder, or under one of `roots`
    if any are given.
    """
    node = read_xml(path, "map")
    _require_finite_square_grid(node)
    cell_width, width = _extent(node, "tilewidth", "width")
    cell_height, height = _extent(node, "tileheight", "height")
    folders = Folders(roots or [node.folder])
    properties = PropertyReader(node.folder, Project(node))
    tilesets = Tilesets(node, folders, properties)
    objects = ObjectReader(folders, properties, tilesets)
    layers = tuple(LayerReader(folders, tilesets, objects).visible_layers(node, Look()))
    if folders.missing:
        raise BadFile(folders.missing)
    return TiledMap(
        path,
        width,
        height,
        properties.complete(node.cls, properties.written(node)),
        tuple(objects.by_id.values()),
        layers,
        tuple(tilesets.all),
        (cell_width, cell_height),
        node.choice("renderorder", _RENDER_ORDERS, "right-down"),
        node.colour("backgroundcolor") or (0, 0, 0, 255),
    )


def _require_finite_square_grid(node: Node) -> None:
    orientation = node.text("orientation", "orthogonal")
    if orientation != "orthogonal":
        node.refuse(
            f"the orientation {quoted(orientation)} is not supported; "
            'in Tiled, set Orientation to "Orthogonal" in Map > Map Properties'
        )
    if node.flag("infinite", False):
        node.refuse("a board must have edges; in Tiled, untick Infinite in Map > Map Properties")


def _extent(node: Node, cell_name: str, count_name: str) -> tuple[int, float]:
    """The length in pixels, along one axis, of a cell and of the whole map."""
    cell = node.whole(cell_name, 1, MAX_MAP_PIXELS)
    length = cell * node.whole(count_name, 1, MAX_MAP_PIXELS)
    if length > MAX_MAP_PIXELS:
        node.refuse(
            f"its {count_name} is {length} pixels and the limit is {MAX_MAP_PIXELS}; "
            "in Tiled, use Map > Resize Map"
        )
    return cell, float(length)
