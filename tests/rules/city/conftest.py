from functools import partial

import pytest


@pytest.fixture
def city(table):
    """A table with the City in play."""
    return partial(table, sets=("base", "city"))


@pytest.fixture
def visit(city):
    """A City table whose first seat has just ended a move on the space where it stands."""
    return partial(city, begin="encounter")
