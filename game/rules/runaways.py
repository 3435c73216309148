"""Stops a mod's effect that would go on for ever. It then sleeps until the turn is over."""

from functools import cache

from game.rules import events
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.terms import Source

RUNS_PER_TURN = 100
"""Of lists of effects, by all the copies of one card or other source."""
DEEPEST_RUN = 32
"""Lists of effects that have set one another off, and are all still running."""
FIRINGS_PER_TURN = 20
"""Of one source at one moment for one Character."""


@cache
def _key(source: Source) -> str:
    return f"runs of {source.partition('#')[0]}"


def runs_of(game: Game, source: Source) -> int:
    return game.state.turn.uses.get(_key(source), 0)


def halted(game: Game, source: Source) -> bool:
    return runs_of(game, source) > RUNS_PER_TURN


def count_run(game: Game, source: Source) -> bool:
    """Counts one more run, and gives whether it may go ahead."""
    uses, key = game.state.turn.uses, _key(source)
    runs = uses[key] = uses.get(key, 0) + 1
    return runs <= RUNS_PER_TURN and game.running < DEEPEST_RUN


def halt(game: Game, source: Source) -> Flow[None]:
    """For a run that may not go ahead. Only the first is announced."""
    uses, key = game.state.turn.uses, _key(source)
    if uses[key] <= RUNS_PER_TURN + 1:
        uses[key] = RUNS_PER_TURN + 1
        yield events.Halted(source)


def may_run(game: Game, source: Source) -> Flow[bool]:
    if not (allowed := count_run(game, source)):
        yield from halt(game, source)
    return allowed
