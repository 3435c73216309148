"""What a person sees of a Divinity's deeds, and what is left to them once they are out."""

import pytest

from game.session.settings import Speed
from game.ui.table.motions.divine import Strike, Surge
from game.ui.table.motions.fights import Blow
from tests.ui.divine.positions import MORTALS, guardian

DESTROYER = """
dice = [1, 6]
answers = ["play:giant:warrior"]
begin = "encounter"
[[seats]]
role = "destroyer"
player = "normal"
power = 6
hand = ["giant"]
"""
WARRIOR = '[[seats]]\ncharacter = "warrior"\nat = "main/fields_1"\n'


def test_power_and_the_card_wait_for_their_animations(screen):
    driver = screen(guardian(), pace=Speed.NORMAL)
    playback = driver.playback
    driver.click("hand:giant#1")
    driver.press(driver.pixel("space:main/crags"))
    driver.until(lambda: isinstance(playback.motion, Surge))
    assert playback.view.divinity(0).power == 6
    driver.until(lambda: isinstance(playback.motion, Strike))
    assert playback.view.divinity(0).power == 0
    assert "card:main/crags:giant#1" not in driver.names
    driver.until(lambda: playback.landed)
    assert "card:main/crags:giant#1" in driver.names


def test_its_own_card_is_met_at_the_persons_speed(screen):
    driver = screen(guardian(), pace=Speed.NORMAL)
    driver.stage.settings.computer_speed = Speed.INSTANT
    driver.click("hand:giant#1")
    driver.press(driver.pixel("piece:2"))
    driver.until(lambda: isinstance(driver.playback.motion, Blow))
    assert driver.playback.motion.bout
    assert driver.playback.view.state.round == 1


def test_the_recap_tells_a_mortal_what_a_god_did(screen):
    driver = screen(DESTROYER.replace("[1, 6]", "[1, 1, 6]") + WARRIOR)
    while driver.playback.view.state.turn.within:
        assert not driver.playback.recap
        driver.play_on()
    assert driver.playback.recap.lines == [
        "The Destroyer played the Giant on you.",
        "You lost 1 Life.",
    ]


def test_the_recap_tells_a_guardian_what_befell_its_servant(screen):
    patron = '[[seats]]\nrole = "guardian"\nservant = "warrior"\n'
    driver = screen(DESTROYER.replace("[1, 6]", "[1, 1, 6]") + patron + MORTALS)
    assert driver.playback.recap.lines == [
        "The Destroyer played the Giant on your Servant.",
        "Your Servant lost 1 Life.",
    ]


def test_a_guardian_who_gives_up_is_told_the_truth_and_may_leave(screen):
    driver = screen(guardian())
    driver.click("menu", "resign")
    assert "dies" not in driver.stage.top.text
    assert "The Warrior plays on" in driver.stage.top.text
    driver.click("Give up")
    assert "out of the game" in driver.playback.pause.prompt
    assert driver.playback.view.mortal(1)
    driver.click("leave")
    assert driver.scene == "Title"


@pytest.mark.parametrize(
    ("button", "speed"),
    [("go_on", Speed.NORMAL), ("watch:fast", Speed.FAST), ("watch:instant", Speed.INSTANT)],
)
def test_a_guardian_whose_servant_dies_may_watch_or_speed_up(screen, button, speed):
    frail = MORTALS.replace('"warrior"', '"warrior"\nlives = 1') + WARRIOR.replace("warrior", "elf")
    before = 'begin = "encounter"\ndice = [1, 1, 6]'
    driver = screen(guardian(before=before, mortals=frail + 'player = "normal"'), pace=Speed.NORMAL)
    driver.click("hand:giant#1", "piece:1")
    assert driver.playback.onlooking
    driver.press(driver.pixel(button))
    driver.wait(0.1)
    assert not driver.playback.waiting
    assert driver.playback.speed is speed
    assert "leave" in driver.names
