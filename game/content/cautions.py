"""What is probably a mistake in a mod, though the game can be played with it."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from game.content.boards import Board
from game.content.clashes import clashes
from game.content.idle_traits import idle_traits
from game.content.listing import entries, files_below, is_inside
from game.content.mods import FOLDERS, Mod
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.reading import Reading
from game.content.spaces import LINK, problem_with
from game.content.spelling import keyword
from game.content.tables import read_sheet
from game.content.tiled import ObjectRef
from game.content.ways import dead_ends

_LINKS = ("road", "facing", "onward", *(f"face_{face}" for face in range(1, 7)))
_READ_FOLDERS = (*FOLDERS, "art", "maps")


def cautions(reading: Reading) -> list[Problem]:
    found = [*reading.misspelt_needs]
    for mod in reading.mods:
        try:
            found += [] if mod.shipped else [*_unread_files(mod)]
        except BadFile as error:
            found += error.problems
    try:
        found += clashes(reading.mods)
    except BadFile as error:
        found += error.problems
    for kind, table in reading.tables.items():
        for name, thing in table.items():
            model = table.get(reading.drafts[kind][name].model)
            inherited = [*idle_traits(kind, model)] if model else []
            for place, message in (f for f in idle_traits(kind, thing) if f not in inherited):
                file = reading.origin((kind, name, place.partition("[")[0]))[0]
                found.append(Problem(str(file), f"{kind}.{name}.{place}", message))
    for board in reading.boards.values():
        found += _misspelt(board)
    if reading.whole:
        for space, message in dead_ends(reading):
            board = reading.boards[reading.spaces[space].board]
            problem = problem_with(board, board.objects()[space], message)
            if not any(
                p.where == problem.where and p.file == problem.file for p in reading.problems
            ):
                found.append(problem)
    return list(dict.fromkeys(found))


def _unread_files(mod: Mod) -> Iterator[Problem]:
    """Empty files, and definitions that have been saved where they are not looked for."""
    read = set(mod.files())
    for file in sorted(read):
        if read_sheet(mod, file).blank:
            yield Problem(str(file), "", "it is empty; write a definition in it, or delete it")
    for file in sorted(set(map(Path, files_below(mod.folder))) - read):
        name, top = file.name.lower(), file.relative_to(mod.folder).parts[0].lower()
        if name.endswith(".toml.txt"):
            yield Problem(str(file), "", 'it is not read; rename it, taking off the ".txt"')
        elif name.endswith(".toml") and read_sheet(mod, file).tables:
            hint = "" if top in _READ_FOLDERS else did_you_mean(top, FOLDERS, cutoff=0.75)
            message = "it is not read, as it is not directly in the cards, characters or spaces"
            yield Problem(str(file), "", f"{message} folder{hint or '; move it there'}")
    for entry in entries(mod.folder):
        if entry.name.lower() in ("art", "maps") and not is_inside(mod.folder, Path(entry.path)):
            yield Problem(entry.path, "", "it is a link to a folder outside the mod; copy that in")


def _misspelt(board: Board) -> Iterator[Problem]:
    for item in board.map.objects:
        cls = keyword(item.cls)
        if cls not in ("space", "link"):
            if get_close_matches(cls, ["space"], cutoff=0.75) or "region" in item.properties:
                yield problem_with(board, item, 'it is no space until its class is "space"')
            continue
        for name, value in item.properties.items():
            hint = "" if LINK.fullmatch(keyword(name)) else did_you_mean(keyword(name), _LINKS)
            if hint and isinstance(value, ObjectRef):
                yield problem_with(board, item, f'"{name}" is no kind of link{hint}')
