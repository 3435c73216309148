"""Paying for help just before a guard, such as the Portal, is tried."""

from game.bots import weights
from game.bots.hazards import guard_hazard
from game.bots.outlook import Outlook
from game.bots.roads import guards_along
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.state import Lasting


def bracing(outlook: Outlook, decision: Decision, move: Option) -> Option | None:
    """A tonic that is used up is kept for the last stretch, and so is one more day's pay."""
    if decision.question is not Question.MOVE or not outlook.prowess.tonics:
        return None
    game, me, tonics = outlook.game, outlook.me, outlook.atlas.shortcuts.tonics
    if move.verb is not Verb.GO or not (guards := guards_along(game, (me.space, *move.path))):
        return None
    for option in decision.options:
        hired = option.action and not option.action.spend and game.is_card(option.source)
        if hired and (tonic := tonics.get(game.card(option.source).id)):
            aided = outlook.supposing(statuses=[*me.statuses, Lasting(tonic[0])]).me
            before, after = (guard_hazard(game, who, guards[0]).chance for who in (me, aided))
            affordable = 2 * option.cost <= me.gold
            if affordable and not outlook.bears({tonic[0]}) and after - before >= weights.BRACING:
                return option
    return None
