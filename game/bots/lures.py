"""Where a Character would like to be, and so what standing on a space is worth for later."""

import math

from game.bots import weights
from game.bots.appraisal import triggered
from game.bots.city import weights as city
from game.bots.city.errands import errands
from game.bots.city.heists import heist_lures, stocking_up
from game.bots.city.ways import confinement, passages, turns_on_foot
from game.bots.exposure import exposure
from game.bots.hunting import quarry
from game.bots.lair.expedition import expeditions, headway, promise
from game.bots.lair.outfit import ways_in
from game.bots.landings import exploring, landing
from game.bots.outlook import Outlook
from game.bots.restlessness import roaming
from game.bots.roads import FAR
from game.bots.sights import far_banks, fresh_ground, lairs, sights_for
from game.rules.game import Occasion
from game.rules.terms import Moment


def arriving(outlook: Outlook, space: str) -> float:
    found = landing(outlook, space) + prospect(outlook, space)
    if outlook.style.wariness and not outlook.depth:
        found += exposure(outlook, space)
    if outlook.style.hunting and not (outlook.depth or outlook.ready):
        found += quarry(outlook, space)
    return found + headway(outlook, space) if outlook.underground else found


def prospect(outlook: Outlook, space: str) -> float:
    """The strongest pull that is felt on `space`. A lure fades with each turn that it is away."""
    if outlook.game.catalogue.spaces[space].onward:
        return outlook.style.crown_pull if outlook.ready else -outlook.style.turn
    key = ("prospect", space)
    if key not in outlook.known and space in outlook.atlas.caves.faces:
        outlook.known[key] = promise(outlook, space) + _daylight(outlook)
    if key not in outlook.known:
        town = outlook.atlas.town
        found = strongest_pull(outlook, space)
        if found < city.ERRANDS_OUTWEIGHED and (space in town.spaces or space == town.gate):
            for goal, pull in errands(outlook):
                found = max(found, pull * outlook.style.patience ** journey(outlook, space, goal))
        if space in town.spaces:
            found = max(found, _relief_by_boat(outlook, space)) + confinement(outlook, space)
        if outlook.prowess.slowed:
            found += _plodding(outlook, space)
        if outlook.style.heartland and not (outlook.ready or outlook.insolvent):
            found += _homing(outlook, space)
        outlook.known[key] = found
    return outlook.known[key]


def _homing(outlook: Outlook, space: str) -> float:
    """The heartland pays turn after turn, so its pull adds to any other, if one is hale."""
    atlas, style = outlook.atlas, outlook.style
    pull = style.heartland * min(1.0, (outlook.me.lives - 1) / weights.HALE)
    if space in atlas.shortcuts.heartland:
        return pull
    found = 0.0
    for goal in atlas.shortcuts.thresholds:
        turns = journey(outlook, space, goal, anywhere=True)
        found = max(found, pull * style.patience**turns)
        if space in atlas.town.spaces:
            found = max(found, _by_boat(outlook, space, goal, pull))
    return found


def _plodding(outlook: Outlook, space: str) -> float:
    """One step hardly strengthens a far pull, so a slowed Mortal would balk at any bad space."""
    here = outlook.me.space
    if outlook.me.toad_turns:
        return 0.0
    goal, urge = roaming(outlook) or (_plodding_to(outlook), weights.PLOD)
    if not goal:
        return 0.0
    nearer = journey(outlook, here, goal) - journey(outlook, space, goal)
    return urge * (1.0 if space == goal else max(-1.0, min(1.0, nearer)))


def _plodding_to(outlook: Outlook) -> str:
    """The nearest of the strong lures for its pull. Any crossing that lifts a curse is one."""
    here, atlas = outlook.me.space, outlook.atlas
    goals = [lure for lure in _lures(outlook) if lure[1] >= weights.WORTH_PLODDING]
    if crossing(outlook) > 0:
        ports = [port for port, _, _ in passages(outlook)]
        if here in ports:
            return ""
        goals += [(space, weights.WORTH_PLODDING) for space in ports + far_banks(outlook)]

    if outlook.wanted and here not in atlas.town.spaces:
        # The Watch would turn one back at the gate, each time that one came to it.
        goals = [goal for goal in goals if goal[0] not in atlas.town.spaces]

    def within_reach(goal: str) -> bool:
        guards = atlas.roads.between(here, goal)[1]
        odds = min(map(outlook.prowess.chance_against, guards), default=1.0)
        barred = guards and (odds < weights.LONG_SHOT or outlook.me.lives == 1)
        return not barred and journey(outlook, here, goal) <= weights.FURTHEST_PLOD

    goals.sort(key=lambda lure: journey(outlook, here, lure[0]) / lure[1])
    return next((goal for goal, _ in goals if within_reach(goal)), "")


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
            best = max(best, pull * outlook.style.patience ** journey(outlook, space, goal))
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
        best = max(best, (pull + fare) * outlook.style.patience**turns)
    return best


