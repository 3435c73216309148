"""What a card says: its kind, its rules text and its dice table."""

import re

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, DivinityDef, EndingDef, StatusDef
from game.rules.terms import HIDDEN, CardType, Source
from game.rules.wording import rules_text, type_name
from game.ui import theme
from game.ui.canvas import TableRow, Tip
from game.ui.theme import Colour

_ROW = re.compile(r"((?:Over by )?[\d–+]+): (.*)")


def split_text(text: str) -> tuple[str, list[TableRow]]:
    """Rules text as its prose, and the rolls and results of its table, if it has just one."""
    found = [(line, _ROW.fullmatch(line)) for line in text.splitlines()]
    rows = [TableRow(row[1], row[2]) for _, row in found if row]
    highest = {row.roll.rpartition("–")[2] for row in rows}
    prose = [line for line, row in found if not row and not line.endswith(":")]
    return "\n".join(prose), rows * (len(highest) == len(rows))


def text_of(catalogue: Catalogue, source: Source) -> str:
    """The rows of several tables would run together, so they are left to the prose."""
    text = rules_text(catalogue, catalogue.things[source])
    prose, rows = split_text(text)
    return text if rows else prose


def kind_of(catalogue: Catalogue, source: Source) -> tuple[str, Colour]:
    thing = catalogue.things[source]
    if isinstance(thing, CardDef):
        return type_name(thing), theme.FRAMES[thing.type]
    if isinstance(thing, CharacterDef):
        return "Curse" if thing.role else thing.alignment.title(), theme.PLAIN_FRAME
    if isinstance(thing, DivinityDef):
        return "Divinity", theme.FRAMES[CardType.SPELL]
    if isinstance(thing, EndingDef):
        return "Ending", theme.FRAMES[CardType.STRANGER]
    if space := catalogue.spaces.get(source):
        return space.region.name, theme.PLAIN_FRAME
    if isinstance(thing, StatusDef):
        return "Office" if "office" in thing.tags else "In force", theme.PLAIN_FRAME
    return "Deck", theme.PLAIN_FRAME


def copies_words(catalogue: Catalogue, card: CardDef) -> str:
    return f"{card.copies} in the {catalogue.decks[card.deck].name} deck"


def tip_for(catalogue: Catalogue, source: Source, more: str = "") -> Tip:
    if source == HIDDEN:
        return Tip("A hidden Spell", "Only its holder knows which it is.")
    thing = catalogue.things[source]
    lines = [f"{kind_of(catalogue, source)[0]}.", text_of(catalogue, source), more]
    return Tip(thing.name, "\n".join(filter(None, lines)), source)
