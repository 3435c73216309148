"""All that a computer player is given of the game."""

from msgspec import Struct

from game.rules.engine import Engine
from game.rules.view import View


class Eyes(Struct, gc=False):
    """Called, it gives the seat's View. Neither that nor `imagine` changes the game."""

    _engine: Engine
    _seat: int

    def __call__(self) -> View:
        return self._engine.view(self._seat)

    def imagine(self, seed: int) -> Engine:
        """A game to play on in, with all that the seat cannot see dealt afresh."""
        return self._engine.imagine(self._seat, seed)
