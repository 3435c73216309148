"""Each ending, played by mouse."""

import pytest

from game.rules.flow import Question
from game.session.settings import Speed
from game.ui.endings.prospects import prospect
from game.ui.table.motions.endings import Engulfing, Outpouring, Unveiling, Wounding
from tests.ui.book.reading import section
from tests.ui.endings import positions as at
from tests.ui.endings.positions import CROWN, ON, PLAIN, meeting, table


def told(driver):
    return [str(line) for line in driver.playback.chronicle.lines]


def tip(driver, name):
    found = driver.spot(name).tip
    return found() if callable(found) else found


def to_the_end(driver):
    for _ in range(40):
        if driver.scene == "Victory":
            return driver.stage.top.story
        driver.play_on()
    raise AssertionError("nobody has won")


def test_the_demon_lord_shows_his_lives_and_the_odds_and_heals_when_fled(screen):
    driver = screen(at.DEMON)
    driver.click(*ON)
    playback = driver.playback
    assert driver.scene == "Crown"
    assert prospect(playback.view, playback.audience).endswith("4 Lives before dying: 50%.")
    driver.click("go_on")
    assert playback.audience.left == 3
    assert "The Thief leaves the Demon Lord with 3 Lives." in told(driver)
    stay = next(option for option in playback.decision.options if option.key == "stay")
    assert driver.table.question.note(stay) == "win in the end 66%"
    driver.click("crown:flee")
    assert (driver.scene, playback.view.me.space) == ("Table", PLAIN)


def test_the_demon_lord_is_slain(screen):
    driver = screen(meeting("demon_lord", [6, 1] * 4, "gained_craft = 9"))
    driver.click(*ON, "go_on", *["crown:stay", "go_on"] * 3)
    assert driver.stage.top.story == "After 1 round, the Thief has slain the Demon Lord."


@pytest.mark.parametrize(
    ("dice", "hero", "deed"),
    [
        ([6], "", "rolls a 6 before the Dragon King, and takes the Crown"),
        ([5, 1, 1], "", "passes the test of the Dragon King, and takes the Crown"),
        ([3], "gained_strength = 20\ngained_craft = 20", "has slain the Dragon King"),
        ([4], "", "is left alone, for the last rival has fallen to the Dragon King"),
    ],
)
def test_each_way_past_the_dragon_king_is_told(screen, dice, hero, deed):
    driver = screen(meeting("dragon_king", dice, hero, rival="lives = 1"))
    driver.click(*ON)
    assert to_the_end(driver) == f"After 1 round, the Thief {deed}."


def test_the_kings_guard_gives_way_to_his_table_again(screen):
    driver = screen(meeting("dragon_king", [2, *[6, 1] * 3, 1], "gained_strength = 9"))
    driver.click(*ON, "go_on")
    seen = []
    while driver.scene == "Crown":
        seen.append((driver.playback.audience.picture, driver.playback.audience.left))
        driver.click("go_on")
    assert seen[:3] == [("printed:royal_dragons", left) for left in (3, 2, 1)]
    assert seen[3:] == [("ending:dragon_king", 0)]
    assert driver.playback.view.me.space == PLAIN


def test_a_person_whom_the_king_sends_for_fights_him_in_his_hall(screen):
    driver = screen(meeting("dragon_king", [4], rivals=1, player="person"))
    driver.click("ready", *ON, "go_on")
    assert (driver.scene, driver.playback.audience.seat) == ("Crown", 1)
    assert driver.playback.audience.left == 5


def test_a_card_of_the_box_is_loosed_by_two_clicks(screen):
    driver = screen(at.BOX)
    driver.click(*ON, "go_on")
    assert sum(name.startswith("box:") for name in driver.names) == 12
    assert not driver.spot("rival:1").click
    driver.click("box:dragon#2", "box:dragon#2")
    assert not driver.spot("rival:1").click
    driver.click("box:dragon#2", "rival:1")
    assert "The Thief plays the Dragon on the Troll." in told(driver)
    assert (driver.scene, len(driver.playback.view.state.box)) == ("Crown", 11)
    driver.click("option:pass")
    assert not driver.playback.view.state.box


