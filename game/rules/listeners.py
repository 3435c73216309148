"""Who has traits for each query or moment, sorted so that a search mostly ends at a glance."""

from collections.abc import Mapping

from msgspec import Struct

from game.rules.definitions import Space
from game.rules.terms import Source
from game.rules.vocabulary import Trait, Trigger

Index = dict[Source, list[Trait]]


class Listeners(Struct, frozen=True):
    """The sources of one query or moment, by the places where they are looked for."""

    traits: Index
    shapes: dict[str, tuple[Source]]  # by Character
    cards: frozenset[Source]
    grounds: dict[str, tuple[Source, ...]]  # by space, less those that could not hold there
    sites: frozenset[Source]  # the cards that lie there
    foes: bool
    statuses: bool
    endings: bool


def listeners_of(
    traits: Index, spaces: Mapping[str, Space], grounds: Mapping[str, tuple[Source, ...]]
) -> Listeners:
    kinds: dict[str, list[str]] = {}
    for source in traits:
        kind, _, name = source.rpartition(":")
        kinds.setdefault(kind, []).append(name)
    return Listeners(
        traits,
        shapes={name: (f"character:{name}",) for name in kinds.get("character", ())},
        cards=frozenset(traits),
        grounds={
            space: found
            for space, ground in grounds.items()
            if not traits.keys().isdisjoint(ground)
            and (
                found := tuple(
                    s for s in ground if s in traits and _matters(traits[s], spaces[space])
                )
            )
        },
        sites=frozenset(kinds.get("site", ())),
        foes=any(kind.startswith("foe") for kind in kinds),
        statuses="status" in kinds,
        endings="ending" in kinds,
    )


def _matters(traits: list[Trait], space: Space) -> bool:
    """A warning always does, since it may be about somewhere else."""
    return any(
        (isinstance(trait, Trigger) and trait.warning)
        or all(condition.could_hold_on(space) for condition in trait.when)
        for trait in traits
    )
