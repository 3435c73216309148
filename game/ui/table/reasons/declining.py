"""Why a Character should let an offer go by, or keep a roll."""

from game.rules.effects.dice import result
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.gambles.options import context_of
from game.rules.state import Mortal
from game.rules.table_odds import table_of
from game.rules.view import View
from game.rules.wording import phrase
from game.rules.words import listed
from game.ui.endings.prospects import is_reroll
from game.ui.table.reasons.clauses import few, outcome, quoted

_LONGEST_RESULT = 60


def rolled(view: View, decision: Decision) -> str:
    """The dice in question, and what they come to if they stand."""
    if not ((occasion := decision.occasion) and occasion.dice):
        return ""
    said, total, request = (
        f"you rolled {listed(map(str, occasion.dice))}",
        sum(occasion.dice),
        occasion.request,
    )
    if request and request.passes:
        enough = request.passes[0] <= total <= request.passes[1]
        return f"{said}, which {'succeeds' if enough else 'fails'}"
    if request and (odds := table_of(view, request)) and odds.roll.pick_of == 1:
        words = phrase(view.catalogue, result(odds.roll.table, total + odds.bonus))
        if len(words) <= _LONGEST_RESULT and "\n" not in words:
            return f"{said}, which means “{words}”"
    return said


def declined(view: View, me: Mortal, decision: Decision, option: Option) -> list[str]:
    """What the adviser was offered, and did not take. Free actions count only by themselves."""
    if decision.question is Question.TRADE_PARTNER:
        return ["the expert would keep what you have, and offer no trade"]
    others = [o for o in decision.options if o is not option and o.verb is not Verb.TAKE_ALL]
    others = [o for o in others if not o.free] or [o for o in others if o.verb is not Verb.DROP]
    if not others:
        return ["all else that you could do is drop something, which would gain you nothing"]
    wares, left, kept, saved, rest = (list[str]() for _ in range(5))
    for other in others:
        if is_reroll(other):
            saved.append("the reroll")
        elif other.verb is Verb.CAST:
            saved.append(view.catalogue.the(other.source))
        elif other.card and other.verb in (Verb.BUY, Verb.TAKE, Verb.DROP, Verb.SELL):
            pile = {Verb.BUY: wares, Verb.TAKE: left}.get(other.verb, kept)
            pile.append(view.catalogue.the(other.card))
        else:
            rest.append(f"“{other.group or other.label}”")
    ways = [
        f"sooner keep your {me.gold} Gold than buy {few(wares, 'or')}" * bool(wares),
        f"leave {few(left)} behind" * bool(left),
        f"keep {few(kept)}" * bool(kept),
        f"save {few(saved)} for a better moment" * bool(saved),
        f"do without {few(rest)}" * bool(rest),
    ]
    return [
        f"the expert would {', and '.join(filter(None, ways))}",
        _forgone(view, decision, others[0]),
    ]


def _forgone(view: View, decision: Decision, other: Option) -> str:
    if other.verb is Verb.TAKE:
        return quoted(view, other.card)
    context = context_of(view, decision, other)
    thrown = decision.occasion and decision.occasion.dice
    if thrown or not context or other.verb not in (Verb.CHOOSE, Verb.USE):
        return ""
    names = {o.group or o.label for o in decision.options if o.verb not in (Verb.PASS, Verb.DROP)}
    name = f"“{other.group or other.label}”" if len(names) > 1 else "that"
    price = f"{name} costs {other.cost} Gold" * bool(other.cost)
    words = outcome(view, context, other.effects, name)
    return price or words * words.startswith(name)
