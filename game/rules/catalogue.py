"""Everything that the sets in play define, indexed for the rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeVar, TypeVarTuple, cast

from game.rules.definitions import (
    CardDef,
    CharacterDef,
    DeckDef,
    DivinityDef,
    EndingDef,
    RegionDef,
    Routine,
    Rule,
    Space,
    StatusDef,
    Thing,
)
from game.rules.earshot import Earshot
from game.rules.listeners import (
    FOREBODES,
    firing_of,
    index_of,
    listeners_of,
    offering_of,
    shortlists,
)
from game.rules.terms import Card, CardType, Source, Tag
from game.rules.vocabulary import ANY_LIVES, peril

T = TypeVar("T")
Key = TypeVarTuple("Key")

_MOST_KEPT = 4096
_FORGETTERS: list[Callable[[], None]] = []
"""Each empties what a `settled` function has kept, which would keep old Catalogues alive."""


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
        rules: Mapping[str, Rule],
        spaces: Mapping[str, Space],
        divinities: Mapping[str, DivinityDef] | None = None,
        options: Mapping[str, str] | None = None,
        endings: Mapping[str, EndingDef] | None = None,
    ) -> None:
        self.cards = _by_id(cards)
        self.printed = _by_id(printed)
        self.characters = _by_id(characters)
        self.statuses = _by_id(statuses)
        self.regions = _by_id(regions)
        self.decks = _by_id(decks)
        self.routines = _by_id(routines)
        self.rules = _by_id(rules)
        self.spaces = _by_id(spaces)
        self.divinities = _by_id(divinities or {})
        self.endings = _by_id(endings or {})
        self.options = _by_id(options or {})
        """The value of each house rule."""

        self.playable = tuple(c.id for c in self.characters.values() if not c.role)
        self.toad = next(c for c in self.characters.values() if c.role == "toad")
        self.spell_deck = next(d.id for d in self.decks.values() if d.role == "spells")
        self.copies: dict[Card, CardDef] = {
            f"{card.id}#{number}": card
            for card in self.cards.values()
            for number in range(1, card.copies + 1)
        }
        self.copies_of = {
            card.id: frozenset(f"{card.id}#{number + 1}" for number in range(card.copies))
            for card in self.cards.values()
        }
        self.faces: dict[Source, CardDef] = {
            **self.cards,
            **self.copies,
            **_prefixed("printed", self.printed),
        }
        self.sites = {
            card: Thing(id=c.id, name=c.name, art=c.art, backdrop=c.backdrop, traits=c.site)
            for card, c in self.copies.items()
            if c.site
        }
        self.foes = {
            source: Thing(id=c.id, name=c.name, art=c.art, backdrop=c.backdrop, traits=c.foe)
            for source, c in self.faces.items()
            if c.foe
        }
        self.prizes = frozenset(c for c, face in self.faces.items() if Tag.TROPHY in face.tags)
        """The Objects that count as trophies."""
        self.sidelines = [card for card in self.cards.values() if card.sold_by]
        self.things: dict[Source, Thing] = {
            **self.faces,
            **_prefixed("character", self.characters),
            **_prefixed("divinity", self.divinities),
            **_prefixed("ending", self.endings),
            **_prefixed("status", self.statuses),
            **_prefixed("region", self.regions),
            **_prefixed("rule", self.rules),
            **_prefixed("foe", self.foes),
            **_prefixed("site", self.sites),
            **_prefixed("deck", self.decks),
            **{space.id: space.kind for space in self.spaces.values()},
        }
        self.sleepers = {*self.faces, *(f"status:{s.id}" for s in self.statuses.values() if s.when)}
        """The sources whose traits can be asleep."""
        self.shapes = {character: f"character:{character}" for character in self.characters}
        self.grounds = {space.id: self._ground(space) for space in self.spaces.values()}
        """For each space, the sources whose traits hold for whoever stands on it."""
        self.lands = {deck: self._land(deck) for deck in self.decks}
        """For each deck, the spaces of every board on which it is drawn."""
        self.traits = index_of(self.things.items())
        further = shortlists(self.traits, self.faces)
        self.listeners = {
            key: listeners_of(key, index, self.spaces, self.grounds)
            for key, index in (self.traits | further).items()
        }
        self.firing = {m: firing_of(m) for m in self.traits if firing_of(m) in further}
        """For each moment that has any triggers, their key."""
        self.offering = {m: offering_of(m) for m in self.traits if offering_of(m) in further}
        """The same, for actions."""
        self.earshot = Earshot(self)
        self.omens = self._omens()
        """For each space and card, the most Lives with which landing by it could need a warning."""
        for forget in _FORGETTERS:
            forget()

    def _omens(self) -> dict[Source, int]:
        omens = {card: face.is_enemy + peril(face.on_meet) for card, face in self.copies.items()}
        for space in self.spaces.values():
            text = space.kind.on_visit
            omens[space.id] = sum(peril(effect.spelt_out(self.routines)) for effect in text)
        heard = self.earshot.on_space | self.earshot.of_site
        return omens | {source: ANY_LIVES for source, keys in heard.items() if FOREBODES in keys}

    def _land(self, deck: str) -> dict[str, Space]:
        spaces = self.spaces.values()
        boards = {space.board for space in spaces if deck in (space.region.deck, space.kind.deck)}
        return {space.id: space for space in spaces if space.board in boards}

    def _ground(self, space: Space) -> tuple[Source, ...]:
        regions = [f"region:{r}" for r in (space.region.id, space.region.part_of) if r]
        return space.id, *regions, *_prefixed("rule", self.rules)

    def space_with_role(self, role: str) -> str:
        return next((space.id for space in self.spaces.values() if space.kind.role == role), "")

    def figure(self, option: str, usual: int) -> int:
        """The value of a house rule that is a number."""
        value = self.options.get(option, "")
        return int(value) if value.isascii() and value.isdigit() else usual

    def switched_on(self, option: str) -> bool:
        return self.options.get(option) == "on"

    def name(self, source: Source) -> str:
        thing = self.things.get(source)
        return thing.name if thing else "something"

    def the(self, source: Source) -> str:
        """Its name within a sentence. Spells, Events, named streets and the `proper` stand bare."""
        if not (thing := self.things.get(source)) or Tag.PROPER in thing.tags:
            return self.name(source)
        face, name = self.faces.get(source), thing.name
        proper = face and face.deck and (face.cast or face.type is CardType.EVENT)
        if (space := self.spaces.get(source)) and "street" in space.kind.tags:
            proper = " " in name
        return name if proper else f"the {name}"


def settled(work: Callable[[Catalogue, *Key], T]) -> Callable[[Catalogue, *Key], T]:
    """For a function of the definitions alone. Its results are kept, so never change one."""
    recall = lru_cache(maxsize=_MOST_KEPT)(work)
    _FORGETTERS.append(recall.cache_clear)
    return cast("Callable[[Catalogue, *Key], T]", recall)


def _by_id(table: Mapping[str, T]) -> dict[str, T]:
    return {key: table[key] for key in sorted(table)}


def _prefixed(prefix: str, table: Mapping[str, T]) -> dict[Source, T]:
    return {f"{prefix}:{key}": value for key, value in table.items()}
