"""How many Spells and Objects a Character may hold (B-44, B-48)."""

from game.rules.game import Game
from game.rules.influences import heeding
from game.rules.listeners import UNSETTLES
from game.rules.queries import active, add_up, breakdown, modifiers
from game.rules.state import Mortal
from game.rules.terms import Query, Source, Stat, Tag

OBJECT_LIMIT = 4
_SPELL_LIMITS = (0, 0, 0, 1, 2, 2, 3)


def spell_limit(game: Game, mortal: Mortal) -> int:
    """Bonuses that are merely suspended still count (R-23)."""
    craft = add_up(breakdown(game, mortal, Stat.CRAFT, suspended_too=True))
    more = add_up(modifiers(game, mortal, Query.SPELL_LIMIT, suspended_too=True))
    return max(0, _SPELL_LIMITS[max(0, min(craft, len(_SPELL_LIMITS) - 1))] + more)


def object_limit(game: Game, mortal: Mortal) -> int | None:
    """None when there is no limit. As with Spells, suspended magic forces nothing out."""
    if active(game, mortal, Query.ANY_LOAD, suspended_too=True):
        return None
    more = modifiers(game, mortal, Query.OBJECT_LIMIT, suspended_too=True)
    return max(0, OBJECT_LIMIT + add_up(more))


def load(game: Game, mortal: Mortal) -> int:
    return sum([game.card(card).bulk for card in mortal.objects])


def overloaded(game: Game, mortal: Mortal) -> bool:
    if len(mortal.objects) <= OBJECT_LIMIT and not heeding(game, mortal, UNSETTLES):
        return False
    limit = object_limit(game, mortal)
    return (limit is not None and load(game, mortal) > limit) or bool(outsize(game, mortal))


def outsize(game: Game, mortal: Mortal) -> list[Source]:
    """Their `oversize` Objects, if a house rule says that these are too many (H-03)."""
    if not game.catalogue.switched_on("oversize_limit"):
        return []
    cards = [card for card in mortal.objects if Tag.OVERSIZE in game.card(card).tags]
    return cards if sum(game.card(card).bulk for card in cards) > OBJECT_LIMIT else []
