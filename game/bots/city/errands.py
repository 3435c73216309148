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
        least = weights.ERRAND_FROM_INSIDE if committed else weights.ERRAND_FROM_OUTSIDE
        broken = any(game.card(card).id in town.repairs for card in me.objects)
        needy = inside and (broken or wounds(me) >= weights.WOUNDS_TO_BORROW_FOR)
        spaces = [space for space in town.locations if needy or space not in town.lenders]
        spaces += [
            space
            for space, cards in game.state.board.items()
            if space in town.spaces and any(game.card(card).on_meet for card in cards)
        ]
        afar = outlook.from_afar()
        found = [] if me.toad_turns else [(space, calling_at(afar, space)) for space in spaces]
        outlook.errands = [(space, pull) for space, pull in found if pull >= least]
    return outlook.errands


def best_purchase(outlook: Outlook) -> float:
    """The most that a visit to one shop or healer would bring."""
    afar = outlook.from_afar()
    afar.weighing = []
    return max((calling_at(afar, space) for space in outlook.atlas.town.counters), default=0.0)
