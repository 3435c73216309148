"""The Book by mouse and keys, and the ways into it from the table."""

import pygame
import pytest

from game.session.session import Place, Session
from game.session.settings import Settings, TextSize
from game.ui import art
from game.ui.book.book import Book
from game.ui.book.lookup import page_of_line
from game.ui.book.page import Page
from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from game.ui.table import annals
from game.ui.table.showing import Showing
from game.ui.widgets.scroll import Scroll
from tests.session.playing import play
from tests.ui import positions as at
from tests.ui.book.reading import listed, page, press, section, type_in
from tests.ui.driver import SMALL, Driver, all_content, base_content
from tests.ui.endings.positions import table
from tests.ui.proofreader import Proofreader

GIFT = """
begin = "encounter"
top.spell = ["mesmerism"]
dice = [6]
[[seats]]
character = "{}"
player = "{}"
at = "main/graveyard"
[[seats]]
character = "warrior"
"""


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    dot = pygame.Surface((1, 1), 0, 32)
    monkeypatch.setattr(Gallery, "picture", lambda *_: dot)
    monkeypatch.setattr(Gallery, "board", lambda *_: dot)
    monkeypatch.setattr(art, "landscape", lambda _: dot)
    monkeypatch.setattr("tests.ui.driver._galleries", {})


@pytest.fixture
def reading():
    driver = Driver()
    driver.click("rules")
    return driver


def line(driver, words):
    lines = driver.playback.chronicle.lines
    return next(f"chronicle:line:{n}" for n, told in enumerate(lines) if words in told.text)


def test_links_and_pictures_turn_the_page_and_back_returns_to_the_place(reading):
    assert not reading.spot("back").click
    reading.click("page:down")
    place = reading.spot("link:term:trophy").rect
    reading.click("link:term:trophy")
    assert page(reading) == "term:trophy"
    assert "term:trophy" in listed(reading)
    reading.click("see:chapter:fights", "picture:ogre")
    assert page(reading) == "ogre"
    reading.click("back", "back", "back")
    assert reading.spot("link:term:trophy").rect == place
    reading.click("forward")
    assert page(reading) == "term:trophy"
    reading.click("link:term:strength")
    assert not reading.spot("forward").click


def test_typing_searches_and_leaves_one_step_to_go_back(reading):
    type_in(reading, "holy g")
    assert page(reading) == listed(reading)[0] == "holy_grail"
    press(reading, pygame.K_BACKSPACE)
    press(reading, pygame.K_DOWN)
    assert page(reading) == "holy_lance"
    press(reading, pygame.K_LEFT)
    assert page(reading) == "chapter:start"
    type_in(reading, "zzz")
    assert not listed(reading)
    press(reading, pygame.K_ESCAPE)
    assert listed(reading)[0] == page(reading) == "chapter:start"
    press(reading, pygame.K_ESCAPE)
    assert reading.scene == "Title"


def test_the_mouse_alone_searches_and_browses(reading):
    reading.click("letters", *(f"letter:{key}" for key in ("O", "G", "X", "Erase", "R")))
    assert page(reading) == "ogre"
    reading.click("clear", "division:characters", "entry:character:wizard")
    assert page(reading) == "character:wizard"
    reading.click("division:rules", "next")
    assert page(reading) == "chapter:character"


def test_it_follows_an_edit_that_takes_away_the_open_page():
    driver = Driver(content=all_content())
    driver.click("rules", "entry:chapter:law")
    driver.stage.hang(base_content())
    driver.draw()
    assert page(driver) == "chapter:start"


def test_f1_opens_and_closes_it_at_the_table(screen):
    driver = screen(at.AT_A_MOVE)
    press(driver, pygame.K_F1)
    assert page(driver) == "chapter:start"
    press(driver, pygame.K_F1)
    assert driver.scene == "Table"


