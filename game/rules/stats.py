"""Gold, Strength and Craft, gained and lost (B-41, B-43)."""

from game.rules import events
from game.rules.cards import leave_gold
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.limits import settle
from game.rules.state import Mortal
from game.rules.terms import Source, Stat


def gain_gold(game: Game, mortal: Mortal, gold: int, cause: Source = "") -> Flow[None]:
    if mortal.toad_turns:
        yield from leave_gold(game, mortal, gold, mortal.space)
    elif gold:
        mortal.gold += gold
        yield events.Changed(mortal.seat, Stat.GOLD, gold, cause)


def pay(mortal: Mortal, gold: int, cause: Source = "") -> Flow[None]:
    """Lose this much Gold, or all that there is."""
    if gold := min(gold, mortal.gold):
        mortal.gold -= gold
        yield events.Changed(mortal.seat, Stat.GOLD, -gold, cause)


def change_points(game: Game, mortal: Mortal, stat: Stat, by: int, cause: Source) -> Flow[None]:
    """Only gained Strength or Craft can be lost, and a Toad's are set aside."""
    gained = mortal.gained_strength if stat is Stat.STRENGTH else mortal.gained_craft
    by = max(by, -gained)
    if not by or mortal.toad_turns:
        return
    if stat is Stat.STRENGTH:
        mortal.gained_strength += by
    else:
        mortal.gained_craft += by
    yield events.Changed(mortal.seat, stat, by, cause)
    yield from settle(game, mortal)
