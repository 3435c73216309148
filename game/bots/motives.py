"""What a move is made for, read off the same appraisal that chose it."""

from typing import NamedTuple

from game.bots import weights
from game.bots.lures import journey, prospect
from game.bots.outlook import Outlook
from game.bots.style import Style
from game.rules.flow import Decision, Option, Verb
from game.rules.lives import wounds
from game.rules.view import View


class Goal(NamedTuple):
    space: str
    onward: bool = False
    """It is the way in to the Crown, which the Character is ready to try."""
    inland: bool = False
    """It is wanted only as a way into its Region."""
    offers: str = ""
    """What is to be had there that the Character lacks, if the space itself gives it."""


def goal_of(view: View, decision: Decision, option: Option, style: Style) -> Goal | None:
    """What pulls hardest where the option lands, if that is nearer to it than some other is."""
    me = view.me
    if not me or option.verb is not Verb.GO or decision.about not in (None, me.seat):
        return None
    if not view.catalogue.spaces[option.space].roads:
        return None
    outlook = Outlook(view, me, style)
    prospect(outlook, option.space)

    def turns(start: str, goal: Goal) -> float:
        there = start == goal.space
        return 0 if there else journey(outlook, start, goal.space, anywhere=goal.inland)

    pulls = _pulls(outlook, option.space)
    # Only the strongest lure is felt, but the pull inland adds to it.
    felt: dict[bool, Goal] = {}
    for goal in sorted(pulls, key=lambda g: -pulls[g] * style.patience ** turns(option.space, g)):
        felt.setdefault(goal.inland, goal)
    others = [other.space for other in decision.options if other.verb is Verb.GO]
    for goal in felt.values():
        if any(turns(option.space, goal) < turns(other, goal) for other in others):
            return goal
    return None


def _pulls(outlook: Outlook, landing: str) -> dict[Goal, float]:
    atlas, found = outlook.atlas, dict[Goal, float]()
    for space, pull in (outlook.lures or []) + (outlook.errands or []):
        goal = Goal(space, outlook.ready and space == atlas.gateway, offers=_offers(outlook, space))
        found[goal] = max(pull, found.get(goal, 0))
    homing = outlook.style.heartland * min(1.0, (outlook.me.lives - 1) / weights.HALE)
    if homing and not outlook.ready and landing not in atlas.shortcuts.heartland:
        found |= {Goal(space, inland=True): homing for space in atlas.shortcuts.thresholds}
    return found


def _offers(outlook: Outlook, space: str) -> str:
    if not outlook.has_talisman and space in outlook.atlas.shrines:
        return "a chance of a Talisman"
    return "a chance of healing" if wounds(outlook.me) and space in outlook.atlas.healers else ""
