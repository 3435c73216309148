from functools import cache, partial

import pytest

from game.content import scenarios
from game.content.loader import load_content
from tests.ui.driver import Driver

_loaded = cache(load_content)


@pytest.fixture
def screen(tmp_path, monkeypatch):
    """Opens the table of a scenario, given as TOML. Content is frozen, so it is read only once."""
    monkeypatch.setattr(scenarios, "load_content", lambda *lists: _loaded(*map(tuple, lists)))
    return partial(Driver.scenario, tmp_path)
