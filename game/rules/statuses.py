"""The ending of statuses, and the counting of their rounds."""

from collections.abc import Callable, Sequence

from game.rules import events
from game.rules.cards import put_away
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.state import Lasting, Mortal
from game.rules.terms import Until


def end_statuses(game: Game, mortal: Mortal | None, due: Callable[[Lasting], bool]) -> Flow[None]:
    """End those of a Character's statuses, or else of the land's, that are due."""
    held = mortal.statuses if mortal else game.state.lasting
    for lasting in [lasting for lasting in held if due(lasting)]:
        held.remove(lasting)
        if mortal and lasting.displaced:
            mortal.alignment = lasting.displaced
        if lasting.card:
            put_away(game, lasting.card)
        yield events.StatusEnded(lasting.status, mortal.seat if mortal else None)
        imposed = game.catalogue.statuses[lasting.status].alignment
        if mortal and lasting.displaced not in (None, imposed):
            yield events.Aligned(mortal.seat, mortal.alignment)


def expire(game: Game, until: Until, sparing: Sequence[Lasting] = ()) -> Flow[None]:
    """End every status that waited for this point of the turn and has no round left."""

    def due(lasting: Lasting) -> bool:
        spent = lasting.until is until and not lasting.rounds
        return spent and not any(lasting is spared for spared in sparing)

    for holder in _holders(game):
        for lasting in holder.statuses if holder else game.state.lasting:
            if lasting.until is until:
                yield from end_statuses(game, holder, due)
                break


def count_round(borne: list[Lasting], seat: int) -> None:
    """Play has come back to `seat`, whether or not it can act."""
    for lasting in borne:
        if lasting.rounds and lasting.owner == seat:
            lasting.rounds -= 1


def in_force(game: Game) -> list[Lasting]:
    """Every status on the land or on anyone."""
    borne = game.state.lasting
    for seat in game.state.seats:
        if (mortal := seat.mortal) and mortal.statuses:
            borne = borne + mortal.statuses
    return borne


def _holders(game: Game) -> list[Mortal | None]:
    land: list[Mortal | None] = [None] if game.state.lasting else []
    return land + [seat.mortal for seat in game.state.seats if seat.mortal and seat.mortal.statuses]
