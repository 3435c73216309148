"""What can be learnt from the board and the decks before play, worked out once a Catalogue."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from game.rules.catalogue import Catalogue
from game.rules.effects.branching import UseRoutine
from game.rules.effects.commerce import Shop
from game.rules.effects.fortunes import Gain, Heal
from game.rules.effects.lasting import BeginStatus
from game.rules.game import Context, Game
from game.rules.movement import Path, routes
from game.rules.queries import holds
from game.rules.setup import new_game
from game.rules.state import Foe, Mortal, Seat
from game.rules.terms import Alignment, Source, Stat
from game.rules.travel import guard_between
from game.rules.vocabulary import parts

FACES = range(1, 7)
FAR = 99.0
_SWEEPS = 14


class Atlas:
    """`gateway` is where the last stretch begins, and `ways` lead from it to the Crown."""

    def __init__(self, game: Game) -> None:
        catalogue = self.catalogue = game.catalogue
        spaces = catalogue.spaces
        self.crown = next((s.id for s in spaces.values() if s.kind.role == "crown"), "")
        self.gateway = next((s.id for s in spaces.values() if s.onward and s.roads), "")
        self.ways = list(self._ways_from(self.gateway, ())) if self.gateway else []
        self.locks = [s.id for s in spaces.values() if s.kind.entry and s.back]
        self.talismans = [card for card in catalogue.cards if self._opens_the_way(game, card)]
        self.quests = [s.id for s in catalogue.statuses.values() if self.gives_talisman(s.traits)]
        self.shrines = [s.id for s in spaces.values() if self.gives_talisman(s.kind.on_visit)]
        self.havens = [
            space.id
            for space in spaces.values()
            if any(isinstance(part, Heal | Shop) for part in self.within(space.kind.on_visit))
        ]
        self.bridges = [(s.id, to) for s in spaces.values() for to in s.roads if to in s.facing]
        self.enemies = {deck: _enemies(catalogue, deck) for deck in catalogue.decks}
        self._landings = {
            space.id: [[path[-1] for path in routes(catalogue, space.id, die)] for die in FACES]
            for space in spaces.values()
            if space.roads
        }
        self._roads = {space: _roads_from(game, space) for space in self._landings}
        self._turns: dict[str, dict[str, float]] = {}

    def _ways_from(self, space: str, so_far: Path) -> Iterator[Path]:
        if space == self.crown:
            yield so_far
        for to in self.catalogue.spaces[space].onward:
            if to not in so_far:
                yield from self._ways_from(to, (*so_far, to))

    def _opens_the_way(self, game: Game, card: str) -> bool:
        def admitted(*objects: str) -> bool:
            bearer = Mortal(0, self.catalogue.playable[0], self.gateway, Alignment.NEUTRAL, 1, 0)
            bearer.objects = list(objects)
            entries = ((lock, self.catalogue.spaces[lock].kind.entry) for lock in self.locks)
            return all(holds(game, entry, Context.of(bearer, lock)) for lock, entry in entries)

        return admitted(card) and not admitted()

    def within(self, node: object, seen: tuple[str, ...] = ()) -> Iterator[Struct]:
        """The parts of `node`, and of the routines and statuses that it leads to."""
        for part in parts(node):
            yield part
            if isinstance(part, UseRoutine) and part.name not in seen:
                yield from self.within(self.catalogue.routines[part.name], (*seen, part.name))
            elif isinstance(part, BeginStatus) and part.name not in seen:
                yield from self.within(self.catalogue.statuses[part.name], (*seen, part.name))

    def gives_talisman(self, node: object) -> bool:
        return any(isinstance(p, Gain) and p.card in self.talismans for p in self.within(node))

    def road(self, start: str, end: str) -> tuple[float, tuple[str, ...]]:
        """The fewest steps from `start` to `end`, and the spaces whose guards bar them."""
        return self._roads.get(start, {}).get(end, (FAR, ()))

    def turns_to(self, goal: str) -> dict[str, float]:
        """The turns that it takes from each space to land on `goal`, if no guard is in the way."""
        if goal not in self._turns:
            turns = {space: self.road(space, goal)[0] for space in self._landings}
            nearest_first = sorted(turns, key=turns.__getitem__)
            for _ in range(_SWEEPS):
                for space in nearest_first:
                    if space != goal and turns[space] < FAR:
                        best = [
                            min([turns.get(to, FAR) for to in ends], default=turns[space])
                            for ends in self._landings[space]
                        ]
                        turns[space] = 1 + sum(best) / len(FACES)
            self._turns[goal] = turns
        return self._turns[goal]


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


def _enemies(catalogue: Catalogue, deck: str) -> list[tuple[Foe, list[tuple[int, float]]]]:
    """For each kind of fight, a specimen of no might, and the share of the deck at each might."""
    cards = [face for face in catalogue.copies.values() if face.deck == deck]
    found = []
    for stat in (Stat.STRENGTH, Stat.CRAFT):
        if faces := [face for face in cards if face.is_enemy and face.fights_with is stat]:
            specimen: Source = min(faces, key=lambda face: face.might).id
            counts = Counter(face.might for face in faces)
            found.append((Foe(specimen, 0), [(m, n / len(cards)) for m, n in counts.items()]))
    return found


@lru_cache(maxsize=8)
def atlas_of(catalogue: Catalogue) -> Atlas:
    return Atlas(Game(catalogue, new_game(catalogue, [Seat("")], 0)))
