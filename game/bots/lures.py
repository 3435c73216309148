"""Where a Character would like to be, and so what standing on a space is worth for later."""

from game.bots import weights
from game.bots.appraisal import triggered
from game.bots.atlas import FAR
from game.bots.hazards import guard_hazard
from game.bots.landings import exploring, landing
from game.bots.outlook import Outlook
from game.rules.game import Occasion
from game.rules.queries import HEALED_LIVES, granted
from game.rules.terms import Moment, Query


def arriving(outlook: Outlook, space: str) -> float:
    return landing(outlook, space) + prospect(outlook, space)


def prospect(outlook: Outlook, space: str) -> float:
    """The strongest pull that is felt on `space`. A lure fades with each turn that it is away."""
    atlas, place = outlook.atlas, outlook.game.catalogue.spaces[space]
    if place.onward:
        return weights.CROWN if outlook.ready else -weights.TURN
    best = 0.0
    for goal, pull in _lures(outlook):
        if pull > best:
            steps, guards = atlas.road(space, goal)
            if goal == space:
                turns = (
                    min((atlas.turns_to(goal).get(to, FAR) for to in place.roads), default=FAR) + 1
                )
            else:
                turns = steps if _hobbled(outlook) else atlas.turns_to(goal).get(space, FAR)
            turns += sum([_delay(outlook, guard) for guard in guards])
            best = max(best, pull * weights.PATIENCE**turns)
    return best


def crossing(outlook: Outlook) -> float:
    """What crossing the river would set off, such as the lifting of a curse."""
    return triggered(outlook, outlook.me, Occasion(Moment.CROSSED_RIVER, outlook.me.seat))


def _hobbled(outlook: Outlook) -> bool:
    key = ("hobbled", "")
    if key not in outlook.known:
        outlook.known[key] = bool(granted(outlook.game, outlook.me, Query.SLOWED))
    return bool(outlook.known[key])


def _delay(outlook: Outlook, guard: str) -> float:
    key = ("delay", guard)
    if key not in outlook.known:
        chance = guard_hazard(outlook.game, outlook.me, guard).chance
        failures = (1 - chance) / chance if chance else FAR
        outlook.known[key] = failures * weights.TURNS_PER_FAILED_TRY
    return outlook.known[key]


def _lures(outlook: Outlook) -> list[tuple[str, float]]:
    if outlook.lures is None:
        atlas = outlook.atlas
        # No lure is weighed by the pull of another.
        outlook.lures = []
        outlook.depth += 1
        found = [(space, exploring(outlook, space)) for space in _sights(outlook)]
        if relief := crossing(outlook):
            here = outlook.me.space
            found += [
                (end, relief) for start, end in atlas.bridges if start in _region(outlook, here)
            ]
        outlook.depth -= 1
        outlook.known = {k: v for k, v in outlook.known.items() if k[0] != "exploring"}
        if outlook.ready:
            found.append((atlas.gateway, weights.CROWN))
        found = [(space, pull) for space, pull in found if pull >= weights.FAINT_LURE]
        outlook.lures = sorted(found, key=lambda lure: -lure[1])
    return outlook.lures


def _region(outlook: Outlook, here: str) -> list[str]:
    spaces = outlook.game.catalogue.spaces
    return [space.id for space in spaces.values() if space.region is spaces[here].region]


def _sights(outlook: Outlook) -> list[str]:
    """The spaces that may be worth a journey."""
    game, me, atlas = outlook.game, outlook.me, outlook.atlas
    spaces, region = game.catalogue.spaces, game.space_of(me).region
    sights = [
        space
        for space, cards in game.state.board.items()
        if not all(game.card(card).is_enemy for card in cards)
    ]
    sights += game.state.loose_gold
    if me.lives < HEALED_LIVES or me.gold > 1 or any(game.card(c).bound for c in me.followers):
        sights += atlas.havens
    if outlook.has_talisman or not outlook.nearly_ready:
        sights = [space for space in sights if spaces[space].region is region]
    else:
        sights += atlas.shrines
    return [space for space in dict.fromkeys(sights) if spaces[space].roads]
