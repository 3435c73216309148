"""Continue, and what the player is told when something is wrong."""

import os
import subprocess
import sys
from pathlib import Path

import pygame

from game.session.saves import latest_save, load
from game.session.session import PERSON, Place, Session
from game.ui import window
from game.ui.scenes.table import TableScene
from tests.ui.driver import Driver, base_content
from tests.ui.positions import AT_A_MOVE


def test_continue_is_greyed_out_with_no_save():
    assert Driver().spot("continue").click is None


def test_continue_resumes_at_the_same_question_with_the_same_dice(screen):
    before = screen(AT_A_MOVE)
    before.click("go_on")
    after = Driver()
    after.click("continue")
    assert after.playback.decision == before.playback.decision is not None
    assert after.playback.attention == before.playback.attention
    assert after.playback.attention.rolled == (2,)
    assert after.playback.chronicle.lines == before.playback.chronicle.lines


def test_a_new_game_is_saved_before_anything_is_asked():
    before = Driver()
    before.press(before.pixel("new"))
    before.draw()
    before.press(before.pixel("start"))
    after = Driver()
    after.click("continue")
    assert not before.session.journal
    assert after.session.places == before.session.places


def test_a_damaged_save_gets_a_notice_and_is_left_alone(screen):
    screen(AT_A_MOVE).click("go_on")
    save = latest_save()
    save.write_bytes(damaged := save.read_bytes()[:300])
    driver = Driver()
    driver.click("continue")
    assert driver.scene == "Notice"
    assert save.name in driver.stage.top.text
    driver.click("OK", "new", "start", "go_on")
    assert save.read_bytes() == damaged


def test_an_unexpected_error_keeps_the_save_and_says_where_its_report_is(home, monkeypatch, capsys):
    def play_then_fail(table, seconds):
        table.playback.go_on()
        table.playback.update(10)
        if table.playback.decision:
            raise ZeroDivisionError("out of the blue")
        return False

    monkeypatch.setattr(TableScene, "update", play_then_fail)
    monkeypatch.setattr(window, "_IDLE_MILLISECONDS", 1)
    session = Session.start(base_content(), [Place("Ann", PERSON), Place("Bo", "normal")], 4321)
    assert window.play(base_content(), session, None) == 1
    (report,) = (home / "reports").iterdir()
    message = capsys.readouterr().err
    assert str(report) in message
    assert "Traceback" not in message
    assert all(part in report.read_text() for part in ("out of the blue", "seed: 4321", "answers"))
    assert load(latest_save()).session.decision == session.decision
    assert not pygame.display.get_init()


def test_no_display_gets_one_message():
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    # SDL falls back to this driver when it finds no other. Hinting at it in this way keeps a
    # window from opening on a desktop that needs no DISPLAY.
    code = (
        "import os, sys, pygame; os.environ['SDL_VIDEODRIVER'] = 'offscreen';"
        "pygame.display.init(); del os.environ['SDL_VIDEODRIVER'];"
        "from game.cli.main import main; sys.exit(main(['--seed', '1']))"
    )
    ran = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 1
    assert "no display" in ran.stderr
    assert "Traceback" not in ran.stderr
