"""A simulation's results, added up a game at a time, and shown as JSON or a table."""

from collections import Counter
from hashlib import sha256
from statistics import median

from rich.console import Console
from rich.table import Table

from game.cli.counts import Counts
from game.cli.trial import Ending, Plan, Trial
from game.rules.catalogue import Catalogue


class Totals:
    def __init__(self, seats: tuple[str, ...]) -> None:
        self.seats = seats
        self.endings: Counter[Ending] = Counter()
        self.wins = [0] * len(seats)
        self.rounds: list[int] = []
        self.decisions = 0
        self.cpu_seconds = 0.0
        self.digest = sha256()
        self.counts = Counts()

    def add(self, trial: Trial) -> None:
        self.endings[trial.ending] += 1
        for seat in trial.winners:
            self.wins[seat] += 1
        self.rounds.append(trial.rounds)
        self.decisions += trial.decisions
        self.cpu_seconds += trial.cpu_seconds
        self.digest.update(trial.digest)
        self.counts.add(trial.counts)

    def as_json(self) -> dict[str, object]:
        return {
            "games": len(self.rounds),
            "finished": self.endings[Ending.FINISHED],
            "capped": self.endings[Ending.CAPPED],
            "errors": self.endings[Ending.ERROR],
            "seats": self.seats,
            "wins": self.wins,
            "median_rounds": median(self.rounds),
            "decisions": self.decisions,
            "cpu_seconds": round(self.cpu_seconds, 4),
            "digest": self.digest.hexdigest(),
            **self.counts.as_json(),
        }

    def as_table(self, catalogue: Catalogue) -> str:
        games, counts = len(self.rounds), self.counts

        table = Table("Games", str(games))
        table.columns[1].justify = "right"
        table.add_row("Finished", _share(self.endings[Ending.FINISHED], games))
        table.add_row("Capped", _share(self.endings[Ending.CAPPED], games))
        table.add_row("Errors", _share(self.endings[Ending.ERROR], games))
        table.add_section()
        places = Plan(self.seats).places
        for number, (place, wins) in enumerate(zip(places, self.wins, strict=True), 1):
            role = catalogue.divinities[place.role].name if place.role else "Mortal"
            player = f"{place.player} {role}" if any(p.role for p in places) else place.player
            table.add_row(f"Won by seat {number}, {player}", _share(wins, games))
        table.add_section()
        table.add_row("Median rounds", f"{median(self.rounds):g}")
        table.add_row("Decisions", f"{self.decisions:,}")
        table.add_row("Processor time", f"{self.cpu_seconds:.2f} s")
        table.add_row("Cards met", f"{len(counts.cards_met)} of {len(catalogue.cards)}")
        table.add_row("Spaces entered", f"{len(counts.spaces_entered)} of {len(catalogue.spaces)}")
        table.add_row("Digest", self.digest.hexdigest()[:16])
        console = Console(markup=False, emoji=False, highlight=False)
        with console.capture() as captured:
            console.print(table, _character_table(counts, catalogue))
        return captured.get().rstrip()


def _character_table(counts: Counts, catalogue: Catalogue) -> Table:
    """The best win rate first."""
    table = Table("Character", "Played", "Won", "Started", "Its seat won")
    for column in table.columns[1:]:
        column.justify = "right"
    rows = counts.by_character
    for character in sorted(rows, key=lambda name: -rows[name]["won"] / rows[name]["played"]):
        row = rows[character]
        table.add_row(
            catalogue.characters[character].name,
            str(row["played"]),
            _share(row["won"], row["played"]),
            str(row["started"]),
            _share(row["started_won"], row["started"]),
        )
    return table


def _share(count: int, whole: int) -> str:
    return f"{count} ({count / whole:.0%})" if whole else "-"
