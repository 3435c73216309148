"""A Spot that can be dragged is told of each move and of the drop, and is clicked on release."""

import pygame
import pytest
from pygame import FRect

from game.ui.scene import Scene
from game.ui.spots import Spot
from tests.ui.driver import LARGE, Driver

CARD, SLOT = (75, 75), (525, 75)


class Bench(Scene):
    def __init__(self, stage):
        super().__init__(stage)
        self.clicks, self.drags = [], []

    def draw(self, canvas):
        canvas.spot(Spot("slot", FRect(300, 0, 100, 100), lambda: self.clicks.append("slot")))
        card = Spot("card", FRect(0, 0, 100, 100), lambda: self.clicks.append("card"))
        card.drag = self.drags.append
        canvas.spot(card)


@pytest.fixture
def driver():
    driver = Driver(LARGE)
    driver.stage.show(Bench(driver.stage))
    driver.draw()
    return driver


def test_a_drag_tells_of_each_move_and_of_the_spot_it_is_dropped_on(driver):
    driver.drag(CARD, (225, 75), SLOT)
    scene = driver.stage.top
    first, *_, last = scene.drags
    assert (first.at, first.step, first.over, first.dropped) == ((150, 50), (100, 0), None, False)
    assert (last.name, last.start, last.over.name) == ("card", (50, 50), "slot")
    assert [drag.dropped for drag in scene.drags].count(True) == 1
    assert not scene.clicks
    assert not driver.stage.dragging


def test_a_click_waits_for_the_release_and_forgives_a_slip(driver):
    driver.drag(CARD, (79, 77), drop=False)
    assert not driver.stage.top.clicks
    driver.send(pygame.MOUSEBUTTONUP, pos=(79, 77), button=pygame.BUTTON_LEFT)
    assert (driver.stage.top.clicks, driver.stage.top.drags) == (["card"], [])


def test_a_drag_that_comes_back_is_no_click(driver):
    driver.drag(CARD, SLOT, CARD)
    assert not driver.stage.top.clicks


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (pygame.KEYDOWN, {"key": pygame.K_ESCAPE}),
        (pygame.WINDOWFOCUSLOST, {}),
        (pygame.MOUSEBUTTONDOWN, {"pos": SLOT, "button": pygame.BUTTON_RIGHT}),
    ],
)
def test_a_drag_that_is_called_off_drops_on_nothing(driver, kind, fields):
    driver.drag(CARD, SLOT, drop=False)
    assert driver.stage.dragging.over.name == "slot"
    driver.send(kind, **fields)
    driver.send(pygame.MOUSEBUTTONUP, pos=SLOT, button=pygame.BUTTON_LEFT)
    scene = driver.stage.top
    assert [drag.over for drag in scene.drags if drag.dropped] == [None]
    assert not scene.clicks
