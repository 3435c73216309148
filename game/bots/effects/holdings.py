"""Effects that take, lose, buy and sell cards."""

from game.bots import weights
from game.bots.appraisal import appraises, befalls
from game.bots.kit import getting, keeping, seizing
from game.bots.landings import meeting_card
from game.bots.outlook import Outlook
from game.bots.predicament import evading, own_fight
from game.bots.roads import FACES
from game.rules.cards import in_stock, unbound
from game.rules.effects.cards import Discard, DrawExtra, Join, UseUp
from game.rules.effects.commerce import Sell, Shop
from game.rules.effects.holdings import GiveUp, Holding, KillFollower, LoseAll, Take, held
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
    if context.actor.seat == outlook.me.seat:
        return seizing(outlook, outlook.of(context.subject), cards, gold)
    if context.subject.seat == outlook.me.seat:
        return min([_losing(outlook, card) for card in cards] + [outlook.gold(-gold)])
    return 0.0


@befalls(GiveUp)
def _give_up(effect: GiveUp, outlook: Outlook, context: Context) -> float:
    return _losing_the_least(outlook, held(outlook.game, context, effect.of, effect.only))


@befalls(KillFollower)
def _kill_follower(effect: KillFollower, outlook: Outlook, context: Context) -> float:
    followers = unbound(outlook.game, outlook.me.followers)
    return _losing_the_least(outlook, [context.card] if context.card in followers else followers)


@befalls(LoseAll)
def _lose_all(effect: LoseAll, outlook: Outlook, context: Context) -> float:
    me = outlook.me
    found = outlook.gold(-me.gold) if Holding.GOLD in effect.of else 0.0
    for card in effect.cards(outlook.game, me):
        found -= weights.SPELL if card in me.spells else keeping(outlook, card)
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
    return _losing(outlook, context.source)


@befalls(Join)
def _join(effect: Join, outlook: Outlook, context: Context) -> float:
    return keeping(outlook, context.source)


@befalls(DrawExtra)
def _draw_extra(effect: DrawExtra, outlook: Outlook, context: Context) -> float:
    return weights.FORESIGHT


def buying(outlook: Outlook, ware: Source, price: int) -> float:
    return getting(outlook, ware) + outlook.gold(-price)


@befalls(Shop)
def _shop(effect: Shop, outlook: Outlook, context: Context) -> float:
    bargains = [
        buying(outlook, ware, price)
        for ware, price in effect.wares.items()
        if price <= outlook.me.gold and in_stock(outlook.game, ware)
    ]
    return max([0.0, *bargains])


@befalls(Sell)
def _sell(effect: Sell, outlook: Outlook, context: Context) -> float:
    fee = outlook.gold(effect.price)
    objects = unbound(outlook.game, outlook.me.objects)
    profits = sorted((fee - keeping(outlook, card) for card in objects), reverse=True)
    return sum(profits[: effect.at_least]) + sum(p for p in profits[effect.at_least :] if p > 0)
