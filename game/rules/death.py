"""Death and resignation (B-54 to B-56, B-61)."""

from game.rules import events
from game.rules.cards import discard, strip
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.scopes import cut_short, unwind_if_won
from game.rules.state import Mortal, Phase
from game.rules.statuses import end_statuses
from game.rules.terms import Source
from game.rules.victory import check_victory


def resign(game: Game, number: int) -> Flow[None]:
    seat = game.state.seats[number]
    if seat.mortal:
        yield from die(game, seat.mortal, resigned=True)
    else:
        seat.out = True
        yield events.Withdrew(number)
        check_victory(game)


def die(game: Game, mortal: Mortal, cause: Source = "", *, resigned: bool = False) -> Flow[None]:
    mortal.lives = 0
    yield from strip(game, mortal, mortal.objects + mortal.followers, mortal.space)
    for card in mortal.spells + mortal.trophies + mortal.stowed:
        yield from discard(game, card, mortal)
    yield from end_statuses(game, mortal, lambda lasting: bool(lasting.card))
    seat = game.state.seats[mortal.seat]
    seat.mortal = None
    seat.out = resigned or game.state.crown_reached
    yield events.Died(mortal.seat, mortal.space, seat.out, cause, resigned)
    if resigned:
        check_victory(game)
    unwind_if_won(game)
    cut_short(game, mortal, Phase.DONE)
