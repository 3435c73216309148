"""Cards that are dropped on purpose, as the turn ends."""

from collections.abc import Callable

from game.bots.city.gear import distances
from game.bots.kit import keeping
from game.bots.lair.markers import marks_the_way
from game.bots.outlook import Outlook
from game.bots.style import Style
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.view import View


def leaving_behind(decision: Decision, look: Callable[[], View], style: Style) -> Option | None:
    """The least useful card, if it would mark a tunnel, or if it only holds a mount back."""
    if decision.question is not Question.TURN_END:
        return None
    if not (drops := [option for option in decision.options if option.verb is Verb.DROP]):
        return None
    view = look()
    if not (me := view.me):
        return None
    bare = view.space_of(me).faces and not view.cards_on(me.space)
    held_back = len(me.followers) == 1 and any(distances(view, me, card) for card in me.objects)
    if not (bare or held_back):
        return None
    outlook = Outlook(view, me, style)
    least = min(drops, key=lambda option: keeping(outlook, option.card))
    if bare:
        return least if style.markers and marks_the_way(outlook, least.card) else None
    # On the last stretch a Follower may yet die in one's place, and no mount is ridden.
    needless = least.card in me.followers and keeping(outlook, least.card) < 0
    return least if needless and not (outlook.nearly_ready or outlook.inside) else None
