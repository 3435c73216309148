"""Nothing is cut short, and nothing lies outside the window."""

import pygame
import pytest
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from game.ui.scenes.closeup import CloseUpScene
from game.ui.table.focus import draw_focus
from game.ui.widgets.cards import tile, tip_for
from game.ui.widgets.tips import draw_tip
from tests.ui.driver import LARGE, SMALL, Driver, all_content
from tests.ui.positions import AT_A_MOVE, CROWDED, FIGHT, SHOP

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


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_every_card_character_and_space_fits(screen, size, monkeypatch):
    playback = screen(AT_A_MOVE).playback
    content = all_content()
    playback.view.catalogue = catalogue = content.catalogue
    driver = Driver(size, content=content)
    # A gallery of its own, since a card that has been kept is not laid out again.
    driver.stage.gallery = gallery = Gallery(content)
    monkeypatch.setattr(gallery, "picture", lambda *_: pygame.Surface((1, 1)))
    monkeypatch.setattr(Canvas, "box", lambda *_, **__: None)
    monkeypatch.setattr(Canvas, "veil", lambda _: None)
    canvas = driver.canvas
    # Copies of a card, and spaces of one kind, are laid out alike.
    for source in {id(thing): source for source, thing in catalogue.things.items()}.values():
        canvas.surface.set_clip(pygame.Rect(0, 0, 1, 1))  # only the layout matters
        CloseUpScene(driver.stage, source).draw(canvas)
        playback.attention.focus = source
        draw_focus(canvas, gallery, playback, FRect(0, 0, 366, 250), print)
        draw_tip(canvas, gallery, tip_for(catalogue, source), FRect(0, 0, 1, 1))
        if source in catalogue.faces:
            tile(canvas, gallery, source, FRect(0, 0, 54, 72))
    assert not canvas.shortened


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
