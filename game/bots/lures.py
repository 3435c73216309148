"""Where a Character would like to be, and so what standing on a space is worth for later."""

from game.bots import weights
from game.bots.appraisal import triggered
from game.bots.landings import exploring, landing
from game.bots.outlook import Outlook
from game.bots.roads import FAR
from game.rules.game import Occasion
from game.rules.lives import wounds
from game.rules.terms import Moment


def arriving(outlook: Outlook, space: str) -> float:
    return landing(outlook, space) + prospect(outlook, space)


def prospect(outlook: Outlook, space: str) -> float:
    """The strongest pull that is felt on `space`. A lure fades with each turn that it is away."""
    if outlook.game.catalogue.spaces[space].onward:
        return weights.CROWN if outlook.ready else -weights.TURN
    best = 0.0
    for goal, pull in _lures(outlook):
        if pull > best:
            best = max(best, pull * weights.PATIENCE ** _journey(outlook, space, goal))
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
        # A fresh Outlook that feels no pull, so that no lure is weighed by another.
        afar = outlook.supposing()
        afar.lures, afar.depth = [], 1
        found = [(space, exploring(afar, space)) for space in _sights(outlook)]
        if relief := crossing(afar):
            found += [(bank, relief) for bank in _far_banks(outlook)]
        if outlook.ready:
            found.append((outlook.atlas.gateway, weights.CROWN))
        found = [(space, pull) for space, pull in found if pull >= weights.FAINT_LURE]
        outlook.lures = sorted(found, key=lambda lure: -lure[1])
    return outlook.lures


def _far_banks(outlook: Outlook) -> list[str]:
    spaces, region = outlook.game.catalogue.spaces, outlook.game.space_of(outlook.me).region
    return [end for start, end in outlook.atlas.bridges if spaces[start].region is region]


def _sights(outlook: Outlook) -> list[str]:
    """The spaces that may be worth a journey."""
    game, me, atlas = outlook.game, outlook.me, outlook.atlas
    board = game.state.board.items()
    near = [space for space, cards in board if any(atlas.boons[game.card(c).id] for c in cards)]
    near += game.state.loose_gold
    if me.gold >= weights.SHOPPING_MONEY:
        near += atlas.shops
    far = [space for space, cards in board if any(map(atlas.is_talisman, cards))]
    if outlook.has_talisman:
        far = []
    elif outlook.nearly_ready:
        far += atlas.shrines
        far += [s for s, cards in board if any(game.card(c).id in atlas.givers for c in cards)]
    cursed = any(game.card(card).bound for card in me.followers)
    if cursed or wounds(me) > (0 if outlook.contending else 1):
        far += atlas.healers
    near = [s for s in near if atlas.roads.between(me.space, s)[0] <= weights.FURTHEST_LURE]
    return [space for space in dict.fromkeys(near + far) if game.catalogue.spaces[space].roads]
