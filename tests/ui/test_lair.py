"""The Lair's board, and a Dragon fought by mouse."""

import pytest

from game.rules.flow import Question
from game.rules.lair.entrances import LairQuestion
from game.session.settings import Speed
from game.ui.table.signposts import signs
from game.ui.table.visit import Act
from tests.ui.driver import LARGE, SMALL, Driver, all_content
from tests.ui.positions import DRAGON, LAIR_LIFE, with_all


def asked(driver: Driver) -> object:
    return driver.playback.decision and driver.playback.decision.question


def press_bottom_button(driver: Driver) -> None:
    driver.press((round(1090 * driver.canvas.scale), round(505 * driver.canvas.scale)))


def test_signs_show_the_faces_that_the_rules_read():
    spaces = all_content().catalogue.spaces
    assert signs(spaces["lair/misty_hollow"]) == {
        "lair/fungus_grove": "1",
        "lair/root_tunnel": "2",
        "lair/green_den": "3–6",
    }
    assert not signs(spaces["lair/green_den"])


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_shift_and_a_dens_odds_are_shown(screen, size):
    driver = screen(LAIR_LIFE, size)
    while asked(driver) is not Question.MOVE:
        driver.play_on()
    notes = {o.space: driver.table.question.note(o) for o in driver.table.question.offered()}
    assert driver.table.camera.board == "lair"
    assert "Shift" not in notes["lair/root_tunnel"]
    assert notes["lair/green_den"].startswith("Shift to 3 · win ")
    assert "deck:treasure" in driver.names
    assert "deck:lair_extras" not in driver.names
    assert "mark is held" in driver.spot("space:lair/white_den").tip().text
    assert not driver.shortened


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_the_bottom_button_kills_a_dragon_and_takes_everything(screen, size):
    driver = screen(DRAGON, size, Speed.NORMAL)
    playback, acts = driver.playback, []
    for _ in range(400):
        if asked(driver) is LairQuestion.LEAVE_DEN:
            break
        if playback.waiting:
            driver.settle()
            driver.play_on() if asked(driver) is Question.MOVE else press_bottom_button(driver)
        driver.stage.update(1)
        if driver.scene == "Den" and driver.stage.top.act not in acts:
            acts.append(driver.stage.top.act)
            driver.draw()
    assert acts == list(Act)
    assert playback.visit.note(Act.MIGHT) == "6 + 4 = 10"
    assert playback.visit.note(Act.ARMOUR) == "Failed"
    assert driver.scene == "Table"
    driver.settle()
    driver.click("space:lair/old_mine")
    me = playback.view.me
    assert me.space == "lair/old_mine"
    assert {"Dragon Bones", "Leather Backpack"} <= set(map(playback.view.name, me.objects))
    assert not driver.shortened


def test_a_death_in_a_den_is_seen_there(screen):
    top = "dice = [6, 1, 6, 6, 6]"
    driver = screen(with_all("warrior", "lair/white_den", "lives = 1", top, "encounter"))
    while driver.playback.view.me:
        driver.play_on()
    assert driver.scene == "Den"
    driver.click("go_on")
    assert driver.scene != "Den"


def test_no_fight_is_shown_before_the_dragon_stirs(screen):
    driver = screen(with_all("thief", "lair/red_den", top="dice = [6]", begin="encounter"))
    assert (driver.scene, asked(driver)) == ("Den", LairQuestion.BURGLE)
    assert not driver.playback.bout


@pytest.mark.parametrize("colour", ["white", "black", "green", "blue", "red", "chromatic"])
def test_a_lost_visit_stays_on_screen_until_it_is_left(screen, colour):
    top = "dice = [6, 1, 1, 1, 6, 1, 6, 1, 6, 1, 6]"
    driver = screen(with_all("warrior", f"lair/{colour}_den", "lives = 9", top, "encounter"))
    while not driver.playback.leaving_den:
        assert driver.scene == "Den"
        driver.play_on()
    driver.click("go_on")
    assert driver.scene == "Table"
    assert not driver.shortened
