"""A board's spaces and links, read from the `space` objects of its Tiled map."""

import re
from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from game.content.decoding import keyword
from game.content.mods import Mod
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tiled import MapObject, ObjectRef, TiledMap, read_map
from game.paths import data_root
from game.rules.definitions import RegionDef, Space, SpaceKind

_LINK = re.compile(r"(road|facing|onward|face_[1-6](?=$))(_\d+)?")


class BoardDef(Struct, frozen=True):
    """A `[board.id]` table. `shares` ties its map's `link` objects to other boards' spaces."""

    id: str
    name: str
    map: str
    shares: dict[str, str] = {}


class Board(Struct, frozen=True):
    id: str
    name: str
    map: TiledMap
    shares: dict[str, str] = {}

    def objects(self) -> dict[str, MapObject]:
        found = [item for item in self.map.objects if keyword(item.cls) == "space"]
        return {f"{self.id}/{keyword(item.name)}": item for item in found}

    def shared(self) -> dict[str, MapObject]:
        """The spaces of other boards that this one shows too."""
        links = {
            keyword(item.name): item for item in self.map.objects if keyword(item.cls) == "link"
        }
        return {space: links[name] for name, space in self.shares.items() if name in links}


def open_board(definition: BoardDef, mods: list[Mod], file: str) -> Board:
    """The last mod with a map of the board's file name supplies it, or else the shipped maps."""
    shipped = data_root() / "maps"
    for mod in reversed(mods):
        if path := mod.find("maps", definition.map):
            return Board(
                definition.id,
                definition.name,
                read_map(path, (mod.folder, data_root())),
                definition.shares,
            )
    if "/" in definition.map.replace("\\", "/"):
        raise BadFile.at(file, f"board.{definition.id}.map", "it must be a file's name alone")
    return Board(
        definition.id,
        definition.name,
        read_map(shipped / definition.map, (data_root(),)),
        definition.shares,
    )


Links = dict[tuple[str, str], set[str]]
"""For a space and a kind of link, the spaces at the other end."""


def read_spaces(
    boards: Collection[Board],
    kinds: Mapping[str, SpaceKind],
    regions: Mapping[str, RegionDef],
    problems: list[Problem],
) -> dict[str, Space]:
    links: Links = {}
    known = [space for board in boards for space in board.objects()]
    for board in boards:
        for name, space in board.shares.items():
            if space not in known or space not in board.shared():
                message = (
                    f'it needs an object of class "link" named "{name}", and a space "{space}"'
                )
                problems.append(Problem(str(board.map.path), "", message))
        for item, message in _read_links(board, links):
            problems.append(_problem(board, item, message))
    spaces = {}
    for board in boards:
        for space, item in board.objects().items():
            found = _space(space, item, links, kinds, regions)
            if isinstance(found, str):
                problems.append(_problem(board, item, found))
            else:
                spaces[space] = found
    return spaces


def _problem(board: Board, item: MapObject, message: str) -> Problem:
    return Problem(str(board.map.path), f'space "{item.name}" (object {item.id})', message)


def _read_links(board: Board, links: Links) -> Iterator[tuple[MapObject, str]]:
    """Add a board's links, and give what is wrong with any."""
    objects = board.objects() | board.shared()
    names = {item.id: space for space, item in objects.items()}
    for item in board.map.objects:
        if keyword(item.cls) == "space" and (item.id not in names or not item.name.strip()):
            yield item, "give it a name that no other space has"
    for space, item in objects.items():
        for name, value in item.properties.items():
            if not (link := _LINK.fullmatch(keyword(name))):
                continue
            other = names.get(value.id) if isinstance(value, ObjectRef) else None
            if other is None or other == space:
                yield item, f'its "{name}" must be an object property that points at another space'
            else:
                links.setdefault((space, link[1]), set()).add(other)
                if link[1].startswith("face_"):
                    links.setdefault((space, "road"), set()).add(other)
                    links.setdefault((other, "road"), set()).add(space)
                    continue
                links.setdefault((other, "back" if link[1] == "onward" else link[1]), set()).add(
                    space
                )


def _space(
    space: str,
    item: MapObject,
    links: Links,
    kinds: Mapping[str, SpaceKind],
    regions: Mapping[str, RegionDef],
) -> Space | str:
    """The space, or what is wrong with it."""
    kind, region = (keyword(str(item.properties.get(key, ""))) for key in ("kind", "region"))
    roads, facing, onward, back = (
        tuple(sorted(links.get((space, way), ()))) for way in ("road", "facing", "onward", "back")
    )
    if kind not in kinds:
        return f'there is no kind of space "{kind}"{did_you_mean(kind, kinds)}'
    if region not in regions:
        return f'there is no region "{region}"{did_you_mean(region, regions)}'
    if len(item.outline) < 3:
        return "it has no area to click: draw it as a rectangle, ellipse or polygon"
    faces = tuple(min(links.get((space, f"face_{face}"), {""})) for face in range(1, 7))
    if regions[region].movement.word == "face" and "" in faces:
        return (
            f'a roll of {faces.index("") + 1} leads nowhere: give it a "face_{faces.index("") + 1}"'
        )
    if not (roads or onward or back):
        return 'nothing leads to it or from it: give it a "road"'
    return Space(
        id=space,
        kind=kinds[kind],
        region=regions[region],
        outline=item.outline,
        roads=roads,
        facing=facing,
        onward=onward,
        back=back,
        faces=faces if all(faces) else (),
    )
