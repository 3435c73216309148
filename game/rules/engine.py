"""Drives the rules a step at a time, and turns a game into a Position and back."""

import re
from collections.abc import Iterator
from zlib import crc32

from msgspec import Struct, msgpack

from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.events import Event
from game.rules.flow import RESIGN, Decision, Option, Roll, Step
from game.rules.game import Game
from game.rules.imagining import deal_afresh
from game.rules.snapshots import Snapshot, copied
from game.rules.state import State
from game.rules.turn import play_turn
from game.rules.view import View

_encode = msgpack.Encoder().encode


class Answer(Struct, frozen=True, array_like=True):
    """`check` is a hash of the turn's Events before it, which shows if a rule has changed."""

    key: str
    check: int


class Position(Struct, frozen=True):
    """The state at the start of a turn, and the answers given since."""

    start: State
    answers: tuple[Answer, ...] = ()


class IllegalAnswer(Exception):
    """Its text says why, for a person."""


class Engine:
    """One game in progress. It stands still at every Event, Roll and Decision."""

    def __init__(self, catalogue: Catalogue, state: State) -> None:
        self.stride = 1
        """How many turns pass between Snapshots, until a `position` is first wanted.

        More is quicker. But a position is then found by replay, so nobody may edit the state.
        """
        self.game = Game(catalogue, state)
        self.game.attune_all()
        self.decision: Decision | None = None
        self.over = state.winners is not None
        self._take_snapshot()
        self._begin_turn()

    def _take_snapshot(self) -> None:
        self._start = Snapshot(self.game.state)
        self._since: list[list[tuple[str, int]]] = []
        """The answers of each whole turn since."""

    def _next_turn(self) -> None:
        if self.game.state.winners is not None:
            self.over = True
            return
        self._since.append(self._answers)
        if len(self._since) >= self.stride:
            self._take_snapshot()
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._answers: list[tuple[str, int]] = []
        """Each key, and how many of the turn's Events came before it."""
        self._checks = [0]
        """The hash of each number of the turn's Events, as far as any has been wanted."""
        self._flow = play_turn(self.game)
        self._reply: object = None
        self.turn_events: list[Event] = []
        """The Events since the start of `position()`."""

    def step(self) -> Step | None:
        """The next Event, Roll or Decision, or None once the game is over.

        A Roll is made by the step after it. A Decision comes again until it is answered.
        """
        while self.decision is None and not self.over:
            reply, self._reply = self._reply, None
            try:
                step = self._flow.send(self._dice(reply) if type(reply) is Roll else reply)
            except StopIteration:
                self._next_turn()
                continue
            if type(step) is Decision:
                self.decision = step
            elif type(step) is Roll:
                self._reply = step
            else:
                self.turn_events.append(step)
            return step
        return self.decision

    def decisions(self, journal: list[Event], last_round: int) -> Iterator[Decision]:
        """Each Decision until the end, or the start of a round after `last_round`.

        Each must be answered before the next is taken. This does in one loop what `step` would do
        in several calls, and adds the Events to `journal`.
        """
        state = self.game.state
        while not self.over and state.round <= last_round:
            while self.decision:
                yield self.decision
            flow, events, reply = self._flow, self.turn_events, self._reply
            reply = self._dice(reply) if type(reply) is Roll else reply
            try:
                while True:
                    step = flow.send(reply)
                    if type(step) is Decision:
                        self.decision = step
                        while self.decision:
                            yield step
                        reply = self._reply
                    elif type(step) is Roll:
                        reply = self._dice(step)
                    else:
                        reply = None
                        events.append(step)
                        journal.append(step)
            except StopIteration:
                self._next_turn()

    def _dice(self, roll: Roll) -> tuple[int, ...]:
        state = self.game.state
        if roll.dice == 1 and not state.dice:
            return (state.chance.die(),)
        return tuple(
            [state.dice.pop(0) if state.dice else state.chance.die() for _ in range(roll.dice)]
        )

    def _check(self, count: int) -> int:
        """A hash of the turn's first `count` Events."""
        for event in self.turn_events[len(self._checks) - 1 : count]:
            self._checks.append(crc32(_encode(event.facts()), self._checks[-1]))
        return self._checks[count]

    def advance(self, last_round: int | None = None) -> list[Event]:
        """Play on to the next Decision or the end, but not past the end of `last_round`."""
        happened = []
        while (step := self.step()) and type(step) is not Decision:
            if last_round is not None and self.game.state.round > last_round:
                break
            if type(step) is not Roll:
                happened.append(step)
        return happened

    def answer(self, key: str) -> None:
        """Answer the open Decision. A card's copy number may be left out of the key."""
        if self.decision is None:
            raise IllegalAnswer(f'"{key}" answers nothing: no question is open')
        self.choose(None if key == RESIGN else find_option(self.decision, key))

    def choose(self, option: Option | None) -> None:
        """Answer with one of the open Decision's own `options`, or resign with None."""
        self._answers.append((option.key if option else RESIGN, len(self.turn_events)))
        self._reply, self.decision = option, None

    def view(self, seat: int | None) -> View:
        return View(self.game, seat, self.decision)

    def position(self) -> Position:
        self.stride = 1
        if self._since:
            self._start, self._since = self._replayed(), []
        answers = [Answer(key, self._check(count)) for key, count in self._answers]
        return Position(self._start.state(), tuple(answers))

    def _replayed(self) -> Snapshot:
        """The start of this turn, found by playing the turns since the Snapshot again."""
        twin = Engine(self.game.catalogue, self._start.state())
        twin.stride = len(self._since)
        keys, first = (key for answers in self._since for key, _ in answers), twin._start
        while twin._start is first and not twin.over:
            if twin.decision:
                twin.answer(next(keys))
            twin.step()
        return twin._start

    @classmethod
    def resume(cls, catalogue: Catalogue, position: Position) -> tuple["Engine", int]:
        """The game just after the position's last answer, and how many answers were lost.

        Answers are lost from the first that no longer fits, because a rule or card has changed.
        """
        engine = cls(catalogue, copied(position.start))
        for given, answer in enumerate(position.answers):
            engine.advance(position.start.round + 1)
            decision = engine.decision
            keys = [RESIGN, *(option.key for option in decision.options)] if decision else []
            if answer.key not in keys or answer.check != engine._check(len(engine.turn_events)):
                return engine, len(position.answers) - given
            engine.answer(answer.key)
        return engine, 0

    def imagine(self, seat: int, seed: int) -> "Engine":
        """A game that `seat` cannot tell from this one, at its open Decision, to look ahead in."""
        engine, _ = Engine.resume(self.game.catalogue, self.position())
        engine.advance()
        deal_afresh(engine.game, seat, Chance.seeded(seed))
        # Its history no longer leads to its state, and would give the true cards away.
        engine._take_snapshot()
        engine._answers, engine._checks = [], [0]
        engine.turn_events = [event.seen_by(seat) for event in engine.turn_events]
        return engine


def find_option(decision: Decision, key: str) -> Option:
    for option in decision.options:
        if option.key == key:
            return option
    for option in decision.options + decision.barred:
        if key in (option.key, without_copies(option.key)):
            if option.barred:
                raise IllegalAnswer(f'"{key}" is barred: {option.barred}')
            return option
    legal = ", ".join(option.key for option in decision.options)
    raise IllegalAnswer(f'"{key}" is no answer to "{decision.prompt}"; the answers are {legal}')


def without_copies(key: str) -> str:
    return re.sub(r"#\d+", "", key)
