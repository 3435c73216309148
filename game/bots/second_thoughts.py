"""The Decisions on which a game turns, at which the expert tries its options before it picks.

A few imagined games are noisy, so they overrule its judgement only when they leave little doubt.
"""

import math
from functools import partial
from statistics import fmean, stdev

from game.bots.actions import timely
from game.bots.lures import journey
from game.bots.moves import moving
from game.bots.outlook import Outlook
from game.bots.rollouts import Rollouts
from game.bots.shortcuts import takes_objects
from game.rules.divine.terms import DivineQuestion
from game.rules.engine import Engine
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Game
from game.rules.state import Mortal

# What a run for the Crown can come to, as a share of getting there at once
TURNED_OUT = 0.45  # on the threshold of the last stretch, to try again
TURNED_BACK = 0.2  # from deep within it, to be healed
TURNED_BACK_AT_LEISURE = 0.4  # the same, while no rival is nearly ready
TURNED_BACK_TOO_LATE = 0.1  # the same, while a rival is on the Crown
KEPT_EACH_TURN = 0.95
KEPT_FOR_EACH_WOUND = 0.93  # since the Crown may have to be held
HALE = 4

RUNS = 16
FEWEST_RUNS = 6
CLEARLY = 1.5  # standard errors
CLOSE_CALL = 0.6  # the least share of the judged way's worth at which another is tried
FRAIL = 2  # Lives, with which going on is in doubt
TRIES_AT_A_LEADER = 4
MOST_BLOWS_TRIED = 4

_LAST_CHANCES = (Question.TURN_END, DivineQuestion.PLAY)


def way_to_the_crown(
    outlook: Outlook, decision: Decision, judged: Option, rollouts: Rollouts
) -> Option:
    """Which way to take, and whether to press on when hurt."""
    if judged.free or not outlook.has_talisman or outlook.me.retreating:
        return judged
    ways = [option for option in decision.options if option.verb is Verb.GO]
    if outlook.me.space == outlook.atlas.gateway:
        least = CLOSE_CALL * moving(outlook, judged)
        others = [way for way in ways if way is not judged and moving(outlook, way) >= least > 0]
    elif judged.verb is Verb.RETREAT:
        others = ways
    else:
        doubtful = outlook.me.lives <= FRAIL and not outlook.pressed
        others = [option for option in decision.options if option.verb is Verb.RETREAT] * doubtful
    return next((o for o in others if _is_better(outlook, o, judged, rollouts)), judged)


def _is_better(outlook: Outlook, other: Option, judged: Option, rollouts: Rollouts) -> bool:
    def worth(option: Option, sample: int) -> float | None:
        if option.verb is Verb.RETREAT:
            return _turned_back(outlook)
        return rollouts.outcome(option, sample, partial(_run, outlook))

    gains: list[float] = []
    for sample in range(RUNS):
        ours, theirs = worth(judged, sample), worth(other, sample)
        if ours is None or theirs is None:
            break
        gains.append(theirs - ours)
        if len(gains) >= FEWEST_RUNS and fmean(gains) <= 0:
            return False
    return len(gains) >= FEWEST_RUNS and fmean(gains) > CLEARLY * stdev(gains) / len(gains) ** 0.5


def _turned_back(outlook: Outlook) -> float:
    if outlook.outrun:
        return TURNED_BACK_TOO_LATE
    chased = any(outlook.of(rival).nearly_ready for rival in outlook.rivals)
    return TURNED_BACK if chased else TURNED_BACK_AT_LEISURE


def _run(before: Outlook, world: Engine) -> float | None:
    """It ends at the Crown, in death, or on being turned out."""
    atlas, me = before.atlas, world.game.mortal(before.me.seat)
    if not me:
        return 0.0
    turns = me.turns - before.me.turns
    kept = KEPT_EACH_TURN**turns * KEPT_FOR_EACH_WOUND ** max(0, HALE - me.lives)
    if me.space == atlas.crown:
        return kept
    if me.retreating:
        return kept * _turned_back(before)
    if me.space == atlas.gateway:
        return kept * TURNED_OUT if turns else None
    if world.game.space_of(me).onward:
        return None
    return kept * TURNED_OUT * math.pow(KEPT_EACH_TURN, journey(before, me.space, atlas.gateway))


def blows_held_back(decision: Decision, judged: Option) -> list[Option]:
    """What could still be done to another, if the turn is about to be ended."""
    if decision.question not in _LAST_CHANCES or judged.verb not in (Verb.PASS, Verb.GATHER):
        return []
    aimed = [o for o in decision.options if o.seat not in (None, decision.seat)]
    if decision.question is DivineQuestion.PLAY:
        return aimed
    # A Spell that takes a Talisman does most harm at the last moment, and is kept until then.
    return [o for o in aimed if timely(decision, o) and not (o.action and takes_objects(o.action))]


def stopping_a_leader(
    game: Game, seat: int, blows: list[Option], rollouts: Rollouts
) -> Option | None:
    """A blow that mostly ends a rival's run for the Crown, whatever it was being kept for."""
    servant = divinity.servant if (divinity := game.divinity(seat)) else None
    leaders = [m.seat for m in game.mortals(0) if m.seat != servant and _running(game, m)]
    for blow in [blow for blow in blows if blow.seat in leaders][:MOST_BLOWS_TRIED]:
        verdict, stops = partial(_stopped, blow.seat, seat, game.state.turn.seat), 0.0
        for sample in range(TRIES_AT_A_LEADER):
            stops += rollouts.outcome(blow, sample, verdict) or 0.0
            if sample + 1 - stops > 1:
                break
        else:
            return blow
    return None


def _running(game: Game, mortal: Mortal) -> bool:
    theirs = Outlook(game, mortal)
    return theirs.crowned or (theirs.inside and theirs.has_talisman and not mortal.retreating)


def _stopped(leader: int | None, seat: int, mover: int, world: Engine) -> float | None:
    """It is told once the blow has been carried out."""
    game, decision = world.game, world.decision
    again = decision and decision.seat == seat and decision.question in _LAST_CHANCES
    if not (again or world.over or game.state.turn.outermost.seat != mover):
        return None
    mortal = game.mortal(leader)
    return float(not (mortal and _running(game, mortal)))
