"""Shots, powers, swaps, and looks into a deck."""

from game.bots import weights as general
from game.bots.appraisal import appraises, befalls, worth
from game.bots.city.law import offence
from game.bots.fights import losing_to_a_rival
from game.bots.heroes import weights
from game.bots.heroes.foresight import burying
from game.bots.heroes.shots import shooting
from game.bots.kit import getting, keeping, seizing
from game.bots.outlook import Outlook
from game.rules.cards import in_hand, unbound
from game.rules.effects.decks import Bury, Peek, Unearth
from game.rules.effects.shooting import Shoot
from game.rules.effects.turns import BonusTurn
from game.rules.game import Context
from game.rules.heroes.dealings import Barter, Haggle
from game.rules.heroes.feats import CashSpirits, Duel
from game.rules.odds import fight_odds
from game.rules.terms import HIDDEN


@befalls(Shoot)
def _shoot(effect: Shoot, outlook: Outlook, context: Context) -> float:
    if outlook.depth:
        return 0.0
    targets = effect.targets(outlook.game, outlook.me)
    found = max((shooting(outlook, effect, context, target) for target in targets), default=0.0)
    if not effect.reloads and outlook.game.is_card(context.source):
        # It is hurled for good, which costs its worth rather than that of any spent card.
        found += general.SPENT_ITEM - keeping(outlook, context.source)
    return found - weights.BULLET * bool(effect.first)


@appraises(Duel)
def _duel(effect: Duel, outlook: Outlook, context: Context) -> float:
    game, actor, rival = outlook.game, context.actor, context.subject
    if actor.seat != outlook.me.seat or effect.idle(game, context):
        return 0.0
    fight = effect.fight(context)
    odds = fight_odds(game, fight, actor, rival)
    found = odds.win * worth(effect.prize, outlook, context)
    found += odds.lose * losing_to_a_rival(outlook, actor, fight)
    return found + offence(outlook, actor, "attack", rival)


def _least_payment(outlook: Outlook) -> float:
    me = outlook.me
    costs = [keeping(outlook, card) for card in in_hand(outlook.game, me, me.objects)]
    return min(costs + [-outlook.gold(-1)] * bool(me.gold), default=0.0)


@appraises(Barter)
def _barter(effect: Barter, outlook: Outlook, context: Context) -> float:
    game, actor, rival = outlook.game, context.actor, context.subject
    if actor.seat != outlook.me.seat or effect.idle(game, context):
        return 0.0
    taken = seizing(outlook, outlook.of(rival), unbound(game, rival.objects), gold=True)
    given = (1 + outlook.style.spite) * _least_payment(outlook)
    return taken - given + offence(outlook, actor, "take", rival)


@befalls(Haggle)
def _haggle(effect: Haggle, outlook: Outlook, context: Context) -> float:
    wares = [ware.card for ware in effect.wares(outlook.game, context) if not ware.barred]
    return max((getting(outlook, ware) for ware in wares), default=0.0) - _least_payment(outlook)


@befalls(CashSpirits)
def _cash_spirits(effect: CashSpirits, outlook: Outlook, context: Context) -> float:
    return 0.0 if effect.idle(outlook.game, context) else worth(effect.effects, outlook, context)


@befalls(BonusTurn)
def _bonus_turn(effect: BonusTurn, outlook: Outlook, context: Context) -> float:
    return outlook.style.turn


@befalls(Unearth)
def _unearth(effect: Unearth, outlook: Outlook, context: Context) -> float:
    return weights.UNEARTHED


@befalls(Peek)
def _peek(effect: Peek, outlook: Outlook, context: Context) -> float:
    """On the last stretch no more cards are drawn."""
    return 0.0 if outlook.inside or outlook.crowned else general.GLIMPSE


@befalls(Bury)
def _bury(effect: Bury, outlook: Outlook, context: Context) -> float:
    game = outlook.game
    tops = [game.state.decks[deck].cards[-1] for deck in effect.decks(game, outlook.me)]
    return max((burying(outlook, card) for card in tops if card != HIDDEN), default=0.0)
