"""How far things reach, counted in spaces (X-02)."""

from game.rules.catalogue import Catalogue, settled
from game.rules.game import Game
from game.rules.queries import modifiers
from game.rules.state import Mortal
from game.rules.terms import Query


def in_range(game: Game, start: str, steps: int) -> list[str]:
    """`start` and the spaces at most so many links from it, never across a Region's border."""
    return list(_near(game.catalogue, start, steps))


@settled
def _near(catalogue: Catalogue, start: str, steps: int) -> list[str]:
    spaces, near = catalogue.spaces, [start]
    for _ in range(steps):
        further = {to: 0 for space in near for to in spaces[space].roads if to not in near}
        near += [space for space in further if spaces[space].region is spaces[start].region]
    return near


def reach(game: Game, mortal: Mortal, steps: int) -> list[str]:
    """As `in_range`, but no farther than the place where they stand allows."""
    limits = [term.amount for term in modifiers(game, mortal, Query.RANGE_LIMIT)]
    return in_range(game, mortal.space, min([steps, *limits]))
