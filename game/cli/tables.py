"""A simulation's results as tables, which fit 80 columns."""

from collections import Counter

from rich.console import Console
from rich.table import Column, Table

from game.cli.balance import Balance, Rate
from game.cli.totals import Totals
from game.cli.trial import Ending
from game.rules.catalogue import Catalogue

_CAUSES_SHOWN = 15


def as_tables(totals: Totals, balance: Balance, catalogue: Catalogue) -> str:
    tables = [_summary(totals, balance, catalogue), _wins(balance), _characters(balance)]
    if balance.deaths:
        tables.append(_deaths(balance.deaths))
    console = Console(markup=False, emoji=False, highlight=False)
    with console.capture() as captured:
        console.print(*tables, "In brackets after a rate is its 95% interval.")
    return captured.get().rstrip()


def _table(words: list[str], figures: list[str]) -> Table:
    """A long name is folded, so that neither it nor a figure is cut short."""
    return Table(
        *(Column(heading, overflow="fold") for heading in words),
        *(Column(heading, justify="right", no_wrap=True) for heading in figures),
    )


def _summary(totals: Totals, balance: Balance, catalogue: Catalogue) -> Table:
    games, counts, rounds = totals.games, totals.counts, balance.rounds
    table = _table(["Games"], [str(games)])
    table.add_row("Finished", _share(totals.endings[Ending.FINISHED], games))
    table.add_row("Capped", _share(totals.endings[Ending.CAPPED], games))
    table.add_row("Errors", _share(totals.endings[Ending.ERROR], games))
    table.add_section()
    table.add_row("Median rounds", f"{rounds['median']:g}")
    table.add_row("Quartiles", f"{rounds['lower_quartile']:g} and {rounds['upper_quartile']:g}")
    table.add_row("Shortest and longest", f"{rounds['shortest']} and {rounds['longest']}")
    table.add_section()
    table.add_row("Decisions", f"{totals.decisions:,}")
    table.add_row("Processor time", f"{totals.cpu_seconds:.2f} s")
    table.add_row("Cards met", f"{len(counts.cards_met)} of {len(catalogue.cards)}")
    table.add_row("Spaces entered", f"{len(counts.spaces_entered)} of {len(catalogue.spaces)}")
    table.add_row("Digest", totals.digest.hexdigest()[:16])
    return table


def _wins(balance: Balance) -> Table:
    table = _table(["Seat or role"], ["Games", "Won", "Rate"])
    for seat in balance.seats:
        table.add_row(f"Won by seat {seat.id}, {seat.name}", *_figures(seat))
    table.add_section()
    for role in balance.roles:
        table.add_row(f"Won by any {role.name}", *_figures(role))
    return table


def _characters(balance: Balance) -> Table:
    table = _table(["Character"], ["Played", "Won", "Rate", "Started", "Its seat won"])
    firsts = {first.id: first for first in balance.first_characters}
    for character in balance.characters:
        first = firsts.get(character.id)
        started = (str(first.of), _rate(first)) if first else ("0", "-")
        table.add_row(character.name, *_figures(character), *started)
    return table


def _deaths(deaths: list[Rate]) -> Table:
    """Spaces that share a name share a row."""
    table, died = _table(["Cause of death", "Kind"], ["Deaths"]), deaths[0].of
    named: Counter[tuple[str, str]] = Counter()
    for death in deaths:
        named[death.name, death.kind] += death.count
    ranked = named.most_common()
    for (name, kind), count in ranked[:_CAUSES_SHOWN]:
        table.add_row(name, kind, _share(count, died))
    if rest := ranked[_CAUSES_SHOWN:]:
        table.add_row(f"{len(rest)} more", "", _share(sum(count for _, count in rest), died))
    table.add_section()
    kinds: Counter[str] = Counter()
    for death in deaths:
        kinds[death.kind] += death.count
    for kind, count in kinds.most_common():
        table.add_row("In all", kind, _share(count, died))
    return table


def _figures(rate: Rate) -> tuple[str, str, str]:
    return str(rate.of), str(rate.count), _rate(rate)


def _rate(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.rate:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def _share(count: int, whole: int) -> str:
    return f"{count} ({count / whole:.0%})"
