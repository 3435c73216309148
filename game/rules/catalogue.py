"""Everything that the sets in play define, indexed for the rules."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.rules.definitions import (
    CardDef,
    CharacterDef,
    DeckDef,
    RegionDef,
    Routine,
    Space,
    StatusDef,
    Thing,
)
from game.rules.terms import Card, Source
from game.rules.vocabulary import Trait

T = TypeVar("T")


class Catalogue:
    """Each table is in order of id, so no game depends on the order of a file."""

    def __init__(
        self,
        *,
        cards: Mapping[str, CardDef],
        printed: Mapping[str, CardDef],
        characters: Mapping[str, CharacterDef],
        statuses: Mapping[str, StatusDef],
        regions: Mapping[str, RegionDef],
        decks: Mapping[str, DeckDef],
        routines: Mapping[str, Routine],
        spaces: Mapping[str, Space],
    ) -> None:
        self.cards = _by_id(cards)
        self.printed = _by_id(printed)
        self.characters = _by_id(characters)
        self.statuses = _by_id(statuses)
        self.regions = _by_id(regions)
        self.decks = _by_id(decks)
        self.routines = _by_id(routines)
        self.spaces = _by_id(spaces)

        self.playable = tuple(c.id for c in self.characters.values() if not c.role)
        self.toad = next(c for c in self.characters.values() if c.role == "toad")
        self.spell_deck = next(d.id for d in self.decks.values() if d.role == "spells")
        self.copies: dict[Card, CardDef] = {
            f"{card.id}#{number}": card
            for card in self.cards.values()
            for number in range(1, card.copies + 1)
        }
        self.faces: dict[Source, CardDef] = {
            **self.cards,
            **self.copies,
            **_prefixed("printed", self.printed),
        }
        self.things: dict[Source, Thing] = {
            **self.faces,
            **_prefixed("character", self.characters),
            **_prefixed("status", self.statuses),
            **_prefixed("region", self.regions),
            **_prefixed("deck", self.decks),
            **{space.id: space.kind for space in self.spaces.values()},
        }
        self.shapes = {character: f"character:{character}" for character in self.characters}
        self.grounds = {s.id: (s.id, f"region:{s.region.id}") for s in self.spaces.values()}
        """For each space, the sources whose traits hold for whoever stands on it."""
        self.traits = _index(self.things.items())

    def name(self, source: Source) -> str:
        thing = self.things.get(source)
        return thing.name if thing else "something"


def _by_id(table: Mapping[str, T]) -> dict[str, T]:
    return {key: table[key] for key in sorted(table)}


def _prefixed(prefix: str, table: Mapping[str, T]) -> dict[Source, T]:
    return {f"{prefix}:{key}": value for key, value in table.items()}


def _index(things: Iterable[tuple[Source, Thing]]) -> dict[str, dict[Source, list[Trait]]]:
    """For each query or moment, the sources that have something to say about it."""
    index: dict[str, dict[Source, list[Trait]]] = {}
    for source, thing in things:
        for trait in thing.traits:
            for key in trait.keys:
                index.setdefault(key, {}).setdefault(source, []).append(trait)
    return index
