"""Who has traits for each query or moment, sorted so that a search mostly ends at a glance."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct

from game.rules.definitions import CardDef, Space, Thing
from game.rules.terms import Moment, Query, Source
from game.rules.vocabulary import WARNS, Action, Modifier, Trait, Trigger, peril

Index = dict[Source, list[Trait]]

FOREBODES = "forebodes"
"""The key of the triggers that could give a space a warning before it is picked."""
HARMS_ON_LANDING = "harms on landing"
"""The key of the triggers that might cost a Life there."""
UNSETTLES = "unsettles"
"""The key of whatever gives `settle` work to do for a Character who holds little."""

LANDING = (Moment.LANDED, Moment.BEFORE_ENCOUNTER)


class Listeners(Struct, frozen=True):
    """The sources of one query or moment, by the places where they are looked for."""

    traits: Index
    shapes: dict[str, tuple[Source]]  # by Character
    cards: frozenset[Source]
    grounds: dict[str, tuple[Source, ...]]  # by space, less those that could not hold there
    sites: frozenset[Source]  # the cards that lie there
    foes: frozenset[Source]
    statuses: dict[str, Source]  # by id
    endings: frozenset[str]  # by id


@cache
def warning_of(moment: str) -> str:
    """The key of those triggers of a moment that carry a warning."""
    return f"{WARNS} {moment}"


def firing_of(moment: str) -> str:
    """The key of a moment's triggers, without its actions."""
    return f"fires at {moment}"


def offering_of(moment: str) -> str:
    """The key of a moment's actions, without its triggers."""
    return f"offers at {moment}"


def index_of(things: Iterable[tuple[Source, Thing]]) -> dict[str, Index]:
    """For each query or moment, the sources that have something to say about it."""
    index: dict[str, Index] = {}
    for source, thing in things:
        for trait in thing.traits:
            for key in trait.keys:
                index.setdefault(key, {}).setdefault(source, []).append(trait)
    return index


def shortlists(index: Mapping[str, Index], cards: Mapping[Source, CardDef]) -> dict[str, Index]:
    """Further keys, each of which answers at a glance what would take several searches."""
    lists: dict[str, Index] = {}

    def add(key: str, source: Source, trait: Trait) -> None:
        lists.setdefault(key, {}).setdefault(source, []).append(trait)

    for key, sources in index.items():
        for source, trait in ((source, t) for source, traits in sources.items() for t in traits):
            if isinstance(trait, Action):
                add(offering_of(key), source, trait)
            if isinstance(trait, Trigger) and key != WARNS:
                add(firing_of(key), source, trait)
            if isinstance(trait, Trigger) and trait.warning and key != WARNS:
                add(warning_of(key), source, trait)
                if key in LANDING:
                    add(FOREBODES, source, trait)
            if isinstance(trait, Trigger) and key == Moment.LANDED and peril(trait.effects):
                add(HARMS_ON_LANDING, source, trait)
                add(FOREBODES, source, trait)
            roomier = isinstance(trait, Modifier) and isinstance(trait.by, int) and trait.by > 0
            if key in (Query.REFILL, Query.FORFEITS) or (key == Query.OBJECT_LIMIT and not roomier):
                add(UNSETTLES, source, trait)
    # These can unsettle their holder with no trait at all.
    for card, face in cards.items():
        if face.barred_to or face.bulk > 1:
            lists.setdefault(UNSETTLES, {}).setdefault(card, [])
    return lists


def listeners_of(
    key: str, traits: Index, spaces: Mapping[str, Space], grounds: Mapping[str, tuple[Source, ...]]
) -> Listeners:
    kinds: dict[str, list[str]] = {}
    for source in traits:
        kind, _, name = source.rpartition(":")
        kinds.setdefault(kind, []).append(name)

    def matters(source: Source, space: str) -> bool:
        # A warning may be about somewhere else.
        return key == WARNS or any(_could_hold_on(t, spaces[space]) for t in traits[source])

    return Listeners(
        traits,
        shapes={name: (f"character:{name}",) for name in kinds.get("character", ())},
        cards=frozenset(kinds.get("", ())).difference(spaces),
        grounds={
            space: found
            for space, ground in grounds.items()
            if not traits.keys().isdisjoint(ground)
            and (found := tuple(s for s in ground if s in traits and matters(s, space)))
        },
        sites=frozenset(kinds.get("site", ())),
        foes=frozenset(s.removeprefix("foe:") for s in traits if s.startswith("foe:")),
        statuses={name: f"status:{name}" for name in kinds.get("status", ())},
        endings=frozenset(kinds.get("ending", ())),
    )


def _could_hold_on(trait: Trait, space: Space) -> bool:
    return all(condition.could_hold_on(space) for condition in trait.when)
