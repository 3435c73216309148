"""Nothing on the table tells of an Event before its animation has shown it."""

import pygame
import pytest

from game.rules import events as e
from game.rules.queries import shape, total
from game.session.session import Place, Session
from game.session.settings import Settings, Speed
from game.ui.table.motion import Flight
from game.ui.table.motions.counters import Tick
from game.ui.table.motions.fights import Blow
from game.ui.table.playback import Playback
from tests.ui.driver import all_content
from tests.ui.positions import AT_A_MOVE, FIGHT


def is_on_show(event, view, before):
    """Whether `view` shows what the Event did to the game that was `before` it."""
    mortal = view.mortal(getattr(event, "seat", None))
    match event:
        case e.Changed():
            was = total(before, before.mortal(event.seat), event.stat)
            return total(view, mortal, event.stat) != was
        case e.Moved():
            return mortal.space != event.start
        case e.Took():
            return event.card in mortal.objects + mortal.followers
        case e.Drew() | e.Placed():
            return event.card in view.cards_on(event.space)
        case e.Slew():
            return event.foe in mortal.trophies
        case e.Toaded():
            return shape(view, mortal) != f"character:{mortal.character}"
        case e.Died():
            return mortal is None
    return None


def test_no_result_runs_ahead_in_a_whole_game():
    """Not every game has a Toad, so further ones are played until one has."""
    places = [Place(str(n), "normal") for n in range(4)]
    games = (Playback(Session.start(all_content(), places, n), Settings()) for n in range(2, 8))
    playback, waited = next(games), set()

    def chronicle():
        return playback.chronicle.lines[: playback.told]

    wanted = {e.Changed, e.Moved, e.Took, e.Drew, e.Placed, e.Slew, e.Toaded, e.Died}
    while not wanted <= waited:
        if playback.finished:
            playback = next(games, None)
            assert playback, f"these games never had {wanted - waited}"
        session = playback.session
        before, told, count = playback.view, chronicle(), len(session.journal)
        playback.update(0)
        event, motion = session.journal[-1], playback.motion
        if motion and len(session.journal) == count + 1 and type(event) in wanted:
            playback.update(motion.seconds * motion.lands * 0.4)
            assert playback.motion is motion
            assert not is_on_show(event, playback.view, before), event
            assert chronicle() == told[: playback.told], event
            playback.hurry()
            assert playback.told == len(playback.chronicle.lines)
            if is_on_show(event, playback.view, before):
                waited.add(type(event))
        playback.hurry()


def to_the_gold(screen):
    driver = screen(AT_A_MOVE, pace=Speed.NORMAL)
    driver.click("go_on")
    driver.press(driver.pixel("space:main/fields_1"))
    return driver


def test_a_card_does_not_lie_on_its_space_while_it_flies(screen):
    driver = to_the_gold(screen)
    driver.until(lambda: isinstance(driver.playback.motion, Flight))
    assert not [name for name in driver.names if name.startswith("card:")]
    assert not driver.playback.attention.focus.startswith("bag_of_gold")
    driver.until(lambda: driver.playback.landed)
    assert driver.playback.attention.focus.startswith("bag_of_gold")


def test_a_figure_and_its_line_wait_for_the_tick(screen):
    driver = to_the_gold(screen)
    playback = driver.playback

    def reached():
        if playback.decision:
            playback.answer(playback.decision.options[0].key)
        return isinstance(playback.motion, Tick)

    def shown():
        return playback.view.me.gold, "1 Gold" in playback.chronicle.lines[playback.told - 1].text

    driver.until(reached)
    assert shown() == (1, False)
    driver.until(lambda: playback.landed)
    assert isinstance(playback.motion, Tick)
    assert shown() == (2, True)


@pytest.mark.parametrize("skipped", [False, True])
def test_a_verdict_waits_for_the_blow(screen, skipped):
    driver = screen(FIGHT, pace=Speed.NORMAL)
    playback = driver.playback
    driver.press(driver.pixel("go_on"))
    driver.until(lambda: isinstance(playback.motion, Blow))
    assert not playback.bout.verdict
    if skipped:
        driver.send(pygame.KEYDOWN, key=pygame.K_SPACE)
    else:
        driver.until(lambda: playback.landed)
    assert playback.bout.verdict == "Won by the Warrior"


@pytest.mark.parametrize("reduced", [False, True])
def test_the_reduced_motion_setting_reaches_every_animation(reduced):
    session = Session.start(all_content(), [Place(str(n), "random") for n in range(2)], 2)
    playback, calm = Playback(session, Settings(reduced_motion=reduced)), set()
    while session.round < 4:
        playback.update(0)
        if playback.motion:
            calm.add(playback.motion.calm)
        playback.hurry()
    assert calm == {reduced}
