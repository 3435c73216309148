import pytest

from game.session import saves
from tests.table import content


@pytest.fixture(autouse=True)
def shipped_content_is_read_once(monkeypatch):
    load_content = saves.load_content

    def load(sets, mods, options):
        return load_content(sets, mods, options) if mods or options else content(tuple(sets))

    monkeypatch.setattr(saves, "load_content", load)
