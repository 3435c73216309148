"""In town a Spell is a crime only in one's own turn, so it is better cast in a rival's."""

from collections.abc import Callable

from game.bots.outlook import Outlook
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.terms import Moment
from game.rules.view import View


def _keeps(option: Option) -> bool:
    at = option.action.at if option.action else ()
    either = Moment.OWN_DECISION in at and Moment.OTHER_TURN_START in at
    return either and option.verb is Verb.CAST and not option.space


def better_later(outlook: Outlook, decision: Decision, option: Option) -> bool:
    game, me = outlook.game, outlook.me
    if not (outlook.style.discreet and me.space in outlook.atlas.town.spaces and _keeps(option)):
        return False
    waits = outlook.rivals and not game.catalogue.switched_on("spells_own_turn")
    return bool(waits) and game.in_own_turn(me) and decision.question is not Question.FIGHT


def put_off(decision: Decision, look: Callable[[], View]) -> list[Option]:
    """The Spells that have waited for this quiet moment."""
    if not decision.quiet or not (spells := [o for o in decision.options if _keeps(o)]):
        return []
    view = look()
    return spells if view.me and view.space_of(view.me).region.walled else []
