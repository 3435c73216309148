"""How many Spells and Objects a Character may hold (B-44, B-48)."""

from game.rules.catalogue import Catalogue, settled
from game.rules.game import Game
from game.rules.listeners import UNSETTLES
from game.rules.queries import active, add_up, breakdown, modifiers
from game.rules.state import Mortal
from game.rules.terms import Query, Source, Stat, Tag

OBJECT_LIMIT = 4
_SPELL_LIMITS = (0, 0, 0, 1, 2, 2, 3)


def spell_limit(game: Game, mortal: Mortal) -> int:
    """Bonuses that are merely suspended still count (R-23)."""
    if mortal.toad_turns or Query.CRAFT in mortal.ears:
        craft = max(0, add_up(breakdown(game, mortal, Stat.CRAFT, suspended_too=True)))
    else:
        craft = game.character(mortal).craft + mortal.innate_craft + mortal.gained_craft
    limit = _SPELL_LIMITS[craft if craft < len(_SPELL_LIMITS) else -1]
    if Query.SPELL_LIMIT not in mortal.ears:
        return limit
    return max(0, limit + add_up(modifiers(game, mortal, Query.SPELL_LIMIT, suspended_too=True)))


def object_limit(game: Game, mortal: Mortal) -> int | None:
    """None when there is no limit. As with Spells, suspended magic forces nothing out."""
    if active(game, mortal, Query.ANY_LOAD, suspended_too=True):
        return None
    more = modifiers(game, mortal, Query.OBJECT_LIMIT, suspended_too=True)
    return max(0, OBJECT_LIMIT + add_up(more))


def load(game: Game, mortal: Mortal) -> int:
    return sum([game.card(card).bulk for card in mortal.objects])


def overloaded(game: Game, mortal: Mortal) -> bool:
    if not mortal.objects or (len(mortal.objects) <= OBJECT_LIMIT and UNSETTLES not in mortal.ears):
        return False
    limit = object_limit(game, mortal)
    return (limit is not None and load(game, mortal) > limit) or bool(outsize(game, mortal))


def outsize(game: Game, mortal: Mortal) -> list[Source]:
    """Their `oversize` Objects, if a house rule says that these are too many (H-03)."""
    if not game.catalogue.switched_on("oversize_limit"):
        return []
    cards = [card for card in mortal.objects if Tag.OVERSIZE in game.card(card).tags]
    return cards if sum(game.card(card).bulk for card in cards) > OBJECT_LIMIT else []


@settled
def limiting(catalogue: Catalogue) -> frozenset[str]:
    """The statuses that bear on how much a Character may hold, but only at times."""
    queries = Query.CRAFT, Query.SPELL_LIMIT, Query.OBJECT_LIMIT, Query.ANY_LOAD
    heard = [catalogue.listeners[query] for query in queries if query in catalogue.listeners]
    return frozenset(
        status
        for who in heard
        for status, source in who.statuses.items()
        if catalogue.statuses[status].when or any(trait.when for trait in who.traits[source])
    )
