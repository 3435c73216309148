import pytest

from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.engine import without_copies


@pytest.fixture
def choice():
    """The key that `normal` picks at a table's open Decision."""

    def pick(game):
        decision = game.decision
        option = LEVELS["normal"](decision, lambda: game.engine.view(decision.seat), Chance(1))
        return without_copies(option.key)

    return pick


@pytest.fixture
def play(choice):
    """Let `normal` answer for every seat until the turn ends."""

    def play_turn(game):
        for _ in range(30):
            if game.decision is None:
                return game
            game.answer(choice(game))
        pytest.fail("the turn never ended")

    return play_turn
