"""Where a Character would like to be, and so what standing on a space is worth for later."""

import math

from game.bots import weights
from game.bots.appraisal import triggered
from game.bots.city import weights as city
from game.bots.city.errands import errands
from game.bots.city.ways import confinement, passages, turns_on_foot
from game.bots.lair.expedition import expeditions, headway, promise
from game.bots.lair.outfit import ways_in
from game.bots.landings import exploring, landing
from game.bots.outlook import Outlook
from game.bots.roads import FAR
from game.bots.sights import far_banks, fresh_ground, sights_for
from game.rules.game import Occasion
from game.rules.terms import Moment


def arriving(outlook: Outlook, space: str) -> float:
    found = landing(outlook, space) + prospect(outlook, space)
    return found + headway(outlook, space) if outlook.underground else found


def prospect(outlook: Outlook, space: str) -> float:
    """The strongest pull that is felt on `space`. A lure fades with each turn that it is away."""
    if outlook.game.catalogue.spaces[space].onward:
        return weights.CROWN if outlook.ready else -weights.TURN
    key = ("prospect", space)
    if key not in outlook.known and space in outlook.atlas.caves.faces:
        outlook.known[key] = promise(outlook, space) + _daylight(outlook)
    if key not in outlook.known:
        town = outlook.atlas.town
        found = strongest_pull(outlook, space)
        if found < city.ERRANDS_OUTWEIGHED and (space in town.spaces or space == town.gate):
            for goal, pull in errands(outlook):
                found = max(found, pull * weights.PATIENCE ** journey(outlook, space, goal))
        if space in town.spaces:
            found = max(found, _relief_by_boat(outlook, space)) + confinement(outlook, space)
        if outlook.prowess.slowed and outlook.game.divinities():
            found += _plodding(outlook, space)
        outlook.known[key] = found
    return outlook.known[key]


def _plodding(outlook: Outlook, space: str) -> float:
    """One step hardly strengthens a far pull, so a slowed Mortal would balk at any bad space.

    Where a Divinity plays there may be no rival left to end the game meanwhile.
    """
    goal, pull = next(iter(_lures(outlook)), ("", 0.0))
    if pull < weights.WORTH_PLODDING or outlook.me.toad_turns:
        return 0.0
    if (far := journey(outlook, outlook.me.space, goal)) > weights.FURTHEST_PLOD:
        return 0.0
    nearer = 1.0 if space == goal else far - journey(outlook, space, goal)
    return weights.PLOD * max(-1.0, min(1.0, nearer))


def _daylight(outlook: Outlook) -> float:
    """The pull that will be felt on coming out from underground."""
    door = outlook.atlas.caves.door
    outside = door.destinations(outlook.game, outlook.me) if door else []
    return max((strongest_pull(outlook, space) for space in outside), default=0.0)


def strongest_pull(outlook: Outlook, space: str) -> float:
    """Of the lures alone, with no errand in town."""
    town, best = outlook.atlas.town, 0.0
    for goal, pull in _lures(outlook):
        if pull <= best:
            break
        if goal == space and any(goal == way for way, _ in ways_in(outlook)):
            return pull
        leaves = space in town.spaces and goal not in town.spaces
        if not (leaves and (outlook.wanted or outlook.insolvent)):
            best = max(best, pull * weights.PATIENCE ** journey(outlook, space, goal))
        if leaves or (town.boats and outlook.atlas.roads.between(space, goal)[1]):
            best = max(best, _by_boat(outlook, space, goal, pull))
    return best


def _by_boat(outlook: Outlook, start: str, goal: str, pull: float) -> float:
    best = 0.0
    for port, fare, landings in passages(outlook):
        turns = turns_on_foot(outlook, start, port) + 1 + city.BOAT_MARGIN
        if not landings:
            turns += journey(outlook, outlook.atlas.town.gate, goal)
        elif goal not in landings:
            continue
        elif goal == outlook.atlas.gateway:
            turns += journey(outlook, goal, goal)
        best = max(best, (pull + fare) * weights.PATIENCE**turns)
    return best


def _relief_by_boat(outlook: Outlook, start: str) -> float:
    """Any boat counts as a crossing of the river."""
    if (relief := crossing(outlook)) < weights.FAINT_LURE:
        return 0.0
    turns = min(
        (turns_on_foot(outlook, start, port) for port, _, _ in passages(outlook)), default=FAR
    )
    return relief * math.pow(weights.PATIENCE, turns + 1)


def journey(outlook: Outlook, start: str, goal: str) -> float:
    """In turns. From the goal itself, it is a journey away and back."""
    journeys = outlook.prowess.journeys
    if (start, goal) not in journeys:
        journeys[start, goal] = _turns(outlook, start, goal)
    return journeys[start, goal]


def _turns(outlook: Outlook, start: str, goal: str) -> float:
    roads, prowess = outlook.atlas.roads, outlook.prowess
    if start == goal:
        neighbours = outlook.game.catalogue.spaces[start].roads
        return 1 + min((journey(outlook, to, goal) for to in neighbours if to != goal), default=FAR)
    steps, guards = roads.between(start, goal)
    turns = steps if prowess.slowed else roads.turns_to(goal).get(start, FAR)
    for guard in guards:
        chance = prowess.chance_against(guard)
        turns += weights.TURNS_PER_FAILED_TRY * (1 - chance) / chance if chance else FAR
    return turns


def crossing(outlook: Outlook) -> float:
    """What crossing the river would set off, such as the lifting of a curse."""
    key, me = ("crossing", ""), outlook.me
    if key not in outlook.known:
        outlook.known[key] = triggered(outlook, me, Occasion(Moment.CROSSED_RIVER, me.seat))
    return outlook.known[key]


def _lures(outlook: Outlook) -> list[tuple[str, float]]:
    if outlook.lures is None:
        afar = outlook.from_afar()
        found = [(space, exploring(afar, space)) for space in sights_for(outlook)]
        if relief := crossing(afar):
            found += [(bank, relief) for bank in far_banks(outlook)]
        if outlook.prowess.slowed and not outlook.me.toad_turns:
            found += [(space, weights.FRESH_GROUND) for space in fresh_ground(outlook)]
        found += expeditions(outlook)
        if outlook.ready:
            found.append((outlook.atlas.gateway, weights.CROWN))
        found = [(space, pull) for space, pull in found if pull >= weights.FAINT_LURE]
        outlook.lures = sorted(found, key=lambda lure: -lure[1])
    return outlook.lures
