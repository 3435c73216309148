"""Leaving a card in the tunnels, since a den lets its visitor out wherever one lies (L-30)."""

from game.bots.kit import keeping
from game.bots.lair import weights
from game.bots.lair.dens import visiting
from game.bots.lair.expedition import coming_out
from game.bots.lair.outfit import sated
from game.bots.outlook import Outlook
from game.rules.terms import Card


def is_a_marker(outlook: Outlook, card: Card) -> bool:
    """Whether it does more good where it lies than in hand."""
    if not (outlook.style.markers and outlook.underground):
        return False
    return [*outlook.game.cards_on(outlook.me.space)] == [card] and marks_the_way(outlook, card)


def marks_the_way(outlook: Outlook, card: Card) -> bool:
    """At the entrance it is a quick way out, and beside a den a quick way back in."""
    caves, here = outlook.atlas.caves, outlook.me.space
    if here in caves.dens or keeping(outlook, card) > outlook.style.markers:
        return False
    if here == caves.entrance:
        return coming_out(outlook) < 0
    dens = [space for space in caves.faces[here] if space in caves.dens]
    rich = any(visiting(outlook, den) >= weights.WORTH_MARKING for den in dens)
    # If no other card lay in the tunnels, the den would always send us back to this one.
    elsewhere = any(outlook.game.cards_on(s) for s in caves.faces if s not in (here, *caves.dens))
    return rich and elsewhere and not sated(outlook)
