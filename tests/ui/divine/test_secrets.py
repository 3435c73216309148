"""No hand is seen by anyone else at the screen."""

import pytest

from game.rules import events as e
from game.session.session import PERSON, Place, Session
from game.session.settings import Speed
from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from tests.ui.divine.positions import HOT_SEAT
from tests.ui.driver import Driver, base_content


@pytest.fixture
def shown(monkeypatch):
    """Gives every word and picture of the frame, of its tips, and of each seat's close-up."""
    found, inscribe, picture = [], Canvas.inscribe, Gallery.picture

    def written(canvas, text, *rest):
        found.append(text)
        inscribe(canvas, text, *rest)

    def pictured(gallery, source, *rest):
        found.append(gallery.catalogue.name(source))
        return picture(gallery, source, *rest)

    monkeypatch.setattr(Canvas, "inscribe", written)
    monkeypatch.setattr(Gallery, "picture", pictured)
    monkeypatch.setattr(Gallery, "keep", lambda _, _key, make: make())

    def look(driver):
        found.clear()
        driver.draw()
        for spot in driver.canvas.spots:
            found.append(f"{spot.name} {spot.tip() if callable(spot.tip) else spot.tip}")
        if driver.scene == "Table":
            driver.table.look_at_seat(0)
            driver.draw()
            driver.stage.pop()
            driver.draw()
        return " ".join(found).lower()

    return look


def test_the_screen_goes_to_the_mortal_and_back_with_nothing_shown(screen, shown):
    driver = screen(HOT_SEAT)
    assert "unicorn" not in shown(driver)
    driver.click("ready")
    assert "unicorn" in shown(driver)
    assert "mesmerism" not in shown(driver)
    driver.click("hand:bandit#1", "piece:1")
    assert (driver.scene, driver.playback.curtain) == ("Curtain", 1)
    assert "has played a card on you" in shown(driver)
    driver.click("ready")
    assert "mesmerism" in shown(driver)
    while driver.scene != "Curtain":
        assert "unicorn" not in shown(driver)
        driver.play_on()
    assert driver.playback.curtain == 0
    driver.click("ready")
    assert "unicorn" in shown(driver)
    assert "mesmerism" not in shown(driver)
    assert driver.playback.view.mortal(1).lives == 3


def test_a_forced_draw_waits_behind_the_curtain_and_goes_with_its_player(screen, shown):
    table = HOT_SEAT.replace('begin = "encounter"', 'top.adventure = ["maiden"]')
    driver = screen(table.replace("power = 6", "power = 0"))
    assert driver.scene == "Curtain"
    driver.click("ready")
    assert "maiden" not in shown(driver)
    driver.click("go_on")
    assert "maiden" in shown(driver)
    driver.click("go_on", "ready")
    assert driver.playback.viewer == 1
    assert "maiden" not in shown(driver)


def test_no_animation_of_a_computers_draw_holds_its_card():
    places = [Place("Ann", PERSON, "troll"), Place("Bo", "normal", role="destroyer")]
    driver = Driver.at(Session.start(base_content(), places, 1))
    driver.stage.settings.computer_speed = Speed.NORMAL
    playback, seen = driver.playback, set()
    while playback.view.state.round < 3:
        if playback.decision:
            playback.answer(playback.decision.options[0].key)
        playback.go_on()
        playback.update(0)
        if not isinstance(driver.session.journal[-1], e.Discarded):
            hand = driver.session.view(1).divinity(1).cards
            assert not [c for c in hand if c in f"{playback.motion} {playback.attention}"]
            assert not playback.drawn
        seen.add(type(playback.motion).__name__)
        playback.hurry()
    assert "Deal" in seen