def test_a_spell_of_the_box_is_cast_on_a_rival_or_by_its_button(screen):
    top = 'top.spell = ["random", "divination"]'
    driver = screen(
        meeting(
            "pandoras_box", [2, 1, 5], top=top, rivals=1, rival='spells = ["hex"]\ngained_craft = 2'
        )
    )
    driver.click(*ON, "go_on", "box:random#1", "rival:1")
    assert "The Thief casts Random on the Troll." in told(driver)
    while not driver.playback.decision:
        driver.click("go_on")
    driver.click("box:divination#1", "box:use")
    assert "The Thief casts Divination." in told(driver)


def test_the_belts_wearer_clicks_a_rival_and_sees_the_duel_out(screen):
    driver = screen(at.WEARER)
    driver.click("option:pass")
    assert driver.playback.decision.question is Question.QUARRY
    driver.click("rival:2")
    assert (driver.scene, driver.playback.audience.rival) == ("Crown", 2)
    driver.click("go_on")
    assert driver.playback.view.state.seats[2].out
    assert driver.playback.audience.rival_shape == "character:wizard"


def test_the_belt_wins_with_the_last_duel(screen):
    driver = screen(meeting("belt_of_hercules", rivals=1, rival="lives = 1"))
    driver.click(*ON)
    assert to_the_end(driver).endswith("wears the Belt of Hercules, and no rival is left to duel.")


def test_the_void_stays_in_sight_once_it_has_fed(screen):
    driver = screen(meeting("black_void", [1], player="person"))
    driver.click("ready", *ON, "go_on")
    assert "The Thief is destroyed by the Black Void, and is out of the game." in told(driver)
    assert "Another ending is laid face down." in told(driver)
    driver.click("ready")
    assert tip(driver, "goal").title == "Hidden ending"


@pytest.mark.parametrize(
    ("position", "kind"),
    [
        (meeting("hidden"), Unveiling),
        (meeting("black_void", [1]), Engulfing),
        (at.DEMON, Wounding),
        (at.BOX, Outpouring),
    ],
    ids=["hidden", "void", "demon", "box"],
)
def test_each_set_piece_is_played_in_the_crowns_scene(screen, position, kind):
    driver = screen(position, pace=Speed.FAST)
    playback = driver.playback
    driver.click(ON[0])
    driver.press(driver.pixel(ON[1]))
    driver.until(lambda: playback.pause or isinstance(playback.motion, kind))
    if playback.pause:
        driver.settle()
        driver.press(driver.pixel("go_on"))
        driver.until(lambda: isinstance(playback.motion, kind))
    assert driver.scene == "Crown"
    assert not driver.shortened


def test_the_ending_is_explained_wherever_the_crown_is(screen):
    driver = screen(table("ending=demon_lord"))
    assert f"card:{CROWN}:ending:demon_lord" in driver.names
    for name in ("goal", f"space:{CROWN}"):
        assert "Demon Lord's 4 Lives" in tip(driver, name).text
        assert "Command Spell" not in tip(driver, name).text
    driver.click("rules")
    assert "Demon Lord's 4 Lives" in section(driver, "The goal")


def test_a_hidden_ending_is_named_once_it_is_turned_up(screen):
    driver = screen(meeting("hidden"))
    assert tip(driver, "goal").title == "Hidden ending"
    driver.click(*ON)
    name = driver.playback.view.ending.name
    assert f"The ending is turned up: {name}." in told(driver)
    assert tip(driver, "goal").title == name != "Hidden ending"


def test_sudden_death_promises_no_command_spell_and_no_final_death(screen):
    driver = screen(table("sudden_death"))
    assert "Command Spell" not in tip(driver, f"space:{CROWN}").text
    driver.click(*ON)
    assert driver.stage.top.story == "After 1 round, the Thief is the first to reach the Crown."
    assert "The Thief reaches the Crown of Command." in told(driver)


def test_a_mortal_waits_before_a_shut_valley(screen):
    position = table("ending=demon_lord", at="main/pits", rivals=1, rival=f'at = "{CROWN}"')
    driver = screen(position)
    driver.click("option:pass")
    assert not driver.spot(f"option:{at.VALLEY}").click
    assert "The way is shut" in tip(driver, f"option:{at.VALLEY}").warning
    driver.click("option:pass")
    assert driver.playback.view.me.space == "main/pits"
