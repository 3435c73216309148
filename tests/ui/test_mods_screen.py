import shutil
from pathlib import Path

from game.session import saves
from game.session.mod_shelf import chosen_mods, mods_folder
from game.ui.modding import folders
from tests.session.modding import CHARM, IMP, save, shelve, write_mod
from tests.ui.modder import Modder
from tests.ui.test_layout_of_text import proofread, reader  # noqa: F401


def test_mods_are_switched_and_ordered_and_the_later_wins():
    shelve("one", "[card.wolf]\nstrength = 7")
    shelve("two", "[card.wolf]\nstrength = 8", on=False)
    modder = Modder()
    modder.click("mods", "switch:two")
    assert modder.stage.content.catalogue.cards["wolf"].strength == 8
    assert ["clashes" in found.message for found in modder.findings()] == [True]
    modder.click("mod:one")
    assert ["clashes" in found.message for found in modder.findings()] == [True]
    modder.click("up:two")
    assert modder.mods == [path.name for path in chosen_mods()] == ["two", "one"]
    modder.click("back", "new", "start")
    assert modder.session.content.catalogue.cards["wolf"].strength == 7


def test_every_problem_is_listed_and_can_be_read(reader):  # noqa: F811
    cards = "".join(CHARM.replace("charm", f"charm_{n}") + "bulck = 2\n" for n in range(12))
    broken = shelve("broken", cards)
    shelve("imps")
    modder = Modder()
    modder.click("mods")
    findings = modder.findings()
    assert modder.mods == ["imps"]
    assert len(findings) == 12
    assert findings[0].place.startswith(str(Path("broken/cards/cards.toml")) + " · card.charm_0")
    assert 'did you mean "bulk"' in findings[0].message
    assert "problems:down" in modder.names
    assert not proofread(modder, reader)
    save(broken, CHARM)
    modder.look()
    assert (modder.mods, modder.findings()) == (["broken", "imps"], [])


def test_a_sound_mod_is_not_blamed_for_a_broken_one_before_it():
    shelve("broken", "[card.wolf]\nstrenght = 1")
    shelve("imps")
    modder = Modder()
    modder.click("mods", "mod:imps")
    assert modder.findings() == []


def test_a_picture_that_cannot_be_drawn_is_a_problem():
    (shelve("imps") / "art" / "imp.svg").write_text("<svg")
    modder = Modder()
    modder.click("mods")
    assert [("imp.svg" in found.place, found.grave) for found in modder.findings()] == [
        (True, False)
    ]


def test_a_new_mod_is_named_given_a_board_and_used():
    modder = Modder()
    modder.click("mods", "new_mod", "board:main")
    modder.type("Bog Things")
    modder.click("make")
    assert (modder.scene, modder.mods) == ("Mods", ["Bog-Things"])
    assert modder.stage.content.boards["main"].map.path.is_relative_to(mods_folder())
    assert modder.findings() == []


def test_the_folder_is_opened_or_its_path_is_shown(monkeypatch):
    opened = []
    monkeypatch.setattr(folders, "_launch", lambda folder: opened.append(folder) or len(opened) < 2)
    modder = Modder()
    modder.click("mods", "folder")
    assert (opened, modder.scene) == ([mods_folder()], "Mods")
    assert mods_folder().is_dir()
    modder.click("folder")
    assert str(mods_folder()) in modder.stage.top.text


def test_a_zip_can_be_dropped_anywhere_or_put_in_the_folder(tmp_path):
    zipped = shutil.make_archive(tmp_path / "imps", "zip", write_mod(tmp_path / "imps"))
    modder = Modder()
    modder.click("new", "start")
    modder.drop(zipped)
    assert (modder.mods, modder.session.content.mod_folders) == (["imps"], [])
    assert "New games will use it" in modder.banner
    modder.click("menu", "leave", "mods")
    shutil.make_archive(mods_folder() / "charms", "zip", write_mod(tmp_path / "charms", CHARM))
    modder.look()
    modder.click("switch:charms.zip")
    assert {"charm", "imp_king"} <= modder.stage.content.catalogue.cards.keys()


def test_dropping_what_is_no_mod_gets_a_message(tmp_path):
    (file := tmp_path / "letter.txt").write_text("Dear Sir")
    modder = Modder()
    modder.drop(file)
    assert "letter.txt" in modder.stage.top.text


def test_a_mod_is_left_out_while_its_set_is_off():
    shelve("urban", IMP, 'requires = ["city"]')
    modder = Modder(["base", "city"])
    modder.click("new", "set:city")
    assert 'The mod "urban" is left out' in modder.stage.top.text
    modder.click("OK")
    assert modder.spot("mods_in_use").tip.text == "Left out: urban."
    modder.click("set:city")
    assert modder.spot("mods_in_use").tip.text == "With Urban."


def test_a_save_goes_on_with_the_mods_that_it_was_begun_with():
    shelve("imps")
    shelve("charms", CHARM, on=False)
    modder = Modder()
    modder.click("new", "start", "menu", "leave", "mods", "switch:imps", "switch:charms", "back")
    modder.click("continue")
    assert [path.name for path in modder.session.content.mod_folders] == ["imps"]


def test_a_card_is_found_and_tried_and_the_real_game_is_untouched():
    shelve("imps")
    modder = Modder()
    modder.click("new", "start", "menu", "leave")
    file = saves.latest_save()
    before = file.read_bytes()
    modder.click("cards", "filter:Type:Monster")
    browser = modder.stage.top
    assert "card:wolf" not in modder.names
    modder.type("imp k")
    assert browser.found == ["imp_king"]
    modder.click("try")
    assert modder.session.engine.game.state.turn.drawn == ["imp_king#1"]
    for _ in range(3):
        modder.play_on()
    modder.click("menu", "Back to the cards")
    assert (modder.stage.top, browser.search) == (browser, "imp k")
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)
    modder.click("back")
    assert modder.scene == "Title"


def test_a_character_that_can_have_no_patron_is_not_called_taken():
    modder = Modder(["base", "heroes"])
    modder.click("new", "remove:3", "remove:2", "role:guardian:1", "pick:0")
    assert modder.stage.top.taken["warrior_of_chaos"] == "Can have no Patron"
