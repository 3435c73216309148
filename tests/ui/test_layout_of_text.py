"""At every window size and text size, no text is cut short, clipped or written over other text."""

import importlib
import pkgutil
from functools import cache

import pygame
import pytest
from pygame import FRect

import game.ui
from game.session.settings import Settings, TextSize
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from game.ui.scene import Scene
from game.ui.scenes.closeup import CloseUpScene
from game.ui.table.focus import draw_focus
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.tips import draw_tip
from tests.ui import modding_tours, saves_tours
from tests.ui import positions as at
from tests.ui.book import reading
from tests.ui.divine import positions as gods
from tests.ui.driver import LARGE, SMALL, Driver, all_content
from tests.ui.endings import positions as endings
from tests.ui.proofreader import Proofreader
from tests.ui.story import tours as story
from tests.ui.tutorial import pupil

SIZES = [SMALL, LARGE, (3840, 2160)]
TEXT_SIZES = [TextSize.NORMAL, TextSize.LARGEST]
PLAY = "the computer's answer"
RIGHT = "right-click "
_INN = at.in_city("city/six_fates_inn", "gold = 4", "dice = [2, 6, 6, 3, 6, 2, 1]")
_ARMOURY = at.in_city("city/armoury", 'gold = 5\nobjects = ["sword", "shield"]')
_LAST_RIVAL = """
dice = [6]
[[seats]]
character = "warrior"
name = "Zoë Åberg"
at = "main/crown_of_command"
[[seats]]
character = "troll"
player = "normal"
lives = 1
"""

TOURS = modding_tours.TOURS | {
    "menus": (
        None,
        [
            *("rules", "close", "settings", "close", "new", "house_rules", "close"),
            "add",
            "add",
            "pick:0",
        ],
        {"Title", "Rules", "Settings", "Setup", "HouseRules", "Picker"},
    ),
    "crowd": (
        at.CROWDED,
        ["ready", "seat:0", "close", "deck:purchase", "close", PLAY],
        {"Curtain", "Table", "CloseUp"},
    ),
    "fight": (
        at.FIGHT,
        ["go_on", "menu", "resign", "Give up"],
        {"Fight", "Pause", "Notice", "Victory"},
    ),
    "crowning": (_LAST_RIVAL, ["go_on"], {"Victory"}),
    "pinned": (at.FIGHT, [f"{RIGHT}hero:strength"], {"Pinned"}),
    "market": (at.SHOP, [], {"Shop"}),
    "hint": (at.SHOP, ["hint", PLAY, "undo"], {"Shop"}),
    "hand_over": (at.AT_A_MOVE, ["player:1", "hand_to:person"], {"HandOver", "Table"}),
    "armoury": (_ARMOURY, [], {"Shop"}),
    "inn": (_INN, ["option:choose:snakebite", "option:stake:2", "snakebite:4"], {"Snakebite"}),
    "city": (at.CITY_LIFE, [PLAY], {"Table"}),
    "lair": (at.LAIR_LIFE, [PLAY], {"Table"}),
    "den": (at.DRAGON, [PLAY] * 7, {"Den"}),
    "divine_turn": (
        gods.PANTHEON,
        [
            *("option:draw:adventure", "then:play", "hand:wolf#1", "hand:giant#1", "spaces"),
            *("hand:hex#1", "vessel:1", "hand:dragon#1", "option:summon:dragon#1", "seat:5"),
        ],
        {"Table", "CloseUp"},
    ),
    "divine_set_up": (gods.undeclared, [PLAY, "option:become:guardian", PLAY], {"Table"}),
    "divine_hot_seat": (
        gods.HOT_SEAT,
        ["ready", "hand:bandit#1", "piece:1", "ready", PLAY, PLAY],
        {"Curtain", "Fight"},
    ),
    "divine_out": (gods.guardian(), ["menu", "resign", "Give up"], {"Notice", "Table"}),
    **endings.tours(PLAY),
    **saves_tours.TOURS,
    **reading.TOURS,
    **pupil.TOURS,
    **story.TOURS,
}
"""Each is a scenario or a way to a table, what to click there, and the scenes that it must show."""


@cache
def window(size):
    return pygame.Surface(size, 0, 32)


@pytest.fixture
def reader(monkeypatch):
    """Only the layout matters, so no picture is painted."""
    dot = pygame.Surface((1, 1), 0, 32)
    monkeypatch.setattr(Gallery, "picture", lambda *_: dot)
    monkeypatch.setattr(Gallery, "board", lambda *_: dot)
    monkeypatch.setattr("tests.ui.driver._galleries", {})
    monkeypatch.setattr(art, "landscape", lambda _: dot)
    return Proofreader(monkeypatch)


