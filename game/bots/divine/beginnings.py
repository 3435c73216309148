"""A Divinity's role, and its Servant."""

from game.bots.divine import weights
from game.bots.kit import keeping, trait_worth
from game.bots.options import weights as house
from game.bots.outlook import Outlook
from game.rules.game import Game
from game.rules.queries import total
from game.rules.terms import Stat
from game.rules.vocabulary import Trait


def suits(game: Game, role: str) -> bool:
    """A Destroyer is the underdog, unless it has company: they all win together."""
    crowded = len(game.destroyers()) >= len(game.mortals())
    return game.catalogue.divinities[role].destroys == crowded


def as_a_servant(theirs: Outlook) -> float:
    game, mortal = theirs.game, theirs.me
    found = weights.STRENGTH * total(game, mortal, Stat.STRENGTH) + weights.LIFE * mortal.lives
    craft = house.DECISIVE_CRAFT if theirs.prowess.needs_craft else weights.CRAFT
    found += craft * total(game, mortal, Stat.CRAFT) + theirs.gold(1) * mortal.gold
    found += sum(keeping(theirs, card) for card in mortal.objects + mortal.followers)
    return found + sum(_as_a_birthright(theirs, trait) for trait in game.character(mortal).traits)


def _as_a_birthright(theirs: Outlook, trait: Trait) -> float:
    """What works in every fight or every turn of a whole game counts for more than on a card."""
    lasting = max(weights.FOR_LIFE.get(key, weights.KNACK) for key in trait.keys)
    return max(weights.WORST_FLAW, lasting * trait_worth(theirs.prowess, trait))
