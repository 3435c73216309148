"""Undo, by its button and its key."""

import pygame

from game.session import undo
from game.session.saves import load
from game.session.settings import Speed
from game.ui.table.retaking import PLAYING_ON
from tests.session.playing import moment
from tests.ui import positions as at
from tests.ui.divine import positions as gods

TO_A_MARKET = f"""
dice = [1]
board."main/woods_1" = ["market"]
[[seats]]
character = "warrior"
at = "main/plains_1"
gold = 9
{at.RIVAL}"""


def shown(driver):
    playback = driver.playback
    lines = [str(line) for line in playback.chronicle.lines[: playback.told]]
    return moment(driver.session), driver.scene, lines, playback.view.state, driver.names


def press(driver, mod=pygame.KMOD_LCTRL):
    driver.send(pygame.KEYDOWN, key=pygame.K_z, mod=mod)
    driver.settle()


def refusal(driver):
    button = driver.spot("undo")
    assert bool(button.click) != bool(button.tip.warning)
    return button.tip.warning


def buy(driver):
    driver.choose(next(o for o in driver.playback.decision.options if o.key.startswith("buy")))


def test_a_purchase_and_the_move_to_the_shop_are_taken_back(screen):
    driver = screen(TO_A_MARKET)
    driver.click("go_on")
    at_the_move = shown(driver)
    assert refusal(driver) == undo.NO_CHOICE
    driver.click("option:main/woods_1")
    in_the_shop = shown(driver)
    assert driver.scene == "Shop"
    buy(driver)
    assert shown(driver)[2] != in_the_shop[2]
    press(driver)
    assert shown(driver) == in_the_shop
    driver.click("undo")
    assert shown(driver) == at_the_move
    assert moment(load(driver.table.autosave.path).session) == at_the_move[0]


def test_leaving_a_shop_is_taken_back_until_the_turn_is_ended(screen):
    driver = screen(TO_A_MARKET)
    driver.click("go_on", "option:main/woods_1")
    in_the_shop = shown(driver)
    driver.click("option:pass")
    assert driver.playback.pause.label == "End turn"
    driver.click("undo")
    assert shown(driver) == in_the_shop


def test_the_last_thing_dropped_at_the_end_of_a_turn_can_be_picked_up_again(screen):
    driver = screen(at.in_city("main/plains_1", 'objects = ["sword"]', begin="end"))
    before = shown(driver)
    driver.choose(driver.playback.decision.options[-1])
    assert not driver.playback.view.me.objects
    driver.click("undo")
    assert shown(driver) == before


def test_the_key_says_why_it_does_nothing_and_needs_ctrl(screen):
    driver = screen(at.AT_A_MOVE)
    driver.click("go_on")
    driver.choose(driver.playback.decision.options[0])
    before = moment(driver.session)
    assert refusal(driver) == undo.SHOWN
    driver.send(pygame.KEYDOWN, key=pygame.K_z, mod=0)
    assert not driver.stage.banner.text
    driver.send(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_RCTRL)
    assert (driver.stage.banner.text, moment(driver.session)) == (undo.SHOWN, before)


def test_it_waits_for_the_table_to_come_to_rest(screen):
    driver = screen(TO_A_MARKET, pace=Speed.NORMAL)
    driver.click("go_on")
    driver.press(driver.pixel("option:main/woods_1"))
    driver.wait(0.01)
    assert refusal(driver) == PLAYING_ON


def test_a_fight_that_has_no_dice_yet_is_walked_away_from(screen):
    driver = screen(TO_A_MARKET.replace('woods_1" = ["market"]', 'woods_1" = ["ogre"]'))
    driver.click("go_on")
    before = shown(driver)
    driver.click("option:main/woods_1")
    assert driver.scene == "Fight"
    press(driver)
    assert shown(driver) == before
    driver.click("option:main/woods_1", "go_on")
    assert refusal(driver) == undo.ROLLED


def test_a_divinity_takes_back_a_placed_card_but_not_its_draw(screen):
    driver = screen(gods.guardian('"giant", "wolf"', before=""))
    driver.click("option:draw:adventure")
    assert refusal(driver) == undo.SHOWN
    before = shown(driver)
    driver.choose(next(o for o in driver.playback.decision.options if o.verb == "place"))
    assert driver.playback.view.state.board
    driver.click("undo")
    assert shown(driver) == before


def test_the_recap_comes_back_with_the_question_that_it_stood_over(screen):
    driver = screen(
        """
begin = "encounter"
dice = [6, 1]
[[seats]]
character = "troll"
player = "normal"
at = "main/desert_1"
gained_strength = 9
[[seats]]
character = "priest"
at = "main/desert_1"
objects = ["helmet", "water_bottle", "mule"]
"""
    )
    while not driver.playback.recap:
        driver.play_on()
    recap = driver.playback.recap
    driver.choose(driver.playback.decision.options[-1])
    assert not driver.playback.recap
    driver.click("undo")
    assert driver.playback.recap == recap


def test_the_next_person_cannot_take_back_the_last_ones_choice(screen):
    driver = screen(at.TWO_PEOPLE)
    driver.click("ready")
    while driver.scene != "Curtain":
        driver.play_on()
    before = moment(driver.session)
    press(driver)
    assert (driver.scene, moment(driver.session)) == ("Curtain", before)
    driver.click("ready")
    assert refusal(driver) == undo.NO_CHOICE
