"""What must be true of every Divinity at every Decision."""

from game.rules.divine.drawing import surplus
from game.rules.divine.terms import MOST_POWER, DivineQuestion
from game.rules.flow import Decision
from game.rules.game import Game


def divine_faults(game: Game, decision: Decision | None) -> list[str]:
    faults = []
    discarding = decision is not None and decision.question is DivineQuestion.DISCARD
    for seat in game.state.seats:
        if divinity := seat.divinity:
            servant = game.mortal(divinity.servant) or divinity.servant is None
            wrongs = {
                f"has {divinity.power} Power": not 0 <= divinity.power <= MOST_POWER,
                "holds too many cards": surplus(game, divinity) and not discarding,
                "has paid for a card it lacks": set(divinity.paid) - set(divinity.cards),
                "is out but holds cards": seat.out and divinity.cards,
                "outlives its Servant": not seat.out and not servant,
                "has a piece": seat.mortal,
            }
            faults += [f"{seat.name} {wrong}" for wrong, so in wrongs.items() if so]
    return faults
