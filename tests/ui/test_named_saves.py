"""Save, in the menu, and Load, on the title."""

import os
import struct

import pygame
import pytest

from game.rules.view import View
from game.session.named_saves import every_save, is_named, listed, save_as
from game.session.saves import load
from game.ui.saves.snapshot import developed, snapshot
from tests.session.playing import at_a_decision, moment
from tests.session.test_named_saves import files, full, read_only
from tests.ui.driver import Driver
from tests.ui.positions import AT_A_MOVE


def type_and_accept(driver, name):
    driver.send(pygame.TEXTINPUT, text=name)
    driver.click("accept")


def save(driver, name):
    driver.click("save")
    type_and_accept(driver, name)


def names():
    return sorted(listed(path).label.name for path in every_save() if is_named(path))


@pytest.fixture
def paused(screen):
    driver = screen(AT_A_MOVE)
    driver.click("go_on", "menu")
    return driver


def test_a_named_save_is_loaded_and_playing_on_never_changes_it(paused):
    save(paused, "Who? a/b 勇者")
    assert (paused.scene, paused.stage.banner.text) == ("Pause", "Who? a/b 勇者")
    (path,) = filter(is_named, every_save())
    before, then = path.read_bytes(), moment(paused.session)
    assert developed(listed(path).label.picture, (9, 9))

    paused.click("leave", "load", "kind:Named", "load:0")
    assert moment(paused.session) == then
    paused.play_on()
    assert path.read_bytes() == before
    assert len(load(paused.table.autosave.path).session.answers) > len(then[3])


def test_an_autosave_from_the_list_goes_on_in_its_own_file(paused):
    paused.click("leave", "load", "load:0")
    paused.play_on()
    assert every_save() == [paused.table.autosave.path]


def test_a_blank_name_is_the_round_and_a_long_one_stays_in_its_field(paused):
    save(paused, "   ")
    paused.click("save")
    paused.send(pygame.TEXTINPUT, text="W" * 500)
    paused.draw()
    assert not paused.canvas.shortened
    paused.send(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert names()[0].startswith("Round 1 · ")
    assert names()[1:] == ["W" * 100]


@pytest.mark.parametrize(
    ("answer", "count", "kept"),
    [("Cancel", 1, True), ("Keep both", 2, True), ("Replace it", 1, False)],
)
def test_a_name_used_twice_is_asked_about(paused, answer, count, kept):
    old = save_as(at_a_decision(), "CON")
    before = old.read_bytes()
    save(paused, "CON")
    paused.click(answer)
    assert (names(), old.read_bytes() == before) == (["CON"] * count, kept)
    assert paused.scene == ("Naming" if answer == "Cancel" else "Pause")


def test_rename_and_delete_wait_for_their_confirmation(paused):
    paused.click("leave", "load", "rename:0", "cancel", "rename:0")
    type_and_accept(paused, "First")
    paused.click("rename:0")
    type_and_accept(paused, "Second")
    paused.click("delete:0")
    assert "Second" in paused.stage.top.text
    paused.send(pygame.KEYDOWN, key=pygame.K_RETURN)
    paused.settle()
    assert (names(), len(every_save())) == (["Second"], 1)
    paused.click("delete:0", "Delete it")
    assert (every_save(), "load:0" in paused.names) == ([], False)
    paused.click("back")
    assert paused.spot("continue").click is None


@pytest.mark.parametrize(
    ("held", "cause"),
    [(b"", "empty"), (b"PK\3\4", "not a Talisman save"), (b'{"talisman_save":99}\n', "newer")],
)
def test_a_bad_file_is_listed_with_its_cause_and_left_alone(home, held, cause):
    path = save_as(at_a_decision(), "Bad")
    path.write_bytes(held)
    driver = Driver()
    driver.click("load")
    fault = driver.stage.top.rows[path].fault
    assert path.name in fault
    assert cause in fault
    assert {"load:0", "rename:0", "delete:0"} & set(driver.names) == {"delete:0"}
    assert files(home) == {path: held}


def test_a_save_that_another_window_has_deleted_gets_a_notice():
    path, driver = save_as(at_a_decision(), "Gone"), Driver()
    driver.click("load")
    path.unlink()
    driver.click("load:0")
    assert path.name in driver.stage.top.text
    driver.click("OK", "rename:0", "accept", "OK")
    assert "load:0" not in driver.names


def test_of_hundreds_of_saves_only_those_in_sight_are_read():
    first = save_as(at_a_decision(), "Oldest")
    whole = save_as(at_a_decision(), "Many").read_bytes()
    for number in range(298):
        first.with_stem(f"save-{number}").write_bytes(whole)
    os.utime(first, (1, 1))
    driver = Driver()
    driver.click("load")
    driver.hover("load:0")
    driver.send(pygame.MOUSEWHEEL, y=-1000)
    driver.draw()
    assert len(driver.stage.top.rows) < 12
    driver.click("delete:299")
    assert "Oldest" in driver.stage.top.text


def test_the_picture_is_the_same_whatever_is_hidden(paused):
    game, gallery = paused.session.engine.game, paused.stage.gallery
    before = snapshot(gallery, View(game, 0))
    game.mortal(0).spells.append(game.state.decks["spell"].cards.pop())
    game.state.decks["adventure"].cards.reverse()
    assert snapshot(gallery, View(game, 0)) == before
    game.mortal(0).space = "main/crown_of_command"
    assert snapshot(gallery, View(game, 0)) != before


def test_a_picture_that_is_none_or_is_vast_is_not_shown(paused):
    good = snapshot(paused.stage.gallery, paused.playback.view)
    size = good.index(b"\xff\xc0") + 5
    vast = good[:size] + struct.pack(">HH", 9000, 9000) + good[size + 4 :]
    for picture in b"", b"<svg/>", good[: size + 20], vast:
        assert developed(picture, (9, 9)) is None


@pytest.mark.parametrize("disk", [read_only, full])
def test_the_window_says_when_it_cannot_save(screen, disk):
    driver = screen(AT_A_MOVE)
    with pytest.MonkeyPatch.context() as patch:
        cause = disk(patch)
        driver.click("go_on")
        assert cause in driver.spot("unsaved").tip.text
        driver.click("menu")
        save(driver, "Lost")
        assert cause in driver.stage.top.text
        driver.click("OK", "cancel", "quit")
        assert (driver.stage.running, cause in driver.stage.top.text) == (True, True)
        driver.click("Stay")
    then = moment(driver.session)
    driver.click("leave", "continue")
    assert moment(driver.session) == then
    assert "unsaved" not in driver.names
