"""Playing on in imagined games, within a budget of engine steps."""

from collections.abc import Callable
from functools import partial

from game.bots.eyes import Eyes
from game.bots.normal import judge
from game.bots.style import Style
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.flow import Decision, Option, Verb

STEPS = 4000
"""For one Decision, however many games are imagined. Each is charged for replaying the turn."""

Verdict = Callable[[Engine], float | None]
"""What an imagined game has come to, or None if it is too soon to say."""

_LONG_SLEEP = 99
_STEPS_FOR_AN_EVENT = 3
"""In a replay, allowing for a Roll and a Decision before each."""


class Rollouts:
    """Everybody else stands still meanwhile, though they answer what is done to them."""

    def __init__(self, eyes: Eyes, seat: int, style: Style, luck: Chance) -> None:
        self._eyes, self._seat, self._style = eyes, seat, style
        self._first_seed = luck.next()
        self._steps_left = STEPS
        self._replay = 0

    def outcome(self, option: Option, sample: int, verdict: Verdict) -> float | None:
        """None once the budget is spent. The same sample gives each option the same luck."""
        if self._steps_left <= self._replay:
            return None
        luck = Chance.seeded(self._first_seed + sample)
        world = self._eyes.imagine(luck.next())
        self._replay = _STEPS_FOR_AN_EVENT * (len(world.turn_events) + 1)
        self._steps_left -= self._replay
        self._still_the_others(world)
        world.answer(option.key)
        while self._steps_left > 0:
            self._steps_left -= 1
            step = world.step()
            if (found := verdict(world)) is not None or step is None:
                return found or 0.0
            if isinstance(step, Decision):
                world.answer(self._answer(world, step, luck).key)
        return None

    def _still_the_others(self, world: Engine) -> None:
        for number, seat in enumerate(world.game.state.seats):
            if number != self._seat and seat.mortal:
                seat.mortal.missed_turns = _LONG_SLEEP
            elif number != self._seat:
                seat.out = True

    def _answer(self, world: Engine, decision: Decision, luck: Chance) -> Option:
        if decision.quiet and (passes := [o for o in decision.options if o.verb is Verb.PASS]):
            return passes[0]
        return judge(decision, partial(world.view, decision.seat), luck, self._style)
