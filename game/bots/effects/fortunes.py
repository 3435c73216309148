"""Gains, losses, healing, turns and changes of shape."""

from game.bots import weights
from game.bots.appraisal import befalls
from game.bots.city import weights as city
from game.bots.heroes import weights as heroes
from game.bots.kit import getting, keeping
from game.bots.landings import exploring
from game.bots.outlook import Outlook
from game.bots.predicament import predicament
from game.rules.cards import in_stock, unbound
from game.rules.effects.becoming import Become, BecomeToad, Mark
from game.rules.effects.fortunes import (
    Drain,
    Gain,
    Heal,
    Lose,
    Pay,
    Repay,
)
from game.rules.effects.turns import ExtraTurns, LoseTurn, MissTurns
from game.rules.game import Context
from game.rules.lives import life_refusal, wounds
from game.rules.terms import Stat


@befalls(Gain)
def _gain(effect: Gain, outlook: Outlook, context: Context) -> float:
    game, me = outlook.game, outlook.me
    found = outlook.lives(effect.lives) if effect.lives and not life_refusal(game, me) else 0.0
    if me.toad_turns:
        return found
    found += effect.strength * outlook.prowess.point(Stat.STRENGTH) + outlook.gold(effect.gold)
    if effect.craft:
        found += effect.craft * outlook.prowess.point(Stat.CRAFT)
    if effect.spells:
        found += outlook.style.spell * max(
            0, min(effect.spells, outlook.prowess.spell_limit - len(me.spells))
        )
    if effect.card and in_stock(game, effect.card):
        found += max(0.0, getting(outlook, effect.card))
    return found


@befalls(Lose)
def _lose(effect: Lose, outlook: Outlook, context: Context) -> float:
    me = outlook.me
    found = outlook.gold(-effect.gold) - min(
        effect.strength, me.gained_strength
    ) * outlook.prowess.point(Stat.STRENGTH)
    if effect.craft and me.gained_craft:
        found -= min(effect.craft, me.gained_craft) * outlook.prowess.point(Stat.CRAFT)
    if effect.lives:
        found += outlook.lives(-effect.lives_at_risk(outlook.game, context))
    return found


@befalls(Pay)
def _pay(effect: Pay, outlook: Outlook, context: Context) -> float:
    return outlook.gold(-effect.gold)


@befalls(Repay)
def _repay(effect: Repay, outlook: Outlook, context: Context) -> float:
    """The first part of it only puts back the coins that were paid."""
    return outlook.gold(context.paid * (effect.times - 1)) - outlook.gold(-context.paid)


@befalls(Mark)
def _mark(effect: Mark, outlook: Outlook, context: Context) -> float:
    return city.COUNTER_SPENT * min(0, effect.by)


@befalls(Heal)
def _heal(effect: Heal, outlook: Outlook, context: Context) -> float:
    me = outlook.me
    most = min(effect.most, wounds(me), me.gold // effect.price if effect.price else effect.most)
    if not most or life_refusal(outlook.game, me):
        return 0.0
    return max(outlook.lives(n) + outlook.gold(-n * effect.price) for n in range(most + 1))


@befalls(Drain)
def _drain(effect: Drain, outlook: Outlook, context: Context) -> float:
    followers = min(effect.lives, len(unbound(outlook.game, outlook.me.followers)))
    return outlook.lives(followers - effect.lives) - followers * outlook.style.follower


@befalls(Become)
def _become(effect: Become, outlook: Outlook, context: Context) -> float:
    game, me = outlook.game, outlook.me
    barred = [c for c in me.objects + me.followers if effect.alignment in game.card(c).barred_to]
    change = predicament(outlook.supposing(alignment=effect.alignment)) - predicament(outlook)
    if context.source in outlook.atlas.town.locations and me.alignment is not effect.alignment:
        convert = outlook.supposing(alignment=effect.alignment).from_afar()
        convert.weighing = []
        change += city.RETURN_VISIT * exploring(convert, context.source)
    if context.actor.seat != me.seat and me.alignment is not effect.alignment:
        change -= heroes.CORRUPTED
    return change - sum(keeping(outlook, card) for card in barred)


@befalls(BecomeToad)
def _toad(effect: BecomeToad, outlook: Outlook, context: Context) -> float:
    me, share = outlook.me, outlook.style.toad
    dropped = unbound(outlook.game, me.objects + me.followers) if share else []
    return (
        -weights.TOAD
        - share * sum(keeping(outlook, card) for card in dropped)
        - weights.TOAD_LOSS_PER_CARD * (len(me.objects) + len(me.followers))
        - (outlook.talisman if outlook.has_talisman else 0)
    )


@befalls(MissTurns)
def _miss_turns(effect: MissTurns, outlook: Outlook, context: Context) -> float:
    return -outlook.style.turn * effect.count


@befalls(LoseTurn)
def _lose_turn(effect: LoseTurn, outlook: Outlook, context: Context) -> float:
    return -outlook.style.turn


@befalls(ExtraTurns)
def _extra_turns(effect: ExtraTurns, outlook: Outlook, context: Context) -> float:
    return outlook.style.turn * effect.count
