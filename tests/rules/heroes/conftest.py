from functools import partial

import pytest

from tests.rules.heroes.land import HERE


@pytest.fixture
def play(table):
    """A table with the further Characters, at the start of the first seat's turn."""
    return partial(table, sets=("base", "heroes"))


@pytest.fixture
def lands(play):
    """The first seat has just ended a move on the space where it stands."""
    return partial(play, begin="encounter")


@pytest.fixture
def meets(lands):
    """The first seat lands by these cards, which already lie on the Plains."""

    def lay(cards, first, *others, **scenario):
        return lands({**first, "at": HERE}, *others, board={HERE: cards.split()}, **scenario)

    return lay


@pytest.fixture
def draws(lands):
    """The first seat lands on the Plains, and this card is the next to be drawn."""

    def lay(card, first, *others, **scenario):
        return lands({**first, "at": HERE}, *others, top=[card], **scenario)

    return lay


@pytest.fixture
def faces(lands):
    """The first seat lands by the second, on the Plains unless told otherwise."""

    def lay(first, second, *others, at=HERE, **scenario):
        return lands({**first, "at": at}, {**second, "at": at}, *others, **scenario)

    return lay


@pytest.fixture
def rides(play):
    """The first seat rolls a 1 and steps from the Hills to the Plains."""

    def lay(first, *others, dice=(), **scenario):
        game = play({**first, "at": "main/hills_1"}, *others, dice=[1, *dice], **scenario)
        if HERE not in game.go_on().options:
            game.answer("pass")
        return game.answer(HERE)

    return lay
