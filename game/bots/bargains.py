"""Trophies to cash, and trades to accept."""

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.kit import getting, keeping
from game.bots.outlook import Outlook
from game.rules.effects.fortunes import Gain
from game.rules.flow import Offer
from game.rules.game import Context, Game
from game.rules.terms import Card, CardType, Stat
from game.rules.trophies import cashable, trophy_points, trophy_price


def best_pile(
    outlook: Outlook, stat: Stat, picked: tuple[Card, ...] = (), bonus: int = 0
) -> tuple[Card, ...]:
    """The trophies, beginning with those picked, that buy the most and waste the least."""
    game, price = outlook.game, trophy_price(outlook.game.catalogue)
    piles = {trophy_points(game, picked, stat) + bonus: picked}
    for card in cashable(game, outlook.me, stat):
        if card not in picked:
            for points, pile in list(piles.items()):
                piles.setdefault(points + trophy_points(game, (card,), stat), (*pile, card))
    return piles[max(piles, key=lambda points: (points // price, -points))]


def time_to_cash(outlook: Outlook, stat: Stat) -> bool:
    game, price = outlook.game, trophy_price(outlook.game.catalogue)
    waste = trophy_points(game, best_pile(outlook, stat), stat) % price
    held = trophy_points(game, cashable(game, outlook.me, stat), stat)
    if outlook.style.thrifty_with_trophies and stat is Stat.STRENGTH:
        stronger = outlook.supposing(gained_strength=outlook.me.gained_strength + held // price)
        needed = outlook.inside or outlook.pressed or (stronger.ready and not outlook.underground)
        return needed or waste <= weights.TROPHY_WASTE + max(0, held - 2 * price + 2) // 2
    hoard = held >= price + outlook.style.trophy_hoard
    return waste <= weights.TROPHY_WASTE or hoard or outlook.nearly_ready


def accepting(outlook: Outlook, offer: Offer) -> float:
    """What we gain by a trade, less a share of what the proposer does."""
    found = _exchange(outlook, offer.asks, offer.gives, offer.gives_gold - offer.asks_gold)
    if proposer := outlook.game.mortal(offer.seat):
        theirs = outlook.of(proposer)
        gain = _exchange(theirs, offer.gives, offer.asks, offer.asks_gold - offer.gives_gold)
        found += outlook.regard(proposer) * max(0.0, gain)
    return found - weights.TRADE_MARGIN


def _exchange(outlook: Outlook, lost: tuple[Card, ...], got: tuple[Card, ...], gold: int) -> float:
    """Card by card, since each of two Talismans is a spare but the pair is not."""
    found = outlook.gold(gold)
    for card in lost:
        me = outlook.me
        found -= outlook.style.spell if _is_spell(outlook.game, card) else keeping(outlook, card)
        outlook = outlook.supposing(
            objects=[held for held in me.objects if held != card],
            followers=[held for held in me.followers if held != card],
        )
    for card in got:
        if _is_spell(outlook.game, card):
            found += worth((Gain(spells=1),), outlook, Context.of(outlook.me, card))
            outlook = outlook.supposing(spells=[*outlook.me.spells, card])
        elif not outlook.game.card(card).is_enemy:
            found += getting(outlook, card)
            if outlook.game.card(card).is_object:
                outlook = outlook.supposing(objects=[*outlook.me.objects, card])
    return found


def _is_spell(game: Game, card: Card) -> bool:
    return not game.is_card(card) or game.card(card).type is CardType.SPELL
