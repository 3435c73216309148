"""Every page for some content, and the ways to find one."""

from collections.abc import Iterable
from functools import cached_property

from game.content.loader import Content
from game.rules.game import Game
from game.rules.terms import Source
from game.session.searching import Search, folded
from game.ui.book.entries import Division, Entry, Key
from game.ui.book.links import Link, Names
from game.ui.book.things import house_rule_entries, page_keys, thing_entries
from game.ui.book.writing import volumes, written_entries

_CLAIMS = (
    Division.TERMS,
    Division.CHARACTERS,
    Division.SPACES,
    Division.ENDINGS,
    Division.CARDS,
    Division.STATUSES,
    Division.HOUSE_RULES,
    Division.RULES,
)
"""Where pages share a name, the first of these has the links, and then the shortest key."""
_OVERVIEWS = ("deck:", "region:")


class Book:
    """Of a `game` it tells only the ending on show, and whether a death is final."""

    def __init__(self, content: Content, game: Game | None = None) -> None:
        self.content = content
        entries = [
            *written_entries(content, game),
            *thing_entries(content),
            *house_rule_entries(content),
        ]
        self.entries = {entry.key: entry for entry in entries}
        self.first = entries[0].key
        self._pages = page_keys(content)
        self._by_claim = sorted(entries, key=lambda e: (_CLAIMS.index(e.division), len(e.key)))
        self._by_name = sorted(self._by_claim, key=lambda entry: folded(entry.name))
        self._links: dict[str, list[Link]] = {}
        self._mentions: dict[Key, tuple[Key, ...]] = {}

    def entry(self, about: Source | Key) -> Entry | None:
        return self.entries.get(self._pages.get(about, about))

    def division(self, division: Division) -> list[Entry]:
        """Chapters are in the order for reading, and all else by group and name."""
        found = [entry for entry in self.entries.values() if entry.division is division]
        if division is Division.RULES:
            return found
        return sorted(
            found, key=lambda e: (e.group, not e.key.startswith(_OVERVIEWS), folded(e.name))
        )

    @cached_property
    def _search(self) -> Search:
        return Search(
            {e.key: (e.name, "\n".join([e.kind, *e.words, e.text])) for e in self._by_name}
        )

    def search(self, sought: str) -> list[Entry]:
        """A page that is called just that comes first, even if it is not by its title."""
        found = [self.entries[key] for key in self._search.find(sought)]
        return sorted(found, key=lambda e: folded(sought) not in map(folded, (e.name, *e.words)))

    @cached_property
    def names(self) -> Names:
        keys: dict[str, Key] = {}
        for volume in volumes(self.content):
            keys |= {name: key for name, key in volume.short_names.items() if key in self.entries}
        for entry in self._by_claim:
            # A chapter's title, or a house rule's one word, would be found where it is not meant.
            plain = entry.division is Division.HOUSE_RULES and " " not in entry.name
            if entry.division is not Division.RULES and not plain:
                for name in (entry.name, *entry.words):
                    keys.setdefault(name, entry.key)
        return Names(keys)

    def links(self, text: str, page: Entry) -> list[Link]:
        """Each page is linked once in a paragraph, and no page's own name is."""
        if text not in self._links:
            found = [link for link in self.names.find(text) if not self._is_label(text, link)]
            firsts = {link.key: link for link in reversed(found)}
            self._links[text] = sorted(firsts.values())
        return [link for link in self._links[text] if self.entries[link.key].name != page.name]

    def _is_label(self, text: str, link: Link) -> bool:
        """A choice that a space offers, as in "Healer: ...", is not the card of that name."""
        leads = not link.start and text.startswith(":", link.end)
        return leads and self.entries[link.key].division is Division.CARDS

    def mentions(self, page: Entry) -> tuple[Key, ...]:
        """The cards, Characters and spaces whose own text links to it."""
        if page.key not in self._mentions:
            names = [name for name, key in self.names.keys.items() if key == page.key]
            self._mentions[page.key] = tuple(
                entry.key
                for entry in self._by_name
                if entry.is_card
                and any(name in entry.text for name in names)
                and any(link.key == page.key for link in self._links_of(entry))
            )
        return self._mentions[page.key]

    def _links_of(self, page: Entry) -> list[Link]:
        return [link for line in page.text.splitlines() for link in self.links(line, page)]

    def called(self, name: str) -> list[Entry]:
        return [entry for entry in self._by_claim if entry.name == name]

    def related(self, page: Entry) -> list[Entry]:
        """What it points to, others of its name, and the chapters that picture it."""
        chapters = (
            chapter
            for chapter in self.division(Division.RULES)
            if any(page.key in (part.picture, *part.pictures) for part in chapter.sections)
        )
        return _once([*map(self.entry, page.see), *self.called(page.name), *chapters], but=page)


def _once(entries: Iterable[Entry | None], but: Entry) -> list[Entry]:
    return list({entry.key: entry for entry in entries if entry and entry is not but}.values())
