"""The effects of the City's Law, stables and gaming table."""

from game.bots.appraisal import appraises, befalls, triggered, worth
from game.bots.city.gambling import staking
from game.bots.city.law import being_jailed, drawing_the_law, facing_arrest, offence
from game.bots.kit import getting, keeping
from game.bots.outlook import Outlook
from game.rules.city.arrests import Arrest, Imprison
from game.rules.city.law import CancelWatchDraw, Dues, Law, WatchDraw
from game.rules.city.snakebite import STAKES, Snakebite
from game.rules.city.stables import Collect
from game.rules.city.tethering import Rejoin, TakeTethered, tethered
from game.rules.effects.branching import Deed
from game.rules.game import Context
from game.rules.resolving import deed


@appraises(Deed)
def _deed(effect: Deed, outlook: Outlook, context: Context) -> float:
    return offence(outlook, context.actor, effect.name, context.subject)


@befalls(Arrest)
def _arrest(effect: Arrest, outlook: Outlook, context: Context) -> float:
    return facing_arrest(outlook, context.subject, effect.strength)


@appraises(Imprison)
def _imprison(effect: Imprison, outlook: Outlook, context: Context) -> float:
    subject, actor = context.subject, context.actor
    found = outlook.regard(subject) * being_jailed(outlook.of(subject))
    if actor.seat != subject.seat:
        found += triggered(outlook, actor, deed("turn_in", subject))
    return found


@appraises(Law)
def _law(effect: Law, outlook: Outlook, context: Context) -> float:
    return worth(effect.branch(outlook.game, context), outlook, context)


@appraises(Dues)
def _dues(effect: Dues, outlook: Outlook, context: Context) -> float:
    return worth(effect.branch(outlook.game, context), outlook, context)


@befalls(WatchDraw)
def _watch_draw(effect: WatchDraw, outlook: Outlook, context: Context) -> float:
    return drawing_the_law(outlook, context.subject, effect.deck)


@befalls(CancelWatchDraw)
def _no_watch_draw(effect: CancelWatchDraw, outlook: Outlook, context: Context) -> float:
    decks = outlook.atlas.town.patrols
    return -min(drawing_the_law(outlook, context.subject, deck) for deck in decks)


@befalls(Snakebite)
def _snakebite(effect: Snakebite, outlook: Outlook, context: Context) -> float:
    return staking(outlook, STAKES[0])


@befalls(Collect)
def _collect(effect: Collect, outlook: Outlook, context: Context) -> float:
    cards = effect.cards(outlook.game, context.subject)
    return sum(max(0.0, getting(outlook, card)) for card in cards)


@befalls(Rejoin)
def _rejoin(effect: Rejoin, outlook: Outlook, context: Context) -> float:
    left = tethered(outlook.game, context.subject) if effect.abandon else []
    return -sum(keeping(outlook, card) for card in left)


@befalls(TakeTethered)
def _take_tethered(effect: TakeTethered, outlook: Outlook, context: Context) -> float:
    game, thief = outlook.game, context.subject
    gains = [
        getting(outlook, card) + offence(outlook, thief, "take", owner)
        for owner in game.rivals(thief)
        if game.space_of(owner).outside == thief.space
        for card in tethered(game, owner)
        if card in owner.objects
    ]
    return max([0.0, *gains])
