"""Death and resignation (B-54 to B-56, B-61, D-07, D-50)."""

from game.rules import events
from game.rules.cards import discard, discard_from_hand, strip
from game.rules.estates import bequeath, forfeit
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.scopes import break_scopes, cut_short, unwind_if_won
from game.rules.state import Mortal, Phase
from game.rules.statuses import end_statuses
from game.rules.terms import Source
from game.rules.victory import check_victory


def resign(game: Game, number: int) -> Flow[None]:
    seat = game.state.seats[number]
    if seat.mortal:
        yield from forfeit(game, number)
        yield from die(game, seat.mortal, resigned=True)
    else:
        yield from _withdraw(game, number)
        check_victory(game)


def _withdraw(game: Game, number: int, *, bereft: bool = False) -> Flow[None]:
    seat = game.state.seats[number]
    seat.out = True
    break_scopes(game, number)
    yield events.Withdrew(number, bereft)
    yield from forfeit(game, number)
    if divinity := seat.divinity:
        for card in divinity.cards:
            yield from discard_from_hand(game, divinity, card)


def dies_for_good(game: Game, seat: int) -> bool:
    final = game.state.crown_reached or game.catalogue.options.get("death") == "permanent"
    return final or bool(game.patrons(seat) or game.destroyers())


def die(game: Game, mortal: Mortal, cause: Source = "", *, resigned: bool = False) -> Flow[None]:
    mortal.lives = 0
    final = resigned or dies_for_good(game, mortal.seat)
    if not final and game.catalogue.options.get("death") == "inherit":
        bequeath(game, mortal)
    yield from strip(game, mortal, mortal.objects + mortal.followers, mortal.space)
    for card in mortal.spells + mortal.trophies + mortal.stowed:
        yield from discard(game, card, mortal)
    yield from end_statuses(game, mortal, lambda lasting: bool(lasting.card))
    seat = game.state.seats[mortal.seat]
    seat.mortal = None
    seat.out = final
    yield events.Died(mortal.seat, mortal.space, seat.out, cause, resigned)
    for patron in game.patrons(mortal.seat):
        yield from _withdraw(game, patron.seat, bereft=True)
    if resigned:
        check_victory(game)
    unwind_if_won(game)
    cut_short(game, mortal, Phase.DONE)
