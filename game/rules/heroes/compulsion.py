"""A walk that the walker has no say in: the Evil Eye's curse (X-15)."""

from typing import ClassVar

from game.rules.asking import ask, roll
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb
from game.rules.forecast import standing_on
from game.rules.game import Context, Game
from game.rules.influences import movement_of
from game.rules.queries import active, active_at, granted
from game.rules.resolving import lives_at_risk
from game.rules.roads import Path
from game.rules.scopes import end_turn
from game.rules.state import Mortal
from game.rules.statuses import end_statuses
from game.rules.terms import Moment, Query, SpaceId, Travel
from game.rules.travel import guard_between, leaving, walk
from game.rules.vocabulary import Movement, Trigger


class Compulsion(Movement, frozen=True):
    """Roll, and take a shortest way `to` a space, encountering nothing until you are there."""

    word: ClassVar[str] = "compulsion"
    compulsory: ClassVar[bool] = True
    to: SpaceId

    def rolls(self, game: Game, mortal: Mortal) -> bool:
        return not granted(game, mortal, Query.SLOWED)

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        distances = self._distances(game)
        if not distances.get(mortal.space):
            yield from self._lift(game, mortal)
            yield from movement_of(game, mortal).move(game, mortal)
            return
        steps = 1
        if self.rolls(game, mortal):
            (steps,) = yield from roll(Roll(mortal.seat, 1, "to move"))
        ends = {path[-1]: path for path in _ways(game, mortal, distances, steps) if path}
        options = [
            Option(end, Verb.GO, game.name(end), space=end, path=path) for end, path in ends.items()
        ]
        prompt = f"You must walk to the {game.name(self.to)}."
        question = Decision(mortal.seat, Question.MOVE, prompt)
        if path := (yield from ask(game, question, options)).path:
            yield from walk(game, mortal, path, willing=False)
        if mortal.space != self.to:
            end_turn(game, mortal)
        yield from self._lift(game, mortal)

    def _lift(self, game: Game, mortal: Mortal) -> Flow[None]:
        statuses = game.catalogue.statuses
        return end_statuses(game, mortal, lambda held: statuses[held.status].movement is self)

    def _distances(self, game: Game) -> dict[str, int]:
        spaces, distances, edge = game.catalogue.spaces, {self.to: 0}, [self.to]
        for here in edge:
            for there in spaces[here].roads:
                if there not in distances and spaces[there].region.movement.counts_steps:
                    distances[there] = distances[here] + 1
                    edge.append(there)
        return distances


def _ways(game: Game, mortal: Mortal, distances: dict[str, int], steps: int) -> list[Path]:
    """Each stops at the goal, or short of whatever would bring a fight, a fee or a penalty."""
    paths: list[Path] = [()]
    for _ in range(steps):
        longer = []
        for path in paths:
            here = path[-1] if path else mortal.space
            onward = [
                (*path, to)
                for to in game.catalogue.spaces[here].roads
                if distances.get(to) == distances[here] - 1
                and not _hindered(game, mortal, here, to)
            ]
            longer += onward or [path]
        paths = longer
    return [path[:-1] if path and _harmful(game, mortal, path[-1]) else path for path in paths]


def _hindered(game: Game, mortal: Mortal, start: str, end: str) -> bool:
    there = standing_on(mortal, start)
    border = leaving(game, there, end, Travel.WALK, willing=True)
    traits = [trait for _, trait in active_at(game, there, border)] if border else []
    return bool(guard_between(game, start, end)) or any(
        isinstance(t, Trigger) and t.effects for t in traits
    )


def _harmful(game: Game, mortal: Mortal, space: str) -> bool:
    there = standing_on(mortal, space)
    return any(
        isinstance(trait, Trigger) and lives_at_risk(game, trait.effects, Context.of(there, source))
        for source, trait in active(game, there, Moment.LANDED)
    )
