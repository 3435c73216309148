"""Six Card Snakebite (CS-27)."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from game.rules.asking import ask
from game.rules.catalogue import Catalogue
from game.rules.events import Event
from game.rules.flow import Decision, Flow, Option, Roll, Verb, passing
from game.rules.game import Context, Game
from game.rules.resolving import unaffordable
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import Between, Source
from game.rules.vocabulary import Effect
from game.rules.words import counted

CARDS = 6
STAKES = range(1, 6)
PAYOUTS = {2: 1, 3: 2, 4: 3, 5: 5}
"""The times that the stake comes back, by the number of safe cards turned."""


class SnakebiteQuestion(StrEnum):
    STAKE = auto()
    TURN_OR_STOP = auto()


class SnakebiteDealt(Event, frozen=True):
    seat: int
    stake: int


class SnakebiteTurned(Event, frozen=True):
    """`safe` counts the safe cards so far."""

    seat: int
    safe: int
    snake: bool = False


class SnakebiteStopped(Event, frozen=True):
    seat: int
    winnings: int


def bite_chance(safe: int) -> float:
    """That the next card turned is the Snake."""
    return 1 / (CARDS - safe)


class Snakebite(Effect, frozen=True):
    """Play up to so many `hands` of Six Card Snakebite."""

    word: ClassVar[str] = "snakebite"
    hands: Annotated[int, Between(1, 9)] = 1

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        for hand in range(1, self.hands + 1):
            stakes = [
                Option(f"stake:{n}", Verb.BUY, f"Stake {n}", cost=n, barred=unaffordable(mortal, n))
                for n in STAKES
            ]
            prompt = f"Hand {hand} of {self.hands}. What will you stake?"
            question = Decision(mortal.seat, SnakebiteQuestion.STAKE, prompt, source=context.source)
            choice = yield from ask(game, question, [*stakes, passing("Leave the table")])
            if not (stake := choice.cost):
                return
            yield from pay(mortal, stake)
            yield SnakebiteDealt(mortal.seat, stake)
            yield from _play(game, mortal, stake, context.source)

    def idle(self, game: Game, context: Context) -> str:
        return unaffordable(context.subject, STAKES[0])

    def describe(self, catalogue: Catalogue) -> str:
        return f"play up to {counted(self.hands, 'hand')} of Six Card Snakebite"


def _play(game: Game, mortal: Mortal, stake: int, source: Source) -> Flow[None]:
    safe = 0
    while safe < max(PAYOUTS) and (yield from _dares(game, mortal, stake, safe, source)):
        if (yield from _is_snake(mortal, CARDS - safe, source)):
            yield SnakebiteTurned(mortal.seat, safe, snake=True)
            return
        safe += 1
        yield SnakebiteTurned(mortal.seat, safe)
    yield SnakebiteStopped(mortal.seat, stake * PAYOUTS[safe])
    yield from gain_gold(game, mortal, stake * PAYOUTS[safe], source)


def _dares(game: Game, mortal: Mortal, stake: int, safe: int, source: Source) -> Flow[bool]:
    """Each option's `amount` is what stopping would bring: now, or after one more safe card."""
    options = [Option("turn", Verb.CHOOSE, "Turn a card", amount=stake * PAYOUTS.get(safe + 1, 0))]
    if winnings := stake * PAYOUTS.get(safe, 0):
        options.append(
            Option("stop", Verb.DONE, f"Stop, and take {winnings} Gold", amount=winnings)
        )
    prompt = f"{counted(safe, 'safe card')}. One of the other {CARDS - safe} is the Snake."
    question = Decision(mortal.seat, SnakebiteQuestion.TURN_OR_STOP, prompt, source=source)
    return (yield from ask(game, question, options)).key == "turn"


def _is_snake(mortal: Mortal, left: int, source: Source) -> Flow[bool]:
    """The dice only stand in for a shuffle, so they are no Event and nothing can alter them."""
    while True:
        (die,) = yield Roll(mortal.seat, 1, "to turn a card", source)
        if die <= left:
            return bool(die == 1)
