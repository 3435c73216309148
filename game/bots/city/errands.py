"""The business that there is to do in town."""

from game.bots.city import weights
from game.bots.landings import calling_at
from game.bots.outlook import Outlook
from game.rules.lives import wounds


def errands(outlook: Outlook) -> list[tuple[str, float]]:
    """Spaces and their pull. It is felt only at the gate and within, so it is seldom weighed."""
    if outlook.errands is None:
        game, me, town = outlook.game, outlook.me, outlook.atlas.town
        inside = me.space in town.spaces
        committed = inside or me.space == town.gate
        least = outlook.style.errand_from_inside if committed else outlook.style.errand_from_outside
        spaces = town.locations[:]
        if not any(game.card(card).id in town.parcels for card in me.objects):
            idle = town.diversions.union(() if inside and needy(outlook) else town.lenders)
            spaces = [space for space in spaces if space not in idle]
        spaces += [
            space
            for space, cards in game.state.board.items()
            if space in town.spaces and any(game.card(card).on_meet for card in cards)
        ]
        afar = outlook.from_afar()
        found = [] if me.toad_turns else [(space, calling_at(afar, space)) for space in spaces]
        outlook.errands = [(space, pull) for space, pull in found if pull >= least]
    return outlook.errands


def needy(outlook: Outlook) -> bool:
    """Whether a few coins would do so much that a lender is worth the walk."""
    game, me = outlook.game, outlook.me
    broken = any(game.card(card).id in outlook.atlas.town.repairs for card in me.objects)
    return broken or wounds(me) >= weights.WOUNDS_TO_BORROW_FOR


def best_purchase(outlook: Outlook) -> float:
    """The most that a visit to one shop or healer would bring."""
    afar = outlook.from_afar()
    afar.weighing = []
    return max((calling_at(afar, space) for space in outlook.atlas.town.counters), default=0.0)
