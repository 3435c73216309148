"""A need may name what only another mod supplies, so just a near miss is taken for a mistake."""

from collections.abc import Iterator
from difflib import get_close_matches

from game.content.tables import KINDS


def misspelt_needs(needs: set[str], possible: set[str]) -> Iterator[str]:
    for need in sorted(needs - possible):
        kind, _, name = need[:100].rpartition(".")
        # The names are compared without their kind, which would make any two look alike.
        kinds = get_close_matches(kind, KINDS, n=1) or KINDS
        others = {
            other.partition(".")[2]: other
            for other in sorted(possible, reverse=True)
            if other.partition(".")[0] in kinds
        }
        for close in get_close_matches(name, others, n=1, cutoff=0.75):
            yield f'nothing supplies "{need}"; did you mean "{others[close]}"?'
