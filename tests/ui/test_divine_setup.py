"""Seating Divinities, house rules, and the victory of several."""

import pytest

from game.content.loader import load_content
from game.content.problems import BadFile
from game.content.win_rates import read_win_rates
from game.session.session import PERSON, Place, Session
from game.ui.scenes.seating import remarks
from game.ui.scenes.victory import how_it_ended
from tests.session.playing import write_mod
from tests.table import Table, thief, troll
from tests.ui.driver import LARGE, SMALL, Driver, all_content

RATES = """rate = [
  { role = "mortal", mortals = 1, destroyers = 3, won = 4, games = 100 },
  { role = "destroyer", mortals = 1, destroyers = 3, won = 96, games = 100 },
  { role = "destroyer", mortals = 3, destroyers = 1, won = 5, games = 100 },
]"""


def said(driver):
    scene = driver.stage.top
    return remarks(driver.stage.content.catalogue, scene.rates, scene.places)


def test_each_seat_starts_in_its_role():
    driver = Driver()
    driver.click("new", "pick:0", "character:troll", "role:guardian:0", "role:destroyer:2")
    driver.click("role:undeclared:3", "start")
    assert [place.role for place in driver.session.places] == [
        *("guardian", "", "destroyer", "undeclared")
    ]


def test_start_is_barred_until_there_is_a_mortal():
    driver = Driver()
    driver.click("new", *(f"role:destroyer:{seat}" for seat in range(4)))
    assert not driver.spot("start").click
    assert said(driver)[0] == ("At least one seat must be a Mortal.", True)
    driver.click("role:mortal:2")
    assert driver.spot("start").click


def test_outlasting_is_no_way_to_win_beside_a_destroyer():
    driver = Driver()
    driver.click("new", "role:guardian:1")
    assert "or by outlasting" in said(driver)[0].text
    driver.click("role:destroyer:1")
    assert "is not enough" in said(driver)[0].text


def test_a_lone_servant_is_never_the_warrior_of_chaos():
    driver = Driver(content=all_content())
    driver.click("new", "remove:3", "remove:2", "pick:0", "character:warrior_of_chaos")
    driver.click("role:guardian:1")
    assert not driver.spot("start").click
    assert "can have no Patron" in said(driver)[0].text
    driver.click("pick:0")
    assert "warrior_of_chaos" in driver.stage.top.taken


def test_a_measured_table_shows_its_chances_and_a_hopeless_one_warns(tmp_path):
    (path := tmp_path / "odds.toml").write_text(RATES)
    driver = Driver()
    driver.click("new", "role:destroyer:1")
    driver.stage.top.rates = read_win_rates(path)
    assert [("5%" in text, grave) for text, grave in said(driver)[:2]] == [
        *((False, False), (True, False))
    ]
    driver.click("role:destroyer:2")
    assert not [text for text, _ in said(driver) if "%" in text]
    driver.click("role:destroyer:3")
    mortal, destroyer, _ = said(driver)
    assert (mortal.grave, "4%" in mortal.text) == (True, True)
    assert (destroyer.grave, "96%" in destroyer.text) == (False, True)
    assert not driver.shortened


def test_a_bad_row_of_win_rates_names_its_file(tmp_path):
    (path := tmp_path / "odds.toml").write_text(RATES.replace("96", "196"))
    with pytest.raises(BadFile, match=r"odds\.toml.*more games are won than played"):
        read_win_rates(path)


def test_a_house_rule_takes_its_value_into_the_game():
    driver = Driver(content=all_content())
    driver.click("new", "house_rules", "rule:divine_power:3", "rule:divine_power:2", "close")
    assert driver.stage.content.options == ("divine_power=2", "treasure_deck")
    driver.click("house_rules", "defaults", "rule:divine_power:2", "close", "start")
    assert driver.session.content.options == ("divine_power=2",)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_mods_many_house_rules_scroll(tmp_path, size):
    rule = '[option.rule_{0}]\nname = "Rule {0}"\ntext = "{1}"\nvalues = ["a", "b", "c", "d_e"]\n'
    mod = write_mod(tmp_path)
    rules = "".join(rule.format(n, "It does a thing. " * n) for n in range(1, 15))
    (mod / "cards" / "rules.toml").write_text(rules)
    driver = Driver(size, content=load_content(["base"], [mod]))
    driver.click("new", "house_rules", "rule:rule_14:d_e", "close")
    assert driver.stage.content.options == ("rule_14=d_e",)
    assert not driver.shortened


GUARDIAN, DESTROYER = {"role": "guardian", "servant": "troll"}, {"role": "destroyer"}
CROWNED = troll(at="main/crown_of_command")


@pytest.mark.parametrize(
    ("seats", "text"),
    [
        ([troll()], "no Character is left."),
        ([troll(), DESTROYER], "no Mortal is left, and the Destroyer wins."),
        ([troll(), DESTROYER, DESTROYER], "no Mortal is left, and the Destroyers win together."),
        ([thief(), troll()], "the Troll has outlasted every rival."),
        (
            [thief(), troll(), GUARDIAN, GUARDIAN | {"servant": "thief"}],
            "the Troll has outlasted every rival. Their Patron shares the victory.",
        ),
        (
            [thief(), CROWNED, DESTROYER],
            "the Troll wears the Crown of Command. The Destroyer is foiled.",
        ),
    ],
)
def test_how_the_game_ended(seats, text):
    game = Table(*seats).answer("resign")
    assert how_it_ended(game.engine.view(None)) == f"After 1 round, {text}"


def test_five_winners_with_long_names_fit():
    places = [Place("Mortal", PERSON)]
    places += [
        Place(f"Destroyer of Worlds the {n}th", "random", role="destroyer") for n in range(5)
    ]
    session = Session.start(all_content(), places, 1)
    while not (session.decision and session.decision.seat == 0):
        session.step()
    session.answer("resign")
    session.advance()
    driver = Driver.at(session)
    driver.shortened.clear()
    driver.draw()
    assert (driver.scene, session.engine.game.state.winners) == ("Victory", [1, 2, 3, 4, 5])
    assert not driver.shortened
