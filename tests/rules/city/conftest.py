from functools import partial

import pytest


@pytest.fixture
def city(table):
    """A table with the City in play."""
    return partial(table, sets=("base", "city"))
