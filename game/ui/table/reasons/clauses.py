"""Pieces that the reasons share."""

import re
from collections.abc import Iterable

from game.rules.flow import Decision, Option
from game.rules.game import Context
from game.rules.table_odds import ahead, table_ahead
from game.rules.terms import Source
from game.rules.view import View
from game.rules.vocabulary import Effects
from game.rules.wording import phrase, rules_text
from game.rules.words import counted, listed
from game.ui.table.cautions import alarm
from game.ui.table.shares import percent

_MOST_NAMED, _MOST_ROWS, _MOST_IN_A_ROW, _MOST_QUOTED = 3, 6, 36, 140
_LEAST_QUOTED = 50
_CHANCE = re.compile(r"([a-z][a-z ]*(?: Law)?) (\d+%)")
_VERBS = {"jail": "be jailed", "they lose": "beat them", "tame": "tame it"}


def few(names: Iterable[str], last: str = "and") -> str:
    named = list(dict.fromkeys(names))
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [counted(len(named) - _MOST_NAMED + 1, "other")]
    return listed(named, last)


def passed_over(decision: Decision, option: Option) -> str:
    """The other answers. Free actions are named only when there is nothing else."""
    others = [other for other in decision.options if other.key != option.key]
    others = [other for other in others if not other.free] or others
    return few((f"“{other.group or other.label}”" for other in others), "or")


def chances(gist: str, whose: str = "your") -> str:
    """The figures of a button's note, such as "win 72%, lose 17%", in full words."""
    found = [(_VERBS.get(verb, verb), share) for verb, share in _CHANCE.findall(gist)]
    if not found:
        return ""
    (verb, share), *rest = found
    return f"{whose} chance to {verb} is {share}" + "".join(f", and to {v} {s}" for v, s in rest)


def quoted(view: View, source: Source) -> str:
    """What a card or space says. A long text is cut at a full stop, and shows that it is."""
    if source not in view.catalogue.things:
        return ""
    text = rules_text(view.catalogue, view.catalogue.things[source]).replace("\n", " ")
    words = _shortened(text)
    return f"{view.catalogue.the(source)} says “{words}”" if words else ""


def _shortened(text: str) -> str:
    if len(text) <= _MOST_QUOTED:
        return text.rstrip(".")
    head = text[:_MOST_QUOTED].rpartition(". ")[0]
    # A first sentence that only says when would tell nothing by itself.
    return f"{head if len(head) > _LEAST_QUOTED else text[:_MOST_QUOTED].rpartition(' ')[0]}…"


def costing(price: int, held: int, what: str) -> str:
    share = f"all your {what}" if price == held else f"{price} of your {held} {what}"
    return f"it costs {share}" * bool(price)


def outcome(view: View, context: Context, effects: Effects, what: str = "it") -> str:
    """What effects come to as things stand, or the likeliest rows of their table."""
    catalogue = view.catalogue
    if odds := table_ahead(view, context, effects):
        rows = sorted(zip(odds.rows, odds.roll.table, strict=True), key=lambda row: -row[0])
        told = [
            f"“{words}” {percent(chance)}"
            for chance, row in rows
            if chance and "\n" not in (words := phrase(catalogue, row.effects))
            if len(words) <= _MOST_IN_A_ROW
        ]
        return f"its roll's chances include {listed(told[:_MOST_ROWS])}" if told else ""
    due = tuple(ahead(view, context, effects))
    words = _shortened(phrase(catalogue, due).replace("\n", " ")) if due else ""
    return f"{what} means “{words}”" if words else ""


def warned(view: View, option: Option) -> str:
    warning = alarm(view, option)
    return f"mind its warning, “{warning}”" if warning else ""
