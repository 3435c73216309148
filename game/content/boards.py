"""A board, and the objects of its Tiled map that are spaces."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.listing import Finder
from game.content.mods import Mod
from game.content.problems import BadFile, did_you_mean
from game.content.spelling import keyword
from game.content.tiled import MapObject, TiledMap, read_map
from game.paths import data_root


class BoardDef(Struct, frozen=True):
    """A `[board.id]` table. `shares` ties its map's `link` objects to other boards' spaces."""

    id: str
    name: str  # on its tab
    map: str  # the name of a file in `maps`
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


def open_board(definition: BoardDef, mods: Sequence[Mod], file: str) -> Board:
    path, roots = _map_file(definition, mods, file)
    return Board(definition.id, definition.name, read_map(path, roots), definition.shares)


def _map_file(definition: BoardDef, mods: Sequence[Mod], file: str) -> tuple[Path, list[Path]]:
    """The last mod with a map of the board's file name supplies it, or else the shipped maps."""
    finder, shipped = Finder(), data_root()
    for mod in reversed(mods):
        if path := finder.find(mod.folder, "maps", definition.map):
            return path, [mod.folder, shipped / "maps", shipped / "assets"]
    if path := finder.find(shipped, "maps", definition.map):
        return path, [shipped]
    folders = [*(mod.folder for mod in mods), shipped]
    maps = [n for folder in folders for n in finder.names(folder, "maps") if n.endswith(".tmx")]
    message = f'there is no map "{definition.map}" in the maps folder'
    hint = did_you_mean(definition.map.lower(), maps) or "; save it there from Tiled"
    raise BadFile.at(file, f"board.{definition.id}.map", message + hint)
