from functools import partial

import pytest


@pytest.fixture
def landed(table):
    """A table whose first seat has just ended a move on the space where it stands."""
    return partial(table, begin="encounter")
