"""The files in assets/sounds, and the script that makes them."""

import wave
from array import array
from itertools import pairwise
from statistics import fmean

import pytest

from game.ui.sound.cues import Cue
from tests.ui.driver import all_content
from tools.sounds.__main__ import FOLDER
from tools.sounds.mastering import CEILING
from tools.sounds.recipes import recordings
from tools.sounds.waves import RATE

FULL_SCALE = 32767
NAMES = sorted(path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*") if path.is_file())
LOOPS = [name for name in NAMES if name.startswith("ambience/")]


def read(name):
    with wave.open(str(FOLDER / name)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def test_the_files_are_what_the_script_makes():
    made = dict(recordings())
    assert sorted(made) == NAMES
    for name, samples in made.items():
        apart = max(abs(new - old) for new, old in zip(samples, read(name), strict=True))
        assert apart <= 1, f"{name} is stale: run python -m tools.sounds"


def test_every_cue_has_a_file_and_every_effect_a_cue():
    effects = {path.stem.split("-")[0] for path in (FOLDER / "effects").iterdir()}
    assert effects == set(Cue)


def test_every_board_has_its_ambience():
    boards = sorted(all_content().boards)
    assert [f"ambience/{board}.wav" for board in boards] == LOOPS
    assert sorted(path.name for path in (FOLDER / "calls").iterdir()) == boards


def test_the_sounds_stay_small():
    assert sum((FOLDER / name).stat().st_size for name in NAMES) < 4 * 2**20


def test_each_is_audible_and_neither_clips_nor_clicks():
    for name in NAMES:
        samples = read(name)
        assert 0.01 < max(map(abs, samples)) / FULL_SCALE <= CEILING, name
        assert abs(fmean(samples)) / FULL_SCALE < 0.001, name
        if name not in LOOPS:
            assert samples[0] == samples[-1] == 0, name


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam(name):
    samples = read(name)
    usual = fmean(abs(after - before) for before, after in pairwise(samples))
    assert abs(samples[0] - samples[-1]) < 3 * usual
    end, start = (fmean(map(abs, part)) for part in (samples[-RATE // 2 :], samples[: RATE // 2]))
    assert 0.7 < start / end < 1 / 0.7
