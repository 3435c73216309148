"""Where the roads lead from a space, as routes and as Options."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Option, Verb
from game.rules.forecast import (
    FEWEST_SAFE_LIVES,
    guard_warning,
    landing_warnings,
    move_warnings,
)
from game.rules.game import Context, Game
from game.rules.listeners import FOREBODES, warning_of
from game.rules.queries import holds
from game.rules.state import Mortal
from game.rules.terms import Moment
from game.rules.travel import borders, guard_on
from game.rules.vocabulary import ANY_LIVES, WARNS, peril
from game.rules.words import listed

Path = tuple[str, ...]
_WARNS_OF_LEAVING = warning_of(Moment.LEAVING)


@settled
def routes(catalogue: Catalogue, start: str, steps: int) -> list[Path]:
    """A way to each space exactly `steps` away, or nearer where a move must or may stop."""
    spaces = catalogue.spaces
    found: dict[str, Path] = {}
    paths: list[Path] = [(start,)]
    for step in range(steps):
        longer = []
        for path in paths:
            here = spaces[path[-1]]
            for there in (spaces[to] for to in here.roads if to not in path):
                crossing = there.region is not here.region
                if there.kind.sealed or (crossing and there.region.walled and step):
                    continue
                halts = there.kind.halts or there.region.movement.halts
                if halts or (crossing and here.region.walled):
                    found.setdefault(there.id, (*path[1:], there.id))
                if not halts:
                    longer.append((*path, there.id))
        paths = longer
    for path in paths:
        found.setdefault(path[-1], path[1:])
    return list(found.values())


def step_option(game: Game, mortal: Mortal, path: Path, verb: Verb = Verb.GO) -> Option:
    space = game.catalogue.spaces[path[-1]]
    barred = ""
    if space.kind.entry and verb is Verb.GO:
        context = Context.of(mortal, space.id)
        if not holds(game, space.kind.entry, context):
            needs = listed(condition.describe(game.catalogue) for condition in space.kind.entry)
            barred = f"Only if {needs}."
    return Option(
        space.id,
        verb,
        f"Turn back to {game.catalogue.the(space.id)}" if verb is Verb.RETREAT else space.name,
        space=space.id,
        path=path,
        warnings=move_warnings(game, mortal, path) if verb is Verb.GO else (),
        barred=barred,
    )


class _Road(Struct, frozen=True):
    """A route, as it is for one who has nothing to fear at its borders or its end."""

    option: Option
    crosses: bool  # a border
    forebodes: bool  # its end may have a warning even for the healthy
    omen: int  # the most Lives with which its guards, borders or door need looking into


@settled
def _roads(catalogue: Catalogue, start: str, steps: int) -> list[_Road]:
    spaces, earshot, roads = catalogue.spaces, catalogue.earshot, []
    sites_warn = any(WARNS in keys for keys in earshot.of_site.values())
    for path in routes(catalogue, start, steps):
        end, crossed = spaces[path[-1]], borders(catalogue, start, path)
        guards = [guard for step in crossed if (guard := guard_on(catalogue, *step))]
        effects = tuple(effect for guard in guards for effect in guard.effects)
        watched = sites_warn or any(_WARNS_OF_LEAVING in earshot.on_space[at] for at, _ in crossed)
        unsure = watched or end.kind.entry or any(effect.cautious for effect in effects)
        warnings = tuple(dict.fromkeys(map(guard_warning, guards)))
        option = Option(end.id, Verb.GO, end.name, space=end.id, path=path, warnings=warnings)
        omen = ANY_LIVES if unsure else peril(effects)
        roads.append(_Road(option, bool(crossed), FOREBODES in earshot.on_space[end.id], omen))
    return roads


def destinations(game: Game, mortal: Mortal, steps: int) -> list[Option]:
    """The `step_option` of each route, worked out afresh only where it could differ from usual."""
    options, lives, ears = [], mortal.lives, mortal.ears
    uneasy = lives < FEWEST_SAFE_LIVES or FOREBODES in ears
    for road in _roads(game.catalogue, mortal.space, steps):
        option = road.option
        if road.omen >= lives or (road.crosses and _WARNS_OF_LEAVING in ears):
            option = step_option(game, mortal, option.path)
        elif uneasy or road.forebodes:
            warnings = landing_warnings(game, mortal, option.space)
            option = replace(option, warnings=warnings + option.warnings) if warnings else option
        options.append(option)
    return options
