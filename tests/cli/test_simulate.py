import json
from hashlib import sha256

import pytest
from msgspec import msgpack

from game.bots.levels import LEVELS
from game.cli import trial
from game.cli.simulate import SEED_STRIDE
from game.rules.invariants import Broken
from game.session.session import Session
from tests.session.playing import new_session, play, write_mod
from tests.table import content

SHORT = "simulate --games 3 --seed 5 --seats random,random --max-rounds 10"


def test_one_seed_gives_one_result_in_any_process_and_with_any_jobs(process):
    command = "simulate --games 3 --seed 5 --seats normal,random --max-rounds 15 --json"
    runs = [
        process(command, PYTHONHASHSEED="1"),
        process(f"{command} --jobs 2", PYTHONHASHSEED="2"),
    ]
    one, two = (json.loads(run.communicate()[0]) | {"cpu_seconds": 0} for run in runs)
    assert one == two


def test_its_games_are_those_that_a_session_plays(talisman):
    games = [play(new_session(5 + n * SEED_STRIDE, ["random"] * 2), 10) for n in range(3)]
    digests = b"".join(sha256(msgpack.encode(game.journal)).digest() for game in games)
    assert talisman(f"{SHORT} --sets base --json").json["digest"] == sha256(digests).hexdigest()


def test_the_json_counts_what_happened(talisman, tmp_path):
    mod = write_mod(tmp_path / "bog", copies=99)
    result = talisman(f"{SHORT} --sets base --verify --json --mod", mod)
    report, catalogue = result.json, content().catalogue
    assert (result.status, result.err) == (0, "")
    assert [report[key] for key in ("games", "finished", "capped", "errors")] == [3, 0, 3, 0]
    assert (report["wins"], report["median_rounds"]) == ([0, 0], 10)
    assert report["decisions"] > 0
    assert set(report["cards_met"]) - set(catalogue.cards) == {"bog_lurker"}
    assert set() < set(report["spaces_entered"]) <= set(catalogue.spaces)


def test_a_game_that_ends_has_its_winner_counted(talisman):
    report = talisman("simulate --games 1 --seed 1 --seats normal,normal --json").json
    assert report["finished"] == sum(report["wins"]) == 1
    rows = report["characters"].values()
    assert [sum(row[key] for row in rows) for key in ("won", "started", "started_won")] == [1, 2, 1]


def test_quiet_windows_that_are_passed_are_no_decisions(talisman, monkeypatch):
    asked = []

    def pass_when_quiet(decision, look, luck):
        asked.append(decision.quiet)
        if decision.quiet:
            return next(option for option in decision.options if option.key == "pass")
        return LEVELS["random"](decision, look, luck)

    monkeypatch.setitem(LEVELS, "quiet", pass_when_quiet)
    report = talisman(f"{SHORT} --seats quiet,quiet,quiet,quiet --json").json
    assert True in asked
    assert report["decisions"] == asked.count(False)


def test_without_json_it_prints_a_table(talisman):
    out = talisman(SHORT).out
    assert "Won by seat 2, random" in out
    assert "Character" in out


def test_a_failed_game_is_counted_with_its_seed_and_cause(talisman, monkeypatch, home):
    choose = Session.computer_choice

    def fail_in_one_game(session, decision):
        if session.seed == 5 + SEED_STRIDE:
            raise KeyError("[bold]lost")
        return choose(session, decision)

    monkeypatch.setattr(Session, "computer_choice", fail_in_one_game)
    result = talisman(f"{SHORT} --json")
    (report,) = (home / "reports").iterdir()
    assert (result.status, result.json["errors"], result.json["capped"]) == (1, 1, 2)
    for fact in (f"seed {5 + SEED_STRIDE}", "[bold]lost", str(report)):
        assert fact in result.err


def test_only_verify_checks_the_invariants(talisman, monkeypatch):
    def broken(engine):
        raise Broken("a card is lost")

    monkeypatch.setattr(trial, "verify", broken)
    assert talisman(f"{SHORT} --json").json["errors"] == 0
    assert talisman(f"{SHORT} --json --verify").json["errors"] == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--games 0", "1 or more"),
        ("--seed x", "not a whole number"),
        ("--seats person", 'no level "person"'),
        ("--seats random,,random", "not a list"),
        ("--seats " + ",".join(["random"] * 7), "1 to 6 seats"),
        ("--sets bass", 'did you mean "base"'),
        ("--option speed=2", 'no option "speed"'),
        ("--option treasure_dek=off", 'did you mean "treasure_deck"'),
        ("--option treasure_deck=yes", '"on" or "off", not "yes"'),
        ("--option speed", "NAME=VALUE"),
        ("--mod nowhere", "nowhere: there is no such folder"),
    ],
)
def test_a_bad_flag_is_refused(talisman, flags, cause):
    assert cause in talisman(f"{SHORT} {flags}").refusal
