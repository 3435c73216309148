import shutil
from pathlib import Path

import pytest

from game.content.loader import load_content
from game.content.problems import BadFile
from game.session import mod_shelf as shelf
from game.session.mod_order import load_order, order_file
from tests.content.modding import BOG_LURKER, write_mod, zip_mod

SAMPLE = Path(__file__).parents[1] / "saves" / "mods-1.json"


def put(name, cards=BOG_LURKER):
    return write_mod(shelf.mods_folder() / name, cards, {"mod.toml": f'name = "{name}"'})


def listed():
    return [(mod.path.name, mod.on) for mod in shelf.shelved_mods()]


def test_folders_and_zips_are_listed_switched_and_ordered(tmp_path):
    assert listed() == []
    bog = put("bog")
    swamp = zip_mod(write_mod(tmp_path / "swamp", "[card.wolf]\nstrength = 7"), bog.parent)
    (bog.parent / "Thumbs.db").write_text("x")
    (bog.parent / "__MACOSX").mkdir()
    assert listed() == [("bog", False), ("swamp.zip", False)]
    shelf.switch(bog, on=True)
    shelf.switch(swamp, on=True)
    shelf.move(swamp, -5)
    assert shelf.chosen_mods() == [swamp, bog]
    assert (shelf.shelved_mods()[0].name, shelf.shelved_mods()[0].version) == ("My mod", "1.0")
    assert load_content(["base"], shelf.chosen_mods()).catalogue.cards["wolf"].strength == 7
    shelf.move(swamp, 1)
    shelf.switch(bog, on=False)
    assert listed() == [("bog", False), ("swamp.zip", True)]


def test_the_sample_of_format_1_is_read():
    for name in "bog", "old", "new":
        put(name)
    shutil.copy(SAMPLE, order_file())
    assert listed() == [("old", False), ("bog", True), ("new", False)]


def test_a_file_that_is_no_mod_is_listed_with_its_fault():
    put("b")
    (shelf.mods_folder() / "c.zip").write_text("no zip")
    sound, broken = shelf.shelved_mods()
    assert sound.faults == ()
    assert "is not a zip" in broken.faults[0].message


def test_installing_again_keeps_the_edited_copy(tmp_path):
    archive = zip_mod(write_mod(tmp_path / "bog", BOG_LURKER), tmp_path)
    first = shelf.install(archive).path
    assert "already here" in shelf.install(tmp_path / "bog").notice
    (first / "cards/mine.toml").write_text("[card.wolf]\nstrength = 9")
    assert "bog, is kept" in shelf.install(archive).notice
    assert listed() == [("bog-2", True), ("bog", False)]
    assert "strength = 9" in (first / "cards/mine.toml").read_text()


def test_what_is_no_mod_is_not_installed(tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    with pytest.raises(BadFile, match=r"photo\.png: .* a mod is a folder, or a zip"):
        shelf.install(tmp_path / "photo.png")
    assert listed() == []


def test_two_new_mods_play_together():
    shelf.new_mod()
    shelf.new_mod()
    cards = load_content(["base"], shelf.chosen_mods()).catalogue.cards
    assert {"my_mod_wisp", "my_mod_2_wisp"} <= set(cards)


def test_a_damaged_order_is_kept_and_a_newer_one_left_alone(home):
    bog = put("bog")
    order_file().write_text("{oops")
    assert "damaged" in load_order()[1]
    shelf.switch(bog, on=True)
    assert [path.read_text() for path in home.glob("mods-damaged-*")] == ["{oops"]
    order_file().write_text('{"talisman_mods": 2}')
    with pytest.raises(BadFile, match="newer release"):
        shelf.switch(bog, on=True)
    assert order_file().read_text() == '{"talisman_mods": 2}'
