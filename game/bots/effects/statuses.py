"""Statuses that begin and end."""

from game.bots import weights
from game.bots.appraisal import appraises, befalls, worth
from game.bots.city import weights as city
from game.bots.city.debts import settling
from game.bots.city.law import being_wanted
from game.bots.city.offices import holding_office, taking_office
from game.bots.heroes.banes import burden, yields_a_turn
from game.bots.kit import trait_worth
from game.bots.outlook import Outlook
from game.bots.predicament import own_fight, predicament
from game.bots.roads import FACES
from game.rules.definitions import StatusDef
from game.rules.effects.lasting import BeginStatus, Cover, EndStatus
from game.rules.game import Context
from game.rules.state import Lasting
from game.rules.terms import Moment, Query, Until
from game.rules.vocabulary import Trigger


@befalls(EndStatus)
def _end_status(effect: EndStatus, outlook: Outlook, context: Context) -> float:
    name, town = effect.name or context.source.removeprefix("status:"), outlook.atlas.town
    if not outlook.bears({name}):
        return 0.0
    if name in town.warrants:
        return -being_wanted(outlook, context.subject.space)
    if name in town.cells:
        return city.FREEDOM
    if name in town.debts:
        return settling(outlook, context, name)
    status = outlook.game.catalogue.statuses[name]
    return -holding_office(outlook, status) if status.group else burden(outlook, status) or 0.0


def _before_the_law(
    effect: BeginStatus, status: StatusDef, outlook: Outlook, context: Context
) -> float | None:
    """The worth to its bearer of a Warrant, a crime, a sentence or an Office."""
    town, space = outlook.atlas.town, context.subject.space
    if status.id in town.warrants:
        return 0.0 if outlook.wanted else being_wanted(outlook, space)
    if status.id in town.crimes:
        sequels = [t.effects for t in status.traits if isinstance(t, Trigger)]
        found = sum(worth(sequel, outlook, context) for sequel in sequels)
        return 0.0 if outlook.bears(town.crimes) else found
    if status.group:
        return taking_office(outlook, status, context)
    if effect.rounds and not status.traits and outlook.bears(town.cells):
        pardon = -being_wanted(outlook, space) * outlook.wanted
        return city.FREEDOM + pardon - outlook.style.turn * effect.rounds
    return None


@appraises(BeginStatus)
def _status(effect: BeginStatus, outlook: Outlook, context: Context) -> float:
    status = outlook.game.catalogue.statuses[effect.name]
    if effect.on is Cover.SPACE:
        return _trap(status, outlook, context)
    if effect.on is not Cover.SUBJECT:
        return _shelter(status, outlook)
    subject = context.subject
    theirs = outlook.of(subject)
    found = _before_the_law(effect, status, theirs, context)
    if found is None and (cost := burden(outlook, status)) is not None:
        ours = context.actor.seat == outlook.me.seat and yields_a_turn(outlook, status)
        return outlook.style.turn * ours - outlook.regard(subject) * cost
    return outlook.regard(subject) * (_bearing(effect, status, theirs) if found is None else found)


def _bearing(effect: BeginStatus, status: StatusDef, outlook: Outlook) -> float:
    me = outlook.me
    if status.id in outlook.atlas.quests:
        return 0.0 if outlook.has_talisman else outlook.style.quest * outlook.talisman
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
    if not (shields and outlook.outrun):
        return 0.0
    found = -outlook.lives(-1) / 2
    if outlook.inside:
        # It may also put to sleep the Magic Objects on which the next test hangs.
        under = outlook.supposing(statuses=[*outlook.me.statuses, Lasting(status.id)])
        before, after = (max(way.chance for _, way in o.ways) for o in (outlook, under))
        found -= weights.CROWN * (before - after)
    return found
