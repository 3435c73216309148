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
    leading_craft=3.3,
    lesser_craft=2.1,
    craft_lead=1,
    trophies=1.1,
    thrifty_with_trophies=True,
    life=1.35,
    life_on_the_way=1.4,
    death=7.0,
    gains_lost=3.0,
    frailty=0.2,
    toad=0.2,
    gold=1.6,
    spell=0.4,
    turn=0.6,
    # Cards
    talisman_early=4.0,
    talisman_needed=10.5,
    spare_talisman=1.8,
    quest=0.9,
    follower=0.45,
    armour=1.8,
    arms=1.6,
    arms_of_the_frail=2.4,
    room=0.7,
    ability=0.55,
    knacks=1.9,
    steering=2.3,
    charge=2.4,
    rides_alone=True,
    second_roll=2.0,
    tonic=2.6,
    fewer_dice=3.0,
    spell_reserve=0.26,
    theft_reserve=2.3,
    spare_spell_reserve=0.0,
    refilled_spell_reserve=-0.4,
    # Spaces and moves
    unseen_card=0.85,
    furthest_lure=11,
    pull=1.15,
    prey=1.0,
    rich_ground=1.0,
    heartland=2.0,
    ferry=1.2,
    turns_per_failed_try=2.9,
    # Rivals
    commands_by_threat=True,
    spoiling=9.0,
    loot=0.7,
    hunting=1.3,
    wariness=0.8,
    spite=0.25,
    envy=1.0,
    most_for_a_rivals_life=9.0,
    # The run for the Crown
    crown_pull=32.0,
    ready=0.26,
    nearly_ready=0.08,
    ready_in_a_race=0.22,
    safe_enough=0.85,
    press_on=0.22,
    braced=0.7,
    # The City and the Lair
    errand_from_outside=0.8,
    errand_from_inside=0.65,
    town_pull=1.1,
    heists=1.0,
    discreet=True,
    confinement=0.08,
    borrowing=6.0,
    street_card=0.3,
    turn_outside=1.5,
    turn_without_a_talisman=1.5,
    fit_strength=7,
    pull_of_a_way_in=0.7,
    sated=0.55,
    lingers=True,
    light=2.2,
    markers=2.2,
    found_object=1.6,
)
"""Reasoned out, then adjusted by races such as those of `tools/race.py`."""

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
