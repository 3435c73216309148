"""`talisman check`: validates the shipped content and a mod, pictures included."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, to_builtins

from game.cli.output import complain, say, say_json
from game.content.boards import Board
from game.content.cautions import cautions
from game.content.house_rules import written
from game.content.loader import load_content
from game.content.problems import Problem
from game.content.reading import Reading
from game.content.spelling import keyword
from game.content.tiled.model import ObjectLayer, TiledMap
from game.rules.catalogue import Catalogue
from game.rules.definitions import SWITCH, Space, Thing


class _Findings(Struct, frozen=True):
    """The lists of ids are empty when the content does not load."""

    problems: list[Problem]
    cards: list[str] = []
    characters: list[str] = []
    spaces: list[str] = []
    without_art: list[str] = []


def check(folder: Path | None, mods: Sequence[Path] = (), *, as_json: bool) -> int:
    """`folder` loads after `mods`."""
    found = _examine([*mods, *([folder] if folder else [])])
    if as_json:
        say_json(to_builtins(found))
    elif not found.problems:
        say(
            f"No problems in {len(found.cards)} cards, {len(found.characters)} characters "
            f"and {len(found.spaces)} spaces."
        )
        if found.without_art:
            say(f"With no picture of their own: {', '.join(found.without_art)}")
    for problem in found.problems:
        complain(str(problem))
    return 1 if found.problems else 0


def _examine(mods: list[Path]) -> _Findings:
    from game.ui.proofing import drawing_problems

    problems: dict[Problem, str] = {}
    pictures: set[str] = set()
    boards: dict[Path, Board] = {}
    plain = Reading(None, mods)
    switches, trials = _trials(plain)
    loads = True
    for options in [[], *trials]:
        reading = Reading(None, mods, options) if options else plain
        loads = loads and not reading.problems
        for problem in reading.problems + cautions(reading):
            when = " and ".join(name if "=" in name else f"{name} on" for name in options)
            problems.setdefault(problem, f" (with {when})" if when else "")
        pictures |= reading.artwork.found
        boards |= {board.map.path: board for board in reading.boards.values()}
    found = [Problem(p.file, p.where, p.message + when) for p, when in problems.items()]
    found += drawing_problems(pictures, boards.values())
    if not loads:
        return _Findings(found)

    content = load_content(None, mods, switches)
    catalogue = content.catalogue
    shipped = load_content(None, [], content.options).catalogue if mods else catalogue
    without_art = _without_own_art(_pictured(catalogue), _pictured(shipped)) + [
        space.id
        for space in catalogue.spaces.values()
        if not space.kind.art and not _has_a_tile(space, content.boards[space.board].map)
    ]
    return _Findings(
        found,
        list(catalogue.cards),
        list(catalogue.characters),
        list(catalogue.spaces),
        without_art,
    )


def _trials(reading: Reading) -> tuple[list[str], list[list[str]]]:
    """The options that are switches, and the settings to try.

    Each reading takes a while, so only what a mod needs is tried alone. One option may lean on
    another, so all are then tried together.
    """
    offered = {name: rule for name, rule in reading.tables["option"].items() if rule.values[1:]}
    switches = [name for name, option in offered.items() if option.values == SWITCH]
    alone, together = [], list(switches)
    for need, modded in sorted(reading.options_needed.items()):
        name, _, value = need.partition("=")
        if name in offered:
            entry = written(name, value or offered[name].values[1])
            together.append(entry)
            alone += [[entry]] * (modded or bool(value))
    return switches, [*alone, list(dict.fromkeys(together))]


def _pictured(catalogue: Catalogue) -> list[Thing]:
    """What a player must be able to tell by its picture. The Dragons are among the printed."""
    return [
        *catalogue.cards.values(),
        *catalogue.characters.values(),
        *catalogue.printed.values(),
        *(status for status in catalogue.statuses.values() if "office" in status.tags),
        *catalogue.divinities.values(),
        *catalogue.decks.values(),
    ]


def _without_own_art(things: list[Thing], shipped: list[Thing]) -> list[str]:
    """Those with no picture, or another's. Twins, which have the same name, may share one.

    A picture belongs to what the game ships it for, or else to what its file is named after.
    """
    first_uses = {(thing.id, thing.art) for thing in shipped}

    def claim(thing: Thing) -> tuple[bool, bool]:
        stem = keyword(Path(thing.art).stem.replace("-", " "))
        return (thing.id, thing.art) in first_uses, stem == thing.id

    owners: dict[str, str] = {}
    for thing in sorted(things, key=claim, reverse=True):
        owners.setdefault(thing.art, thing.name)
    return [thing.id for thing in things if not thing.art or owners[thing.art] != thing.name]


def _has_a_tile(space: Space, tiled: TiledMap) -> bool:
    """Whether the map lays a picture on this space alone, unlike the ground under all of them."""
    across, down = zip(*space.outline, strict=True)
    left, right, top, bottom = min(across), max(across), min(down), max(down)
    return any(
        left <= tile.centre[0] <= right
        and top <= tile.centre[1] <= bottom
        and tile.size[0] * tile.size[1] <= 2 * (right - left) * (bottom - top)
        for layer in tiled.layers
        if isinstance(layer, ObjectLayer)
        for tile in layer.tiles
    )
