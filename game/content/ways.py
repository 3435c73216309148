"""Spaces that cannot be reached or left. Conditions and prices are assumed to be met."""

from collections.abc import Iterable, Iterator, Mapping

from game.content.reading import Reading
from game.rules.definitions import Space, Thing
from game.rules.effects.branching import MeetPrinted, UseRoutine
from game.rules.effects.fighting import FightFoe
from game.rules.effects.lasting import BeginStatus
from game.rules.effects.teleporting import Teleport
from game.rules.lair.entrances import GoIn, GoOut
from game.rules.vocabulary import parts
from game.rules.words import listed

Ways = Mapping[str, set[str]]

_MOST_NAMED = 6


def dead_ends(reading: Reading) -> Iterator[tuple[str, str]]:
    """Each is a space, and what is wrong with it and any that are joined to it."""
    spaces = reading.spaces
    crowns = [space.id for space in spaces.values() if space.kind.role == "crown"]
    home = {spaces[crown].board for crown in crowns}
    steps = {space.id: _steps(space, spaces) for space in spaces.values()}
    ways = {space.id: steps[space.id] | _exits(reading, space, home) for space in spaces.values()}

    backward: dict[str, set[str]] = {space: set() for space in spaces}
    for space, ends in ways.items():
        for end in ends:
            backward[end].add(space)
    reached = _reached(reading, steps)
    doubt = " (unless the way is in a definition that has a fault)" * bool(reading.problems)
    for group in _groups(spaces.keys() - reached, spaces):
        mend = 'give a space outside a "road" to it, or have an effect teleport "to" it'
        yield group[0], f"it cannot be reached{_nor(group)}{doubt}: {mend}"
    if reached.intersection(crowns):
        for group in _groups(reached - _spread(crowns, backward), spaces):
            mend = 'give it a "road", or a teleport, to the rest of the board'
            yield group[0], f"it cannot be left for the Crown{_nor(group)}{doubt}: {mend}"


def _steps(space: Space, spaces: Mapping[str, Space]) -> set[str]:
    by = space.region.movement.word
    if by == "face":
        return set(space.faces) & spaces.keys()
    if by == "path":
        ends = (*space.onward, *space.roads, *space.back) if space.onward or space.roads else ()
        return set(ends) & spaces.keys()
    return {to for to in space.roads if to in spaces and not spaces[to].kind.sealed}


def _exits(reading: Reading, space: Space, home: set[str]) -> set[str]:
    """A chance card is no way out of the Crown's own board, but it may be out of another."""
    things: list[Thing] = [space.kind, space.region]
    if space.board not in home:
        things += reading.tables["rule"].values()
        things += [card for card in reading.tables["card"].values() if card.deck == space.kind.deck]
    exits: set[str] = set()
    for leap in _leaps(reading, things):
        homeward = isinstance(leap, Teleport) and leap.to_start
        exits |= _starts(reading) if homeward else _ends(leap, reading.spaces)[0]
    return exits


def _starts(reading: Reading) -> set[str]:
    spaces, characters = reading.spaces, reading.tables["character"].values()
    starts = [spaces[character.start] for character in characters if character.start in spaces]
    return {space.kind.start_at or space.id for space in starts} & spaces.keys()


def _reached(reading: Reading, steps: Ways) -> set[str]:
    """A teleport to any space of a land excuses none, unless it is the only way to that land."""
    spaces, tables = reading.spaces, reading.tables
    kinds = ("card", "character", "status", "rule", "printed")
    leaps = list(_leaps(reading, [thing for kind in kinds for thing in tables[kind].values()]))
    reached: set[str] = set()
    fresh = _starts(reading) | {s.id for s in spaces.values() if s.kind.role == "prison"}
    wide: list[set[str]] = []
    while fresh:
        more = _spread(fresh, steps) - reached
        reached |= more
        leaps += _leaps(reading, [t for s in more for t in (spaces[s].kind, spaces[s].region)])
        fresh = set()
        for ends, named in (_ends(leap, spaces) for leap in leaps):
            fresh |= ends - reached if named else set()
            wide += [] if named else [ends]
        leaps = []
        fresh = fresh or {to for ends in wide if not ends & reached for to in ends}
    return reached


def _leaps(reading: Reading, things: Iterable[Thing]) -> Iterator[Teleport | GoIn | GoOut]:
    """The effects that move a Character, in these things and in those that they call on."""
    pending = list({id(thing): thing for thing in things}.values())
    seen: set[tuple[str, str]] = set()
    while pending:
        for part in parts(pending.pop()):
            match part:
                case Teleport() | GoIn() | GoOut():
                    yield part
                    continue
                case UseRoutine():
                    key = "routine", part.name
                case BeginStatus():
                    key = "status", part.name
                case MeetPrinted():
                    key = "printed", part.stranger
                case FightFoe():
                    key = "printed", part.foe
                case _:
                    continue
            if key not in seen and key[1] in reading.tables[key[0]]:
                seen.add(key)
                pending.append(reading.tables[key[0]][key[1]])


def _ends(leap: Teleport | GoIn | GoOut, spaces: Mapping[str, Space]) -> tuple[set[str], bool]:
    """Where it can lead from another Region, and whether it picks those spaces out."""
    if isinstance(leap, GoOut):
        return {leap.otherwise} & spaces.keys(), True
    if isinstance(leap, GoIn) or leap.to:
        return {leap.to} & spaces.keys(), True
    ends = {
        space.id
        for space in spaces.values()
        if (leap.board or leap.region)
        and leap.board in ("", space.board)
        and (not leap.region or space.is_in(leap.region))
        and not (space.region.remote or space.region.sheltered or space.kind.sealed)
        and (not leap.kinds or space.kind.id in leap.kinds or space.id in leap.kinds)
        and (not leap.tags or set(leap.tags) & set(space.kind.tags))
    }
    return ends, bool(leap.kinds or leap.tags)


def _spread(starts: Iterable[str], ways: Ways) -> set[str]:
    found, pending = set(starts), list(starts)
    while pending:
        fresh = ways[pending.pop()] - found
        found |= fresh
        pending += fresh
    return found


def _groups(ids: set[str], spaces: Mapping[str, Space]) -> Iterator[list[str]]:
    joined = {s: {*spaces[s].roads, *spaces[s].onward, *spaces[s].back} & ids for s in ids}
    left = set(ids)
    while left:
        group = _spread([min(left)], joined)
        left -= group
        yield sorted(group)


def _nor(group: list[str]) -> str:
    others = [f'"{space.partition("/")[2]}"' for space in group[1:]]
    if len(others) > _MOST_NAMED:
        others[_MOST_NAMED - 1 :] = [f"{len(others) - _MOST_NAMED + 1} more"]
    return f", nor can {listed(others, 'or')}" if others else ""
