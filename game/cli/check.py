"""`talisman check`: validates the shipped content and a mod, pictures included."""

from pathlib import Path

from msgspec import Struct, to_builtins

from game.cli.output import complain, say, say_json
from game.content.decoding import keyword
from game.content.loader import Content, load_content
from game.content.problems import BadFile, Problem
from game.content.tiled.model import ObjectLayer, TiledMap
from game.rules.catalogue import Catalogue
from game.rules.definitions import Space, Thing


class _Findings(Struct, frozen=True):
    """The lists of ids are empty when the content does not load."""

    problems: list[Problem]
    cards: list[str] = []
    characters: list[str] = []
    spaces: list[str] = []
    without_art: list[str] = []


def check(folder: Path | None, *, as_json: bool) -> int:
    found = _examine(folder)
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


def _examine(folder: Path | None) -> _Findings:
    try:
        content = _fullest([folder] if folder else [])
    except BadFile as error:
        return _Findings(list(error.problems))

    from game.ui.proofing import picture_problems

    catalogue = content.catalogue
    shipped = load_content(None, [], content.options).catalogue if folder else catalogue
    without_art = _without_own_art(_pictured(catalogue), _pictured(shipped)) + [
        space.id
        for space in catalogue.spaces.values()
        if not space.kind.art and not _has_a_tile(space, content.boards[space.board].map)
    ]
    return _Findings(
        picture_problems(content),
        list(catalogue.cards),
        list(catalogue.characters),
        list(catalogue.spaces),
        without_art,
    )


def _fullest(mods: list[Path]) -> Content:
    """The content with every option on. One may lean on another, so each is tried alone too."""
    content = load_content(None, mods)
    names = list(content.switches)
    for options in [[name] for name in names] + [names] * (len(names) > 1):
        try:
            content = load_content(None, mods, options)
        except BadFile as error:
            when = f" (with {' and '.join(options)} on)"
            raise BadFile(
                Problem(p.file, p.where, p.message + when) for p in error.problems
            ) from None
    return content


def _pictured(catalogue: Catalogue) -> list[Thing]:
    """What a player must be able to tell by its picture. The Dragons are among the printed."""
    return [
        *catalogue.cards.values(),
        *catalogue.characters.values(),
        *catalogue.printed.values(),
        *(status for status in catalogue.statuses.values() if "office" in status.tags),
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
