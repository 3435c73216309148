"""Clicks, tips, animations and rest."""

import pygame

from game.rules.flow import Question
from game.session.settings import Speed
from game.ui.pointer import TIP_DELAY
from game.ui.table.motion import Flight, Tumble, Walk
from tests.ui.driver import Driver
from tests.ui.positions import AT_A_MOVE, FIGHT, SHOP


def test_a_double_click_answers_one_question(screen):
    driver = screen(SHOP.replace("gold = 2", "gold = 9").replace(', "shield", "helmet"', ""))
    ware = next(option for option in driver.playback.decision.options if option.cost)
    pixel = driver.pixel(f"option:{ware.key}")
    driver.press(pixel)
    driver.wait(0.1)
    assert driver.pixel(f"option:{ware.key}") == pixel
    driver.press(pixel)
    driver.settle()
    assert driver.session.answers == [ware.key]
    driver.press(pixel)
    assert driver.session.answers == [ware.key] * 2


def test_two_clicks_within_one_frame_answer_one_question(screen):
    driver = screen(SHOP)
    first, second = (driver.pixel(f"option:{o.key}") for o in driver.playback.decision.options[:2])
    driver.press(first)
    driver.press(second)
    driver.settle()
    assert len(driver.session.answers) == 1


def test_a_click_finishes_each_animation(screen):
    driver = screen(AT_A_MOVE, pace=Speed.NORMAL)
    playback = driver.playback

    def hurry(kind):
        driver.until(lambda: isinstance(playback.motion, kind))
        assert playback.motion.progress < 1
        driver.press(driver.pixel("chronicle"))
        assert playback.motion is None

    driver.press(driver.pixel("go_on"))
    hurry(Tumble)
    driver.settle()
    driver.press(driver.pixel("space:main/fields_1"))
    hurry(Walk)
    hurry(Flight)


def test_a_lit_space_takes_the_move_and_another_explains_itself(screen):
    driver = screen(AT_A_MOVE)
    driver.click("go_on", "space:main/chapel")
    assert driver.scene == "CloseUp"
    driver.click("close")
    assert driver.playback.decision.question is Question.MOVE
    driver.click("space:main/fields_1")
    assert driver.playback.view.me.space == "main/fields_1"


def test_an_idle_table_draws_no_frame(screen):
    driver = screen(AT_A_MOVE)
    driver.hover("hero")
    driver.settle()
    for _ in range(100):
        driver.stage.update(0.1)
        assert not driver.stage.stale


def test_a_tip_waits_for_the_mouse_to_move_after_a_click(screen):
    driver = screen(AT_A_MOVE)
    driver.click("go_on", "space:main/fields_1")
    driver.wait(5)
    assert driver.stage.explained is None
    driver.hover("hero:strength")
    driver.wait(TIP_DELAY + 0.1)
    assert driver.stage.explained.name == "hero:strength"


def test_a_tip_leaves_the_board_in_sight_during_a_move(screen):
    driver = screen(AT_A_MOVE)
    driver.click("go_on")
    driver.hover("space:main/fields_1")
    left_of_dock = 0, 0, driver.canvas.dock.x - 6, driver.surface.height
    before = pygame.image.tobytes(driver.surface.subsurface(left_of_dock), "RGB")
    driver.wait(TIP_DELAY + 0.1)
    assert driver.stage.explained
    assert pygame.image.tobytes(driver.surface.subsurface(left_of_dock), "RGB") == before


def test_a_trophy_leaves_the_focus(screen):
    driver = screen(FIGHT)
    assert driver.scene == "Fight"
    assert driver.playback.attention.focus.startswith("ogre")
    driver.click("go_on")
    assert driver.playback.view.me.trophies
    assert not driver.playback.attention.focus.startswith("ogre")


def test_a_typed_name_is_kept_as_it_is():
    driver = Driver()
    driver.click("new", "name:0")
    driver.send(pygame.TEXTINPUT, text="Zoë <b>{0}%s\0!")
    driver.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    driver.click("start")
    assert driver.playback.view.state.seats[0].name == "Zoë <b>{0}%s"


def test_the_window_closes_in_the_middle_of_an_animation(screen):
    driver = screen(AT_A_MOVE, pace=Speed.NORMAL)
    driver.press(driver.pixel("go_on"))
    driver.until(lambda: driver.playback.motion)
    driver.send(pygame.WINDOWCLOSE)
    assert not driver.stage.running
