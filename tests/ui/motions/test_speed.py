"""How long play takes on the virtual clock, and skipping it."""

from statistics import median

import pygame
import pytest

from game.rules import events as e
from game.session.session import Place, Session
from game.session.settings import Settings, Speed
from game.ui.table.motion import Tumble
from game.ui.table.motions.fights import Blow
from game.ui.table.playback import Playback
from tests.ui.driver import base_content
from tests.ui.positions import AT_A_MOVE, DRAGON, FIGHT

FRAME = 1 / 60


def computers(**settings):
    session = Session.start(base_content(), [Place(str(n), "normal") for n in range(4)], 1)
    return Playback(session, Settings(**settings))


def plain_turn(playback):
    """The median seconds of a turn with a move, at most one card, and no fight or Spell."""
    turns = [(0, [])]
    while playback.session.round < 12:
        playback.update(FRAME)
        for event in playback.shown:
            if isinstance(event, e.TurnBegan):
                turns.append((0, []))
            turns[-1][1].append(type(event))
        playback.shown.clear()
        turns[-1] = turns[-1][0] + FRAME, turns[-1][1]
    return median(
        seconds
        for seconds, kinds in turns
        if e.Moved in kinds
        and kinds.count(e.Drew) < 2
        and not {e.FightBegan, e.SpellCast} & {*kinds}
    )


@pytest.mark.parametrize(
    ("speed", "least", "most"),
    [(Speed.NORMAL, 1.6, 2.4), (Speed.FAST, 0.6, 1.1), (Speed.INSTANT, 0, 0.1)],
)
def test_a_plain_computer_turn_takes_its_own_setting(speed, least, most):
    assert least < plain_turn(computers(speed=Speed.FAST, computer_speed=speed)) < most


def test_a_frame_holds_only_a_few_steps_and_ends_with_any_that_took_thought(monkeypatch):
    playback, thought = computers(computer_speed=Speed.INSTANT), []
    session, step = playback.session, playback.session.step

    def noted():
        answered, taken = len(session.answers), step()
        thought.append(len(session.answers) > answered)
        return taken

    monkeypatch.setattr(session, "step", noted)
    while len(session.answers) < 100:
        thought.clear()
        playback.update(FRAME)
        assert len(thought) <= 8
        assert not any(thought[:-1])


def test_a_fight_between_computers_stays_on_the_board_until_its_blow():
    playback = computers()
    while not (playback.motion and playback.motion.bout):
        playback.update(1)
    while not isinstance(playback.motion, Blow):
        assert playback.motion.bout
        playback.update(FRAME)
    assert playback.motion.bout


@pytest.mark.parametrize("scenario", [AT_A_MOVE, FIGHT, DRAGON], ids=["table", "fight", "den"])
@pytest.mark.parametrize("way", ["board", "card", "space bar"])
def test_a_click_or_the_space_bar_skips(screen, scenario, way):
    driver = screen(scenario, pace=Speed.NORMAL)
    while scenario is DRAGON and driver.scene != "Den":
        driver.play_on()
    while not driver.playback.pause:
        driver.play_on()
    driver.press(driver.pixel("go_on"))
    driver.until(lambda: isinstance(driver.playback.motion, Tumble))
    scene = driver.scene
    if way == "space bar":
        driver.send(pygame.KEYDOWN, key=pygame.K_SPACE)
    else:
        driver.press((560, 380) if way == "board" else driver.pixel("focus"))
    assert (driver.playback.motion, driver.scene) == (None, scene)


def test_a_click_between_two_animations_opens_nothing(screen):
    driver = screen(AT_A_MOVE, pace=Speed.NORMAL)
    driver.press(driver.pixel("go_on"))
    driver.until(lambda: driver.playback.motion)
    driver.playback.hurry()
    driver.draw()
    driver.press(driver.pixel("space:main/chapel"))
    assert driver.scene == "Table"
