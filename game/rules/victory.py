"""When the game is over, and who has won (B-60, D-06, D-08, D-51)."""

from typing import NoReturn

from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.state import Mortal


class GameOver(Exception):
    """Unwinds the whole turn. The winners are already in the state."""


def check_victory(game: Game) -> None:
    state, standing = game.state, game.standing()
    if len(standing) > 1:
        return
    if not standing:
        state.winners = [destroyer.seat for destroyer in game.destroyers()]
        raise GameOver
    had_rivals = sum(not seat.divinity for seat in state.seats) > 1
    last = game.mortal(standing[0])
    if (had_rivals and not game.destroyers()) or (last and _has_done_enough(game, last)):
        crown(game, standing[0])


def _has_done_enough(game: Game, last: Mortal) -> bool:
    """For one who cannot win by surviving (E-9)."""
    if not (ending := game.ending):
        return game.space_of(last).kind.role == "crown"
    return bool(ending.last_wins) and holds(game, ending.last_wins, Context.of(last, last.space))


def crown(game: Game, seat: int) -> NoReturn:
    game.state.winners = [seat, *(patron.seat for patron in game.patrons(seat))]
    raise GameOver
