"""Games played by synthetic mouse events alone."""

from random import Random

import pytest

from game.session.saves import latest_save
from game.session.session import PERSON, Place, Session
from game.ui.canvas import Tip
from tests.ui.driver import Driver, base_content, city_content
from tests.ui.positions import CROWDED, SHOP

MOST_CLICKS = 4000


def test_two_clicks_start_a_game():
    driver = Driver()
    driver.click("new", "start")
    assert driver.session.players.count(PERSON) == 1
    assert len(driver.session.players) > 1
    assert driver.playback.waiting


def test_a_game_goes_from_the_title_to_victory_and_back():
    driver = Driver(seed=3)
    driver.click("new", "remove:3", "remove:2", "random:1", "pick:0", "character:troll", "start")
    driver.click("menu", "pace:instant", "resume")
    for _ in range(MOST_CLICKS):
        if driver.scene == "Victory":
            break
        driver.play_on()
    assert driver.scene == "Victory"
    assert driver.session.view(None).state.winners
    assert not driver.shortened
    driver.click("look")
    assert driver.scene == "Table"
    driver.click("menu", "leave")
    assert driver.scene == "Title"
    assert latest_save() is None


def _tip(driver: Driver, name: str) -> Tip:
    tip = driver.spot(name).tip
    assert tip
    return tip() if callable(tip) else tip


def _survey(driver: Driver, reasons: dict[str, str]) -> set[str]:
    """The buttons that can be clicked, on any page. Greyed ones add their reasons."""
    live = set()

    def look() -> None:
        for name in driver.names:
            if name.startswith(("option:", "group:")) and driver.pixel(name):
                if driver.spot(name).click:
                    live.add(name)
                else:
                    reasons[name] = _tip(driver, name).warning

    look()
    for _ in driver.pages():
        look()
    return live


def check_buttons(driver: Driver) -> int:
    """Gives how many barred options there were."""
    decision, reasons = driver.playback.decision, dict[str, str]()
    assert decision
    live = _survey(driver, reasons)
    for group in sorted(name for name in live if name.startswith("group:")):
        driver.click(group)
        live |= _survey(driver, reasons)
        driver.click("back")
    assert {name for name in live if name.startswith("option:")} == {
        f"option:{option.key}" for option in decision.options
    }
    for option in decision.barred:
        if f"option:{option.key}" in reasons:
            assert option.barred in reasons[f"option:{option.key}"]
        else:
            assert reasons[f"group:{option.group}"]
    return len(decision.barred)


@pytest.mark.parametrize("content", [base_content, city_content])
def test_every_option_met_in_play_has_its_button(content):
    seed = 2
    places = [Place("Ann", PERSON, "thief"), Place("Bo", PERSON), Place("Cy", "normal")]
    driver, whim = Driver.at(Session.start(content(), places, seed)), Random(seed)
    for _ in range(220):
        if driver.scene == "Victory":
            break
        if decision := driver.playback.decision:
            check_buttons(driver)
        if decision and whim.random() < 0.3:
            driver.choose(whim.choice(decision.options))
        else:
            driver.play_on()
    assert not driver.shortened


def test_a_full_hand_has_a_button_for_every_option(screen):
    driver = screen(CROWDED)
    driver.click("ready")
    assert len(driver.playback.decision.options) > 30
    check_buttons(driver)
    assert not driver.shortened


def test_a_ware_that_cannot_be_bought_says_why(screen):
    driver = screen(SHOP)
    assert driver.scene == "Shop"
    assert check_buttons(driver)
    barred = driver.playback.decision.barred[0]
    driver.click(f"option:{barred.key}")
    assert not driver.session.answers
