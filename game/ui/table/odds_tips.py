"""A tip, with the odds of what it explains added to it."""

from dataclasses import replace

from game.rules.flow import Option, Verb
from game.rules.forecast import standing_on
from game.rules.gambles.gamble import Gamble
from game.rules.gambles.options import Hurdle, hurdles, table_on
from game.rules.lair.exact_odds import visit_totals
from game.rules.state import Mortal
from game.rules.view import View
from game.rules.words import sentence
from game.ui.canvas import TableRow, Tip
from game.ui.table.chances import roll_words, table_rows
from game.ui.table.dens import dragon_of
from game.ui.table.wagers import account, miss_rows, table_account, total_line
from game.ui.widgets.card_words import split_text


def hurdles_of(view: View, me: Mortal, option: Option) -> list[Hurdle]:
    return list(hurdles(view, me, option.space, option.path if option.verb is Verb.GO else None))


def _with(tip: Tip, lines: list[str], table: tuple[TableRow, ...]) -> Tip:
    """A table with chances takes the place of the same one in the text."""
    prose, rows = split_text(tip.text)
    text = prose if table and rows else tip.text
    return replace(tip, text="\n".join(filter(None, [text, *lines])), table=table)


def with_gamble(view: View, gamble: Gamble, tip: Tip) -> Tip:
    return _with(tip, [account(view, gamble)], miss_rows(view, gamble))


def with_hurdles(view: View, me: Mortal, space: str, path: tuple[str, ...] | None, tip: Tip) -> Tip:
    found, there = list(hurdles(view, me, space, path)), standing_on(me, space)
    lines = [account(view, hurdle.gamble, hurdle.name) for hurdle in found]
    table = next(filter(None, (miss_rows(view, hurdle.gamble) for hurdle in found)), ())
    if dragon := dragon_of(view.catalogue.spaces[space]):
        lines += [total_line(view, total) for total in visit_totals(view, there, dragon)]
    elif not table and (due := table_on(view, there)):
        source, odds = due
        whose = f"{view.name(source)}: " * (source != space)
        lines.append(f"{whose}{sentence(roll_words(odds))} {table_account(view, odds)}".strip())
        table = table_rows(view, odds)
        if source != space:
            return replace(_with(tip, lines, ()), table=table)
    return _with(tip, lines, table)
