"""Setting up with every set, and the abilities of the further Characters on screen."""

import pygame

from game.rules.events import Outcome
from game.rules.flow import Question
from game.rules.odds import Odds
from game.rules.terms import Stat
from game.session.settings import Speed
from game.ui.table.bout import Bout, Corner
from tests.ui.driver import Driver, all_content
from tests.ui.positions import with_all


def shown(driver: Driver) -> list[str]:
    return [name.partition(":")[2] for name in driver.names if name.startswith("character:")]


def test_the_picker_searches_and_filters():
    driver = Driver(content=all_content())
    characters = all_content().catalogue.characters
    driver.click("new", "pick:0", "filter:evil", "filter:craft")
    evil = [characters[name] for name in shown(driver)]
    assert evil
    assert all(one.alignment == "evil" and one.craft >= one.strength for one in evil)
    driver.click("filter:evil", "filter:craft")
    driver.send(pygame.TEXTINPUT, text="SAMUx")
    driver.draw()
    assert not shown(driver)
    driver.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    driver.draw()
    driver.click("character:samurai")
    assert driver.stage.top.places[0].character == "samurai"
    assert not driver.shortened


def test_an_option_outlasts_the_switching_of_another_set():
    driver = Driver(content=all_content())
    driver.click("new", "house_rules", "switch:entrances_per_region", "close", "set:heroes")
    assert driver.stage.content.options == ("entrances_per_region", "treasure_deck")
    driver.click("set:lair", "house_rules")
    assert not {"switch:entrances_per_region", "switch:treasure_deck"} & set(driver.names)


def test_a_shot_is_aimed_on_the_board(screen):
    top = 'dice = [1, 6]\nboard."main/fields_1" = ["ogre", "wolf"]'
    driver = screen(with_all("archaeologist", "main/plains_1", top=top))
    driver.click("option:use:shoot")
    question = driver.table.question
    assert driver.playback.decision.question is Question.SHOT
    assert all(question.note(option).startswith("hit ") for option in question.offered())
    driver.click(next(name for name in driver.names if name.startswith("card:main/fields_1:wolf")))
    assert driver.scene == "Fight"
    assert driver.playback.bout.shot
    assert driver.playback.bout.corners[1].name == "Wolf"
    driver.click("go_on")
    assert any(line.text.startswith("misses the Wolf") for line in driver.playback.chronicle.lines)
    assert not driver.shortened


def test_the_verdict_is_the_outcome_and_not_the_scores():
    ours, theirs = (Corner(None, name, "", [], (), 0) for name in ("Monk", "Giant"))
    bout = Bout(Stat.STRENGTH, (ours, theirs), Odds(1, 0, 0), scores=(8, 12), outcome=Outcome.WON)
    assert bout.verdict == "Won by the Monk"
    assert bout.upset


def test_taming_shows_its_chance(screen):
    top = 'board."main/plains_1" = ["goblin"]'
    driver = screen(with_all("orc", "main/plains_1", top=top, begin="encounter"))
    assert "tame 67%" in map(driver.table.question.note, driver.playback.decision.options)


def test_a_shifted_die_is_shown_as_it_stands(screen):
    top = 'dice = [3, 1]\nboard."lair/old_mine" = ["bugbear"]'
    driver = screen(with_all("dwarf", "lair/old_mine", top=top, begin="encounter"))
    playback = driver.playback
    driver.click("go_on")
    driver.choose(next(option for option in playback.decision.options if option.action))
    playback.answer("shift:4")
    playback.settings.speed = Speed.NORMAL
    driver.until(lambda: playback.motion)
    assert playback.bout.corners[0].dice == (4,)
    driver.until(lambda: playback.bout.scores)
    assert playback.bout.corners[0].dice == (4,)


def test_a_foreseen_card_shows_to_its_seat_alone(screen):
    top = 'top.adventure = ["giant"]'
    seer = screen(with_all("philosopher", "main/plains_1", top=top))
    assert "Giant (on top)" in seer.spot("deck:adventure").tip.text
    rival = '[[seats]]\ncharacter = "philosopher"\nplayer = "normal"'
    other = screen(with_all("warrior", "main/plains_1", rival, top))
    assert "Giant" not in other.spot("deck:adventure").tip.text


def test_the_bottom_button_takes_a_lone_card(screen):
    top = 'board."main/plains_1" = ["found_sword"]'
    driver = screen(with_all("warrior", "main/plains_1", top=top, begin="encounter"))
    driver.press((1090, 505))
    driver.settle()
    assert driver.playback.view.me.objects
