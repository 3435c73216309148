import json
import shlex
import sys

import pytest

from game.bots.levels import LEVELS
from game.cli import trial
from game.cli.main import main as talisman
from game.content.house_rules import parted
from game.content.loader import load_content
from game.content.options import options_fault
from game.rules import runaways
from game.rules.engine import Engine
from game.session.session import Session
from tools import mix

SMALL = "--levels random --batch 2 --max-rounds 2"


def run(path, flags):
    return mix.main([str(path), *f"{SMALL} {flags}".split()])


def test_every_mix_is_legal_and_everything_comes_up():
    content = load_content()
    plans = [mix.draw(mix.Mix(1, tuple(LEVELS), 1, 9, False), game)[0] for game in range(400)]
    places = [place for plan in plans for place in plan.places]
    assert not any(options_fault(content, plan.options) for plan in plans)
    assert all(any(not place.role for place in plan.places) for plan in plans)
    assert len({plan.sets for plan in plans}) == 8
    assert {len(plan.seats) for plan in plans} == {1, 2, 3, 4, 5, 6}
    assert {place.player for place in places} == set(LEVELS)
    assert {place.role for place in places} == {"", *content.catalogue.divinities}
    assert {parted(option) for plan in plans for option in plan.options} == {
        (rule.id, value) for rule in content.house_rules.values() for value in rule.values[1:]
    }


def test_a_run_that_was_killed_goes_on_to_the_same_file_with_any_jobs(tmp_path, capsys):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    assert run(whole, "--games 4 --jobs 2") == 0
    report = capsys.readouterr().out
    cut.write_bytes(whole.read_bytes()[:-20])
    assert run(cut, "--games 4") == 0
    assert cut.read_bytes() == whole.read_bytes()
    assert capsys.readouterr().out == report
    assert report.count("talisman simulate") == 4
    assert report.endswith("games 4: finished 0, capped 4, error 0, lock 0\n")
    with pytest.raises(SystemExit, match="other settings"):
        run(cut, "--games 4 --seed 2")


def test_another_file_is_left_alone(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="not a results file"):
        run(notes, "--games 1")
    assert notes.read_text() == "mine"


def test_the_command_of_a_failed_game_fails_in_the_same_way(tmp_path, capsys, monkeypatch):
    def fail(session, decision):
        raise KeyError(f"{session.seed} {session.content.options} {session.engine.position()}")

    monkeypatch.setattr(Session, "computer_choice", fail)
    assert run(tmp_path / "results", "--games 1 --verify") == 1
    result = json.loads((tmp_path / "results").read_text().splitlines()[1])
    assert result["outcome"] == "error"
    assert "--option" in result["command"]
    assert result["command"] in capsys.readouterr().out
    assert talisman(shlex.split(result["command"])[1:]) == 1
    assert result["error"] in capsys.readouterr().err


def test_a_round_of_endless_answers_is_a_lock(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(trial, "_MAX_ANSWERS_IN_A_ROUND", 20)
    monkeypatch.setattr(Engine, "choose", lambda engine, option: None)
    assert run(tmp_path / "results", "--games 1") == 1
    assert "error 0, lock 1" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="it has no processor timer")
def test_a_loop_that_asks_nothing_is_a_lock(tmp_path, capsys, monkeypatch):
    def dither(decision, look, luck):
        for _ in range(10**9):
            pass

    monkeypatch.setattr(mix, "SECONDS_A_ROUND", 0.05)
    monkeypatch.setitem(LEVELS, "random", dither)
    assert run(tmp_path / "results", "--games 1") == 1
    assert "error 0, lock 1" in capsys.readouterr().out


def test_an_effect_that_had_to_be_stopped_is_a_lock(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(runaways, "RUNS_PER_TURN", 0)
    assert run(tmp_path / "results", "--games 1") == 1
    report = capsys.readouterr().out
    assert "would go on for ever" in report
    assert "error 0, lock 1" in report
