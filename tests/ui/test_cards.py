"""Cards follow the text size, and discards lie face up beside their deck."""

import pygame
from pygame import FRect

from game.session.settings import Settings, TextSize
from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from game.ui.widgets.cards import face
from tests.ui.driver import base_content
from tests.ui.positions import AT_A_MOVE


def test_a_kept_card_is_drawn_again_in_a_larger_text_size(monkeypatch):
    gallery, heights = Gallery(base_content()), []
    monkeypatch.setattr(Canvas, "inscribe", lambda _, __, line, ___: heights.append(line.height))
    totals = []
    for size in TextSize.NORMAL, TextSize.LARGEST:
        canvas = Canvas(pygame.Surface((1, 1)), 1, Settings(text_size=size))
        heights.clear()
        face(canvas, gallery, "character:wizard", FRect(0, 0, 250, 350))
        totals.append(sum(heights))
    assert totals[1] > totals[0] * 1.1


def test_a_discard_pile_names_its_top_card_and_opens_on_a_click(screen):
    driver = screen(AT_A_MOVE)
    assert driver.spot("discards:adventure").tip.text == "There are none yet."
    driver.playback.view.state.decks["adventure"].discards += ["ogre#1", "wolf#1"]
    driver.draw()
    assert driver.spot("discards:adventure").tip.source == "wolf#1"
    driver.click("discards:adventure")
    assert driver.stage.top.cards == ["wolf#1", "ogre#1"]
