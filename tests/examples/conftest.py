import json

import pytest

from game.cli.main import main


@pytest.fixture
def talisman(capsys):
    """Runs a command with `--json`, and gives what it printed."""

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        printed = capsys.readouterr()
        assert status == 0, printed.err
        return json.loads(printed.out)

    return run
