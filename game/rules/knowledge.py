"""Which hidden cards a seat may see."""

from game.rules.game import Game
from game.rules.queries import granted, modified
from game.rules.state import Mortal
from game.rules.terms import Query, Source


def knows(game: Game, seat: int | None, owner: Mortal, spell: Source) -> bool:
    """Whether `seat` may see a Spell in the hand of `owner`."""
    if seat == owner.seat or seat in game.state.seen.get(spell, ()):
        return True
    viewer = game.mortal(seat)
    return viewer is not None and bool(granted(game, viewer, Query.SEES_SPELLS))


def foreseen(game: Game, mortal: Mortal) -> dict[str, int]:
    """How many cards they see on top of the Adventure deck, and of their own board's."""
    if (count := modified(game, mortal, Query.FORESIGHT)) < 1:
        return {}
    here = game.space_of(mortal).region.deck
    decks = game.catalogue.decks.values()
    return {d.id: count for d in decks if (d.role == "adventures" or d.id == here) and not d.dark}


def known_in_deck(game: Game, seat: int | None, deck_id: str) -> list[Source]:
    """The cards of a face-down deck whose places `seat` knows."""
    cards, viewer = game.state.decks[deck_id].cards, game.mortal(seat)
    count = foreseen(game, viewer).get(deck_id, 0) if viewer else 0
    shown = [card for card, seats in game.state.seen.items() if seat in seats and card in cards]
    return shown + cards[-count:] if count else shown
