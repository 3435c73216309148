"""How the options of the Lair's own Questions are scored."""

from game.bots.lair.dens import facing, robbing
from game.bots.outlook import Outlook
from game.rules.flow import Decision, Option, Verb


def approaching(outlook: Outlook, decision: Decision, option: Option) -> float:
    """Robbing or Evading a Dragon that has yet to stir."""
    den = outlook.me.space
    if option.verb is Verb.CHOOSE:
        return robbing(outlook, den)
    return -facing(outlook, den) - (outlook.style.spell_reserve if option.action else 0.0)


def stabling(outlook: Outlook, decision: Decision, option: Option) -> float:
    """A mount that is left at the door may still be there afterwards."""
    return float(option.verb is Verb.DROP)


def searching(outlook: Outlook, decision: Decision, option: Option) -> float:
    """A deck kept for finds holds nothing but prizes."""
    return float(option.key != outlook.game.space_of(outlook.me).region.deck)
