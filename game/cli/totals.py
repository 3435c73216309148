"""A simulation's results, added up a game at a time. Nothing here grows with the games."""

from collections import Counter
from hashlib import sha256

from game.cli.counts import Counts
from game.cli.estimates import quantile
from game.cli.trial import Ending, Trial


class Totals:
    def __init__(self, seats: tuple[str, ...]) -> None:
        self.seats = seats
        self.games = 0
        self.endings: Counter[Ending] = Counter()
        self.wins = [0] * len(seats)
        self.rounds: Counter[int] = Counter()
        """How many games had each length."""
        self.roles_played: Counter[str] = Counter()
        self.roles_won: Counter[str] = Counter()
        """Both count games, since the seats of one game are not independent trials."""
        self.decisions = 0
        self.cpu_seconds = 0.0
        self.digest = sha256()
        self.counts = Counts()

    def add(self, trial: Trial) -> None:
        self.games += 1
        self.endings[trial.ending] += 1
        for seat in trial.winners:
            self.wins[seat] += 1
        self.rounds[trial.rounds] += 1
        self.roles_played.update(set(trial.roles))
        self.roles_won.update({trial.roles[seat] for seat in trial.winners})
        self.decisions += trial.decisions
        self.cpu_seconds += trial.cpu_seconds
        self.digest.update(trial.digest)
        self.counts.add(trial.counts)

    def as_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "finished": self.endings[Ending.FINISHED],
            "capped": self.endings[Ending.CAPPED],
            "errors": self.endings[Ending.ERROR],
            "seats": self.seats,
            "wins": self.wins,
            "median_rounds": quantile(self.rounds, 0.5),
            "decisions": self.decisions,
            "cpu_seconds": round(self.cpu_seconds, 4),
            "digest": self.digest.hexdigest(),
            **self.counts.as_json(),
        }
