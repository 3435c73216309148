"""Steps that the rules force on a Divinity, which a person still takes with a click.

Without them a card would be drawn, and the turn be over, before they had seen it.
"""

from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.divine.calling import ByPower
from game.rules.divine.drawing import draw_options
from game.rules.divine.events import DrewToHand, PowerChanged
from game.rules.divine.power import gathering
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Step
from game.rules.terms import HIDDEN
from game.rules.view import View

Forced = DrewToHand | PowerChanged
GATHER = "gather"


@dataclass
class Formalities:
    """What a person has already agreed to in this turn."""

    draws: bool = False
    gathers: bool = False

    def due(self, step: Step, view: View) -> Forced | None:
        """The step, if it is one that its Divinity was never asked about."""
        if isinstance(step, DrewToHand) and not self.draws:
            return step
        gained = isinstance(step, PowerChanged) and step.by > 0 and not step.cause
        wanted = gained and view.state.round and not self.gathers
        return step if wanted and isinstance(step, PowerChanged) else None


def put_back(view: View, step: Forced) -> None:
    """Take a step out of a View that already shows it."""
    divinity = view.divinity(step.seat)
    assert divinity is not None
    if isinstance(step, PowerChanged):
        divinity.power -= step.by
    else:
        divinity.hand[step.deck].remove(step.card)
        view.state.decks[step.deck].cards.append(HIDDEN)


def unasked(view: View, step: Forced) -> Decision:
    """The question whose only answer it was, with the reasons why there was no other."""
    divinity = view.divinity(step.seat)
    assert divinity is not None
    if isinstance(step, DrewToHand):
        decks = {option.source: option for option in draw_options(view, divinity)}
        drawn = replace(decks.pop(f"deck:{step.deck}"), barred="")
        question = Decision(step.seat, DivineQuestion.DRAW, "Draw a card.")
        return replace(question, options=(drawn,), barred=tuple(decks.values()))
    calling = view.role_of(divinity).plays
    plays = calling.plays(view, divinity) if isinstance(calling, ByPower) else []
    question = Decision(step.seat, DivineQuestion.PLAY, "You can play nothing yet.")
    return replace(question, options=(gathering(view, divinity),), barred=tuple(plays))
