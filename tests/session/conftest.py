import pytest

from game.session import saves
from tests.table import content


@pytest.fixture(autouse=True)
def shipped_content_is_read_once(monkeypatch):
    load_content = saves.load_content
    monkeypatch.setattr(
        saves,
        "load_content",
        lambda sets, mods: load_content(sets, mods) if mods else content(tuple(sets)),
    )
