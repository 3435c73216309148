"""The odds are in the window before the click that rolls."""

import pytest

from game.rules.events import Rolled
from game.ui.canvas import Canvas
from tests.ui.endings.positions import meeting
from tests.ui.positions import RIVAL


@pytest.fixture
def written(monkeypatch):
    """All that a frame says."""
    lines, inscribe = [], Canvas.inscribe
    monkeypatch.setattr(Canvas, "inscribe", lambda *a: (lines.append(a[1]), inscribe(*a)))

    def read(driver):
        lines.clear()
        driver.draw()
        return " ".join(lines)

    return read


def at(space, more="", begin="encounter", top=""):
    hero = f'[[seats]]\ncharacter = "thief"\nat = "main/{space}"\ngained_strength = 6\n{more}'
    return f'begin = "{begin}"\n{top}\n{hero}\n{RIVAL}'


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (at("crypt"), ["Pass 38%", "Strength 9 (Thief 3, Gained +6)", "be over by", "9%"]),
        (at("dice_with_death"), ["Win 44%, stand-off 12%, lose 44%"]),
        (at("werewolf_den"), ["Win 66%", "Strength is the roll of 2 dice"]),
        (at("plains_1", 'statuses = ["enslaved"]', "move"), ["Break free 50%"]),
        (at("crown_of_command"), ["1–3", "4–6", "50%"]),
    ],
)
def test_a_roll_that_waits_for_a_click_shows_its_chances(screen, written, position, said):
    driver = screen(position)
    words = written(driver)
    assert driver.playback.pause
    assert not any(isinstance(event, Rolled) for event in driver.session.journal)
    assert [each for each in said if each not in words] == []


def test_a_test_that_a_table_leads_to_waits_for_a_click_of_its_own(screen, written):
    driver = screen(meeting("dragon_king", [5], "gained_craft = 5", at="main/crown_of_command"))
    while "needing" not in (driver.playback.pause.prompt if driver.playback.pause else ""):
        driver.click("go_on" if driver.playback.pause else "option:pass")
    assert "Pass 58%" in written(driver)


def test_a_small_button_shows_its_chance(screen, written):
    top = 'options = ["rerolls=2"]\ndice = [6, 6, 6]'
    driver = screen(at("crypt", top=top))
    driver.click("go_on")
    assert "pass 38% · 2 left" in written(driver)


def test_an_aid_gives_its_chance_on_its_button(screen, written):
    dragon = 'board."main/plains_1" = ["dragon"]\nanswers = ["explore"]'
    driver = screen(at("plains_1", 'followers = ["mercenary"]', top=dragon))
    assert "win 97%" in written(driver)


def test_chancing_a_watch_draw_gives_the_chance_of_the_law(screen, written):
    crime = 'statuses = ["lawbreaker"]\nfollowers = ["urchins"]'
    position = 'sets = ["base", "city"]\n' + at("surgery", crime, "end")
    driver = screen(position.replace("main/surgery", "city/surgery"))
    assert "meet the Law 17%" in written(driver)
