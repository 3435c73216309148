"""How far it is from space to space, in steps and in turns."""

from itertools import pairwise
from statistics import fmean

from game.rules.game import Game
from game.rules.roads import Path, routes
from game.rules.travel import guard_between

FACES = range(1, 7)
FAR = 99.0
_SWEEPS = 14


class Roads:
    def __init__(self, game: Game) -> None:
        catalogue = game.catalogue
        spaces = catalogue.spaces
        self._landings = {
            space.id: [[path[-1] for path in routes(catalogue, space.id, die)] for die in FACES]
            for space in spaces.values()
            if space.roads
        }
        self._roads = {space: _roads_from(game, space) for space in self._landings}
        self._turns: dict[tuple[str, ...], dict[str, float]] = {}
        self._meetings: dict[tuple[str, str], float] = {}

    def between(self, start: str, end: str) -> tuple[float, tuple[str, ...]]:
        """The fewest steps from `start` to `end`, and the spaces whose guards bar them."""
        return self._roads.get(start, {}).get(end, (FAR, ()))

    def meeting(self, ours: str, theirs: str) -> float:
        """The chance that one roll from `ours` lands where one roll from `theirs` has led."""
        if (ours, theirs) not in self._meetings:
            rolls = [ends for ends in self._landings.get(theirs, []) if ends]
            gaps = [[self.between(ours, end) for end in ends] for ends in rolls]
            near = [fmean(steps in FACES and not guards for steps, guards in gap) for gap in gaps]
            self._meetings[ours, theirs] = sum(near) / len(FACES) ** 2
        return self._meetings[ours, theirs]

    def turns_to(self, *goals: str) -> dict[str, float]:
        """The turns that it takes from each space to land on a goal, if no guard is in the way."""
        if goals not in self._turns:
            turns = {s: min([self.between(s, goal)[0] for goal in goals]) for s in self._landings}
            nearest_first = sorted(turns, key=turns.__getitem__)
            for _ in range(_SWEEPS):
                for space in nearest_first:
                    if space not in goals and turns[space] < FAR:
                        best = [
                            min([turns.get(to, FAR) for to in ends], default=turns[space])
                            for ends in self._landings[space]
                        ]
                        turns[space] = 1 + sum(best) / len(FACES)
            self._turns[goals] = turns
        return self._turns[goals]


def _roads_from(game: Game, start: str) -> dict[str, tuple[float, tuple[str, ...]]]:
    paths: dict[str, Path] = {start: (start,)}
    queue = [start]
    for space in queue:
        for to in game.catalogue.spaces[space].roads:
            if to not in paths:
                paths[to] = (*paths[space], to)
                queue.append(to)
    return {end: (len(path) - 1, guards_along(game, path)) for end, path in paths.items()}


def guards_along(game: Game, path: Path) -> tuple[str, ...]:
    return tuple(start for start, end in pairwise(path) if guard_between(game, start, end))
