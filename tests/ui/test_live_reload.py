import shutil
from pathlib import Path

import pygame

from game.session import mod_shelf, saves
from game.ui.gallery import Gallery
from tests.session.modding import CHARM, IMP, picture, save, shelve
from tests.ui.modder import Modder

DUNGEON = Path(__file__).parents[2] / "docs" / "examples" / "dungeon"
STRONGER = IMP.replace("strength = 5", "strength = 9")
RED, BLUE = (255, 0, 0), (0, 0, 255)


def shown_colour(modder):
    """In the picture of the browser's large card."""
    return tuple(modder.surface.get_at((1040, 220)))[:3]


def in_the_dungeon():
    mod = shutil.copytree(DUNGEON, mod_shelf.mods_folder() / "dungeon")
    mod_shelf.switch(mod, on=True)
    modder = Modder(["base", "city"])
    modder.stage.gallery = Gallery(modder.stage.content)
    modder.click("cards")
    modder.type("skeleton key")
    modder.click("try")
    modder.look()
    return mod, modder


def test_an_idle_window_is_not_drawn():
    shelve("imps")
    modder = Modder()
    for _ in range(30):
        modder.stage.update(0.1)
        assert not modder.stage.stale
        assert not modder.stage.busy


def test_a_card_saved_by_renaming_shows_with_a_notice_that_goes():
    file = shelve("imps") / "cards" / "cards.toml"
    modder = Modder()
    file.with_suffix(".tmp").write_text(STRONGER)
    file.with_suffix(".tmp").replace(file)
    modder.look()
    assert modder.stage.content.catalogue.cards["imp_king"].strength == 9
    assert modder.banner == "Reloaded cards.toml"
    modder.wait(10)
    assert modder.banner == ""


def test_a_picture_is_drawn_afresh_unless_it_is_broken():
    file = shelve("imps") / "art" / "imp.svg"
    modder = Modder()
    modder.click("cards")
    assert shown_colour(modder) == RED
    file.write_text(picture("blue")[:50])
    modder.look()
    assert (shown_colour(modder), "imp.svg" in modder.banner) == (RED, True)
    file.write_text(picture("blue"))
    modder.look()
    assert shown_colour(modder) == BLUE


def test_the_game_in_progress_takes_an_edit_and_goes_on_saving():
    mod = shelve("imps")
    modder = Modder()
    modder.click("new", "start")
    for _ in range(4):
        modder.play_on()
    old, asked = modder.session, modder.playback.decision or modder.playback.pause
    save(mod, IMP.replace("strength", "strenth"))
    modder.look()
    modder.wait(60)
    assert (modder.session, 'did you mean "strength"' in modder.banner) == (old, True)
    save(mod, STRONGER + CHARM)
    modder.look()
    assert modder.banner == "Reloaded cards.toml"
    assert (modder.playback.decision or modder.playback.pause) == asked
    assert "charm#1" in modder.session.engine.game.state.decks["adventure"].cards
    while len(modder.session.answers) < len(old.answers) + 3:
        modder.play_on()
    file = saves.latest_save()
    loaded = saves.load(file)
    assert (list(file.parent.iterdir()), loaded.notice) == ([file], "")
    assert len(loaded.session.answers) > len(old.answers)
    modder.click("menu", "leave")
    assert "charm" in modder.stage.content.catalogue.cards


def test_a_file_left_half_written_costs_nothing_once_it_is_whole():
    mod = shelve("imps", IMP + CHARM)
    modder = Modder()
    modder.click("cards", "card:charm", "try", "option:take:charm#1")
    save(mod, IMP)
    modder.look()
    assert "taken back" in modder.banner
    assert modder.session.engine.game.mortal(0).objects == []
    save(mod, IMP + CHARM)
    modder.look()
    assert modder.session.engine.game.mortal(0).objects == ["charm#1"]
    assert saves.latest_save() is None


def test_a_game_that_loses_its_character_offers_a_restart():
    mod = shelve("imps")
    modder = Modder()
    modder.click("new", "pick:0", "character:troll", "start")
    old = modder.session
    save(mod, "[character.troll]\nremove = true")
    modder.look()
    assert "plays the Troll, who is gone" in modder.stage.top.text
    modder.click("Play on")
    assert modder.session is old
    save(mod, "[character.troll]\nremove = true\n")
    modder.look()
    modder.click("Restart")
    assert "troll" not in modder.session.content.catalogue.characters
    assert modder.session.players == old.players


def test_a_board_shows_its_edited_tiles_and_survives_a_broken_one():
    mod, modder = in_the_dungeon()

    def painting():
        board = modder.stage.gallery.easel.painted(modder.session.content.boards["dungeon"].map)
        return pygame.mask.from_threshold(board, BLUE, (9, 9, 9)).count()

    assert (modder.table.camera.board, painting()) == ("dungeon", 0)
    tile = mod / "maps" / "tiles" / "cells.svg"
    tile.write_text(picture("blue"))
    modder.look()
    modder.look()
    assert (blue := painting()) > 1000
    tile.write_text("<svg")
    modder.look()
    assert (painting(), "cells.svg" in modder.banner) == (blue, True)


def test_a_board_with_a_bad_picture_does_not_stop_the_game():
    mod = shutil.copytree(DUNGEON, mod_shelf.mods_folder() / "dungeon")
    mod_shelf.switch(mod, on=True)
    (mod / "maps" / "tiles" / "cells.svg").write_text("<svg")
    modder = Modder(["base", "city"])
    modder.stage.gallery.board("dungeon", 200)
    modder.look()
    modder.look()
    assert "cells.svg" in modder.banner
