"""Buying a robbing Spell at a counter that sells any, to take what a rival holds."""

from game.bots.appraisal import worth
from game.bots.city import weights
from game.bots.kit import best_pick
from game.bots.outlook import Outlook
from game.bots.spoiling import in_reserve, is_a_spoiler, warded
from game.bots.weights import GOLD_BY_COUNT
from game.rules.effects.choices import Choice
from game.rules.effects.holdings import Take, held
from game.rules.game import Context
from game.rules.queries import granted, modified
from game.rules.state import Mortal
from game.rules.terms import HIDDEN, Query, Source


def haul(outlook: Outlook, spell: Source) -> float:
    """The best that the Spell would take now, or be kept for. An unseen Spell may foil it."""
    if spell not in outlook.hauls:
        outlook.hauls[spell] = _haul(outlook, spell)
    return outlook.hauls[spell]


def _haul(outlook: Outlook, spell: Source) -> float:
    game, me, found = outlook.game, outlook.me, 0.0
    if game.card(spell).id not in outlook.atlas.town.thefts or _barred(outlook):
        return 0.0
    for rival in outlook.rivals:
        if (rival.objects or rival.followers) and not warded(outlook, rival):
            context = Context(rival, spell, me, me.seat)
            taken = max(worth(cast.effects, outlook, context) for cast in game.card(spell).cast)
            if not outlook.of(rival).inside:
                taken = min(taken, weights.SPITE_PAID_FOR * _own_gain(outlook, context))
            found = max(found, taken * weights.UNFOILED ** rival.spells.count(HIDDEN))
    if is_a_spoiler(outlook, spell):
        found = max(found, in_reserve(outlook))
    return outlook.style.heists * found


def _own_gain(outlook: Outlook, context: Context) -> float:
    game = outlook.game
    takes = [
        p for p in outlook.atlas.parts_of(game.card(context.source).cast) if isinstance(p, Take)
    ]
    cards = [card for take in takes for card in held(game, context, take.of, take.only)]
    return best_pick(outlook, dict.fromkeys(cards, 0.0))


def best_haul(outlook: Outlook) -> float:
    """Of any Spell that is likely to be in stock, to one who has room for it."""
    key, me = ("haul", ""), outlook.me
    if not outlook.style.heists or len(me.spells) >= outlook.prowess.spell_limit:
        return 0.0
    if key not in outlook.known:
        stock = [(spell, _in_stock(outlook, spell)) for spell in outlook.atlas.town.thefts]
        hauls = [chance * haul(outlook, spell) for spell, chance in stock if chance]
        outlook.known[key] = max(hauls, default=0.0)
    return outlook.known[key]


def heist_lures(outlook: Outlook) -> list[tuple[str, float]]:
    """The counter, or else where the rest of its price is soonest had."""
    me, town = outlook.me, outlook.atlas.town
    if not town.spell_counter or me.toad_turns or not (found := best_haul(outlook)):
        return []
    counter, choice = town.spell_counter
    price = price_of(outlook, me, choice)
    lacking = max(0, price + outlook.debt * (not outlook.pressed) - me.gold)
    # Coins that are being saved for this very purchase are no dearer on that account.
    cost = outlook.style.gold * sum(GOLD_BY_COUNT[: min(price, me.gold)])
    pull = (found - cost - weights.HEIST_TURN) * weights.KEPT_FOR_EACH_COIN**lacking
    if town.lenders and worth_a_loan(outlook, town.loan):
        return [(town.lenders[0], pull)]
    return [(town.busiest if lacking else counter, pull)]


def stocking_up(outlook: Outlook) -> bool:
    """Whether the run for the Crown should wait in town, for a Spell that would stop a rival's."""
    me, town = outlook.me, outlook.atlas.town
    if not (outlook.style.spoiling and town.spell_counter and me.space in town.spaces):
        return False
    if outlook.wanted or any(is_a_spoiler(outlook, spell) for spell in me.spells):
        return False
    # A Spell in hand may be what was taken instead, when the one that is wanted was not there.
    if me.spells and all(_in_stock(outlook, s) < 1 for s in outlook.atlas.shortcuts.spoilers):
        return False
    return min(in_reserve(outlook), best_haul(outlook)) >= weights.WORTH_WAITING_FOR


def worth_a_loan(outlook: Outlook, lent: int) -> float:
    """What a Loan would buy in time to stop a rival who is already on the last stretch."""
    me, counter = outlook.me, outlook.atlas.town.spell_counter
    if not (counter and outlook.style.spoiling and outlook.pressed) or outlook.outrun:
        return 0.0
    short = me.gold < price_of(outlook, me, counter[1]) <= me.gold + lent
    found = best_haul(outlook) if short and not outlook.debt else 0.0
    return found if found >= outlook.style.spoiling else 0.0


def price_of(outlook: Outlook, buyer: Mortal, choice: Choice) -> int:
    """Less any discount, to a Style that looks for one."""
    if not (choice.price and outlook.style.heists and buyer.statuses):
        return choice.price
    return max(0, choice.price + modified(outlook.game, buyer, Query.PRICE, (choice.key,)))


def _barred(outlook: Outlook) -> bool:
    return bool(granted(outlook.game, outlook.me, Query.NO_SPELL_CARDS))


def _in_stock(outlook: Outlook, spell: str) -> float:
    game = outlook.game
    if any(game.card(c).id == spell for c in game.state.decks[game.card(spell).deck].discards):
        return 1.0
    seen = [card for mortal in game.mortals() for card in mortal.spells if card != HIDDEN]
    return 0.0 if any(game.card(card).id == spell for card in seen) else weights.IN_THE_DECK
