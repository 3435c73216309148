from functools import partial

import pytest

from tests.rules.divine.heavens import ALL_SETS


@pytest.fixture
def drawn(table):
    """A table with every set, whose first seat is a Divinity that has had its draw."""
    return partial(table, sets=ALL_SETS, begin="encounter")
