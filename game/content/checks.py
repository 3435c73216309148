"""What a definition's types cannot say: the faults that show only beside other definitions."""

from collections.abc import Iterator, Mapping

from game.rules.conditions.cards import InStock
from game.rules.definitions import CardDef, CharacterDef, DeckDef, Routine, SpaceKind, Thing
from game.rules.effects.branching import Choose, UseRoutine
from game.rules.effects.commerce import Shop
from game.rules.effects.fighting import FightFoe, Ordeal
from game.rules.effects.fortunes import Gain
from game.rules.terms import CardType
from game.rules.vocabulary import parts

Tables = Mapping[str, Mapping[str, Thing]]


def faults(tables: Tables, kind: str, thing: Thing) -> Iterator[tuple[str, str]]:
    """Each is a field, or "" for the whole definition, and what is wrong with it."""
    if not thing.name.strip():
        yield "name", "it is empty"
    if isinstance(thing, CardDef):
        yield from _card_faults(tables, kind, thing)
    if isinstance(thing, CharacterDef) and not thing.role and not thing.start:
        yield "", 'the field "start" is missing'
    if isinstance(thing, SpaceKind) and thing.draw and not thing.deck:
        yield "draw", 'a space that draws needs a "deck"'
    if isinstance(thing, Routine) and thing.id in _routines_used(tables, thing):
        yield "effects", "it runs itself, and would never end"
    for part in parts(thing):
        for message in _part_faults(tables, part):
            yield "", message


def _card_faults(tables: Tables, kind: str, card: CardDef) -> Iterator[tuple[str, str]]:
    if card.is_enemy and not card.might and kind == "card":
        yield "", f'this Enemy needs a "{card.fights_with}"'
    if (card.type is CardType.SPELL) != bool(card.cast):
        yield "", 'a Spell, and only a Spell, has a "cast" table'
    deck = tables["deck"].get(card.deck)
    if kind == "card" and not card.deck:
        yield "", 'the field "deck" is missing'
    elif isinstance(deck, DeckDef) and (deck.role == "spells") != (card.type is CardType.SPELL):
        yield "deck", "Spells, and only Spells, go in the Spell deck"


def _part_faults(tables: Tables, part: object) -> Iterator[str]:
    wares: list[str] = []
    match part:
        case Shop():
            wares = list(part.wares)
        case Gain() if part.card:
            wares = [part.card]
        case InStock():
            wares = [part.value]
        case Choose() if len({choice.key for choice in part.options}) < len(part.options):
            yield "two options of one choice have the same label or id"
        case FightFoe() | Ordeal():
            foe = tables["printed"].get(part.foe)
            if isinstance(foe, CardDef) and not foe.is_enemy:
                yield f'"{part.foe}" is no Enemy, so it cannot be fought'
    for ware in wares:
        card = tables["card"].get(ware)
        deck = tables["deck"].get(card.deck) if isinstance(card, CardDef) else None
        if isinstance(deck, DeckDef) and not deck.open:
            yield f'"{ware}" must be in an open pile to be bought or gained, not the {deck.id} deck'


def _routines_used(tables: Tables, routine: Thing) -> set[str]:
    found: set[str] = set()
    pending = [routine]
    while pending:
        for part in parts(pending.pop()):
            if isinstance(part, UseRoutine) and part.name not in found:
                found.add(part.name)
                pending += filter(None, [tables["routine"].get(part.name)])
    return found


def missing_roles(tables: Tables) -> Iterator[str]:
    """The rules find these by role, and cannot do without them."""
    for kind, role in (("character", "toad"), ("deck", "spells"), ("space", "crown")):
        if not any(getattr(thing, "role", "") == role for thing in tables[kind].values()):
            yield f'no {kind} has role = "{role}"'
    if not any(isinstance(c, CharacterDef) and not c.role for c in tables["character"].values()):
        yield "there is no Character to play"
