"""A page for each card, Character, space and the rest, made from whatever is loaded."""

from collections.abc import Iterator

from game.content.loader import Content
from game.rules.catalogue import Catalogue
from game.rules.definitions import (
    CardDef,
    CharacterDef,
    DeckDef,
    DivinityDef,
    EndingDef,
    RegionDef,
    StatusDef,
    Thing,
)
from game.rules.divine.costs import printed_cost
from game.rules.terms import Source, Tag
from game.rules.wording import rules_text, type_name
from game.rules.words import capital, listed, spaced
from game.session.browsing import CardIndex
from game.ui.book.entries import Division, Entry, Key, Section
from game.ui.endings.agreement import Agreement
from game.ui.endings.goal import its_table
from game.ui.widgets.card_words import copies_words, kind_of, split_text

_TAGS = {Tag.WEAPON: "a weapon", Tag.DEFENSIVE: "defensive", Tag.OVERSIZE: "oversize"}
_Rows = list[tuple[str, str]]


def page_keys(content: Content) -> dict[Source, Key]:
    """Copies of a card share a page, as do spaces of one kind, and a rule and its house rule."""
    catalogue = content.catalogue
    house_rules = {rule.name: f"option:{name}" for name, rule in content.house_rules.items()}
    firsts: dict[object, Key] = {}
    keys: dict[Source, Key] = {}
    for source, thing in catalogue.things.items():
        prefix, _, card = source.partition(":")
        if prefix in ("foe", "site"):
            keys[source] = keys[card]
        elif prefix == "rule" and thing.name in house_rules:
            keys[source] = house_rules[thing.name]
        else:
            space = catalogue.spaces.get(source)
            keys[source] = firsts.setdefault((id(thing), space and space.region.id), source)
    return keys


def thing_entries(content: Content) -> Iterator[Entry]:
    catalogue = content.catalogue
    pages = [source for source, key in page_keys(content).items() if source == key]
    of_mod = CardIndex(content).of_mod if content.mod_folders else {}
    modded = [(m.manifest.name, of_mod.get(m.source, ())) for m in content.mods if not m.shipped]
    for source in pages:
        thing = catalogue.things[source]
        facts = _facts(catalogue, source)
        if mods := [name for name, sources in modded if source in sources]:
            facts.append(("Mod", listed(mods)))
        members = _members(catalogue, thing, pages)
        sections = [
            *_rules(catalogue, thing),
            Section("Cards" if isinstance(thing, DeckDef) else "Spaces", pictures=members),
        ]
        division, group, kind = _filed(catalogue, source)
        pictured = bool(thing.art) or not source.startswith(("region:", "rule:"))
        yield Entry(
            source,
            thing.name + " deck" * isinstance(thing, DeckDef),
            division,
            group,
            kind,
            tuple(s for s in sections if s.text or s.rows or s.pictures),
            source if pictured else next(iter(members), ""),
            is_card=pictured and not isinstance(thing, DeckDef | RegionDef),
            facts=tuple(facts),
        )


def _filed(catalogue: Catalogue, source: Source) -> tuple[Division, str, str]:
    """Its division, its group and its kind."""
    kind = kind_of(catalogue, source)[0]
    match catalogue.things[source]:
        case CardDef(deck=deck) if source in catalogue.cards:
            return Division.CARDS, kind, f"{kind} · {catalogue.decks[deck].name} deck"
        case CardDef():
            return Division.CARDS, "With no card of their own", f"{kind} · in no deck"
        case DeckDef():
            return Division.CARDS, "Decks", kind
        case CharacterDef(role=role):
            return Division.CHARACTERS, "Shapes" if role else "Characters", f"Character · {kind}"
        case DivinityDef():
            return Division.CHARACTERS, "Divinities", kind
        case EndingDef():
            return Division.ENDINGS, "Endings", kind
        case StatusDef(tags=tags) if "office" in tags:
            return Division.STATUSES, "Offices", kind
        case StatusDef():
            return Division.STATUSES, "Statuses", "Status"
        case RegionDef(name=name):
            return Division.SPACES, name, "Region"
    if source in catalogue.spaces:
        return Division.SPACES, kind, f"Space · {kind}"
    return Division.TERMS, "Special rules", "Special rule"


