import signal
import sys
from types import SimpleNamespace

import pytest

import game.ui
from game.cli import launch, simulate
from game.content.problems import BadFile
from game.session.release import VERSION
from game.session.saves import Autosave
from tests.session.playing import at_a_decision, moment

SIMULATE = "simulate --games 1 --seed 1 --seats random --max-rounds 1"


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and notes what it is asked to do."""

    def play(content, session, seed, save=None, notice="", *mods):
        fake.played.append(SimpleNamespace(session=session, seed=seed, save=save))
        return 0

    fake = SimpleNamespace(play=play, played=[], shown=[])
    fake.show_error, fake.NoDisplay = fake.shown.append, type("NoDisplay", (Exception,), {})
    monkeypatch.setitem(sys.modules, "game.ui.window", fake)
    monkeypatch.setattr(game.ui, "window", fake, raising=False)
    return fake


def raising(error):
    def fail(*arguments):
        raise error

    return fail


def test_the_game_opens_at_the_title(talisman, window):
    assert talisman("--seed 7").status == 0
    assert window.played == [SimpleNamespace(session=None, seed=7, save=None)]


def test_a_loaded_file_is_written_to_only_if_it_is_an_autosave(talisman, window, tmp_path):
    session = at_a_decision()
    saves = [Autosave(tmp_path / "mine.talisman"), Autosave()]
    for save in saves:
        save.write(session)
        talisman("--load", save.path)
    assert [played.save for played in window.played] == [None, saves[1].path]
    assert moment(window.played[0].session) == moment(session)


def test_a_seed_replaces_a_scenarios_own(talisman, window, tmp_path):
    path = tmp_path / "scenario.toml"
    path.write_text('seed = 3\nseats = [{ character = "elf" }]')
    talisman("--scenario", path)
    talisman("--seed 4 --scenario", path)
    own, replaced = (played.session for played in window.played)
    assert (own.seed, replaced.seed) == (3, 4)
    assert moment(own) != moment(replaced)


@pytest.mark.parametrize("flag", ["--load", "--scenario", "--mod"])
def test_a_bad_file_is_refused_before_any_window_opens(talisman, window, tmp_path, flag):
    assert str(tmp_path / "nothing") in talisman(flag, tmp_path / "nothing").refusal
    assert window.played == window.shown == []


def test_a_player_with_no_console_sees_the_error_in_a_window(talisman, window, monkeypatch):
    monkeypatch.setattr(launch, "line_up", raising(BadFile.at("main.tmx", "", "it is empty")))
    assert "main.tmx: it is empty" in talisman().refusal
    assert window.shown == ["main.tmx: it is empty"]


def test_with_no_streams_at_all_only_the_game_shows_its_error(talisman, window, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert talisman(SIMULATE).status == 0
    assert talisman("run nothing.toml").status == 1
    assert window.shown == []
    assert talisman("--load nothing.talisman").status == 1
    assert "nothing.talisman" in window.shown[0]


def test_no_display_is_said_plainly(talisman, window):
    window.play = raising(window.NoDisplay("there is no display"))
    assert talisman().refusal == "talisman: there is no display"


def test_an_unexpected_error_writes_a_report_of_its_game(talisman, window, home, tmp_path):
    Autosave(tmp_path / "game.talisman").write(at_a_decision(seed=42))
    window.play = raising(KeyError("lost"))
    message = talisman("--load", tmp_path / "game.talisman").refusal
    (report,) = (home / "reports").iterdir()
    assert str(report) in message
    assert "seed: 42" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize("command", ["dance", "simulate", "--load a --scenario b", "--mod a check"])
def test_bad_usage_is_one_line(talisman, command):
    assert "--help" in talisman(command).refusal


def test_ctrl_c_is_one_line(talisman, monkeypatch, request):
    # A shell starts its background jobs with Ctrl-C ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    monkeypatch.setattr(simulate, "play_trial", lambda *_: signal.raise_signal(signal.SIGINT))
    assert talisman(SIMULATE).refusal == "talisman: interrupted"


def test_a_closed_pipe_is_one_line(process):
    child = process(f"{SIMULATE} --json")
    child.stdout.close()
    (line,) = child.stderr.readlines()
    assert line.startswith("talisman: the output cannot be written")
    assert child.wait() == 1


def test_the_version(process):
    assert process("--version").communicate() == (f"talisman {VERSION}\n", "")
