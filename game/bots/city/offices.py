"""What an Office is worth: its gains, less the Office and the cards that it would displace."""

from game.bots.appraisal import worth
from game.bots.city import weights
from game.bots.city.town import ends_itself
from game.bots.kit import keeping, trait_worth
from game.bots.outlook import Outlook
from game.rules.definitions import StatusDef
from game.rules.game import Context
from game.rules.terms import Moment
from game.rules.vocabulary import Action, Trigger


def holding_office(outlook: Outlook, office: StatusDef) -> float:
    found = 0.0
    for trait in office.traits:
        if not isinstance(trait, Action | Trigger):
            found += trait_worth(outlook.prowess, trait)
        elif Moment.STATUS_GAINED not in trait.keys and not ends_itself(trait.effects):
            found += weights.PRIVILEGE
    return found


def taking_office(outlook: Outlook, office: StatusDef, context: Context) -> float:
    game, me = outlook.game, outlook.me
    found = holding_office(outlook, office)
    for trait in office.traits:
        if isinstance(trait, Trigger) and Moment.STATUS_GAINED in trait.on:
            found += worth(trait.effects, outlook, context)
    for lasting in me.statuses:
        if (held := game.catalogue.statuses[lasting.status]).group == office.group:
            found -= holding_office(outlook, held) + weights.CHANGE_OF_OFFICE
    barred = [c for c in me.objects + me.followers if office.alignment in game.card(c).barred_to]
    return found - sum(keeping(outlook, card) for card in barred)
