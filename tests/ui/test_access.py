"""Settings, text size, keys, and names in any script."""

import pygame
import pytest
from pygame import FRect

from game.session.settings import Settings, Speed, TextSize, load_settings, settings_file
from game.ui import lettering, system_fonts
from game.ui.canvas import GO_ON, Canvas
from game.ui.lettering import Face
from game.ui.widgets.buttons import Button
from tests.ui.driver import SMALL, Driver, all_content
from tests.ui.positions import AT_A_MOVE, CROWDED, FIGHT, SHOP, TWO_PEOPLE


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TALISMAN_HOME", str(tmp_path / "home"))


def tap(driver, *keys):
    for key in keys:
        driver.send(pygame.KEYDOWN, key=key)
        driver.send(pygame.KEYUP, key=key)
        driver.settle()


def type_in(driver, text):
    for letter in text:
        driver.send(pygame.KEYDOWN, key=ord(letter.lower()))
        driver.send(pygame.TEXTINPUT, text=letter)
        driver.settle()


def keyed(driver, key):
    return [spot.name for spot in driver.canvas.spots if key in spot.keys]


def test_every_setting_is_changed_by_mouse_and_remembered():
    driver = Driver()
    driver.click("settings", "speed:fast", "computer_speed:instant", "volume:30", "muted:on")
    driver.click("text_size:large", "reduced_motion:on", "full_screen:on", "close")
    chosen = Settings(Speed.FAST, Speed.INSTANT, 30, True, TextSize.LARGE, True, True)
    assert (driver.scene, driver.stage.settings) == ("Title", chosen)
    assert load_settings() == (chosen, "")


def test_settings_that_cannot_be_saved_still_apply_and_say_why(screen):
    settings_file().mkdir(parents=True)
    driver = screen(AT_A_MOVE)
    driver.click("menu", "settings", "muted:on")
    assert driver.stage.settings.muted
    assert str(settings_file()) in driver.stage.top.failure


def test_text_grows_where_it_has_room_and_nowhere_else():
    def drawn(size, rect):
        canvas = Canvas(pygame.Surface(SMALL), 1, Settings(text_size=size))
        return canvas.text("Roll to move", rect), canvas.prose("Roll to move", rect)

    normal, large, largest = (drawn(size, FRect(0, 0, 300, 40)) for size in TextSize)
    for small, middle, big in zip(normal, large, largest, strict=True):
        assert small * 1.1 < middle < big > small * 1.25
    tight = FRect(0, 0, *normal)
    assert drawn(TextSize.LARGEST, tight) == normal


def test_space_rolls_but_picks_no_way_and_a_number_does(screen):
    driver = screen(AT_A_MOVE)
    tap(driver, pygame.K_SPACE)
    move = driver.playback.decision
    tap(driver, *GO_ON, pygame.K_9)
    assert driver.playback.decision is move
    assert keyed(driver, pygame.K_2) == [f"option:{move.options[1].key}"]
    tap(driver, pygame.K_KP2)
    assert driver.playback.view.me.space == move.options[1].space


def test_enter_and_escape_go_through_the_menus_and_never_give_up(screen):
    driver = screen(FIGHT)
    tap(driver, pygame.K_ESCAPE)
    driver.click("resign")
    tap(driver, pygame.K_RETURN)
    assert driver.scene == "Pause"
    tap(driver, pygame.K_RETURN)
    assert driver.scene == "Fight"
    assert not driver.playback.resigning


def test_space_lifts_the_curtain_and_is_not_taken_by_a_switch(screen):
    driver = screen(TWO_PEOPLE)
    tap(driver, pygame.K_SPACE)
    driver.click("stop:0")
    assert keyed(driver, pygame.K_SPACE) == ["go_on"]


def test_a_shops_wares_have_the_numbers(screen):
    driver = screen(SHOP)
    [first] = keyed(driver, pygame.K_1)
    assert first.startswith("option:buy:")


def test_space_takes_nothing_alarming_nor_one_of_several():
    for buttons in ([{"alarming": True}], [{}, {}, {}]):
        canvas = Canvas(pygame.Surface(SMALL), 1)
        for more in buttons:
            Button("b", "Go", print, primary=True, **more).draw(canvas, FRect(0, 0, 90, 30))
        assert [spot.keys for spot in canvas.spots] == [()] * len(buttons)


