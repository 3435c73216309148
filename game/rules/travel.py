"""Putting a piece on another space, on foot or otherwise."""

from itertools import pairwise

from msgspec.structs import replace

from game.rules import events
from game.rules.catalogue import Catalogue, settled
from game.rules.definitions import Guard
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.limits import over_a_limit, settle
from game.rules.queries import active_at
from game.rules.resolving import fire, run
from game.rules.scopes import cut_short, unwind_if_won
from game.rules.state import Mortal, Phase
from game.rules.statuses import end_statuses
from game.rules.terms import Moment, Source, Travel, Until


def guard_between(game: Game, start: str, end: str) -> Guard | None:
    return guard_on(game.catalogue, start, end)


def guard_on(catalogue: Catalogue, start: str, end: str) -> Guard | None:
    spaces = catalogue.spaces
    guard = spaces[start].kind.guard
    if guard and spaces[start].region.id != guard.into == spaces[end].region.id:
        return guard
    return None


@settled
def borders(catalogue: Catalogue, start: str, path: tuple[str, ...]) -> list[tuple[str, str]]:
    """The steps of a path that go from one Region into another."""
    spaces = catalogue.spaces
    return [(a, b) for a, b in pairwise((start, *path)) if spaces[a].region is not spaces[b].region]


@settled
def _crosses_river(catalogue: Catalogue, start: str, path: tuple[str, ...], by: Travel) -> bool:
    bridge = any(end in catalogue.spaces[begin].facing for begin, end in pairwise((start, *path)))
    return bridge if by is Travel.WALK else by in (Travel.RAFT, Travel.FERRY)


def leaving(
    game: Game, mortal: Mortal, space: str, by: Travel, *, willing: bool, source: Source = ""
) -> Occasion | None:
    """The Occasion of going to `space`, if that takes them out of their Region."""
    if game.catalogue.spaces[space].region is game.space_of(mortal).region:
        return None
    return Occasion(Moment.LEAVING, mortal.seat, source, (by, "by_choice") if willing else (by,))


def walk(game: Game, mortal: Mortal, path: tuple[str, ...], *, willing: bool = True) -> Flow[None]:
    """Go along `path` and land. A guard that is not passed cuts the move short."""
    if (turn := game.state.turn).seat == mortal.seat:
        turn.moved = True
    for start, end in borders(game.catalogue, mortal.space, path):
        guard = guard_between(game, start, end)
        there = replace(mortal, space=start)
        border = leaving(game, there, end, Travel.WALK, willing=willing)
        if border and (guard or active_at(game, there, border)):
            stop = path.index(end)
            stretch, path = path[:stop], path[stop:]
            yield from _relocate(game, mortal, stretch, Travel.WALK, willing)
            yield from fire(game, mortal, border)
            yield from run(game, guard.effects if guard else (), Context.of(mortal, start))
    yield from _relocate(game, mortal, path, Travel.WALK, willing)
    if Moment.LANDED in mortal.ears or game.catalogue.spaces[mortal.space].kind.role:
        yield from _land(game, mortal)


def convey(
    game: Game, mortal: Mortal, space: str, by: Travel, *, willing: bool = False
) -> Flow[None]:
    """Put `mortal` on a space, passing no guard. The caller then calls `abandon_encounter`."""
    if game.in_own_turn(mortal):
        game.state.turn.moved, game.state.turn.moved_by_die = True, False
    mortal.retreating = False
    yield from _relocate(game, mortal, (space,), by, willing)
    yield from _land(game, mortal)


def abandon_encounter(game: Game, mortal: Mortal) -> None:
    """In their own turn, one who has been conveyed goes on to encounter the new space (B-19)."""
    cut_short(game, mortal, Phase.ENCOUNTER)


def _relocate(
    game: Game, mortal: Mortal, path: tuple[str, ...], by: Travel, willing: bool
) -> Flow[None]:
    if not path:
        return
    spaces = game.catalogue.spaces
    if Moment.DEPARTING in mortal.ears:
        yield from fire(game, mortal, Occasion(Moment.DEPARTING, mortal.seat, topics=(by,)))
    left, arrived = spaces[mortal.space], spaces[path[-1]]
    abroad = left.region is not arrived.region
    border = abroad and leaving(game, mortal, arrived.id, by, willing=willing)
    mortal.space = arrived.id
    game.attune(mortal)
    mortal.cleared = not (arrived.onward and arrived.kind.on_visit)
    mortal.retreating = mortal.retreating and bool(arrived.back)
    mortal.ordeal = None
    yield events.Moved(mortal.seat, left.id, path, by)
    if mortal.statuses:
        yield from end_statuses(game, mortal, lambda lasting: lasting.until is Until.MOVED)
    if border:
        topics = (*border.topics, left.region.id)
        yield from fire(game, mortal, Occasion(Moment.LEFT, mortal.seat, topics=topics))
    if Moment.CROSSED_RIVER in mortal.ears and _crosses_river(game.catalogue, left.id, path, by):
        yield from fire(game, mortal, Occasion(Moment.CROSSED_RIVER, mortal.seat))
    if game.state.lasting or left.kind.traits or left.kind.keeps_out:
        # Magic that slept where they stood may wake here, and refill them.
        yield from settle(game, mortal)
    elif (mortal.objects or mortal.spells) and over_a_limit(game, mortal):
        yield from settle(game, mortal)


def _land(game: Game, mortal: Mortal) -> Flow[None]:
    if game.catalogue.spaces[mortal.space].kind.role == "crown":
        game.state.crown_reached = True
        yield events.CrownReached(mortal.seat)
        if (ending := game.ending) and ending.on_arrival:
            yield from run(game, ending.on_arrival, Context.of(mortal, f"ending:{ending.id}"))
        unwind_if_won(game)
    if Moment.LANDED in mortal.ears:
        yield from fire(game, mortal, Occasion(Moment.LANDED, mortal.seat))
