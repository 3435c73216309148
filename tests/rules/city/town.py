"""Names and short cuts for stories set in the City."""

from game.rules import events
from game.rules.city.law import WatchDrawn
from tests.table import ids

GATE, SQUARE, DONJON, WHARF = "main/city", "city/town_square", "city/donjon", "city/wharf"
MINT, KINGS_WAY, ANVIL = "city/mint_street", "city/kings_way", "city/anvil_street"
BANK, STABLES, ARMOURY = "city/bank", "city/stables", "city/armoury"
CASTLE, INN, SURGERY = "city/royal_castle", "city/six_fates_inn", "city/surgery"
FIELDS, HILLS, RUINS = "main/fields_1", "main/hills_1", "main/ruins"
CROWN = "main/crown_of_command"

WANTED, IN_DEBT, JAILED = ["warrant"], ["loan"], ["warrant", "prisoner"]
WIN, LOSE = [6, 1], [1, 6]
"""Dice for a fight: the Character's, then the foe's."""


def inside(names):
    return sorted(f"city/{name}" for name in names.split())


STREETS = inside(
    "mint_street pilgrims_way kings_way moon_lane rookery quayside market_street herb_lane"
    " scroll_street anvil_street farriers_row"
)
CLOSED = inside(
    "stables armoury surgery anarchists_guild six_fates_inn wharf bank magic_emporium"
    " enchantress high_temple apothecary royal_castle"
)


def deck(*cards):
    """The top of the City deck. A Watch Patrol does nothing to the law-abiding."""
    return {"city": list(cards)}


def watch_draws(game):
    return ids(event.card for event in game.happened(WatchDrawn))


def drawn(game):
    return ids(event.card for event in game.happened(events.Drew))


def scores(game):
    return [event.scores for event in game.happened(events.FightDecided)]


def prices(game, verb="buy"):
    """What each ware on offer costs, or with `sell` what it fetches."""
    options = [option for option in game.decision.options if option.verb == verb]
    return {ids([o.card])[0]: o.cost if verb == "buy" else o.amount for o in options}


def region(game, name):
    """The spaces of a Region on the main board."""
    spaces = game.game.catalogue.spaces.values()
    return [space.id for space in spaces if space.board == "main" and space.region.id == name]