def _rules(catalogue: Catalogue, thing: Thing) -> Iterator[Section]:
    """Each dice table stays beneath the words that lead to it."""
    text = rules_text(catalogue, thing)
    if isinstance(thing, EndingDef):
        text += f"\n{its_table(catalogue, thing)}"
    lines: list[str] = []
    rows: _Rows = []
    for line in filter(None, text.splitlines()):
        if found := split_text(line)[1]:
            rows.append((found[0].roll, found[0].result))
            continue
        if rows:
            yield Section(text="\n".join(lines), rows=tuple(rows))
            lines, rows = [], []
        lines.append(line)
    yield Section(text="\n".join(lines), rows=tuple(rows))


def _facts(catalogue: Catalogue, source: Source) -> _Rows:
    thing = catalogue.things[source]
    if card := catalogue.cards.get(source):
        facts = [("Type", type_name(card)), ("Copies", copies_words(catalogue, card))]
        if tags := [words for tag, words in _TAGS.items() if tag in card.tags]:
            facts.append(("It is", capital(listed(tags))))
        if catalogue.decks[card.deck].divine or card.deck == catalogue.spell_deck:
            facts.append(("Cost", f"{printed_cost(card)} Power, to a Divinity"))
        return facts
    if isinstance(thing, CharacterDef) and (home := catalogue.spaces.get(thing.start)):
        figures = f"Strength {thing.strength}, Craft {thing.craft}, Lives {thing.lives}"
        return [
            ("Starts at", catalogue.name(home.kind.start_at or home.id)),
            ("With", f"{figures}, Gold {thing.gold}"),
            ("Alignment", thing.alignment.title()),
        ]
    if space := catalogue.spaces.get(source):
        alike = [
            s for s in catalogue.spaces.values() if s.kind is thing and s.region is space.region
        ]
        roads = {catalogue.name(road) for one in alike for road in one.roads}
        facts = [("Where", space.region.name + f", {len(alike)} spaces" * (len(alike) > 1))]
        return facts + [("Next to", listed(sorted(roads)))] * (len(alike) == 1 and bool(roads))
    return []


def _members(catalogue: Catalogue, whole: Thing, pages: list[Key]) -> tuple[Key, ...]:
    """A deck's cards or a Region's spaces, by name."""
    found = []
    if isinstance(whole, DeckDef):
        found = [card.id for card in catalogue.cards.values() if card.deck == whole.id]
    elif isinstance(whole, RegionDef):
        found = [s.id for s in catalogue.spaces.values() if s.region is whole and s.id in pages]
    return tuple(sorted(found, key=catalogue.name))


def house_rule_entries(content: Content) -> Iterator[Entry]:
    agreement, catalogue, offered = Agreement(content), content.catalogue, content.house_rules
    for name, rule in offered.items():
        said = {value: _setting(catalogue, value) for value in rule.values}
        facts = (
            ("Choices", listed(said.values(), "or")),
            ("Usually", said[rule.values[0]]),
            ("Now", _setting(catalogue, agreement.values[name])),
        )
        sections = [Section(text=rule.text)]
        others: list[str] = []
        for value in rule.implies:
            values = agreement.of_preset(value, name)
            changed = [o for o in values if o != name and values[o] != offered[o].values[0]]
            rows = tuple((offered[o].name, _setting(catalogue, values[o])) for o in changed)
            sections += [Section(_setting(catalogue, value), rows=rows)] * bool(rows)
            others += changed
        yield Entry(
            f"option:{name}",
            rule.name,
            Division.HOUSE_RULES,
            "House rules",
            "House rule",
            tuple(sections),
            facts=facts,
            see=tuple(f"option:{other}" for other in others),
        )


def _setting(catalogue: Catalogue, value: str) -> str:
    ending = catalogue.endings.get(value)
    return ending.name if ending else capital(spaced(value))
