"""The outline of each kind of object, and how it is set down on the map."""

from math import cos, radians, sin

from game.content.tiled.limits import MAX_COORDINATE, MAX_POINTS
from game.content.tiled.model import Point, Shape
from game.content.tiled.node import Node

# With 32 sides, an ellipse's outline strays by less than half a percent of its radius.
_SIDES_PER_QUARTER = 8
_MARKED = (Shape.ELLIPSE, Shape.CAPSULE, Shape.POLYGON, Shape.POLYLINE, Shape.POINT, Shape.TEXT)


def read_shape(node: Node) -> tuple[Shape, list[Point]]:
    """The shape of an object that is not a tile, and its outline about its own position."""
    shape = next((Shape(child.tag) for child in node.element if child.tag in _MARKED), None)
    width, height = node.number("width", 0), node.number("height", 0)
    match shape:
        case Shape.POINT:
            return shape, [(0, 0)]
        case Shape.POLYGON | Shape.POLYLINE:
            return shape, _points(node.children(shape)[0])
        case Shape.ELLIPSE:
            return shape, _rounded(width, height, width / 2, height / 2)
        case Shape.CAPSULE:
            radius = min(width, height) / 2
            return shape, _rounded(width, height, radius, radius)
    return shape or Shape.RECTANGLE, rectangle(0, 0, width, height)


def rectangle(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def placed(points: list[Point], origin: Point, degrees: float) -> tuple[Point, ...]:
    """`points` turned clockwise and moved to `origin`, rounded so that right angles are exact."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return tuple(
        (round(origin[0] + x * c - y * s, 6), round(origin[1] + x * s + y * c, 6))
        for x, y in points
    )


def _rounded(width: float, height: float, rx: float, ry: float) -> list[Point]:
    centres = ((width - rx, height - ry), (rx, height - ry), (rx, ry), (width - rx, ry))
    points = []
    for quarter, (x, y) in enumerate(centres):
        for step in range(_SIDES_PER_QUARTER + 1):
            angle = radians(90 * (quarter + step / _SIDES_PER_QUARTER))
            points.append((round(x + rx * cos(angle), 6), round(y + ry * sin(angle), 6)))
    return list(dict.fromkeys(points))


def _points(node: Node) -> list[Point]:
    pairs = [pair.split(",") for pair in node.text("points").split()]
    if len(pairs) > MAX_POINTS:
        node.refuse(f"has more than {MAX_POINTS} points; simplify it in Tiled")
    try:
        points = [(float(x), float(y)) for x, y in pairs]
    except ValueError:
        points = []
    if not points or not all(abs(part) <= MAX_COORDINATE for point in points for part in point):
        node.refuse("its points are damaged; draw it again in Tiled")
    return points
