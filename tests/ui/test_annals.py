import pygame
import pytest

from game.content.loader import load_content
from game.session.session import PERSON, Place, Session
from game.session.settings import Settings
from game.ui.table import annals
from game.ui.table.showing import Showing
from tests.session.playing import at_a_decision, play
from tests.ui.driver import Driver

PLACES = [*(Place(name, "random") for name in "ABC"), Place("D", "random", role="guardian")]


@pytest.mark.parametrize("options", [[], ["death=inherit"]])
def test_a_chronicle_told_in_stretches_is_the_one_told_whole(monkeypatch, options):
    session = play(Session.start(load_content(["base"], (), options), PLACES, 3), 80)
    session.players[0] = PERSON
    monkeypatch.setattr(annals, "STRETCH", 10**9)
    whole = Showing(session, Settings()).chronicle.lines
    assert sum("sets out" in line.text for line in whole) > 3

    monkeypatch.setattr(annals, "STRETCH", 60)
    showing = Showing(session, Settings())
    assert len(showing.chronicle.lines) < len(whole) / 10
    assert 5 <= showing.annals.reach(5) < len(whole) / 10
    showing.annals.reach(10**9)
    assert showing.annals.lines + showing.chronicle.lines == whole


def test_a_loaded_chronicle_scrolls_back_to_its_first_line(monkeypatch):
    monkeypatch.setattr(annals, "STRETCH", 30)
    session = at_a_decision(rounds=20)
    session.players[session.decision.seat] = PERSON
    driver, drawn = Driver.at(session), []
    assert driver.playback.annals.end
    driver.hover("chronicle")
    driver.send(pygame.MOUSEWHEEL, y=10_000)
    monkeypatch.setattr(type(driver.canvas), "inscribe", lambda _, text, *__: drawn.append(text))
    driver.draw()
    assert any(text.startswith("sets out from") for text in drawn)
    assert "chronicle:older" not in driver.names
