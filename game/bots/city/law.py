"""What a Warrant, a crime, an arrest and a spell in jail cost. Each is a worth, so below 0."""

from game.bots.appraisal import triggered
from game.bots.city import weights
from game.bots.kit import keeping
from game.bots.outlook import Outlook
from game.rules.city.arrests import out_of_reach, watch
from game.rules.resolving import deed
from game.rules.state import Foe, Mortal
from game.rules.terms import Source


def being_wanted(outlook: Outlook, space: str) -> float:
    if space in outlook.atlas.town.spaces:
        return -weights.WANTED_IN_TOWN
    return 0.0 if outlook.inside else -weights.WANTED_ABROAD


def being_jailed(outlook: Outlook) -> float:
    game, me, town = outlook.game, outlook.me, outlook.atlas.town
    found = weights.JAIL if me.gold >= weights.BRIBE else weights.JAIL_PENNILESS
    if town.gate and game.space_of(me).realm != game.catalogue.spaces[town.gate].realm:
        found += weights.JAIL_FROM_AFAR
    for card in me.objects + me.followers:
        if not town.kept_from_jail.isdisjoint(game.card(card).tags):
            found += weights.BOARDED * max(0.0, keeping(outlook, card))
    return -found


def is_the_watch(outlook: Outlook, foe: Foe) -> bool:
    return outlook.game.card(foe.source).relentless and foe in watch(outlook.game, foe.might)


def facing_arrest(outlook: Outlook, suspect: Mortal, strength: int) -> float:
    if out_of_reach(outlook.game, suspect) or not (foes := watch(outlook.game, strength)):
        return 0.0
    caught = outlook.prowess.footing(foes[0].source).odds(strength).lose
    at_large = 0.0 if outlook.wanted else being_wanted(outlook, suspect.space)
    return caught * being_jailed(outlook) + (1 - caught) * at_large


def drawing_the_law(outlook: Outlook, suspect: Mortal, deck: str) -> float:
    """One card of `deck`, to somebody whom any Law card would arrest."""
    key = ("the law", deck)
    if key not in outlook.known:
        patrols = outlook.atlas.town.patrols[deck]
        outlook.known[key] = sum(p * facing_arrest(outlook, suspect, might) for might, p in patrols)
    return outlook.known[key]


def offence(
    outlook: Outlook, doer: Mortal, name: str, victim: Mortal | None = None, card: Source = ""
) -> float:
    """What the Statutes make of a deed, where the doer stands."""
    if doer.space not in outlook.atlas.town.spaces:
        return 0.0
    if outlook.style.discreet and not outlook.game.in_own_turn(doer):
        return 0.0
    return triggered(outlook, doer, deed(name, victim, card))
