"""Buying and selling: what a shop is worth from afar, and which deal to make at its counter."""

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.kit import asking_price, carries, displaced, getting, keeping
from game.bots.outlook import Outlook
from game.rules.cards import in_hand, in_stock
from game.rules.effects.shops import Shop
from game.rules.flow import Decision, Option, Verb
from game.rules.game import Context
from game.rules.odds import at_most
from game.rules.queries import granted
from game.rules.resolving import idle, unaffordable
from game.rules.runaways import runs_of
from game.rules.terms import Query, Source, Tag


def buying(outlook: Outlook, ware: Source, price: int) -> float:
    return getting(outlook, ware) + outlook.gold(-price)


def browsing(outlook: Outlook, shop: Shop, context: Context) -> float:
    """The purchases or else the best service, and all the junk that could be sold."""
    best = _basket(outlook, shop, context)
    if context.source != context.subject.space or context.occasion:
        return best
    for service in shop.services:
        if service.price <= context.subject.gold:
            gain = worth(service.effects, outlook, context) + outlook.gold(-service.price)
            if gain > best and not idle(outlook.game, service.effects, context):
                best = gain
    return best + _clearing_out(outlook, shop, context)


def _basket(outlook: Outlook, shop: Shop, context: Context) -> float:
    """The best buy, and the next best that is for another purpose and can still be paid for."""
    game, customer = outlook.game, context.subject
    halved = shop.tags and granted(game, customer, Query.HALF_PRICE, topics=shop.tags)
    deals = []
    for ware, listed in shop.stock(game.catalogue).items():
        price = (listed + 1) // 2 if halved else listed
        if price > customer.gold:
            continue
        promising = game.card(ware).on_take or keeping(outlook, ware) + outlook.gold(-price) > 0
        if promising and in_stock(game, ware):
            on_sale = 1 - at_most(1, shop.needs_roll.get(ware, 1) - 1)
            deals.append((on_sale * buying(outlook, ware, price), on_sale, price, ware))
    best, _, spent, first = max(deals, default=(0.0, 0.0, 0, ""))
    if best <= 0:
        return 0.0
    seconds = [
        gain
        + on_sale * (outlook.gold(-spent - price) - outlook.gold(-spent) - outlook.gold(-price))
        for gain, on_sale, price, ware in deals
        if spent + price <= customer.gold and _purpose(outlook, ware) != _purpose(outlook, first)
    ]
    return best + max([0.0, *seconds])


def _purpose(outlook: Outlook, ware: Source) -> str:
    face = outlook.game.card(ware)
    if face.saves_on:
        return Tag.ARMOUR
    return Tag.WEAPON if Tag.WEAPON in face.tags else face.id


def _clearing_out(outlook: Outlook, shop: Shop, context: Context) -> float:
    if not (shop.buys or shop.buys_any):
        return 0.0
    game, takings, found = outlook.game, 0, 0.0
    sold: list[str] = []
    for card in in_hand(game, context.subject, context.subject.objects):
        face = game.card(card)
        # Of two alike, each is a spare only while the other is kept.
        if (fee := shop.price_paid(face)) and face.identity not in sold:
            gain = outlook.gold(takings + fee) - outlook.gold(takings) - asking_price(outlook, card)
            if gain > weights.WORTH_THE_BOTHER:
                takings, found = takings + fee, found + gain
                sold.append(face.identity)
    return found


def purchase(outlook: Outlook, decision: Decision, ware: Option) -> float:
    """A carrier is bought ahead of what it is to carry, so that nothing has to be dropped."""
    found = buying(outlook, ware.card, ware.cost)
    if found > weights.WORTH_THE_BOTHER and carries(outlook.game.card(ware.card)):
        spare = outlook.me.gold - ware.cost
        loads = [
            o for o in decision.options if o.verb is Verb.BUY and o.warnings and o.cost <= spare
        ]
        found += max([0.0, *(buying(outlook, load.card, load.cost) for load in loads)])
    return 0.0 if found > 0 and _soon_dropped(outlook, decision, ware) else found


def _soon_dropped(outlook: Outlook, decision: Decision, ware: Option) -> bool:
    """Whether it would be left on the floor to make room for the next purchase."""
    me = outlook.me
    after = outlook.supposing(objects=[*me.objects, ware.card], gold=me.gold - ware.cost)
    return any(
        displaced(after, other.card) == ware.card
        and buying(after, other.card, other.cost) > weights.WORTH_THE_BOTHER
        for other in decision.options
        if other.verb is Verb.BUY and other is not ware and other.cost <= after.me.gold
    )


def selling(outlook: Outlook, decision: Decision, sale: Option) -> float:
    """A sale for its own sake, or to make way for something better from the same counter."""
    game, me = outlook.game, outlook.me
    kept = asking_price(outlook, sale.card)
    found = outlook.gold(sale.amount) - kept
    rest = [card for card in me.objects if card != sale.card]
    after = outlook.supposing(objects=rest, gold=me.gold + sale.amount)
    too_dear = [ware for ware in decision.barred if ware.barred == unaffordable(me, ware.cost)]
    wares = [*decision.options, *too_dear]
    deals = [
        (buying(after, ware.card, ware.cost), ware)
        for ware in wares
        if ware.verb is Verb.BUY and ware.cost <= after.me.gold
    ]
    gain, best = max(deals, key=lambda deal: deal[0], default=(0.0, sale))
    another = game.card(best.card).identity != game.card(sale.card).identity
    better = another and best.cost > sale.amount and keeping(after, best.card) > kept
    if runs_of(game, decision.source) > weights.MOST_DEALS:
        return 0.0
    if better and gain > 0:
        return found + gain
    return 0.0 if kept > 0 and _bought_back(after, decision, sale) else found


def _bought_back(after: Outlook, decision: Decision, sale: Option) -> bool:
    """Whether we might then buy its like, which at half price could go on for ever."""
    sold = after.game.card(sale.card).identity
    return any(
        ware.cost <= sale.amount or buying(after, ware.card, ware.cost) > 0
        for ware in decision.options + decision.barred
        if ware.verb is Verb.BUY
        and ware.cost <= after.me.gold
        and after.game.card(ware.card).identity == sold
    )
