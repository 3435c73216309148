"""The `expert` computer player: a sharper Style, and a look ahead where it counts."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.bots import second_thoughts
from game.bots.eyes import Eyes
from game.bots.normal import judge
from game.bots.outlook import Outlook
from game.bots.rollouts import Rollouts
from game.bots.style import Style
from game.rules.chance import Chance
from game.rules.flow import Decision, Option, Question
from game.rules.view import View

EXPERT = Style(
    # Points open the way to the Crown, so they count for far more against Gold and Lives.
    strength=3.7,
    leading_craft=3.5,
    lesser_craft=1.7,
    craft_lead=1,
    life=1.2,
    life_on_the_way=1.4,
    death=5.8,
    gains_lost=1.8,
    gold=1.4,
    spell=0.8,
    turn=0.6,
    # Cards
    talisman_early=4.5,
    talisman_needed=10.5,
    quest=0.9,
    follower=0.45,
    armour=1.4,
    arms=1.05,
    arms_of_the_frail=2.2,
    ability=0.55,
    knacks=1.9,
    steering=1.7,
    second_roll=2.4,
    tonic=2.0,
    spell_reserve=0.26,
    theft_reserve=2.3,
    spare_spell_reserve=0.0,
    refilled_spell_reserve=-0.4,
    # Spaces and moves
    furthest_lure=11,
    pull=1.15,
    prey=1.0,
    rich_ground=1.2,
    heartland=2.2,
    ferry=1.2,
    turns_per_failed_try=2.9,
    # Rivals
    wariness=0.8,
    spite=0.15,
    envy=1.0,
    most_for_a_rivals_life=9.0,
    # The run for the Crown
    crown_pull=32.0,
    ready=0.29,
    nearly_ready=0.08,
    ready_in_a_race=0.25,
    safe_enough=0.85,
    press_on=0.22,
    braced=0.7,
    # The City and the Lair
    errand_from_outside=0.8,
    errand_from_inside=0.65,
    town_pull=1.2,
    confinement=0.1,
    borrowing=2.5,
    street_card=0.25,
    turn_outside=1.55,
    turn_without_a_talisman=2.5,
    fit_strength=7,
    pull_of_a_way_in=0.7,
    found_object=1.6,
)
"""Reasoned out, then adjusted by `tools/tune.py`."""

_RESOLUTE = replace(EXPERT, press_on=0.0)
"""How it plays in an imagined game, so that a run for the Crown is seen through."""


def play_expertly(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    """It can look ahead only if `look` is a seat's `Eyes`."""
    view = cache(look)
    judged = judge(decision, view, luck, EXPERT)
    if not isinstance(look, Eyes):
        return judged
    rollouts = Rollouts(look, decision.seat, _RESOLUTE, luck)
    if decision.question is Question.MOVE and (me := view().me) and view().space_of(me).onward:
        outlook = Outlook(view(), me, EXPERT)
        return second_thoughts.way_to_the_crown(outlook, decision, judged, rollouts)
    if blows := second_thoughts.blows_held_back(decision, judged):
        return second_thoughts.stopping_a_leader(view(), decision.seat, blows, rollouts) or judged
    return judged
