"""Where a Character would like to be, and so what standing on a space is worth for later."""

from collections.abc import Iterator

from game.bots import weights
from game.bots.appraisal import triggered
from game.bots.city import weights as city
from game.bots.city.errands import errands
from game.bots.city.ways import confinement, passages, turns_on_foot
from game.bots.kit import keeping
from game.bots.landings import exploring, landing
from game.bots.outlook import Outlook
from game.bots.roads import FAR
from game.rules.definitions import TAKING_NUMBER
from game.rules.game import Occasion
from game.rules.lives import wounds
from game.rules.terms import Moment, Source


def arriving(outlook: Outlook, space: str) -> float:
    return landing(outlook, space) + prospect(outlook, space)


def prospect(outlook: Outlook, space: str) -> float:
    """The strongest pull that is felt on `space`. A lure fades with each turn that it is away."""
    if outlook.game.catalogue.spaces[space].onward:
        return weights.CROWN if outlook.ready else -weights.TURN
    key = ("prospect", space)
    if key not in outlook.known:
        town = outlook.atlas.town
        found = strongest_pull(outlook, space)
        if found < city.ERRANDS_OUTWEIGHED and (space in town.spaces or space == town.gate):
            for goal, pull in errands(outlook):
                found = max(found, pull * weights.PATIENCE ** _journey(outlook, space, goal))
        outlook.known[key] = found + (confinement(outlook, space) if space in town.spaces else 0.0)
    return outlook.known[key]


def strongest_pull(outlook: Outlook, space: str) -> float:
    """Of the lures alone, with no errand in town."""
    town, best = outlook.atlas.town, 0.0
    for goal, pull in _lures(outlook):
        if pull <= best:
            break
        leaves = space in town.spaces and goal not in town.spaces
        if not (leaves and (outlook.wanted or outlook.insolvent)):
            best = max(best, pull * weights.PATIENCE ** _journey(outlook, space, goal))
        if leaves or (town.boats and outlook.atlas.roads.between(space, goal)[1]):
            best = max(best, _by_boat(outlook, space, goal, pull))
    return best


def _by_boat(outlook: Outlook, start: str, goal: str, pull: float) -> float:
    best = 0.0
    for port, fare, landings in passages(outlook):
        turns = turns_on_foot(outlook, start, port) + 1 + city.BOAT_MARGIN
        if not landings:
            turns += _journey(outlook, outlook.atlas.town.gate, goal)
        elif goal not in landings:
            continue
        elif goal == outlook.atlas.gateway:
            turns += _journey(outlook, goal, goal)
        best = max(best, (pull + fare) * weights.PATIENCE**turns)
    return best


def _journey(outlook: Outlook, start: str, goal: str) -> float:
    """In turns. From the goal itself, it is a journey away and back."""
    roads, prowess = outlook.atlas.roads, outlook.prowess
    if start == goal:
        neighbours = outlook.game.catalogue.spaces[start].roads
        return 1 + min(
            (_journey(outlook, to, goal) for to in neighbours if to != goal), default=FAR
        )
    steps, guards = roads.between(start, goal)
    turns = steps if prowess.slowed else roads.turns_to(goal).get(start, FAR)
    for guard in guards:
        chance = prowess.chance_against(guard)
        turns += weights.TURNS_PER_FAILED_TRY * (1 - chance) / chance if chance else FAR
    return turns


def crossing(outlook: Outlook) -> float:
    """What crossing the river would set off, such as the lifting of a curse."""
    return triggered(outlook, outlook.me, Occasion(Moment.CROSSED_RIVER, outlook.me.seat))


def _lures(outlook: Outlook) -> list[tuple[str, float]]:
    if outlook.lures is None:
        afar = outlook.from_afar()
        found = [(space, exploring(afar, space)) for space in _sights(outlook)]
        if relief := crossing(afar):
            found += [(bank, relief) for bank in _far_banks(outlook)]
        if outlook.prowess.slowed and not outlook.me.toad_turns:
            found += [(space, weights.FRESH_GROUND) for space in _fresh_ground(outlook)]
        if outlook.ready:
            found.append((outlook.atlas.gateway, weights.CROWN))
        found = [(space, pull) for space, pull in found if pull >= weights.FAINT_LURE]
        outlook.lures = sorted(found, key=lambda lure: -lure[1])
    return outlook.lures


def _fresh_ground(outlook: Outlook) -> list[str]:
    game = outlook.game
    spaces = game.catalogue.spaces.values()
    return [space.id for space in spaces if space.kind.draw > len(game.cards_on(space.id))]


def _far_banks(outlook: Outlook) -> list[str]:
    spaces, region = outlook.game.catalogue.spaces, outlook.game.space_of(outlook.me).region
    return [end for start, end in outlook.atlas.bridges if spaces[start].region is region]


def _sights(outlook: Outlook) -> list[str]:
    """The spaces that may be worth a journey, picked cheaply so that few need be weighed."""
    game, me, atlas = outlook.game, outlook.me, outlook.atlas
    sights: list[str] = []
    sought: list[str] = []
    if not outlook.has_talisman:
        sought += atlas.talismans + atlas.givers
        sights += atlas.shrines if outlook.nearly_ready else []
    cursed = any(game.card(card).bound for card in me.followers)
    if cursed or wounds(me) > (0 if outlook.contending else 1):
        sought += atlas.cures
        sights += [space for space in atlas.healers if space not in atlas.town.diversions]
    if sought:
        for space, cards in game.state.board.items():
            sights += [space for card in cards if game.card(card).id in sought]
    if not outlook.ready:
        reach = weights.FURTHEST_LURE
        sights += [s for s in _treasures(outlook) if atlas.roads.between(me.space, s)[0] <= reach]
    return [space for space in dict.fromkeys(sights) if game.catalogue.spaces[space].roads]


def _treasures(outlook: Outlook) -> Iterator[str]:
    game = outlook.game
    yield from game.state.loose_gold
    for space, cards in game.state.board.items():
        for card in cards:
            face = game.card(card)
            portable = face.number == TAKING_NUMBER
            if face.id in outlook.atlas.boons or (portable and _tempting(outlook, card, 0)):
                yield space
    for space, ware, price in outlook.atlas.wares:
        if price <= outlook.me.gold and _tempting(outlook, ware, price):
            yield space


def _tempting(outlook: Outlook, card: Source, price: int) -> bool:
    found = keeping(outlook, card)
    return found >= weights.FAINT_LURE and found + outlook.gold(-price) >= weights.FAINT_LURE