def test_a_close_up_opens_its_page(screen):
    driver = screen(
        at.AT_A_MOVE.replace("[[seats]]", 'board."main/fields_4" = ["ogre"]\n[[seats]]', 1)
    )
    driver.click("space:main/fields_4", button=pygame.BUTTON_RIGHT)
    driver.click("look_up")
    assert driver.stage.top.page.name == "Fields"
    driver.click("close", "card:0", "look_up")
    assert page(driver) == "ogre"
    driver.click("close", "close", "close", "deck:purchase")
    assert "look_up" not in driver.names


def test_a_chronicle_line_opens_what_it_tells_of(screen):
    driver = screen(at.FIGHT)
    driver.click(line(driver, "faces the Ogre"))
    assert page(driver) == "ogre"
    driver.click("close")
    assert driver.scene == "Fight"
    driver.click(next(name for name in driver.names if name.startswith("chronicle:name:")))
    assert page(driver) == "character:warrior"


@pytest.mark.parametrize("card", ["wraith", "lair_wraith"])
def test_a_line_tells_apart_cards_of_one_name(screen, card):
    driver = screen('sets = ["base", "lair"]' + at.FIGHT.replace("ogre", card))
    driver.click(line(driver, "faces the Wraith"))
    assert page(driver) == card


@pytest.mark.parametrize(("player", "opens"), [("person", "mesmerism"), ("normal", "term:spell")])
def test_a_line_opens_a_spell_only_for_its_holder(screen, player, opens):
    rival = 'player = "normal"' * (player == "person")
    driver = screen(GIFT.format("ghoul", player) + rival)
    while not driver.session.view(0).mortal(0).spells:
        driver.play_on()
    assert driver.session.view(0).mortal(0).spells == ["mesmerism#1"]
    driver.click(line(driver, "gains "))
    assert page(driver) == opens


def test_a_hidden_ending_stays_hidden(screen):
    driver = screen(table("ending=hidden"))
    driver.click("goal", "look_up")
    assert page(driver) == "ending:hidden"
    driver.click("back")
    assert "face down" in section(driver, "The goal")


def test_each_line_of_a_long_game_opens_a_page_that_it_names(monkeypatch):
    monkeypatch.setattr(annals, "STRETCH", 300)
    places = [Place(name, "random") for name in "ABC"]
    session = play(Session.start(base_content(), places, 3), 60)
    showing, book = Showing(session, Settings()), Book(base_content())
    earlier, opened = showing.annals.reach(10**9), []
    for number, told in enumerate(showing.annals.lines + showing.chronicle.lines, -earlier):
        entry = book.entries[page_of_line(book, showing, number)]
        names = [name for name, key in book.names.keys.items() if key == entry.key]
        assert any(name in str(told) for name in (entry.name, *names)), told
        if entry.name == "Sentinel" and number < 0:
            opened.append((told.text.split()[0], entry.key))
    walked_or_fought = {pair for pair in opened if pair[0] in ("moves", "faces")}
    assert walked_or_fought == {("moves", "main/sentinel"), ("faces", "printed:sentinel")}


def test_every_page_can_be_read_in_the_largest_text(monkeypatch):
    """Cards and tiles are proofread with the rest of the table's."""
    dot, reader = pygame.Surface((1, 1), 0, 32), Proofreader(monkeypatch)
    book, gallery = Book(all_content()), Gallery(all_content())
    gallery.keep = lambda *_: dot
    surface, faults = pygame.Surface((SMALL[0], 4000), 0, 32), []
    for entry in book.entries.values():
        canvas = Canvas(surface, 1, Settings(text_size=TextSize.LARGEST))
        Page(canvas, gallery, book, entry, print).draw(pygame.FRect(0, 0, 884, 4000), Scroll(""))
        faults += [f"{entry.key}: {fault}" for fault in reader.finish()]
    assert reader.read > 10 * len(book.entries)
    assert not faults, "\n".join(faults)
