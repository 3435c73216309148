"""Frames are drawn only when something has changed, and what is kept is never out of date."""

import threading

import pygame
import pytest

from game.session.session import Place, Session
from game.session.settings import Settings, Speed
from game.ui.frames import run_frame
from game.ui.scenes.table import TableScene
from game.ui.shelf import MEGABYTE, Shelf
from game.ui.table.pondering import Pondering
from tests.ui.driver import Driver, base_content
from tests.ui.positions import AT_A_MOVE, FIGHT, SHOP

IDLE_FRAMES = 300


def frame(driver):
    marks = [(spot.name, spot.rect) for spot in driver.canvas.spots], driver.canvas.anchors
    return marks, hash(driver.surface.get_buffer().raw)


def test_a_kept_frame_is_the_same_as_a_fresh_one_all_through_play(monkeypatch):
    places = [Place("Ann", "person"), Place("Bob", "normal"), Place("Cy", "normal")]
    driver = Driver.at(Session.start(base_content(), places, 3), pace=Speed.NORMAL)
    stage, afresh, drawn, kept = driver.stage, TableScene._draw_afresh, [], 0
    monkeypatch.setattr(TableScene, "_draw_afresh", lambda *a: drawn.append(afresh(*a)))
    while driver.session.round < 4:
        if driver.playback.waiting:
            with monkeypatch.context() as patch:
                patch.setattr(driver, "settle", driver.draw)
                stage.update(1)
                driver.draw()
                driver.play_on()
        stage.gallery.finish()
        driver.draw()
        drawn.clear()
        driver.wait(0.15)
        if not drawn:
            shown, kept = frame(driver), kept + 1
            driver.draw()
            assert frame(driver) == shown, driver.playback.motion
    assert kept > 40


@pytest.mark.parametrize("position", [None, AT_A_MOVE, FIGHT, SHOP])
def test_an_idle_window_draws_no_frames(screen, position):
    driver = screen(position, pace=Speed.NORMAL) if position else Driver()
    driver.settle()
    assert not any(run_frame(driver.stage, 0.05, driver.surface) for _ in range(IDLE_FRAMES))
    driver.send(pygame.WINDOWEXPOSED)
    assert run_frame(driver.stage, 0.05, driver.surface)


def test_pictures_that_a_frame_has_no_time_for_arrive_in_the_next_ones(screen, monkeypatch):
    driver = screen(AT_A_MOVE, (1300, 730))
    stage = driver.stage
    driver.press(driver.pixel("deck:purchase"))
    monkeypatch.setattr("game.ui.frames._SECONDS_TO_DRAW", 0)
    pictures = []
    while run_frame(stage, 0, driver.surface) or stage.gallery.busy:
        pictures.append(frame(driver))
    assert len({pixels for _, pixels in pictures}) > 3
    stage.gallery = type(stage.gallery)(stage.content, stage.gallery.easel)
    driver.draw()
    assert frame(driver) == pictures[-1]


def test_frames_go_on_while_a_computer_thinks_and_the_game_is_the_same(monkeypatch):
    def start():
        return Session.start(base_content(), [Place("Bob", "normal"), Place("Cy", "normal")], 3)

    session, plain, go = start(), start(), threading.Event()
    think, announced = session.computer_choice, []
    monkeypatch.setattr(session, "computer_choice", lambda asked: go.wait(60) and think(asked))
    session.on_decision = lambda _: announced.append(len(session.answers))
    playback = Pondering(session, Settings(computer_speed=Speed.INSTANT))
    playback.patience = 0.001
    while not playback.thought:
        playback.update(1)
    assert not any(playback.update(1) for _ in range(5))
    assert not session.answers
    go.set()
    while session.round < 6:
        playback.update(1)
    while len(plain.journal) < len(session.journal):
        plain.step()
    assert plain.journal == session.journal
    assert announced == list(range(len(announced)))
    assert len(announced) >= len(session.answers) > 5


def test_a_shelf_drops_what_was_used_longest_ago():
    shelf = Shelf(4 * MEGABYTE)
    for key in range(6):
        shelf.put(key, pygame.Surface((512, 512), 0, 32))
        shelf.get(0)
    assert [key for key in range(6) if shelf.get(key)] == [0, 3, 4, 5]
    assert shelf.held == 4 * MEGABYTE
