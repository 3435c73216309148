"""Effects that start a fight, sway one, or win a creature over."""

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import befalls, worth
from game.bots.city.gear import thrown
from game.bots.fights import meeting_creatures, trophy
from game.bots.hazards import can_evade, hazard
from game.bots.heroes import weights as heroes
from game.bots.kit import keeping
from game.bots.outlook import Outlook
from game.bots.predicament import changing, evading, fight_worth, own_fight
from game.rules.effects.cards import Enlist, PassBy, Tame
from game.rules.effects.fighting import (
    AddToFight,
    Ambush,
    CallOff,
    Disarm,
    EvadeFoe,
    FightFoe,
    Ordeal,
)
from game.rules.fights.creatures import as_foes
from game.rules.game import Context
from game.rules.odds import creature_odds, fight_odds
from game.rules.queries import measure
from game.rules.state import Boost, Fight, Side
from game.rules.terms import Query


@befalls(FightFoe)
def _fight(effect: FightFoe, outlook: Outlook, context: Context) -> float:
    foes = effect.foes(outlook.game, context.subject)
    game, (foe,) = outlook.game, foes
    face = game.card(foe.source)
    if face.on_win or face.on_loss or face.bribe is not None:
        return meeting_creatures(outlook, context.subject, foes, 0.0)
    footing = outlook.prowess.footing(foe.source)
    odds, unsaved = footing.odds(foe.might), footing.unsaved
    if effect.bare:
        odds, unsaved = creature_odds(game, context.subject, foes, bare=True), 1.0
    lost = unsaved * outlook.lives(-1) if effect.stake else worth(effect.on_loss, outlook, context)
    found = odds.lose * lost + (odds.win and odds.win * worth(effect.on_win, outlook, context))
    return 0.0 if found < 0 and can_evade(game, context.subject, foe.source) else found


@befalls(PassBy)
def _pass_by(effect: PassBy, outlook: Outlook, context: Context) -> float:
    """It is worth the fight that it spares us, and that may be one that we want."""
    foes = as_foes(outlook.game, [context.source])
    return -meeting_creatures(outlook, context.subject, foes, 0.0)


@befalls(Ordeal)
def _ordeal(effect: Ordeal, outlook: Outlook, context: Context) -> float:
    return min(1.0, hazard(effect, outlook.game, context).lives) * outlook.lives(-1)


def swapping(outlook: Outlook, fight: Fight, side: Side, changed: Side) -> float:
    """What is gained if one side of our fight becomes `changed`."""
    return changing(outlook, fight, _with(fight, side, changed))


def _with(fight: Fight, side: Side, changed: Side) -> Fight:
    return replace(fight, first=changed) if side is fight.first else replace(fight, second=changed)


@befalls(AddToFight)
def _boost(effect: AddToFight, outlook: Outlook, context: Context) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    boost = Boost(context.source, measure(outlook.game, outlook.me, effect.by, context.card))
    boosted = replace(side, boosts=[*side.boosts, boost])
    found = swapping(outlook, fight, side, boosted)
    if thrown(outlook.game.catalogue.things[context.source]):
        stake = min(0.0, -keeping(outlook, context.source) - outlook.lives(-1))
        found += _chance_of_losing(outlook, _with(fight, side, boosted)) * stake
    return found


def _chance_of_losing(outlook: Outlook, fight: Fight) -> float:
    game, me = outlook.game, outlook.me
    odds = fight_odds(
        game, fight, game.mortal(fight.first.seat) or me, game.mortal(fight.second.seat)
    )
    return odds.lose if fight.first.seat == me.seat else odds.win


@befalls(Disarm)
def _disarm(effect: Disarm, outlook: Outlook, context: Context) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    other = fight.against(side)
    boosts = other.boosts + [Boost(context.source, -effect.penalty)] * (other.seat is None)
    return swapping(outlook, fight, other, replace(other, disarmed=True, weapons=[], boosts=boosts))


@befalls(CallOff)
def _call_off(effect: CallOff, outlook: Outlook, context: Context) -> float:
    fight = own_fight(outlook)
    return -fight_worth(outlook, fight) if fight else 0.0


@befalls(Ambush)
def _ambush(effect: Ambush, outlook: Outlook, context: Context) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    victim = fight.against(side)
    return swapping(outlook, fight, victim, replace(victim, helpless=True))


@befalls(EvadeFoe)
def _evade(effect: EvadeFoe, outlook: Outlook, context: Context) -> float:
    return evading(outlook, context.card)


@befalls(Enlist)
def _enlist(effect: Enlist, outlook: Outlook, context: Context) -> float:
    """One is kept against a hard fight. More would only be trophies forgone."""
    game, card = outlook.game, context.card
    if card not in game.catalogue.faces:
        return 0.0
    attended = any(game.card(follower).is_enemy for follower in outlook.me.followers)
    return (0.0 if attended else keeping(outlook, card)) - trophy(outlook, card)


@befalls(Tame)
def _tame(effect: Tame, outlook: Outlook, context: Context) -> float:
    if not (face := outlook.game.catalogue.faces.get(context.card)):
        return 0.0
    game, chance = outlook.game, effect.chance(outlook.game, context)
    if effect.keep_one:
        tame = [game.card(card) for card in outlook.me.followers if game.card(card).is_enemy]
        better = face.strength - max((beast.strength for beast in tame), default=0)
        spared = -meeting_creatures(outlook, context.subject, as_foes(game, [context.card]), 0.0)
        return chance * (heroes.TAMED_MOUNT * max(0, better) + spared)
    adds_to = Query.COMBAT_STRENGTH if face.strength else Query.PSYCHIC_CRAFT
    return chance * face.might * weights.PER_POINT[adds_to]
