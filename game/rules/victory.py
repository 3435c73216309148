"""When the game is over, and who has won (B-60, D-06, D-08, D-51)."""

from game.rules.game import Game


class GameOver(Exception):
    """Unwinds the whole turn. The winners are already in the state."""


def check_victory(game: Game) -> None:
    state = game.state
    mortal_seats = [number for number, seat in enumerate(state.seats) if not seat.divinity]
    standing = [number for number in mortal_seats if not state.seats[number].out]
    if len(standing) > 1:
        return
    if not standing:
        state.winners = [destroyer.seat for destroyer in game.destroyers()]
        raise GameOver
    last = game.mortal(standing[0])
    crowned = last is not None and game.space_of(last).kind.role == "crown"
    if crowned or (len(mortal_seats) > 1 and not game.destroyers()):
        state.winners = standing + [patron.seat for patron in game.patrons(standing[0])]
        raise GameOver
