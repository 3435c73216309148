"""The wheel zooms the board about the mouse, dragging pans it, and play goes on meanwhile."""

import pygame
import pytest
from pygame import FRect

from game.session.settings import Speed
from game.ui.board.painter import paint_map
from game.ui.table.lens import ZOOMS
from tests.ui.positions import AT_A_MOVE, FIGHT


def wheel(driver, pixel, clicks):
    driver.send(pygame.MOUSEMOTION, pos=pixel)
    driver.send(pygame.MOUSEWHEEL, y=clicks)
    driver.draw()


def middle(driver, name):
    return tuple(map(round, driver.spot(name).rect.center))


def lit(driver):
    return [f"space:{option.space}" for option in driver.playback.decision.options if option.space]


def test_the_wheel_zooms_about_the_mouse_and_a_button_goes_back(screen):
    driver, name = screen(AT_A_MOVE), "space:main/temple"
    before, pixel = driver.spot(name).rect, middle(driver, name)
    assert "whole_board" not in driver.names
    wheel(driver, pixel, 2)
    assert driver.spot(name).rect.w == pytest.approx(before.w * ZOOMS[2], abs=0.1)
    assert middle(driver, name) == pytest.approx(pixel, abs=1)
    driver.click("whole_board")
    assert driver.spot(name).rect == before


def test_dragging_pans_as_far_as_the_edge_of_the_board(screen):
    driver, name = screen(AT_A_MOVE), "space:main/crown_of_command"
    x, y = middle(driver, name)
    wheel(driver, (x, y), 2)
    driver.drag((x, y), (x + 30, y), (x + 60, y - 40))
    assert middle(driver, name) == pytest.approx((x + 60, y - 40), abs=1)
    driver.drag((x, y), (x + 2000, y + 2000))
    corner = driver.spot("space:main/tavern").rect.topleft
    assert corner == pytest.approx(driver.spot("land").rect.topleft, abs=1)
    assert driver.scene == "Table"


@pytest.mark.parametrize("clicks", [0, 1])
def test_a_drag_from_a_lit_space_answers_nothing_but_a_click_does(screen, clicks):
    driver = screen(AT_A_MOVE)
    driver.click("go_on")
    decision, name = driver.playback.decision, lit(driver)[0]
    x, y = middle(driver, name)
    wheel(driver, (x, y), clicks)
    driver.drag((x, y), (x + 15, y), (x, y))
    assert driver.playback.decision is decision
    driver.settle()
    driver.click(name)
    assert f"space:{driver.playback.view.me.space}" == name


def test_a_zoomed_view_goes_to_the_lit_spaces_and_follows_the_piece(screen):
    driver = screen(AT_A_MOVE, pace=Speed.NORMAL)
    wheel(driver, middle(driver, "space:main/chapel"), 3)
    assert "piece:0" not in driver.names
    driver.click("go_on")
    assert all(map(driver.pixel, lit(driver)))
    assert driver.table.camera.lens.level < 3, "both ways round do not fit at the closest zoom"
    driver.click(lit(driver)[0])
    assert driver.table.camera.lens.level == 3
    assert driver.pixel("piece:0")


def test_a_zoomed_board_is_painted_at_the_size_shown(screen):
    driver = screen(AT_A_MOVE)
    wheel(driver, middle(driver, "space:main/crown_of_command"), 1)
    driver.send(pygame.WINDOWLEAVE)
    driver.settle()
    whole = driver.canvas.pixels(driver.table.camera.lens.spread(driver.spot("land").rect))
    tiled = driver.stage.content.boards["main"].map
    sharp = paint_map(tiled, whole.w / tiled.width)
    crown = driver.canvas.pixels(FRect(driver.spot("space:main/crown_of_command").rect))
    crown = crown.scale_by(0.6)
    shown, true = driver.surface.subsurface(crown), sharp.subsurface(crown.move(-whole.x, -whole.y))
    alike = pygame.mask.from_threshold(shown, "black", (24, 24, 24, 255), true).count()
    assert alike > 0.99 * crown.w * crown.h


def test_the_wheel_does_not_reach_a_board_that_is_covered(screen):
    driver = screen(FIGHT)
    wheel(driver, middle(driver, "covered"), 1)
    assert not driver.table.camera.lens.zoomed