def _relief_by_boat(outlook: Outlook, start: str) -> float:
    """Any boat counts as a crossing of the river."""
    if (relief := crossing(outlook)) < outlook.style.faint_lure:
        return 0.0
    turns = min(
        (turns_on_foot(outlook, start, port) for port, _, _ in passages(outlook)), default=FAR
    )
    return relief * math.pow(outlook.style.patience, turns + 1)


def journey(outlook: Outlook, start: str, goal: str, *, anywhere: bool = False) -> float:
    """In turns. From the goal itself, it is a journey away and back.

    With `anywhere`, a ferry's landing will do for the goal.
    """
    journeys = outlook.prowess.journeys
    if (start, goal) not in journeys:
        journeys[start, goal] = _turns(outlook, start, goal)
    turns, atlas = journeys[start, goal], outlook.atlas
    if not (crossings := outlook.prowess.crossings) or start in atlas.shortcuts.heartland:
        return turns
    if goal != atlas.gateway and goal not in atlas.shortcuts.heartland:
        return turns
    if outlook.prowess.slowed:
        ferried = 1 + min([atlas.roads.between(start, port)[0] for port in crossings])
    else:
        ferried = 1 + atlas.roads.turns_to(*crossings).get(start, FAR)
    if not anywhere:
        ends = [end for ends in crossings.values() for end in ends]
        ferried += sum([journey(outlook, end, goal) for end in ends if end != goal]) / len(ends)
    return min(turns, ferried)


def _turns(outlook: Outlook, start: str, goal: str) -> float:
    roads, prowess = outlook.atlas.roads, outlook.prowess
    if start == goal:
        neighbours = outlook.game.catalogue.spaces[start].roads
        return 1 + min((journey(outlook, to, goal) for to in neighbours if to != goal), default=FAR)
    steps, guards = roads.between(start, goal)
    turns = steps if prowess.slowed else roads.turns_to(goal).get(start, FAR)
    for guard in guards:
        chance = prowess.chance_against(guard)
        worth_trying = chance >= weights.LONG_SHOT
        turns += outlook.style.turns_per_failed_try * (1 - chance) / chance if worth_trying else FAR
    return turns


def crossing(outlook: Outlook) -> float:
    """What crossing the river would set off, such as the lifting of a curse."""
    key, me = ("crossing", ""), outlook.me
    if key not in outlook.known:
        outlook.known[key] = triggered(outlook, me, Occasion(Moment.CROSSED_RIVER, me.seat))
    return outlook.known[key]


def _near_errands(outlook: Outlook) -> list[tuple[str, float]]:
    steps, guards = outlook.atlas.roads.between(outlook.me.space, outlook.atlas.town.gate)
    near = steps <= outlook.style.furthest_lure and not guards
    return (
        errands(outlook)
        if near and outlook.me.space not in outlook.atlas.shortcuts.heartland
        else []
    )


def _ways_over(outlook: Outlook, afar: Outlook) -> list[tuple[str, float]]:
    """For one who lacks only a way over the river: where a ferry is sold, or a fare earned."""
    me, atlas = outlook.me, outlook.atlas
    if outlook.inside or me.space in atlas.shortcuts.heartland or outlook.prowess.crossings:
        return []
    if journey(outlook, me.space, atlas.gateway) < FAR:
        return []
    if any(atlas.shortcuts.heartland.intersection(ends) for _, _, ends in passages(outlook)):
        return []
    sold = [space for space, ware, _ in atlas.wares if ware in atlas.shortcuts.ferries]
    found = [(space, exploring(afar, space)) for space in sold if outlook.style.ferry]
    return found + [(atlas.town.busiest, weights.EARNING_A_FARE)] * bool(atlas.town.boats)


def _lures(outlook: Outlook) -> list[tuple[str, float]]:
    if outlook.lures is None:
        afar = outlook.from_afar()
        style = outlook.style
        found = [(space, style.pull * exploring(afar, space)) for space in sights_for(outlook)]
        if style.prey and not outlook.ready:
            found += [(space, style.prey * exploring(afar, space)) for space in lairs(outlook)]
        if style.rich_ground and not outlook.ready:
            rich = outlook.atlas.rich_ground
            found += [(space, style.rich_ground * exploring(afar, space)) for space in rich]
        if style.town_pull and not (outlook.ready or outlook.me.space in outlook.atlas.town.spaces):
            found += [(space, style.town_pull * pull) for space, pull in _near_errands(outlook)]
        running = outlook.ready and not stocking_up(outlook)
        if style.heists and (outlook.pressed or not running):
            found += heist_lures(afar)
        if relief := crossing(afar):
            found += [(bank, relief) for bank in far_banks(outlook)]
        if outlook.prowess.slowed and not outlook.me.toad_turns:
            found += [(space, weights.FRESH_GROUND) for space in fresh_ground(outlook)]
        found += expeditions(outlook)
        if running:
            found.append((outlook.atlas.gateway, style.crown_pull))
            found += _ways_over(outlook, afar)
        found = [(space, pull) for space, pull in found if pull >= outlook.style.faint_lure]
        outlook.lures = sorted(found, key=lambda lure: -lure[1])
    return outlook.lures
