"""The gamble or the dice table that some effects lead to, in words."""

from game.rules.flow import Decision, Option
from game.rules.gambles.effects import gamble_ahead
from game.rules.gambles.options import context_of
from game.rules.game import Context
from game.rules.table_odds import TableOdds, table_ahead
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.vocabulary import Effects
from game.rules.wording import phrase
from game.rules.words import sentence
from game.ui.canvas import TableRow
from game.ui.table.shares import percent
from game.ui.table.wagers import gist


def chance_of(view: View, context: Context, effects: Effects, stat: Stat | None = None) -> str:
    """Of coming through the first test, fight or arrest that `effects` lead to."""
    return gist(gamble_ahead(view, context, effects, stat))


def table_for(view: View, decision: Decision, option: Option) -> TableOdds | None:
    context = context_of(view, decision, option) if option.effects else None
    return table_ahead(view, context, option.effects) if context else None


def table_rows(view: View, odds: TableOdds) -> tuple[TableRow, ...]:
    rows = [
        TableRow(
            row.span,
            sentence(phrase(view.catalogue, row.effects)).replace("\n", " "),
            percent(chance),
        )
        for row, chance in zip(odds.roll.table, odds.rows, strict=True)
    ]
    rest = [TableRow("Else", "Nothing happens.", percent(odds.no_row))]
    return tuple(rows + rest * (odds.no_row > 1e-9))


def roll_words(odds: TableOdds) -> str:
    dice = "a die" if odds.roll.dice == 1 else f"{odds.roll.dice} dice"
    bonus = f" {odds.bonus:+}" * bool(odds.bonus)
    picks = f", pick 1 of {odds.roll.pick_of}" * (odds.roll.pick_of > 1)
    return f"roll {dice}{bonus}{picks}"
