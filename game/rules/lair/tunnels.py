"""Moving where the die says (L-11 to L-13)."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import roll
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Roll
from game.rules.game import Context, Game, Occasion
from game.rules.lair.terms import LairQuery
from game.rules.movement import after_move_roll, roll_prompt
from game.rules.queries import modified, modifiers
from game.rules.roads import step_option
from game.rules.state import Mortal
from game.rules.terms import Moment
from game.rules.travel import walk
from game.rules.vocabulary import Movement

MOVE_AID = "move_aid"
"""The limit that an action shares when it is one of the aids of which a move uses only one."""


def faces_in_reach(game: Game, mortal: Mortal, face: int) -> list[int]:
    """The faces that `face` could be shifted to, the nearest first."""
    aided = f"{mortal.seat} {MOVE_AID}" in game.state.turn.uses
    aids = [] if aided else [term.amount for term in modifiers(game, mortal, LairQuery.FACE_SHIFT)]
    down = max(aids, default=0) + modified(game, mortal, LairQuery.OWN_FACE_SHIFT)
    up = down + modified(game, mortal, LairQuery.OWN_FACE_RAISE)
    return sorted(range(max(1, face - down), min(6, face + up) + 1), key=lambda n: abs(n - face))


class ByFace(Movement, frozen=True):
    """Roll a die, and go to the neighbour that the space gives for that face."""

    word: ClassVar[str] = "face"

    def rolls(self, game: Game, mortal: Mortal) -> bool:
        return True

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        ways = game.space_of(mortal).faces
        dice = yield from roll(Roll(mortal.seat, 1, "to move"))
        occasion = Occasion(Moment.AFTER_MOVE_ROLL, mortal.seat, count=dice[0], dice=dice)
        yield from after_move_roll(game, mortal, occasion)

        def options() -> list[Option]:
            """Every shift is offered as the space that it leads to."""
            faces = {ways[n - 1]: n for n in reversed(faces_in_reach(game, mortal, occasion.count))}
            return [
                replace(step_option(game, mortal, (to,)), amount=face) for to, face in faces.items()
            ]

        question = Decision(mortal.seat, Question.MOVE, roll_prompt(occasion), occasion=occasion)
        context = Context.of(mortal, mortal.space, free=True)
        choice = yield from decide(
            game, context, question, options, prompt=lambda: roll_prompt(occasion)
        )
        game.state.turn.moved_by_die = True
        yield from walk(game, mortal, choice.path)
