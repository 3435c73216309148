"""When the game is over, and who has won (B-60)."""

from game.rules.game import Game


class GameOver(Exception):
    """Unwinds the whole turn. The winners are already in the state."""


def check_victory(game: Game) -> None:
    state = game.state
    standing = [number for number, seat in enumerate(state.seats) if not seat.out]
    if len(standing) > 1:
        return
    if standing and len(state.seats) == 1 and not state.crown_reached:
        return
    state.winners = standing
    raise GameOver
