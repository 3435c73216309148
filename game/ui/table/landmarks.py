"""Telling apart the spaces of one name among which a player must pick."""

from collections import Counter
from collections.abc import Iterable

from game.rules.catalogue import Catalogue


def landmark(catalogue: Catalogue, space: str, among: Iterable[str]) -> str:
    """Its most rarely named neighbour that no namesake `among` the others has too."""
    spaces = catalogue.spaces
    if space not in spaces:
        return ""
    twins = [spaces[o] for o in among if o and o != space and spaces[o].name == spaces[space].name]
    if not twins:
        return ""
    shared = {spaces[road].name for twin in twins for road in twin.roads}
    uses = Counter(other.name for other in spaces.values())
    near = sorted(
        spaces[space].roads, key=lambda road: (spaces[road].name in shared, uses[spaces[road].name])
    )
    return f"by {catalogue.the(near[0])}" if near else ""
