"""What a move is worth: along the roads, or on the last stretch to the Crown."""

from itertools import pairwise

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.city.ways import departure
from game.bots.hazards import guard_hazard, way_hazard
from game.bots.lures import arriving, crossing, prospect
from game.bots.outlook import Outlook
from game.bots.roads import FACES, guards_along
from game.bots.traps import traps_on
from game.rules.flow import Option, Verb
from game.rules.forecast import standing_on
from game.rules.game import Context
from game.rules.lair.tunnels import faces_in_reach
from game.rules.odds import totals
from game.rules.roads import Path, routes
from game.rules.terms import Travel


def moving(outlook: Outlook, option: Option) -> float:
    if outlook.inside:
        return _on_the_last_stretch(outlook, option)
    return _along(outlook, option.path)


def best_move(outlook: Outlook, steps: int) -> float:
    key = ("move", str(steps))
    if key not in outlook.known:
        paths = paths_for(outlook, steps)
        outlook.known[key] = max((_along(outlook, path) for path in paths), default=0.0)
    return outlook.known[key]


def paths_for(outlook: Outlook, rolled: int) -> list[Path]:
    game, me = outlook.game, outlook.me
    if not outlook.underground:
        return routes(game.catalogue, me.space, rolled)
    ways = game.space_of(me).faces
    faces = faces_in_reach(game, me, min(rolled, len(ways)))
    return list(dict.fromkeys((ways[face - 1],) for face in faces))


def mean_move(outlook: Outlook, dice: int) -> float:
    return sum(chance * best_move(outlook, steps) for steps, chance in totals(dice).items())


def usual_move(outlook: Outlook) -> float:
    """What rolling the die from here is expected to bring."""
    rolls = FACES[:1] if outlook.prowess.slowed and not outlook.underground else FACES
    return sum(best_move(outlook, steps) for steps in rolls) / len(rolls)


def _along(outlook: Outlook, steps: Path) -> float:
    game, me = outlook.game, outlook.me
    path = (me.space, *steps)
    found = 0.0
    if me.space in outlook.atlas.town.spaces:
        for start, end in pairwise(path):
            check = departure(outlook, start, end, Travel.WALK)
            found += check.worth
            if check.stops:
                return found + prospect(outlook, start)
    found += arriving(outlook, path[-1])
    if any(step in outlook.atlas.bridges for step in pairwise(path)):
        found += crossing(outlook)
    for space in reversed(guards_along(game, path)):
        chance = guard_hazard(game, me, space).chance
        if chance < (weights.LAST_SHOT if outlook.outrun else weights.LONG_SHOT):
            found = min(found, prospect(outlook, space))
        found = chance * found + (1 - chance) * prospect(outlook, space)
        if guard := game.catalogue.spaces[space].kind.guard:
            found += worth(guard.effects, outlook, Context.of(standing_on(me, space), space))
    return found


def _on_the_last_stretch(outlook: Outlook, option: Option) -> float:
    """Turning back is worth nothing, so a step is taken if it is worth more."""
    if option.verb is Verb.RETREAT:
        return 0.0
    ways = [way for way in outlook.atlas.ways if option.space in way]
    if not ways:
        return 0.0
    best = -weights.CROWN
    for way in ways:
        rest = way[way.index(option.space) :]
        hazard = way_hazard(outlook.game, outlook.me, rest)
        if outlook.braced:
            aided = way_hazard(outlook.game, outlook.braced, rest)
            hazard = hazard.towards(aided, outlook.style.braced)
        ahead = tuple(space for space in outlook.ahead_on(way) if space in rest)
        hazard = hazard.then(traps_on(outlook.game, outlook.me, outlook.prowess, ahead))
        admitted = outlook.admitted_by(rest) or not any(s in outlook.atlas.locks for s in rest)
        if admitted and outlook.dares(hazard, outlook.style.press_on):
            best = max(best, weights.WAY_CLEARED + weights.CROWN * outlook.promise(hazard))
    return best
