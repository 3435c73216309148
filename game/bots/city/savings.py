"""Saving up in town. While the price of something great is lacking, no coin is frittered away."""

from game.bots import weights as general
from game.bots.city import weights
from game.bots.city.heists import best_haul, price_of
from game.bots.outlook import Outlook, Savings


def savings(outlook: Outlook) -> Savings:
    me, town = outlook.me, outlook.atlas.town
    if not outlook.style.heists or me.space not in town.spaces:
        return Savings()
    aims = [Savings(), _for_a_fare(outlook)]
    if town.spell_counter and me.gold < (price := price_of(outlook, me, town.spell_counter[1])):
        coin = weights.SAVED_FOR * best_haul(outlook) / price
        aims.append(Savings(price, min(coin, weights.DEAREST_COIN)))
    return max((aim for aim in aims if not aim.price or me.gold < aim.price), key=lambda a: a.coin)


def _for_a_fare(outlook: Outlook) -> Savings:
    """For one who is ready for the Crown, and has no better way over the river."""
    atlas, prowess = outlook.atlas, outlook.prowess
    if not outlook.ready or prowess.crossings or outlook.wanted:
        return Savings()
    guards = atlas.roads.between(outlook.me.space, atlas.gateway)[1]
    bridges = [guard for guard in guards if guard not in atlas.gateway_guards]
    if min(map(prowess.chance_against, bridges), default=1.0) >= general.FAIR_CHANCE:
        return Savings()
    fares = [
        boat.fare
        for boat in atlas.town.boats
        if atlas.shortcuts.heartland.intersection(atlas.landings_of(boat.voyage, boat.port))
    ]
    return Savings(min(fares), weights.DEAREST_COIN) if fares else Savings()
