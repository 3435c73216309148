"""A gamble in words: its chances, and the sources of its totals."""

from collections.abc import Iterable

from game.rules.gambles.gamble import JAIL, STAND_OFF, Gamble, Total
from game.rules.gambles.options import Hurdle
from game.rules.queries import Term, add_up
from game.rules.table_odds import TableOdds
from game.rules.view import View
from game.rules.wording import phrase
from game.rules.words import capital, sentence
from game.ui.canvas import TableRow
from game.ui.table.shares import percent, percents
from game.ui.table.stats import term_name

ARREST = "Arrest"


def _shares(gamble: Gamble) -> list[str]:
    chances = list(gamble.chances.values())
    shown = percents(chances) if STAND_OFF in gamble.chances else map(percent, chances)
    return [f"{deed} {share}" for deed, share in zip(gamble.chances, shown, strict=True)]


def gist(gamble: Gamble | None) -> str:
    """For a button or a label."""
    if not gamble:
        return ""
    shares = _shares(gamble)
    words = ", ".join(shares[:1] + shares[-1:] * gamble.two_sided)
    return f"{ARREST}: {words}" if JAIL in gamble.chances else words


def hurdle_gist(hurdle: Hurdle) -> str:
    named = hurdle.name and JAIL not in hurdle.gamble.chances
    return f"{hurdle.name}: " * bool(named) + gist(hurdle.gamble)


def chances_line(gamble: Gamble) -> str:
    return capital(", ".join(_shares(gamble))) + "."


def sources(view: View, terms: Iterable[Term]) -> str:
    named = [(term_name(view, term), term.amount) for term in terms]
    return ", ".join(f"{name} {by:{'+' if n else ''}}" for n, (name, by) in enumerate(named))


def total_line(view: View, total: Total) -> str:
    if (
        total.asides
        and total.asides[0].startswith("plus ")
        and not any(t.amount for t in total.terms)
    ):
        dice, *rest = total.asides  # a foe whose Might is all in the dice
        return "; ".join([f"{total.name} is the roll of {dice.removeprefix('plus ')}", *rest]) + "."
    words = f"{total.name} {add_up(total.terms)} ({sources(view, total.terms)})"
    return "; ".join([words, *total.asides]) + "."


def account(view: View, gamble: Gamble, name: str = "") -> str:
    """A line of chances, then one for each total."""
    lines = [f"{name}: " * bool(name) + chances_line(gamble)]
    return "\n".join(lines + [total_line(view, total) for total in gamble.totals])


def miss_rows(view: View, gamble: Gamble) -> tuple[TableRow, ...]:
    """A test's table, where the margin of a failure matters."""
    if len(gamble.misses) < 2:
        return ()
    rows = [
        TableRow(f"Over by {row.span}", sentence(phrase(view.catalogue, row.effects)), percent(p))
        for row, p in gamble.misses
    ]
    return TableRow("Pass", "Go on.", percent(gamble.hoped)), *rows


def table_account(view: View, odds: TableOdds) -> str:
    """What its rows leave unsaid."""
    added = ", ".join(f"{term_name(view, term)} {term.amount:+}" for term in odds.terms)
    lines = [f"Added to the roll: {added}."] * bool(added)
    lines += [f"You may then raise it by {odds.raised}."] * bool(odds.raised)
    lines += ["Each chance is that of having it to pick."] * (odds.roll.pick_of > 1)
    return " ".join(lines)
