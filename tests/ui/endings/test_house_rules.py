"""The house rules at the table, by mouse."""

import pytest

from game.rules.flow import Question
from game.ui.endings.prospects import legacy
from tests.ui.book.reading import section
from tests.ui.endings import positions as at
from tests.ui.endings.positions import new_game, table
from tests.ui.endings.test_endings import tip, told


def test_each_person_in_turn_clicks_one_of_three_whole_cards():
    driver, picked = new_game("character_choice=three", people=2), {}
    for _ in range(2):
        driver.click("ready")
        cards = [name for name in driver.names if name.startswith("whole:")]
        assert (driver.scene, len(cards)) == ("Casting", 3)
        picked[driver.playback.decision.seat] = cards[1].removeprefix("whole:play:")
        driver.click(cards[1])
    seats = driver.playback.view.state.seats
    assert picked == {0: seats[0].mortal.character, 1: seats[1].mortal.character}


def test_any_character_can_be_picked():
    driver = new_game("character_choice=free")
    driver.hover("option:play:wizard")
    assert "whole:play:wizard" in driver.names
    driver.click("option:play:wizard")
    assert driver.playback.view.me.character == "wizard"


def test_a_head_start_says_what_it_makes_and_is_no_turn():
    driver = new_game("character_choice=free", "starting_bonus=5")
    driver.click("option:play:wizard")
    option = next(o for o in driver.playback.decision.options if o.amount == 2)
    assert driver.table.question.note(option) == "Strength 4, Craft 8"
    driver.choose(option)
    assert "The Wizard gains 3 Craft (head start)." in told(driver)
    assert driver.playback.view.state.round == 1


def test_a_reroll_is_counted_on_the_panel_and_its_button(screen):
    driver = screen(table("rerolls=2", top="dice = [1, 4]", at="main/fields_1"))
    driver.click("option:pass")
    option = next(o for o in driver.playback.decision.options if "reroll" in o.key)
    assert driver.table.question.note(option) == "2 left"
    driver.choose(option)
    assert driver.playback.attention.rolled == (4,)
    assert tip(driver, "hero:rerolls").title == "Rerolls: 1 of 2 left"


def test_trophies_are_counted_at_the_true_price_and_by_their_own_stat(screen):
    spirits = 'trophies = ["ghost", "spectre", "wraith", "wolf"]'
    driver = screen(table("trophy_price=5 craft_trophies", spirits))
    assert "Every 5 points of a Spirit's Craft" in tip(driver, "hero:trophies").text
    driver.click("option:cash:craft")
    ghost = next(o for o in driver.playback.decision.options if o.card == "ghost#1")
    assert driver.table.question.note(ghost) == "4 points"


def test_an_inheritance_is_told_before_and_after_the_heir_is_picked(screen):
    driver = screen(at.HEIR)
    while not (
        driver.playback.decision and driver.playback.decision.question is Question.CHARACTER
    ):
        option = driver.playback.decision and driver.playback.decision.seat == 0
        driver.click(
            "option:pass"
        ) if option and "option:pass" in driver.names else driver.play_on()
    assert "The Thief dies, and leaves an heir." in told(driver)
    assert legacy(driver.playback.view, 0) == "2 Strength, 5 Gold, 1 Object and 2 trophies"
    driver.play_on()
    driver.play_on()
    assert any(line.endswith(" inherits the Talisman.") for line in told(driver))


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ("death=restart", "once anyone has reached the Crown", "inherits"),
        ("death=permanent", "out of the game for good", "start again"),
        ("preset=quick", "inherits", "for good"),
    ],
)
def test_the_rules_page_says_what_a_death_means(screen, options, said, unsaid):
    driver = screen(table(options))
    driver.click("rules")
    death = section(driver, "Death")
    assert said in death
    assert unsaid not in death
