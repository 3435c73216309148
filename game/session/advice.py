"""What the best computer player would answer in a person's place."""

from dataclasses import dataclass

from game.bots.expert import EXPERT
from game.bots.levels import LEVELS
from game.bots.motives import Goal, goal_of
from game.rules.chance import Chance
from game.rules.flow import Decision, Option
from game.rules.view import View
from game.session.session import Session

ADVISER = "expert"


@dataclass(frozen=True)
class Advice:
    option: Option
    goal: Goal | None


@dataclass(frozen=True)
class Consultation:
    """All that the adviser is given. It is a copy, so the game may go on while it thinks."""

    decision: Decision
    view: View
    luck: int

    @classmethod
    def at(cls, session: Session, decision: Decision) -> "Consultation":
        return cls(decision, session.view(decision.seat), session.luck().value)

    def advice(self) -> Advice:
        option = LEVELS[ADVISER](self.decision, lambda: self.view, Chance(self.luck))
        return Advice(option, goal_of(self.view, self.decision, option, EXPERT))
