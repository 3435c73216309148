"""A board's spaces and links, read from the `space` objects of its Tiled map."""

import re
from collections.abc import Mapping

from msgspec import Struct

from game.content.decoding import keyword
from game.content.mods import Mod
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tiled import MapObject, ObjectRef, TiledMap, read_map
from game.paths import data_root
from game.rules.definitions import RegionDef, Space, SpaceKind

_LINK = re.compile(r"(road|facing|onward)(_\d+)?")


class BoardDef(Struct, frozen=True):
    """A `[board.id]` table."""

    id: str
    name: str
    map: str


class Board(Struct, frozen=True):
    id: str
    name: str
    map: TiledMap

    def objects(self) -> dict[str, MapObject]:
        found = [item for item in self.map.objects if keyword(item.cls) == "space"]
        return {f"{self.id}/{keyword(item.name)}": item for item in found}


def open_board(definition: BoardDef, mods: list[Mod], file: str) -> Board:
    """The last mod with a map of the board's file name supplies it, or else the shipped maps."""
    shipped = data_root() / "maps"
    for mod in reversed(mods):
        if path := mod.find("maps", definition.map):
            return Board(definition.id, definition.name, read_map(path, (mod.folder, data_root())))
    if "/" in definition.map.replace("\\", "/"):
        raise BadFile.at(file, f"board.{definition.id}.map", "it must be a file's name alone")
    return Board(definition.id, definition.name, read_map(shipped / definition.map, (data_root(),)))


def read_spaces(
    board: Board,
    kinds: Mapping[str, SpaceKind],
    regions: Mapping[str, RegionDef],
    problems: list[Problem],
) -> dict[str, Space]:
    objects = board.objects()
    names = {item.id: space for space, item in objects.items()}

    def report(item: MapObject, message: str) -> None:
        where = f'space "{item.name}" (object {item.id})'
        problems.append(Problem(str(board.map.path), where, message))

    for item in board.map.objects:
        if keyword(item.cls) == "space" and (item.id not in names or not item.name.strip()):
            report(item, "give it a name that no other space has")

    links: dict[tuple[str, str], set[str]] = {}
    for space, item in objects.items():
        for name, value in item.properties.items():
            if not (link := _LINK.fullmatch(keyword(name))):
                continue
            other = names.get(value.id) if isinstance(value, ObjectRef) else None
            if other in (None, space):
                report(
                    item, f'its "{name}" must be an object property that points at another space'
                )
                continue
            assert other is not None
            links.setdefault((space, link[1]), set()).add(other)
            links.setdefault((other, "back" if link[1] == "onward" else link[1]), set()).add(space)

    spaces = {}
    for space, item in objects.items():
        kind, region = (keyword(str(item.properties.get(key, ""))) for key in ("kind", "region"))
        if kind not in kinds:
            report(item, f'there is no kind of space "{kind}"{did_you_mean(kind, kinds)}')
        elif region not in regions:
            report(item, f'there is no region "{region}"{did_you_mean(region, regions)}')
        elif len(item.outline) < 3:
            report(item, "it has no area to click: draw it as a rectangle, ellipse or polygon")
        else:
            roads, facing, onward, back = (
                tuple(sorted(links.get((space, way), ())))
                for way in ("road", "facing", "onward", "back")
            )
            if not (roads or onward or back):
                report(item, 'nothing leads to it or from it: give it a "road"')
            spaces[space] = Space(
                id=space,
                kind=kinds[kind],
                region=regions[region],
                outline=item.outline,
                roads=roads,
                facing=facing,
                onward=onward,
                back=back,
            )
    return spaces
