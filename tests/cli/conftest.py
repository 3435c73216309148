import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from game.cli.main import main

ROOT = Path(__file__).parents[2]


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line of a command that failed."""
        assert self.status
        assert not self.out
        (line,) = self.err.splitlines()
        return line


@pytest.fixture
def talisman(capsys):
    def run(command="", *paths):
        status = main([*command.split(), *map(str, paths)])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def process(tmp_path):
    """Starts the command for real, in a folder that is not the checkout."""
    started = []

    def start(command, **variables):
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        arguments = [sys.executable, "-m", "game", *command.split()]
        started.append(subprocess.Popen(arguments, cwd=tmp_path, env=environment, **pipes))
        return started[-1]

    yield start
    for child in started:
        with child:
            child.kill()