def test_typing_a_name_presses_nothing():
    driver = Driver()
    driver.click("new")
    driver.click("name:0")
    type_in(driver, "Jo 2 0")
    tap(driver, pygame.K_RETURN)
    assert (driver.scene, driver.stage.top.places[0].name) == ("Setup", "Jo 2 0")


def test_the_picker_goes_round_the_sets_and_enter_takes_what_was_sought():
    driver = Driver(content=all_content())
    driver.click("new", "pick:0")
    picker, found = driver.stage.top, []
    for _ in picker.origins:
        driver.click("filter:set")
        found.append(picker.matches())
    assert "warrior" in found[0]
    assert "warrior" not in found[-1]
    assert sorted(name for names in found for name in names) == sorted(
        all_content().catalogue.playable
    )
    driver.click("filter:set")
    type_in(driver, "questing k")
    tap(driver, pygame.K_RETURN)
    assert driver.stage.top.places[0].character == "questing_knight"


def test_each_card_of_a_large_hand_is_named_on_hover(screen):
    driver = screen(CROWDED)
    driver.click("ready")
    view = driver.playback.view
    for number, card in enumerate(view.me.spells + view.me.objects + view.me.followers):
        driver.hover(f"held:{number}")
        driver.wait(1)
        assert driver.stage.explained.tip().title == view.name(card)


def picture(text, face):
    return pygame.image.tobytes(lettering.render(text, face, 20, (255, 255, 255)), "RGBA")


@pytest.mark.parametrize("face", Face)
def test_accents_and_other_alphabets_are_shown_in_every_face(face):
    assert picture("Zoe\u0308", face) == picture("Zoë", face) != picture("Zoe", face)
    assert len({picture(letter, face) for letter in "ЖЯλξ\uf8f0"}) == 5


def test_a_letter_that_the_game_lacks_comes_from_the_system():
    if not system_fonts.file_with("龍"):
        pytest.skip("this machine has no Chinese font")
    assert picture("a龍", Face.TEXT) != picture("a王", Face.TEXT)


def test_a_leftward_name_is_written_from_the_right_with_its_space_after_it():
    if not system_fonts.file_with("ש"):
        pytest.skip("this machine has no Hebrew font")
    name, first = (lettering.render(text, Face.TEXT, 40, (9, 9, 9)) for text in ("ש ו ", "ש"))
    letters = pygame.mask.from_surface(name).get_bounding_rects()
    left, right = sorted(letters, key=lambda letter: letter.x)
    assert right.w == pytest.approx(first.get_bounding_rect(127).w, abs=1)
    assert left.x < name.width - right.right


def test_european_names_never_wait_for_the_systems_fonts(monkeypatch):
    monkeypatch.setattr(lettering, "file_with", pytest.fail)
    assert lettering.width("Zoë Åberg · Жанна… 2 × 3–4", Face.TITLE, 33)


def test_a_long_name_is_never_cut_between_a_letter_and_its_accent():
    for room in range(30, 90):
        assert lettering.shorten("x\u0301" * 40, Face.TEXT, 20, room).endswith("x\u0301…")


def test_a_doubled_key_answers_one_question(screen):
    driver = screen(SHOP)
    before = len(driver.session.answers)
    for _ in range(2):
        assert keyed(driver, pygame.K_1)
        driver.send(pygame.KEYDOWN, key=pygame.K_1)
        driver.until(lambda: driver.playback.decision, 0.001)
    assert len(driver.session.answers) == before + 1


def test_space_starts_a_game_from_the_title():
    driver = Driver()
    tap(driver, pygame.K_SPACE, pygame.K_SPACE)
    assert driver.stage.session


def test_a_key_puts_away_the_tip_of_a_mouse_left_on_the_board(screen):
    driver = screen(AT_A_MOVE)
    driver.hover("space:main/temple")
    driver.settle()
    assert driver.stage.explained
    tap(driver, pygame.K_SPACE)
    assert not driver.stage.explained
