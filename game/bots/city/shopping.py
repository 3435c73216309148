"""Buying and selling: what a shop is worth from afar, and which deal to make at its counter."""

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.kit import getting, keeping
from game.bots.outlook import Outlook
from game.rules.cards import in_hand, in_stock
from game.rules.effects.commerce import Shop
from game.rules.flow import Decision, Option, Verb
from game.rules.game import Context
from game.rules.odds import at_most
from game.rules.queries import granted
from game.rules.resolving import idle
from game.rules.terms import Query, Source


def buying(outlook: Outlook, ware: Source, price: int) -> float:
    return getting(outlook, ware) + outlook.gold(-price)


def browsing(outlook: Outlook, shop: Shop, context: Context) -> float:
    """The best one purchase or service, and all the junk that could be sold."""
    game, customer = outlook.game, context.subject
    halved = shop.tags and granted(game, customer, Query.HALF_PRICE, topics=shop.tags)
    best = 0.0
    for ware, listed in shop.wares.items():
        price = (listed + 1) // 2 if halved else listed
        if price > customer.gold:
            continue
        promising = game.card(ware).on_take or keeping(outlook, ware) + outlook.gold(-price) > best
        if promising and in_stock(game, ware):
            on_sale = 1 - at_most(1, shop.needs_roll.get(ware, 1) - 1)
            best = max(best, on_sale * buying(outlook, ware, price))
    if context.source != customer.space or context.occasion:
        return best
    for service in shop.services:
        if service.price <= customer.gold:
            gain = worth(service.effects, outlook, context) + outlook.gold(-service.price)
            if gain > best and not idle(game, service.effects, context):
                best = gain
    return best + _clearing_out(outlook, shop, context)


def _clearing_out(outlook: Outlook, shop: Shop, context: Context) -> float:
    if not (shop.buys or shop.buys_any):
        return 0.0
    game, takings, found = outlook.game, 0, 0.0
    sold: list[str] = []
    for card in in_hand(game, context.subject, context.subject.objects):
        face = game.card(card)
        # Of two alike, each is a spare only while the other is kept.
        if (fee := shop.price_paid(face)) and face.identity not in sold:
            gain = outlook.gold(takings + fee) - outlook.gold(takings) - keeping(outlook, card)
            if gain > weights.WORTH_THE_BOTHER:
                takings, found = takings + fee, found + gain
                sold.append(face.identity)
    return found


def selling(outlook: Outlook, decision: Decision, sale: Option) -> float:
    """A sale for its own sake, or to make way for something better from the same counter."""
    game, me = outlook.game, outlook.me
    kept = keeping(outlook, sale.card)
    found = outlook.gold(sale.amount) - kept
    rest = [card for card in me.objects if card != sale.card]
    after = outlook.supposing(objects=rest, gold=me.gold + sale.amount)
    # An option that is barred though affordable is barred for a reason that no sale will mend.
    wares = [*decision.options, *(o for o in decision.barred if me.gold < o.cost and _sure(o))]
    deals = [
        (buying(after, ware.card, ware.cost), ware)
        for ware in wares
        if ware.verb is Verb.BUY and ware.cost <= after.me.gold
    ]
    gain, best = max(deals, key=lambda deal: deal[0], default=(0.0, sale))
    another = game.card(best.card).identity != game.card(sale.card).identity
    better = another and best.cost > sale.amount and keeping(after, best.card) > kept
    return found + gain if better and gain > 0 else found


def _sure(ware: Option) -> bool:
    """Whether nothing but its price keeps a ware from us."""
    return bool(ware.amount) and str(ware.cost) in ware.barred
