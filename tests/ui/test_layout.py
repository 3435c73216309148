"""In a window of any shape, nothing is cut short and nothing lies outside it."""

import pytest

from game.ui.canvas import Canvas
from tests.ui.driver import LARGE, SMALL, Driver, all_content
from tests.ui.positions import CROWDED, FIGHT, SHOP

SIZES = [SMALL, LARGE, (1280, 1000), (1920, 720)]


@pytest.fixture(autouse=True)
def unclipped(monkeypatch):
    """A Spot is cut to the window as it is marked, so a stray one must be caught before that."""
    mark = Canvas.spot

    def checked(canvas, spot):
        if canvas.surface.get_clip() == canvas.surface.get_rect():
            assert canvas.rect.inflate(1, 1).contains(spot.rect), spot.name
        return mark(canvas, spot)

    monkeypatch.setattr(Canvas, "spot", checked)


@pytest.mark.parametrize("size", SIZES)
def test_the_scenes_before_a_game_fit(size):
    driver = Driver(size, content=all_content())
    driver.click("rules", "close", "new", "add", "add", "pick:0", "character:prophetess", "pick:1")
    assert driver.scene == "Picker"
    assert not driver.shortened


@pytest.mark.parametrize("size", SIZES)
def test_the_scenes_of_a_game_fit(screen, size):
    crowded, fight, shop = (screen(position, size) for position in (CROWDED, FIGHT, SHOP))
    crowded.click("ready", "seat:0", "close", "deck:purchase", "close", "space:main/woods_1")
    fight.click("go_on", "menu", "resign", "Give up")
    assert [driver.scene for driver in (crowded, fight, shop)] == ["CloseUp", "Victory", "Shop"]
    assert not crowded.shortened | fight.shortened | shop.shortened
