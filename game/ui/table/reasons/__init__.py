"""The reason for a hint, in a sentence.

Each clause is a fact of the asking seat's View, a chance from the rules, or a plain account of
what the adviser did not pick. So none can be false, whatever the adviser's own weights are.
"""

from game.rules.flow import Decision, Option, Verb
from game.rules.words import capital
from game.session.advice import Advice
from game.ui.table.reasons.choices import of_a_choice
from game.ui.table.reasons.clauses import passed_over
from game.ui.table.reasons.divine import of_a_divinity
from game.ui.table.reasons.places import of_a_place

LONGEST = 240


def reason(advice: Advice) -> str:
    """The weightiest clauses come first, and as many as fit are kept."""
    kept: list[str] = []
    for clause in filter(None, _clauses(advice)):
        if len("; ".join([*kept, clause])) <= LONGEST:
            kept.append(clause)
    return capital("; ".join(kept) or _by_default(advice.decision, advice.option)) + "."


def _clauses(advice: Advice) -> list[str]:
    view, decision, option = advice.view, advice.decision, advice.option
    mover = view.me if decision.about is None else view.mortal(decision.about)
    if mover and option.verb in (Verb.GO, Verb.EXPLORE, Verb.RETREAT):
        return of_a_place(view, mover, decision, advice)
    if divinity := view.divinity(decision.seat):
        return of_a_divinity(view, divinity, decision, option)
    return of_a_choice(view, decision, option)


def _by_default(decision: Decision, option: Option) -> str:
    return f"the expert would take it before {passed_over(decision, option)}"
