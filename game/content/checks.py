"""What a definition's types cannot say: the faults that show only beside other definitions."""

from collections.abc import Iterator, Mapping

from game.rules.conditions.cards import InStock
from game.rules.definitions import CardDef, CharacterDef, DeckDef, OptionDef, SpaceKind, Thing
from game.rules.effects.choices import Choose
from game.rules.effects.dice import RollOn, Trial
from game.rules.effects.fighting import FightFoe, Ordeal
from game.rules.effects.fortunes import Gain
from game.rules.effects.holdings import Exchange, Holding, Take
from game.rules.effects.shops import Shop
from game.rules.endings.bouts import Siege
from game.rules.lair.dens import Dragon
from game.rules.terms import CardType, Query
from game.rules.vocabulary import Grant, Modifier, parts

Tables = Mapping[str, Mapping[str, Thing]]

_FIRST_FACT = list(Query).index(Query.ANY_LOAD)
_NUMBERS, _FACTS = list(Query)[:_FIRST_FACT], list(Query)[_FIRST_FACT:]


def faults(tables: Tables, kind: str, thing: Thing) -> Iterator[tuple[str, str]]:
    """Each is a field, or "" for the whole definition, and what is wrong with it."""
    if not thing.name.strip():
        yield "name", "it is empty"
    if isinstance(thing, CardDef):
        yield from _card_faults(tables, kind, thing)
    if isinstance(thing, CharacterDef) and not thing.role and not thing.start:
        yield "", 'the field "start" is missing'
    if isinstance(thing, OptionDef) and len(set(thing.values)) < 2:
        yield "values", "an option needs two or more values, of which the first is the default"
    if isinstance(thing, DeckDef) and thing.divine and thing.open:
        yield "divine", "a Divinity cannot draw from an open pile"
    if isinstance(thing, SpaceKind) and thing.draw and not thing.deck:
        yield "draw", 'a space that draws needs a "deck"'
    if (
        isinstance(thing, SpaceKind)
        and getattr(tables["deck"].get(thing.deck), "role", "") == "spells"
    ):
        yield "deck", "Spells cannot be drawn on to a space"
    for part in parts(thing):
        for message in _part_faults(tables, part):
            yield "", message


def _card_faults(tables: Tables, kind: str, card: CardDef) -> Iterator[tuple[str, str]]:
    if card.is_enemy and not card.might and card.rolled_might is None and kind == "card":
        yield "", f'this Enemy needs a "{card.fights_with}"'
    if (card.type is CardType.SPELL) != bool(card.cast):
        yield "", 'a Spell, and only a Spell, has a "cast" table'
    if card.on_meet and (_is_taken(card) or card.type is CardType.SPELL):
        yield "on_meet", "Objects, Followers and Spells are never met; use on_take, traits or cast"
    if not card.is_enemy and (card.on_win or card.on_loss):
        yield "on_win" if card.on_win else "on_loss", "only an Enemy is fought"
    deck = tables["deck"].get(card.deck)
    if kind == "card" and not card.deck:
        yield "", 'the field "deck" is missing'
    elif isinstance(deck, DeckDef) and (deck.role == "spells") != (card.type is CardType.SPELL):
        yield "deck", "Spells, and only Spells, go in the Spell deck"


def _is_taken(card: CardDef) -> bool:
    return card.is_object or card.type is CardType.FOLLOWER


def _part_faults(tables: Tables, part: object) -> Iterator[str]:
    wares: list[str] = []
    match part:
        case Shop():
            wares = list(part.wares)
        case Gain() if part.card:
            wares = [part.card]
        case Exchange():
            wares = [part.get]
        case InStock():
            wares = [part.value]
        case Choose() if len({choice.key for choice in part.options}) < len(part.options):
            yield "two options of one choice have the same label or id"
        case Take() if Holding.SPELLS in part.of:
            yield 'Spells cannot be taken, only lost with "give_up" or "lose_all"'
        case Take() if Holding.TROPHIES in part.of:
            yield 'trophies cannot be taken, only lost with "give_up" or "lose_all"'
        case Trial() if not part.stats:
            yield 'a test needs one or more "stats"'
        case RollOn() if not (part.tags or part.add_paid):
            totals = range(part.dice, 6 * part.dice + 1)
            for row in part.table:
                if not any(map(row.covers, totals)):
                    yield f"its dice give {totals[0]} to {totals[-1]}, so never {row.span}"
        case Modifier() if part.modify in _FACTS:
            yield f'"{part.modify}" is no number: write grant = "{part.modify}"'
        case Grant() if part.grant in _NUMBERS:
            yield f'"{part.grant}" is a number: write modify = "{part.grant}", and say "by" what'
        case FightFoe() | Ordeal() | Dragon() | Siege():
            for name in (part.foe, *(part.breaths if isinstance(part, Dragon) else ())):
                foe = tables["printed"].get(name)
                if isinstance(foe, CardDef) and not foe.is_enemy:
                    yield f'"{name}" is no Enemy, so it cannot be fought'
    for ware in wares:
        card = tables["card"].get(ware)
        deck = tables["deck"].get(card.deck) if isinstance(card, CardDef) else None
        if isinstance(deck, DeckDef) and not deck.open:
            yield f'"{ware}" must be in an open pile to be bought or gained, not the {deck.id} deck'
        elif isinstance(card, CardDef) and not _is_taken(card):
            yield f'"{ware}" must be an Object or a Follower to be bought or gained'


def missing_roles(tables: Tables) -> Iterator[str]:
    """The rules find these by role, and cannot do without them."""
    for kind, role in (("character", "toad"), ("deck", "spells"), ("space", "crown")):
        if not any(getattr(thing, "role", "") == role for thing in tables[kind].values()):
            yield f'no {kind} has role = "{role}"'
    if not any(isinstance(c, CharacterDef) and not c.role for c in tables["character"].values()):
        yield "there is no Character to play"
