from functools import partial

import pytest


@pytest.fixture
def lair(table):
    """A table with the Dragons' Lair in play."""
    return partial(table, sets=("base", "lair"))


@pytest.fixture
def visit(lair):
    """A Lair table whose first seat has just ended a move on the space where it stands."""
    return partial(lair, begin="encounter")
