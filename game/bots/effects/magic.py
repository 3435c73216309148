"""Statuses, and the effects that answer a Spell or a loss."""

from game.bots import weights
from game.bots.appraisal import appraises, befalls, worth
from game.bots.kit import keeping, trait_worth
from game.bots.outlook import Outlook
from game.bots.predicament import own_fight, predicament
from game.bots.roads import FACES
from game.rules.definitions import StatusDef
from game.rules.effects.lasting import BeginStatus, Cover
from game.rules.effects.magic import Counter, SeeSpells, Spare
from game.rules.game import Context
from game.rules.state import Lasting
from game.rules.terms import Moment, Query, Until
from game.rules.vocabulary import Trigger


@appraises(Counter)
def _counter(effect: Counter, outlook: Outlook, context: Context) -> float:
    game = outlook.game
    if not game.state.casting or outlook.depth:
        return 0.0
    casting = game.state.casting[-1]
    if not (caster := game.mortal(casting.seat)):
        return 0.0
    victim = game.mortal(casting.victim) or caster
    aimed = Context(victim, casting.spell, caster, caster.seat)
    outlook.depth += 1
    harms = [-worth(action.effects, outlook, aimed) for action in game.card(casting.spell).cast]
    outlook.depth -= 1
    return max(harms, default=0.0)


@appraises(Spare)
def _spare(effect: Spare, outlook: Outlook, context: Context) -> float:
    occasion = context.occasion
    if not occasion or context.subject.seat != outlook.me.seat:
        return 0.0
    if occasion.card:
        return keeping(outlook, occasion.card)
    return outlook.lives(1 - occasion.count) - outlook.lives(-occasion.count)


@befalls(SeeSpells)
def _see_spells(effect: SeeSpells, outlook: Outlook, context: Context) -> float:
    return weights.GLIMPSE


@appraises(BeginStatus)
def _status(effect: BeginStatus, outlook: Outlook, context: Context) -> float:
    status = outlook.game.catalogue.statuses[effect.name]
    if effect.on is Cover.SPACE:
        return _trap(status, outlook, context)
    if effect.on is not Cover.SUBJECT:
        return _shelter(status, outlook)
    subject = context.subject
    return outlook.regard(subject) * _bearing(effect, status, outlook.of(subject))


def _bearing(effect: BeginStatus, status: StatusDef, outlook: Outlook) -> float:
    me = outlook.me
    if status.id in outlook.atlas.quests:
        return 0.0 if outlook.has_talisman else weights.QUEST * outlook.talisman
    if effect.until is not Until.TURN_END or effect.rounds:
        return sum(trait_worth(outlook.prowess, trait) for trait in status.traits)
    # An aid that will be on offer in the fight is kept until the foe is known.
    if outlook.depth or not (own_fight(outlook) or outlook.inside):
        return 0.0
    aided = outlook.supposing(statuses=[*me.statuses, Lasting(status.id)])
    return predicament(aided) - predicament(outlook)


def _trap(status: StatusDef, outlook: Outlook, context: Context) -> float:
    sprung = [t for t in status.traits if isinstance(t, Trigger) and Moment.LANDED in t.on]
    found = 0.0
    for mortal in outlook.game.mortals():
        if outlook.atlas.roads.between(mortal.space, context.space)[0] in FACES:
            key = (f"trap {status.id}", mortal.character)
            if key not in outlook.known:
                caught = Context.of(mortal, f"status:{status.id}")
                outlook.known[key] = sum(worth(t.effects, outlook, caught) for t in sprung)
            found += weights.TRAP * outlook.known[key]
    inviting = context.space and outlook.game.catalogue.spaces[context.space].kind.draw
    return found * (1 + bool(inviting))


def _shelter(status: StatusDef, outlook: Outlook) -> float:
    """What lies on everyone alike matters only if it keeps the Command Spell off us."""
    shields = any(Query.UNTARGETABLE in trait.keys for trait in status.traits)
    return -outlook.lives(-1) / 2 if shields and outlook.outrun else 0.0
