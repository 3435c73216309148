"""Effects that start a fight, sway one, or win a creature over."""

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import befalls
from game.bots.fights import meeting_creatures, trophy
from game.bots.hazards import hazard
from game.bots.kit import keeping
from game.bots.outlook import Outlook
from game.bots.predicament import changing, evading, own_fight
from game.rules.effects.cards import Enlist, Tame
from game.rules.effects.fighting import AddToFight, Ambush, EvadeFoe, FightFoe, Ordeal
from game.rules.game import Context
from game.rules.odds import at_most
from game.rules.queries import measure
from game.rules.state import Boost, Fight, Side
from game.rules.terms import Query


@befalls(FightFoe)
def _fight(effect: FightFoe, outlook: Outlook, context: Context) -> float:
    return meeting_creatures(outlook, context.subject, effect.foes(outlook.game), 0.0)


@befalls(Ordeal)
def _ordeal(effect: Ordeal, outlook: Outlook, context: Context) -> float:
    return min(1.0, hazard(effect, outlook.game, context).lives) * outlook.lives(-1)


def swapping(outlook: Outlook, fight: Fight, side: Side, changed: Side) -> float:
    """What is gained if one side of our fight becomes `changed`."""
    after = replace(fight, first=changed) if side is fight.first else replace(fight, second=changed)
    return changing(outlook, fight, after)


@befalls(AddToFight)
def _boost(effect: AddToFight, outlook: Outlook, context: Context) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    boost = Boost(context.source, measure(outlook.game, outlook.me, effect.by, context.card))
    return swapping(outlook, fight, side, replace(side, boosts=[*side.boosts, boost]))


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
    return (1 - at_most(1, face.might)) * face.strength * weights.PER_POINT[Query.COMBAT_STRENGTH]
