from functools import partial

import pytest

from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.engine import without_copies
from tests.table import elf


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


@pytest.fixture
def god(table):
    """A Divinity's turn, after its draw. A Guardian's Servant is the first Mortal."""

    def lay(role, power, hand, *mortals, begin="encounter", **plan):
        bond = {"servant": mortals[0]["character"]} if role == "guardian" else {}
        divinity = {"role": role, "power": power, "hand": hand, **bond}
        return table(divinity, *mortals, begin=begin, **plan)

    return lay


@pytest.fixture
def city(table):
    return partial(table, sets=("base", "city"))


@pytest.fixture
def visit(city, play):
    """Let `normal` play out an encounter in the City, with no rival near."""
    return lambda hero, **plan: play(city(hero, elf(at="main/chasm"), begin="encounter", **plan))


@pytest.fixture
def story(table):
    """With the Lair and the further Characters. Unless one is given, the rival is far away."""

    def lay(hero, rival=None, **plan):
        rival = rival or elf(at="main/chasm")
        return table(hero, rival, sets=("base", "lair", "heroes"), **plan)

    return lay
