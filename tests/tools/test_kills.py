import os

import pytest

from game.session.saves import Autosave
from tests.table import content
from tools import kills, long_save

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs Linux or macOS")


@forks
def test_a_killed_game_loses_at_most_its_last_answer(tmp_path):
    losses, _ = kills.run(content(), 5, tmp_path)
    assert losses[0] + losses[1] == 5


@forks
def test_a_game_that_is_not_saved_is_caught(monkeypatch):
    monkeypatch.setattr(kills, "load_content", content)
    monkeypatch.setattr(kills, "kill_one", lambda *_: kills.Progress(answers=2))
    with pytest.raises(SystemExit, match="More than the last answer"):
        kills.main(["--kills", "1"])


def test_the_save_of_another_game_is_caught():
    other, ours = (kills.Session.start(content(), kills.SEATS, seed) for seed in (1, 2))
    Autosave().write(other)
    with pytest.raises(SystemExit, match="not the game that was played"):
        kills.answers_saved(ours)


def test_the_timings_follow_the_real_screens(monkeypatch, capsys):
    monkeypatch.setattr(long_save, "REPEATS", 1)
    monkeypatch.setattr("game.ui.gallery.Gallery.finish", lambda _: None)
    long_save.measure(content(("base",)), 2, 4)
    assert capsys.readouterr().out.count(" ms") == 7
