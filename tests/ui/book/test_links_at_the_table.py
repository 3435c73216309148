"""Names and terms lead to the Book from wherever the table shows them."""

import pygame
import pytest

from tests.ui import positions as at


def follow(driver, name):
    """Click the link to the page of that name, and give the name of the page that opens."""
    links = {spot.tip().title: spot.name for spot in driver.canvas.spots if "link:" in spot.name}
    driver.click(links[name])
    assert driver.scene == "Rules"
    page = driver.stage.top.page.name
    driver.click("close")
    return page


@pytest.mark.parametrize(
    ("position", "right_click", "scene", "name"),
    [
        (at.FIGHT, None, "Fight", "Ogre"),
        (at.FIGHT, None, "Fight", "Sword"),
        (at.FIGHT, "held:0", "CloseUp", "Combat"),
        (at.FIGHT, "corner:1", "CloseUp", "Enemy"),
        (at.FIGHT, "hero:strength", "Pinned", "Portal of Power"),
        (at.SHOP, None, "Shop", "Mule"),
        (at.SHOP, None, "Shop", "Strength"),
        (at.SHOP, "option:buy:sword", "Pinned", "Sword"),
        (at.AT_A_MOVE, "hero:trophies", "Pinned", "Strength"),
        (at.AT_A_MOVE, "space:main/tavern", "CloseUp", "Gold"),
    ],
)
def test_a_word_opens_its_page_and_changes_nothing(screen, position, right_click, scene, name):
    driver = screen(position)
    answers = list(driver.session.answers)
    if right_click:
        driver.click(right_click, button=pygame.BUTTON_RIGHT)
    assert driver.scene == scene
    assert follow(driver, name) == name
    assert (driver.scene, driver.session.answers) == (scene, answers)


def test_a_click_elsewhere_puts_a_pinned_tip_away(screen):
    driver = screen(at.AT_A_MOVE)
    driver.click("hero:strength")
    assert driver.scene == "Table"
    driver.click("hero:strength", button=pygame.BUTTON_RIGHT)
    driver.click("pinned")
    assert driver.scene == "Pinned"
    driver.click("outside")
    assert driver.scene == "Table"
