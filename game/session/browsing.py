"""Every card and Character of some content, for looking through."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from game.content.loader import Content
from game.content.tables import read_sheet
from game.rules.definitions import CardDef
from game.rules.terms import Source
from game.rules.wording import rules_text
from game.rules.words import titled
from game.session.searching import Search

SET, DECK, TYPE = "Set or mod", "Deck", "Type"
_CHARACTER = "Character"


class CardIndex:
    def __init__(self, content: Content) -> None:
        self.catalogue = catalogue = content.catalogue
        sources = [*catalogue.cards, *catalogue.shapes.values()]
        self.groups: dict[str, dict[str, set[Source]]] = {SET: {}, DECK: {}, TYPE: {}}
        """A mod's group holds what it changes, as well as what it adds."""
        self.files: dict[Source, Path] = {}
        """The last to say anything of each, from its mod's folder down."""
        self.of_mod: dict[Path, set[Source]] = {}
        for mod in content.mods:
            for file in mod.files():
                for kind, name, _ in read_sheet(mod, file).tables:
                    source = name if kind == "card" else f"{kind}:{name}"
                    if kind in ("card", "character") and source in catalogue.things:
                        self.groups[SET].setdefault(mod.manifest.name, set()).add(source)
                        self.files[source] = mod.source.name / file.relative_to(mod.folder)
                        self.of_mod.setdefault(mod.source, set()).add(source)
        for source in sources:
            for by, group in self._groups_of(source):
                self.groups[by].setdefault(group, set()).add(source)
        modded = {source for mod in content.mod_folders for source in self.of_mod.get(mod, ())}
        self.sources = sorted(sources, key=lambda s: (s not in modded, catalogue.name(s)))

    def _groups_of(self, source: Source) -> Iterator[tuple[str, str]]:
        card = self.catalogue.things[source]
        if isinstance(card, CardDef):
            yield DECK, self.catalogue.decks[card.deck].name
            yield TYPE, titled(card.type)
        else:
            yield TYPE, _CHARACTER

    @cached_property
    def _search(self) -> Search:
        things = {source: self.catalogue.things[source] for source in self.sources}
        return Search(
            {
                source: (thing.name, f"{thing.id} {rules_text(self.catalogue, thing)}")
                for source, thing in things.items()
            }
        )

    def find(self, search: str, chosen: Mapping[str, str]) -> list[Source]:
        """The mods' own come first, but before them any whose name is searched for."""
        return [
            source
            for source in self._search.find(search)
            if all(source in self.groups[by][group] for by, group in chosen.items())
        ]
