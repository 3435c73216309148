"""An encounter that another seat forces on a Character, outside their turn (D-36 to D-39).

It runs as a short Turn of theirs within the other's, so every rule of their own turn holds.
"""

from game.rules.cards import sweep
from game.rules.encounter import loose_gold, meet_cards, on_being_drawn
from game.rules.flow import Flow
from game.rules.forecast import joining
from game.rules.game import Game, Occasion
from game.rules.influences import statuses_on
from game.rules.meeting import encounter
from game.rules.resolving import fire
from game.rules.scopes import attempt, completes
from game.rules.state import Mortal, Phase, Turn
from game.rules.statuses import expire
from game.rules.terms import Card, Moment, Until


def interlude(game: Game, mortal: Mortal, opening: Flow[None]) -> Flow[None]:
    """`opening`, then any space that it takes them to. The caller then calls `unwind`."""
    state, host = game.state, game.state.turn
    older = [held for other in game.mortals() for held in statuses_on(game, other)]
    older += state.lasting
    turn = Turn(mortal.seat, Phase.ENCOUNTER, moved=True, met=list(host.fought), within=host)
    state.turn, step = turn, opening
    while not (yield from completes(game, mortal, step)) and turn.phase is Phase.ENCOUNTER:
        yield from sweep(game)
        step = encounter(game, mortal)
    turn.phase = Phase.DONE
    if game.alive(mortal):
        over = Occasion(Moment.INTERLUDE_OVER, mortal.seat)
        yield from attempt(game, (mortal.seat,), fire(game, mortal, over))
    yield from sweep(game)
    yield from expire(game, Until.TURN_END, sparing=older)
    host.fought += turn.fought
    state.turn = host


def meet_alone(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    """Meet a card on their space as if just drawn, with only the Enemies that would join it."""
    turn = game.state.turn
    turn.drawn.append(card)
    yield from on_being_drawn(game, mortal, [card])
    lying = game.cards_on(mortal.space)
    party = [card, *joining(game, card, mortal.space)] if card in lying else []
    turn.met += [mortal.space, loose_gold(mortal.space)]
    turn.met += [other for other in lying if other not in party]
    if party:
        yield from meet_cards(game, mortal)
