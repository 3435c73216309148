"""A crowded space fans out under the mouse."""

from itertools import combinations

import pytest

from tests.ui.driver import LARGE, SMALL
from tests.ui.positions import CROWDED

SPACE = "main/woods_1"


def crowd(driver):
    kinds = f"card:{SPACE}:", "piece:"
    return {spot.name: spot.rect for spot in driver.canvas.spots if spot.name.startswith(kinds)}


def open_fan(screen, size=SMALL):
    driver = screen(CROWDED, size)
    driver.click("ready")
    driver.hover("piece:0")
    return driver


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_six_pieces_and_six_cards_lie_apart_until_the_mouse_leaves(screen, size):
    driver = open_fan(screen, size)
    fanned = crowd(driver)
    assert len(fanned) == 12
    assert not any(a.colliderect(b) for a, b in combinations(fanned.values(), 2))
    for name in fanned:
        driver.hover(name)
        assert (driver.canvas.hovered, crowd(driver)) == (name, fanned)
    assert not driver.shortened
    driver.hover("chronicle")
    assert any(a.colliderect(b) for a, b in combinations(crowd(driver).values(), 2))


def test_a_card_from_the_bottom_of_the_heap_can_be_clicked(screen):
    driver = open_fan(screen)
    card = driver.playback.view.cards_on(SPACE)[-1]
    driver.click(f"card:{SPACE}:{card}")
    assert (driver.scene, driver.stage.top.source) == ("CloseUp", card)
