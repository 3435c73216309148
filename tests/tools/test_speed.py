import os
import sys

import pytest

from tools import speed

pytestmark = pytest.mark.skipif(not hasattr(os, "wait4"), reason="it needs Linux or macOS")


def program(digest):
    code = f"import json, sys; print(json.dumps({{'digest': {digest}}}))"
    return [sys.executable, "-c", code]


def test_the_ratio_is_of_speed_ups():
    race = speed.Race(alone=10, pair=12.5, jobs=8)
    assert (race.pair_speed_up, race.jobs_speed_up) == (1.6, 1.25)
    assert race.ratio == pytest.approx(1.25 / 1.6)


def test_jobs_that_change_the_digest_are_caught():
    assert speed.race(program("'same'")).ratio > 0
    with pytest.raises(SystemExit, match="the digests differ"):
        speed.race(program("str(sys.argv)"))


def test_a_run_that_fails_gives_no_figure(tmp_path):
    with pytest.raises(SystemExit, match="this failed"):
        speed.run(program("1 / 0"))
    with pytest.raises(SystemExit, match="nowhere"):
        speed.main([str(tmp_path / "nowhere")])


def test_it_measures_the_real_command(capsys):
    flags = "--only memory --seats random --memory-games 1 2 --memory-rounds 1"
    speed.main(flags.split())
    assert capsys.readouterr().out.count(" MB") == 2
