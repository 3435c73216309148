"""What the `expert` would answer in a person's place."""

from dataclasses import dataclass

from game.bots.expert import EXPERT
from game.bots.eyes import Eyes
from game.bots.levels import LEVELS
from game.bots.motives import Goal, goal_of
from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.engine import Engine, Position
from game.rules.flow import Decision, Option
from game.rules.view import View
from game.session.session import Session

ADVISER = "expert"


@dataclass(frozen=True)
class Advice:
    """With the question that it answers, and all that the asking seat knows."""

    decision: Decision
    view: View
    option: Option
    goal: Goal | None


@dataclass(frozen=True)
class Consultation:
    """A copy of the game at its open Decision, so that play may go on while the adviser thinks."""

    catalogue: Catalogue
    position: Position
    luck: int

    @classmethod
    def at(cls, session: Session) -> "Consultation":
        return cls(session.content.catalogue, session.engine.position(), session.luck().value)

    def advice(self) -> Advice:
        """The adviser is given the seat's Eyes, just as if it sat there."""
        engine, _ = Engine.resume(self.catalogue, self.position)
        engine.advance()
        decision = engine.decision
        assert decision is not None
        eyes = Eyes(engine, decision.seat)
        option, view = LEVELS[ADVISER](decision, eyes, Chance(self.luck)), eyes()
        return Advice(decision, view, option, goal_of(view, decision, option, EXPERT))
