"""Cutting short: how a death, a Toad or a teleport stops what its subject was doing.

A flow runs in the scope of the seats that it is about. `cut_short` breaks every open scope of
one seat, but only the innermost scope is ever stopped at once. So an effect on somebody else
that is under way finishes first, and the broken scopes around it unwind when it returns.
"""

from typing import TypeVar

from game.rules.flow import Flow
from game.rules.game import Game, Scope
from game.rules.state import Mortal, Phase
from game.rules.victory import check_victory

T = TypeVar("T")


class CutShort(Exception):
    """Unwinds to the innermost scope."""


def attempt(game: Game, seats: tuple[int, ...], flow: Flow[T]) -> Flow[T | None]:
    """Run `flow`, giving None if it is cut short. The caller tidies up, then calls `unwind`."""
    return _scoped(game, Scope(seats), flow)


def completes(game: Game, mortal: Mortal, flow: Flow[None]) -> Flow[bool]:
    """As `attempt`, giving whether `flow` ran to its end."""
    scope = Scope((mortal.seat,))
    yield from _scoped(game, scope, flow)
    return not scope.broken


def acting(game: Game, mortal: Mortal, flow: Flow[T]) -> Flow[T | None]:
    """Run a flow that is about `mortal`, who need not be the one whose turn it is."""
    result = yield from _scoped(game, Scope((mortal.seat,)), flow)
    unwind(game)
    return result


def whole(game: Game, flow: Flow[None]) -> Flow[None]:
    """Run `flow` to its end whoever dies in it, with victory put off until then (R-38).

    As after `attempt`, the caller then calls `unwind`.
    """
    yield from _scoped(game, Scope((), whole=True), flow)
    unwind_if_won(game)


def _scoped(game: Game, scope: Scope, flow: Flow[T]) -> Flow[T | None]:
    game.scopes.append(scope)
    result = None
    try:
        result = yield from flow
    except CutShort:
        scope.broken = True
    game.scopes.pop()
    return result


def within_whole(game: Game) -> bool:
    for scope in game.scopes:
        if scope.whole:
            return True
    return False


def unwind_if_won(game: Game) -> None:
    if not within_whole(game):
        check_victory(game)


def unwind(game: Game) -> None:
    """Stop the running flow if its scope has been broken."""
    if game.scopes and game.scopes[-1].broken:
        raise CutShort


def cut_short(game: Game, mortal: Mortal, resume_at: Phase) -> None:
    """Stop what `mortal` is doing. If it is their turn, it goes on from `resume_at`."""
    turn = game.state.turn
    if game.in_own_turn(mortal) and turn.phase is not Phase.DONE:
        turn.phase = resume_at
    break_scopes(game, mortal.seat)
    unwind(game)


def break_scopes(game: Game, seat: int) -> None:
    for scope in game.scopes:
        if seat in scope.seats:
            scope.broken = True


def end_turn(game: Game, mortal: Mortal) -> None:
    """Skip to the last step of the turn, if it is theirs."""
    if game.in_own_turn(mortal):
        cut_short(game, mortal, Phase.END)
