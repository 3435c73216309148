import pytest

from game.content.cautions import cautions
from game.content.loader import load_content
from game.content.reading import Reading
from game.content.starter import make_mod
from game.content.watching import changed_files, fingerprint_of
from tests.content.modding import complaint


@pytest.mark.parametrize("name", ["my mod", "Żółć #2", "地図"])
def test_a_starter_works_whatever_it_is_called(tmp_path, name):
    make_mod(tmp_path / name)
    reading = Reading(["base"], [tmp_path / name])
    assert reading.problems + cautions(reading) == []
    for kind, title in ("card", "Marsh Wisp"), ("character", "Lamplighter"):
        (thing,) = [thing for thing in reading.tables[kind].values() if thing.name == title]
        assert thing.art.startswith(str(tmp_path))


def test_boards_are_copied_whole_and_take_the_place_of_the_shipped(tmp_path):
    mod = tmp_path / "mine"
    for board in "Kingdom", "city", "lair":
        make_mod(mod, board)
    assert (mod / "maps/talisman.tiled-project").is_file()
    for board in load_content(None, [mod]).boards.values():
        tiles = [tile for tileset in board.map.tilesets for tile in tileset.tiles.values()]
        paths = [board.map.path, *(tile.picture.path for tile in tiles if tile.picture)]
        assert all(path.is_relative_to(mod) for path in paths)


def test_nothing_is_overwritten(tmp_path):
    mod = tmp_path / "mine"
    make_mod(mod, "main")
    (mod / "maps/main.tmx").write_text("edited")
    assert "not empty" in complaint(make_mod, mod)
    assert "main.tmx: it is there already" in complaint(make_mod, mod, "main")
    assert "it is a file" in complaint(make_mod, mod / "mod.toml")
    assert (mod / "maps/main.tmx").read_text() == "edited"
    assert 'did you mean "city"' in complaint(make_mod, tmp_path / "other", "citty")
    assert not (tmp_path / "other").exists()


def test_an_edit_changes_the_fingerprint_and_the_next_load(tmp_path):
    mod = tmp_path / "mine"
    make_mod(mod)
    before, cards = fingerprint_of([mod]), mod / "cards/cards.toml"
    (mod / "cards/.cards.toml.swp").write_text("x")
    assert fingerprint_of([mod]) == before
    cards.write_text(cards.read_text().replace("craft = 3", "craft = 8"))
    (mod / "art/new.png").write_text("x")
    assert changed_files(before, fingerprint_of([mod])) == [mod / "art/new.png", cards]
    assert load_content(["base"], [mod]).catalogue.cards["mine_wisp"].craft == 8
