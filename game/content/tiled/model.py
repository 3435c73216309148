"""A map once it is read: no groups, templates, encodings or relative paths are left in it."""

from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int, int]  # red, green, blue, alpha
Area: TypeAlias = tuple[int, int, int, int]  # left, top, width, height

# A gid is a tile's number across all the map's tilesets. Its top bits say how it is flipped.
TILE_BITS = 0x0FFF_FFFF
FLIP_BITS = 0xE000_0000


class ObjectRef(Struct, frozen=True):
    """A property that points at another object of the same map."""

    id: int


Value: TypeAlias = "str | int | float | bool | ObjectRef | list[Value]"
# The member of a class-typed property is found under a dotted name, such as `reward.gold`.
Properties: TypeAlias = dict[str, Value]


class Shape(StrEnum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    POINT = "point"
    TEXT = "text"
    TILE = "tile"


class MapObject(Struct, frozen=True):
    """An object, with what it inherits from its class, tile and template filled in."""

    id: int
    name: str
    cls: str
    properties: Properties
    outline: tuple[Point, ...]  # in map pixels
    shape: Shape = Shape.POLYGON
    text: str = ""


class Picture(Struct, frozen=True):
    """A picture file that is known to exist."""

    path: Path
    transparent: Colour | None = None


class Tile(Struct, frozen=True):
    """What a tileset says about one tile. The tiles of a sheet have no picture of their own."""

    size: tuple[int, int]  # zero when the tileset does not record it
    picture: Picture | None = None
    area: Area | None = None
    cls: str = ""
    properties: Properties = {}
    frames: tuple[tuple[int, int], ...] = ()  # tile id, milliseconds


class Sheet(Struct, frozen=True):
    """One picture that is cut into a grid of tiles."""

    picture: Picture
    tile_size: tuple[int, int]
    margin: int
    spacing: int
    count: int
    columns: int  # zero when the tileset does not record it


class Tileset(Struct, frozen=True):
    name: str
    first_gid: int
    sheet: Sheet | None
    tiles: dict[int, Tile]
    offset: Point
    anchor: Point  # where a tile object is held, in fractions of its size from the top left


class Look(Struct, frozen=True):
    """How a layer is shown, its groups taken into account. Opacity is the tint's alpha."""

    offset: Point = (0, 0)
    tint: tuple[float, float, float, float] = (1, 1, 1, 1)


class TileLayer(Struct, frozen=True):
    name: str
    look: Look
    columns: int
    gids: tuple[int, ...]  # row by row; zero is an empty cell


class ImageLayer(Struct, frozen=True):
    name: str
    look: Look
    picture: Picture
    repeat: tuple[bool, bool]


class TileObject(Struct, frozen=True):
    """A tile placed freely: stretched to `size`, then turned clockwise about its centre."""

    gid: int
    centre: Point  # in map pixels
    size: tuple[float, float]
    degrees: float
    opacity: float


class ObjectLayer(Struct, frozen=True):
    name: str
    look: Look
    tiles: tuple[TileObject, ...]  # back to front


Layer: TypeAlias = TileLayer | ImageLayer | ObjectLayer


class TiledMap(Struct, frozen=True):
    path: Path
    width: float  # in pixels
    height: float
    properties: Properties
    objects: tuple[MapObject, ...]  # those of hidden layers too
    layers: tuple[Layer, ...] = ()  # only the visible ones, back to front
    tilesets: tuple[Tileset, ...] = ()  # by first gid
    cell_size: tuple[int, int] = (1, 1)
    render_order: str = "right-down"
    background: Colour = (0, 0, 0, 255)
