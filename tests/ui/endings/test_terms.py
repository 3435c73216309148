"""Settling the length, the ending and the house rules at set-up."""

import pytest

from game.content.lengths import read_lengths
from game.content.problems import BadFile
from game.ui.endings.terms_row import summary
from tests.ui.driver import Driver
from tests.ui.endings.test_endings import tip

ROW = '[[length]]\npreset = "evening"\nmortals = 4\nrounds = 41\ngames = 200\n'


@pytest.fixture
def driver():
    driver = Driver()
    driver.click("new")
    return driver


def test_the_length_and_the_ending_reach_the_game(driver):
    driver.click("ending", "rule:ending:demon_lord", "rule:preset:evening", "start")
    options = driver.session.content.catalogue.options
    assert (options["ending"], options["trophy_price"]) == ("demon_lord", "5")


def test_a_preset_resets_the_rest_and_the_summary_names_only_what_differs(driver):
    agreement = driver.stage.top.agreement
    driver.click("rule:preset:evening", "house_rules", "rule:rerolls:5", "close")
    assert summary(agreement) == "Evening, but Rerolls: 5"
    driver.click("rule:preset:quick")
    assert summary(agreement) == "Quick rules"
    driver.click("rule:preset:classic")
    assert agreement.entries == ()


def test_an_ending_and_sudden_death_switch_each_other_off(driver):
    agreement = driver.stage.top.agreement
    driver.click("rule:preset:quick")
    assert tip(driver, "ending").title == "Sudden death"
    driver.click("ending", "rule:ending:crown_of_command")
    assert agreement.values["sudden_death"] == "off"
    driver.click("ending", "rule:ending:hidden", "house_rules", "switch:sudden_death", "close")
    assert driver.stage.content.catalogue.switched_on("sudden_death")
    assert agreement.values["ending"] == "crown_of_command"


def test_nothing_is_loaded_while_the_rules_are_being_changed(driver):
    content = driver.stage.content
    driver.click(
        "rule:preset:quick", "house_rules", "rule:death:permanent", "switch:oversize_limit"
    )
    assert driver.stage.content is content
    driver.click("close")
    assert "death=permanent" in driver.stage.content.options


def test_a_length_is_shown_only_for_the_table_at_which_it_was_measured(driver, tmp_path):
    (path := tmp_path / "lengths.toml").write_text(ROW)
    driver.stage.top.lengths = read_lengths(path)
    driver.draw()
    assert "41 rounds" in tip(driver, "rule:preset:evening").text
    assert "rounds" not in tip(driver, "rule:preset:quick").text
    driver.click("add")
    assert "rounds" not in tip(driver, "rule:preset:evening").text


def test_a_bad_length_names_its_file(tmp_path):
    (path := tmp_path / "lengths.toml").write_text(ROW.replace("41", "0"))
    with pytest.raises(BadFile, match=r"lengths\.toml.*rounds"):
        read_lengths(path)
