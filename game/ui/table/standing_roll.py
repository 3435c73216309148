"""What dice that may still be rolled again would come to, if they were kept."""

from game.rules.effects.dice import result
from game.rules.flow import Decision
from game.rules.table_odds import table_of
from game.rules.view import View
from game.rules.wording import phrase


def table_total(view: View, decision: Decision | None) -> int | None:
    """The total at which a table would be read, unless the roller has several to pick from."""
    occasion = decision.occasion if decision else None
    if not (occasion and occasion.dice and occasion.request):
        return None
    odds = table_of(view, occasion.request)
    return sum(occasion.dice) + odds.bonus if odds and odds.roll.pick_of == 1 else None


def if_kept(view: View, decision: Decision) -> str:
    """It is empty for a fight, whose scores are on show."""
    occasion = decision.occasion
    if not (occasion and occasion.dice and (request := occasion.request)):
        return ""
    if request.passes:
        low, high = request.passes
        return "you succeed" if low <= sum(occasion.dice) <= high else "you fail"
    total, odds = table_total(view, decision), table_of(view, request)
    if total is None or not odds:
        return ""
    return phrase(view.catalogue, result(odds.roll.table, total)).partition("\n")[0].rstrip(".")
