"""A turn of gathering Power takes two clicks, and the card drawn is seen between them."""

import pytest

from game.rules.divine.terms import DivineQuestion
from game.session.settings import Speed
from tests.ui.divine.positions import FULL_HAND, guardian
from tests.ui.driver import Driver

TOP = 'top.adventure = ["unicorn"]'
DRAW, UNICORN = "option:draw:adventure", "unicorn#1"


def power(driver):
    return driver.session.view(0).divinity(0).power


@pytest.mark.parametrize("pace", [Speed.INSTANT, Speed.NORMAL])
@pytest.mark.parametrize(
    ("hand", "start", "first", "second"),
    [
        ('"wolf"', 3, DRAW, "option:gather"),
        ('"wolf"', 2, "go_on", "option:gather"),
        ("", 3, DRAW, "go_on"),
        ("", 0, "go_on", "go_on"),
        (FULL_HAND, 4, DRAW, "hand:storm#1"),
        (FULL_HAND, 4, DRAW, f"option:lose:{UNICORN}"),
        (FULL_HAND, 0, "go_on", "hand:storm#1"),
    ],
)
def test_two_clicks_gather_power_whatever_the_rules_force(screen, hand, start, first, second, pace):
    driver = screen(guardian(hand, start, TOP), pace=pace)
    assert f"hand:{UNICORN}" not in driver.names
    driver.click(first)
    assert f"hand:{UNICORN}" in driver.names
    assert driver.spot("focus").tip().title == "Unicorn"
    assert driver.playback.view.divinity(0).power == start
    driver.click(second)
    assert driver.playback.view.state.round == 2
    assert driver.table.question.aim.asks(DivineQuestion.DRAW)
    assert driver.playback.view.divinity(0).power == start + 1


def test_a_discard_can_leave_the_turn_open(screen):
    driver = screen(guardian(FULL_HAND, 4, TOP))
    driver.click(DRAW, "then:play", "hand:storm#1")
    assert driver.playback.decision.question is DivineQuestion.PLAY
    assert (driver.session.round, power(driver)) == (1, 4)


@pytest.mark.parametrize(("start", "card"), [(6, "storm#1"), (3, "found_talisman#1")])
def test_a_discard_does_not_throw_away_a_turn_at_full_power(screen, start, card):
    driver = screen(guardian(FULL_HAND.replace("ogre", "found_talisman"), start, TOP))
    driver.click(DRAW, f"hand:{card}")
    assert driver.playback.decision.question is DivineQuestion.PLAY
    assert (driver.session.round, power(driver)) == (1, 6)


def test_the_spell_deck_shows_its_price_even_when_the_draw_is_forced(screen):
    driver = screen(guardian("", 2, TOP))
    spells = driver.spot("option:draw:spell")
    assert not spells.click
    assert spells.tip.warning == "It costs 3 Power, and you have 2."


def test_a_loaded_game_still_marks_the_card_drawn(screen):
    driver = screen(guardian(FULL_HAND, 4, TOP))
    driver.click(DRAW)
    assert Driver.at(driver.session).playback.drawn == UNICORN


def test_ending_a_turn_after_a_play_takes_one_click(screen):
    driver = screen(guardian('"wolf", "found_sword"'))
    driver.click("hand:wolf#1", "space:main/crags", "option:pass")
    assert driver.playback.view.state.round == 2
