"""What a move is made for, read off the same appraisal that chose it."""

from typing import NamedTuple

from game.bots.lures import journey, prospect
from game.bots.outlook import Outlook
from game.bots.style import Style
from game.rules.flow import Decision, Option, Verb
from game.rules.view import View


class Goal(NamedTuple):
    """`onward` is true of the way in to the Crown, for one who is ready to try it."""

    space: str
    onward: bool = False


def goal_of(view: View, decision: Decision, option: Option, style: Style) -> Goal | None:
    """What pulls hardest where the option lands, if that is nearer to it than some other is."""
    me = view.me
    if not me or option.verb is not Verb.GO or decision.about not in (None, me.seat):
        return None
    if not view.catalogue.spaces[option.space].roads:
        return None
    outlook = Outlook(view, me, style)
    prospect(outlook, option.space)

    def turns(start: str, goal: str) -> float:
        return 0 if start == goal else journey(outlook, start, goal)

    lures = (outlook.lures or []) + (outlook.errands or [])
    pulls = [(pull * style.patience ** turns(option.space, goal), goal) for goal, pull in lures]
    _, goal = max(pulls, default=(0, ""))
    others = [other.space for other in decision.options if other.verb is Verb.GO]
    if goal and any(turns(option.space, goal) < turns(other, goal) for other in others):
        return Goal(goal, outlook.ready and goal == outlook.atlas.gateway)
    return None
