import os

import pytest
from hypothesis import settings

from tests.table import Table

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def table():
    return Table


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TALISMAN_HOME", str(folder))
    return folder
