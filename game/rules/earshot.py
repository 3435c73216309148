"""Which queries and moments each thing could answer at all, so that no other is searched for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.rules.listeners import Listeners
from game.rules.state import Mortal, State
from game.rules.terms import Source

if TYPE_CHECKING:
    from game.rules.catalogue import Catalogue

Keys = frozenset[str]
_Gathered = defaultdict[str, set[str]]


class Earshot:
    def __init__(self, catalogue: Catalogue) -> None:
        of_source, of_site, on_space = _Gathered(set), _Gathered(set), _Gathered(set)
        for key, who in catalogue.listeners.items():
            for source in who.traits:
                of_source[source].add(key)
            for card in who.sites:
                of_site[card].add(key)
            for space, bearers in _on_the_ground(catalogue, who):
                for source in bearers:
                    of_source[source].add(key)
                if not bearers:
                    on_space[space].add(key)
        for card, face in catalogue.copies.items():
            for action in face.cast:
                of_source[card].update(action.at)

        self.of_source = _frozen(of_source)
        """For whoever holds it, is it, is under it, bears it as a mark or fights it."""
        self.of_character = {c: frozenset(of_source[s]) for c, s in catalogue.shapes.items()}
        self.of_site = _frozen(of_site)
        """For whoever stands where the card lies."""
        self.on_space = {space: frozenset(on_space[space]) for space in catalogue.spaces}
        """For whoever stands there, in whatever circumstances."""
        self._toad = catalogue.shapes[catalogue.toad.id]
        ending = catalogue.options.get("ending", "")
        self._ending = ending if f"ending:{ending}" in self.of_source else ""

    def around(self, state: State, mortal: Mortal) -> Keys:
        """At least every key that anything could answer for `mortal`."""
        of_source = self.of_source
        keys = self.on(state, mortal.space) | self.of_character[mortal.character]
        borne = mortal.objects + mortal.followers + mortal.spells
        unusual = mortal.statuses or mortal.marks or mortal.toad_turns or state.fight
        if unusual or state.lasting or state.marks or state.ending or self._ending:
            borne += self._circumstances(state, mortal)
        for source in borne:
            if source in of_source:
                keys |= of_source[source]
        return keys

    def on(self, state: State, space: str) -> Keys:
        keys = self.on_space[space]
        for card in state.board.get(space, ()):
            if card in self.of_site:
                keys |= self.of_site[card]
        return keys

    def _circumstances(self, state: State, mortal: Mortal) -> list[Source]:
        found = [self._toad] if mortal.toad_turns else []
        for held in mortal.statuses + state.lasting:
            found.append(f"status:{held.status}")
        for mark in mortal.marks | state.marks:
            found.append(f"mark:{mark}")
        for foe in state.fight.second.foes if state.fight else ():
            found.append(f"foe:{foe.source}")
        if ending := state.ending or self._ending:
            found.append(f"ending:{ending}")
        return found


def _on_the_ground(
    catalogue: Catalogue, who: Listeners
) -> Iterator[tuple[str, tuple[Source, ...]]]:
    """For each trait of each space, what one must have to heed it. Nothing means anyone may.

    A space's own traits stay with it, or a Warrant would make its bearer hear every gate afar.
    """
    for space, ground in who.grounds.items():
        for source in ground:
            for trait in who.traits[source]:
                needs = (condition.only_with(catalogue.statuses) for condition in trait.when)
                yield space, () if source == space else next(filter(None, needs), ())


def _frozen(table: Mapping[str, set[str]]) -> dict[str, Keys]:
    return {name: frozenset(keys) for name, keys in table.items()}