def proofread(driver, reader):
    """The faults of what is on the screen now, and of its tips, at every size."""
    stage, faults = driver.stage, []
    for size in SIZES:
        for stage.settings.text_size in TEXT_SIZES:
            reader.finish()
            stage.stir()
            stage.draw(window(size))
            found, frame = reader.finish(), driver.canvas
            for spot in frame.spots if size == SMALL else ():
                if tip := spot.tip() if callable(spot.tip) else spot.tip:
                    canvas = Canvas(frame.surface, frame.scale, stage.settings)
                    dock = frame.dock if spot.docked else None
                    draw_tip(
                        canvas, stage.gallery, tip, spot.rect, dock, "Right-click to look it up."
                    )
            where = f"{driver.scene}, {size[1]}, {stage.settings.text_size}"
            faults += [f"{where}: {fault}" for fault in found + reader.finish()]
    stage.settings.text_size = TextSize.NORMAL
    driver.draw()
    return faults


@pytest.mark.parametrize("tour", TOURS)
def test_every_scene_can_be_read(screen, reader, tour):
    position, clicks, scenes = TOURS[tour]
    if callable(position):
        driver = position()
    else:
        driver = screen(position) if position else Driver(content=all_content())
    faults, seen = proofread(driver, reader), {driver.scene}
    for name in clicks:
        button = pygame.BUTTON_RIGHT if name.startswith(RIGHT) else pygame.BUTTON_LEFT
        driver.play_on() if name == PLAY else driver.click(name.removeprefix(RIGHT), button=button)
        faults += proofread(driver, reader)
        seen.add(driver.scene)
    assert seen >= scenes
    assert reader.read > 100
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_each_card_of_a_hand_can_be_read_when_enlarged(screen, reader):
    driver, faults = screen(gods.PANTHEON), []
    driver.click("option:draw:adventure")
    for card in ("dragon#1", "found_talisman#1", "fountain_of_wisdom#1"):
        driver.hover(f"hand:{card}")
        faults += proofread(driver, reader)
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_every_scene_is_on_a_tour():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += [sub for sub in kind.__subclasses__() if sub.__module__.startswith("game.")]
    drawn = {kind.__name__.removesuffix("Scene") for kind in kinds if kind.draw is not Scene.draw}
    assert drawn == set().union(*(scenes for *_, scenes in TOURS.values()))


@pytest.mark.parametrize("text_size", TEXT_SIZES)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_character_and_space_can_be_read(screen, reader, size, text_size):
    driver, content = screen(at.AT_A_MOVE), all_content()
    playback = driver.playback
    playback.view.catalogue = catalogue = content.catalogue
    # A gallery of its own, since a card that has been kept is not laid out again.
    driver.stage.gallery = gallery = Gallery(content)
    gallery.keep, reader.paints = lambda _, make: make(), False
    reader.finish()
    faults = []

    def fresh():
        return Canvas(window(size), size[1] / SMALL[1], Settings(text_size=text_size))

    # Copies of a card, and spaces of one kind, are laid out alike.
    for source in {id(thing): source for source, thing in catalogue.things.items()}.values():
        CloseUpScene(driver.stage, source).draw(fresh())
        playback.attention.focus = source
        draw_focus(fresh(), gallery, playback, FRect(0, 0, 366, 250), print)
        draw_tip(fresh(), gallery, tip_for(catalogue, source), FRect(0, 0, 1, 1))
        if source in catalogue.faces:
            tile(fresh(), gallery, source, FRect(0, 0, 54, 72))
        faults += [f"{source}: {fault}" for fault in reader.finish()]
    assert reader.read > 10 * len(catalogue.cards)
    assert not faults, "\n".join(faults)


def test_the_proofreader_finds_each_fault_and_excuses_what_is_hidden(reader):
    canvas, line = Canvas(window(SMALL), 1), FRect(100, 100, 200, 20)
    canvas.text("Under a box", line)
    canvas.box(line.inflate(20, 20))
    canvas.text("Left", line)
    canvas.text("Right", line, align="right")
    assert not reader.finish()

    canvas.text("First", line)
    canvas.box(line, None, theme.GOLD)
    canvas.text("Second", line.move(10, 4))
    canvas.text("Off the edge", FRect(1250, 300, 200, 20))
    canvas.text("Far too long for its place", FRect(0, 400, 40, 20))
    canvas.box(FRect(500, 500, 50, 20))
    canvas.text("Wider than it", FRect(500, 500, 200, 20))
    with canvas.within(FRect(0, 600, 30, 50)):
        canvas.text("In a list", FRect(0, 600, 200, 20))
    assert set(reader.finish()) == {
        "overlap: 'First' and 'Second'",
        "clipped: 'Off the edge'",
        "clipped: 'In a list'",
        "shortened: 'Far too long for its place'",
        "out of its box: 'Wider than it'",
    }
