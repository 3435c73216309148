"""The City by mouse: its Law, its shops and its card table."""

import pytest

from game.rules.flow import Question, Verb
from game.session.settings import Speed
from game.ui.canvas import Canvas
from tests.ui.driver import LARGE, SMALL, city_content
from tests.ui.positions import CITY_LIFE, in_city
from tests.ui.test_whole_game import check_buttons

CAREER = """sets = ["base", "city"]
dice = [3, 3, 1, 6, 2, 6]
[[seats]]
character = "troll"
at = "main/city"
gold = 6
statuses = ["warrant"]
[[seats]]
character = "elf"
player = "normal"
missed_turns = 9
"""


@pytest.fixture
def written(monkeypatch):
    """Gives all the words of one frame."""
    lines, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda own, words, *a, **k: lines.append(words) or text(own, words, *a, **k)
    )

    def read(driver):
        lines.clear()
        driver.draw()
        return " ".join(lines)

    return read


def until_asked(driver, name):
    """Roll and pass, until that button or lit space appears."""
    for _ in range(12):
        if name in driver.names and driver.spot(name).click:
            return driver.click(name)
        driver.click("go_on" if driver.playback.pause else "option:pass")
    raise AssertionError(f"{name} never came")


def test_a_loan_an_arrest_and_an_office(screen, written):
    driver = screen(CAREER, pace=Speed.FAST)
    for name in ("option:city/bank", "option:choose:loan", "space:main/city"):
        until_asked(driver, name)
    assert driver.scene == "Fight"
    assert "Lose, and you go to the Donjon. No Life is at stake." in written(driver)
    for name in ("option:choose:bribery", "space:city/royal_castle", "option:choose:apply"):
        until_asked(driver, name)
    until_asked(driver, "option:choose:accept")
    until_asked(driver, "option:use:repay")
    assert [lasting.status for lasting in driver.playback.view.me.statuses] == ["sheriff"]
    told = [line.text for line in driver.playback.chronicle.lines]
    assert {"is marched to the Donjon.", "is no longer wanted.", "becomes Sheriff."} <= set(told)
    assert driver.playback.view.me.lives == 4
    assert not driver.shortened


@pytest.mark.parametrize(
    ("seat", "button", "full"),
    [
        ('statuses = ["warrant"]', "Arrest: win 14%", "will stop you on the Town Square"),
        ('statuses = ["loan"]', "You owe the Bank 4 Gold", "you will be made a Toad"),
    ],
)
def test_leaving_wanted_or_in_debt_is_said_beforehand(screen, written, seat, button, full):
    driver = screen(in_city("city/town_square", seat, "dice = [1]", "move"))
    driver.click("go_on")
    words = written(driver)
    assert words.count(button) >= 2
    assert full in words


def test_the_toll_is_said_before_the_move(screen, written):
    driver = screen(in_city("city/mint_street", "gold = 2", "dice = [1]", "move"))
    driver.click("go_on")
    assert "the toll is 1 Gold" in written(driver)


def test_a_crime_is_named_on_its_button_with_the_odds(screen, written):
    driver = screen(in_city("city/moon_lane", top='board."city/moon_lane" = ["rich_merchant"]'))
    assert "Theft, a crime · win 58%" in written(driver)


def test_a_spell_that_is_a_crime_says_so_on_its_chip(screen, written):
    driver = screen(in_city("city/moon_lane", 'spells = ["hex"]', begin="start"))
    assert "(Sorcery, a crime)" in written(driver)


def test_a_horse_changes_the_distance_in_the_prompt(screen, written):
    driver = screen(in_city("city/moon_lane", 'objects = ["horse"]', "dice = [2]", "move"))
    for name in ("option:use:horse", "option:move:5"):
        until_asked(driver, name)
    assert driver.playback.decision.question is Question.MOVE
    assert "move 5" in written(driver).lower()


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_what_is_in_force_shows_on_the_seats_and_the_board(screen, size):
    driver = screen(CITY_LIFE, size)
    tips = [spot.tip for spot in driver.canvas.spots if ":condition:" in spot.name]
    said = " ".join(f"{tip.title} {tip.text}" for tip in tips)
    for words in ("Sheriff", "Loan", "Souls 2", "Warrant", "Sentence: ", "Tethered", "Boarded"):
        assert words in said
    for card, space in (("warhorse#1", "anvil_street"), ("mule#1", "stables")):
        assert driver.spot(f"space:city/{space}").rect.contains(driver.spot(f"waiting:{card}").rect)
    assert not driver.shortened


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_every_location_is_laid_out_whole(screen, size):
    seat = 'gold = 3\nobjects = ["sword", "broken_sword", "wand", "horse"]\nstowed = ["mule"]'
    for space in city_content().catalogue.spaces.values():
        if space.board == "city" and "location" in space.kind.tags and not space.kind.sealed:
            driver = screen(in_city(space.id, seat, "dice = [4]"), size)
            if driver.playback.pause and space.kind.on_visit:
                driver.click("go_on")
            if driver.playback.decision and size == SMALL:
                check_buttons(driver)
            assert not driver.shortened, space.id


def test_the_armoury_sells_buys_and_repairs_on_one_page(screen):
    driver = screen(in_city("city/armoury", 'gold = 4\nobjects = ["sword", "broken_sword"]'))
    decision = driver.playback.decision
    wares = [o for o in decision.options + decision.barred if o.verb is Verb.BUY]
    assert len(wares) == 8
    assert all(driver.pixel(f"option:{ware.key}") for ware in wares)
    assert "wares:down" not in driver.names
    driver.click("option:sell:sword#1", "option:choose:repair_sword", "option:buy:shield")
    assert driver.playback.view.me.objects == ["broadsword#1", "shield#1"]


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_snakebite_takes_one_click_a_card(screen, written, size):
    # The 6s are rolled again, since fewer cards than that are left.
    driver = screen(in_city("city/six_fates_inn", "gold = 4", "dice = [2, 6, 6, 3, 6, 2, 1]"), size)
    driver.click("option:choose:snakebite", "option:stake:2", "snakebite:4", "snakebite:1")
    assert driver.scene == "Snakebite"
    assert "the Snake: 25%" in written(driver)
    assert not driver.spot("snakebite:4").click
    driver.click("snakebite:0")
    assert driver.playback.attention.hand.turned == [4, 1, 0]
    driver.click("option:stop")
    assert driver.playback.view.me.gold == 6
    driver.click("option:stake:5", "snakebite:2")
    assert "The Snake! You lose your 5 Gold." in written(driver)
    driver.click("option:pass")
    assert driver.scene == "Table"
    assert not driver.shortened
