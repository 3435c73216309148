"""A hand of Snakebite as it lies on the table."""

from dataclasses import dataclass, field

from game.rules.city.snakebite import CARDS, SnakebiteStopped, SnakebiteTurned
from game.rules.events import Event


@dataclass
class Hand:
    """The rules say only what is turned up. Which place it lies in is the screen's business."""

    seat: int
    stake: int
    turned: list[int] = field(default_factory=list)
    picked: int | None = None
    bitten: bool = False
    winnings: int | None = None

    @property
    def live(self) -> bool:
        return not self.bitten and self.winnings is None

    @property
    def safe(self) -> int:
        return len(self.turned) - self.bitten

    def follow(self, event: Event) -> None:
        if isinstance(event, SnakebiteTurned):
            first = next(place for place in range(CARDS) if place not in self.turned)
            self.turned.append(first if self.picked is None else self.picked)
            self.picked, self.bitten = None, event.snake
        elif isinstance(event, SnakebiteStopped):
            self.winnings = event.winnings
