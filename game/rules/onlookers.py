"""Who else may act at a moment, and the Divinities' part in it (B-05, D-45, L-17)."""

from game.rules.flow import Decision, Flow, Question
from game.rules.game import Game, Occasion
from game.rules.queries import granted
from game.rules.scopes import attempt, unwind
from game.rules.terms import Query


def onlookers(game: Game, occasion: Occasion) -> list[int]:
    """The seats that may act at a moment that is open to all, in turn order."""
    concerned = game.mortal(occasion.concerned)
    if concerned and granted(game, concerned, Query.ISOLATED):
        return [concerned.seat]
    seats, first = game.state.seats, game.state.turn.seat
    order = [*range(first, len(seats)), *range(first)]
    return [n for n in order if seats[n].mortal or (seats[n].divinity and not seats[n].out)]


def open_to_divinities(game: Game, occasion: Occasion, prompt: str) -> Flow[None]:
    """A moment that is one Character's own, but at which a Spell can be cast through them."""
    if game.divine and game.divinities():
        for seat in onlookers(game, occasion):
            yield from intervene(game, seat, occasion, prompt)


def intervene(
    game: Game, seat: int, occasion: Occasion, prompt: str, alert: tuple[int, ...] = ()
) -> Flow[bool]:
    """Let a seat's Divinity act. It is alerted with its Servant, and all through its own turn."""
    divinity = game.divinity(seat)
    if not divinity or game.state.seats[seat].out:
        return False
    alerted = seat in (*alert, game.state.turn.outermost.seat) or divinity.servant in alert
    question = Decision(
        seat, Question.MOMENT, prompt, source=occasion.card, occasion=occasion, quiet=not alerted
    )
    response = game.role_of(divinity).plays.respond(game, divinity, question)
    acted = yield from attempt(game, (seat,), response)
    unwind(game)
    return bool(acted)
