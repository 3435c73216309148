"""A simulation's results, added up a game at a time, and shown as JSON or a table."""

from collections import Counter
from hashlib import sha256
from statistics import median

from rich.console import Console
from rich.table import Table

from game.cli.trial import Ending, Trial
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
        self.cards_met: Counter[str] = Counter()
        self.spaces_entered: Counter[str] = Counter()

    def add(self, trial: Trial) -> None:
        self.endings[trial.ending] += 1
        for seat in trial.winners:
            self.wins[seat] += 1
        self.rounds.append(trial.rounds)
        self.decisions += trial.decisions
        self.cpu_seconds += trial.cpu_seconds
        self.digest.update(trial.digest)
        self.cards_met.update(trial.cards_met)
        self.spaces_entered.update(trial.spaces_entered)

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
            "cards_met": dict(sorted(self.cards_met.items())),
            "spaces_entered": dict(sorted(self.spaces_entered.items())),
        }

    def as_table(self, catalogue: Catalogue) -> str:
        games = len(self.rounds)

        def share(count: int) -> str:
            return f"{count} ({count / games:.0%})"

        table = Table("Games", str(games))
        table.columns[1].justify = "right"
        table.add_row("Finished", share(self.endings[Ending.FINISHED]))
        table.add_row("Capped", share(self.endings[Ending.CAPPED]))
        table.add_row("Errors", share(self.endings[Ending.ERROR]))
        table.add_section()
        for number, (level, wins) in enumerate(zip(self.seats, self.wins, strict=True), 1):
            table.add_row(f"Won by seat {number}, {level}", share(wins))
        table.add_section()
        table.add_row("Median rounds", f"{median(self.rounds):g}")
        table.add_row("Decisions", f"{self.decisions:,}")
        table.add_row("Processor time", f"{self.cpu_seconds:.2f} s")
        table.add_row("Cards met", f"{len(self.cards_met)} of {len(catalogue.cards)}")
        table.add_row("Spaces entered", f"{len(self.spaces_entered)} of {len(catalogue.spaces)}")
        table.add_row("Digest", self.digest.hexdigest()[:16])
        console = Console(markup=False, emoji=False, highlight=False)
        with console.capture() as captured:
            console.print(table)
        return captured.get().rstrip()
