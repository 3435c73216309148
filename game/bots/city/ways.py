"""Getting out of town: who may use the road, what the boats offer, and what leaving sets off."""

from typing import NamedTuple

from game.bots.appraisal import worth
from game.bots.city import weights
from game.bots.outlook import Outlook
from game.rules.effects.teleporting import Picker
from game.rules.effects.turns import EndTurn
from game.rules.forecast import standing_on
from game.rules.game import Context, Occasion
from game.rules.queries import active_at, holds
from game.rules.resolving import context_at
from game.rules.state import Mortal
from game.rules.terms import Travel
from game.rules.travel import leaving
from game.rules.vocabulary import Trigger


class Check(NamedTuple):
    """The worth of what a moment sets off, and whether that is the end of the turn."""

    worth: float = 0.0
    stops: bool = False


def checked(outlook: Outlook, mortal: Mortal, occasion: Occasion) -> Check:
    """A debt's own triggers are left out, since whoever can pay is given the chance."""
    found, stops = 0.0, False
    for source, trait in active_at(outlook.game, mortal, occasion):
        a_debt = source.removeprefix("status:") in outlook.atlas.town.debts
        if isinstance(trait, Trigger) and not a_debt:
            context = context_at(outlook.game, mortal, source, occasion)
            found += worth(trait.effects, outlook, context)
            stops = stops or any(isinstance(effect, EndTurn) for effect in trait.effects)
    return Check(found, stops)


def departure(outlook: Outlook, start: str, end: str, by: Travel, fare: int = 0) -> Check:
    """Going from `start` to `end` of our own accord."""
    town = outlook.atlas.town
    if start not in town.spaces or end in town.spaces:
        return Check()
    if outlook.debt and outlook.debt + fare > outlook.me.gold:
        return Check(-weights.DEFAULTING, stops=True)
    there = standing_on(outlook.me, start)
    border = leaving(outlook.game, there, end, by, willing=True)
    check = checked(outlook, there, border) if border else Check()
    return Check(check.worth - weights.TURNED_BACK * check.stops, check.stops)


def turns_on_foot(outlook: Outlook, start: str, goal: str) -> float:
    roads = outlook.atlas.roads
    if outlook.prowess.slowed or start == goal:
        return roads.between(start, goal)[0]
    return roads.turns_to(goal)[start]


def confinement(outlook: Outlook, space: str) -> float:
    """The streets bring little but Gold, so with no errand the way out is the way to go."""
    town = outlook.atlas.town
    if outlook.insolvent:
        return 0.0
    if outlook.wanted and town.boats:
        turns = min(turns_on_foot(outlook, space, boat.port) for boat in town.boats)
        return -weights.CONFINEMENT_WANTED * (turns + 1)
    turns = turns_on_foot(outlook, space, town.gate)
    if outlook.prowess.slowed:
        turns = min([turns, *(turns_on_foot(outlook, space, boat.port) + 1 for boat in town.boats)])
    return -outlook.style.confinement * turns


def stowing_away(outlook: Outlook) -> float:
    """A rival picks the landing, and picks one that wounds. Some must risk it, but not to die."""
    me = outlook.me
    no_other_way = outlook.wanted or outlook.prowess.slowed
    if not outlook.rivals or (no_other_way and me.lives > 1):
        return 0.0
    return weights.WOUNDED_ASHORE * outlook.lives(-1)


def passages(outlook: Outlook) -> list[tuple[str, float, list[str]]]:
    """For each boat that we could take: its port, what it costs and where we may pick to land.

    The last is empty when the pick is a rival's.
    """
    if outlook.passages is None:
        game, me = outlook.game, outlook.me
        outlook.passages = []
        for port, action, voyage, fare in outlook.atlas.town.boats:
            there = standing_on(me, port)
            allowed = holds(game, action.when + action.requires, Context.of(there, port))
            if allowed and fare <= me.gold - outlook.debt:
                ours = voyage.picked_by is Picker.CHOOSER
                landings = outlook.atlas.landings_of(voyage, port) if ours else []
                cost = outlook.gold(-fare) + (0.0 if ours else stowing_away(outlook))
                outlook.passages.append((port, cost, landings))
    return outlook.passages
