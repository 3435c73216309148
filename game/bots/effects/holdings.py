"""Effects that take, lose, buy and sell cards."""

from game.bots import weights
from game.bots.appraisal import appraises, befalls
from game.bots.city import weights as city
from game.bots.city.law import offence
from game.bots.city.shopping import browsing
from game.bots.kit import asking_price, getting, keeping, seizing
from game.bots.landings import meeting_card
from game.bots.outlook import Outlook
from game.bots.predicament import evading, own_fight
from game.bots.roads import FACES
from game.rules.cards import unbound
from game.rules.effects.cards import Discard, DrawExtra, Join, UseUp
from game.rules.effects.commerce import Sell
from game.rules.effects.holdings import (
    Exchange,
    GiveUp,
    Holding,
    KillFollower,
    LeaveBehind,
    LoseAll,
    Take,
    held,
)
from game.rules.effects.shops import Shop
from game.rules.forecast import standing_on
from game.rules.game import Context
from game.rules.terms import Card, Source


def _losing(outlook: Outlook, card: Source) -> float:
    return -keeping(outlook, card) if card in outlook.me.objects + outlook.me.followers else 0.0


def _losing_the_least(outlook: Outlook, cards: list[Card]) -> float:
    return -min((keeping(outlook, card) for card in cards), default=0.0)


@appraises(Take)
def _take(effect: Take, outlook: Outlook, context: Context) -> float:
    cards = held(outlook.game, context, effect.of, effect.only)
    gold = Holding.GOLD in effect.of
    if context.subject.seat == outlook.me.seat:
        return min([_losing(outlook, card) for card in cards] + [outlook.gold(-gold * effect.gold)])
    if context.actor.seat != outlook.me.seat:
        return 0.0
    found = seizing(outlook, outlook.of(context.subject), cards, gold)
    if gold and not cards:
        found *= min(effect.gold, context.subject.gold)
    return found + (
        0.0 if effect.lawful else offence(outlook, context.actor, "take", context.subject)
    )


@befalls(GiveUp)
def _give_up(effect: GiveUp, outlook: Outlook, context: Context) -> float:
    cards = held(outlook.game, context, effect.of, effect.only)
    return _losing_the_least(outlook, cards + outlook.me.trophies * (Holding.TROPHIES in effect.of))


@befalls(LeaveBehind)
def _leave_behind(effect: LeaveBehind, outlook: Outlook, context: Context) -> float:
    cards = held(outlook.game, context, (Holding.OBJECTS, Holding.FOLLOWERS), effect.only)
    return -sum(keeping(outlook, card) for card in cards)


@befalls(Exchange)
def _exchange(effect: Exchange, outlook: Outlook, context: Context) -> float:
    """What is given up was worth keeping only for this."""
    objects = outlook.me.objects
    rest = [card for card in objects if outlook.game.card(card).identity != effect.give]
    return 0.0 if rest == objects else getting(outlook.supposing(objects=rest), effect.get)


@befalls(KillFollower)
def _kill_follower(effect: KillFollower, outlook: Outlook, context: Context) -> float:
    followers = unbound(outlook.game, outlook.me.followers)
    return _losing_the_least(outlook, [context.card] if context.card in followers else followers)


@befalls(LoseAll)
def _lose_all(effect: LoseAll, outlook: Outlook, context: Context) -> float:
    me = outlook.me
    found = outlook.gold(-me.gold) if Holding.GOLD in effect.of else 0.0
    for card in effect.cards(outlook.game, me):
        found -= outlook.style.spell if card in me.spells else keeping(outlook, card)
    return found


@appraises(Discard)
def _discard(effect: Discard, outlook: Outlook, context: Context) -> float:
    game, card = outlook.game, context.card
    fight = own_fight(outlook)
    if fight and any(foe.source == card for foe in fight.second.foes):
        return evading(outlook, card)
    if fight and context.space:
        return 0.0
    if not context.space or outlook.depth:
        return outlook.regard(context.subject) * _losing(outlook.of(context.subject), card)
    return sum(
        -weights.TRAP * outlook.regard(mortal) * _to_a_visitor(outlook.of(mortal), context)
        for mortal in game.mortals()
        if outlook.atlas.roads.between(mortal.space, context.space)[0] in FACES
    )


def _to_a_visitor(outlook: Outlook, context: Context) -> float:
    afar = outlook.from_afar()
    return meeting_card(afar, standing_on(afar.me, context.space), context.card)


@befalls(UseUp)
def _use_up(effect: UseUp, outlook: Outlook, context: Context) -> float:
    face = outlook.game.catalogue.faces.get(context.source)
    if face and face.id in outlook.atlas.town.parcels:
        return city.DELIVERED
    return _losing(outlook, context.source)


@befalls(Join)
def _join(effect: Join, outlook: Outlook, context: Context) -> float:
    return keeping(outlook, context.source)


@befalls(DrawExtra)
def _draw_extra(effect: DrawExtra, outlook: Outlook, context: Context) -> float:
    return weights.FORESIGHT


@befalls(Shop)
def _shop(effect: Shop, outlook: Outlook, context: Context) -> float:
    return browsing(outlook, effect, context)


@befalls(Sell)
def _sell(effect: Sell, outlook: Outlook, context: Context) -> float:
    game = outlook.game
    profits = [
        outlook.gold(effect.price_paid(game.card(card))) - asking_price(outlook, card)
        for card in unbound(game, outlook.me.objects)
    ]
    profits = sorted(profits, reverse=True)[: effect.at_most]
    return sum(profits[: effect.at_least]) + sum(p for p in profits[effect.at_least :] if p > 0)
