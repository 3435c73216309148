from functools import partial

import pytest


@pytest.fixture
def landed(table):
    """A table whose first seat has just ended a move on the space where it stands."""
    return partial(table, begin="encounter")


@pytest.fixture
def modded(tmp_path):
    """Writes a mod of one file, and gives the `mods` to lay a table with."""

    def write(folder, toml):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "changes.toml").write_text(toml)
        (tmp_path / "mod.toml").write_text('name = "Changes"\nversion = "1.0"\n')
        return (tmp_path,)

    return write
