from functools import partial

import pytest

from tests.ui.driver import Driver


@pytest.fixture
def screen(tmp_path):
    """Opens the table of a scenario, given as TOML."""
    return partial(Driver.scenario, tmp_path)
