"""What the City's card tests read from a table."""

from game.rules.city.law import WatchDrawn
from game.rules.events import Drew

STREET = "city/mint_street"
MARKET = "city/market_street"
DONJON = "city/donjon"
PLAINS = "main/plains_1"
WIN, LOSE = [6, 1], [1, 6]


def crimes(game):
    """Each turn with a crime in it ends in one Watch draw."""
    return len(game.happened(WatchDrawn))


def drawn(game):
    return [event.card.partition("#")[0] for event in game.happened(Drew)]


def warned(game, key):
    """The warnings on an open option, as one text."""
    return " ".join(game.decision.options[game.options.index(key)].warnings)


def wanted(hero):
    return "warrant" in hero.statuses
