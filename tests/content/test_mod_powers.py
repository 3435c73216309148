"""A mod can add, change and remove Characters, spaces, decks and whole boards, as it can cards."""

import re

import pytest

from game.cli.trial import Ending, Plan, play_trial
from game.content.loader import load_content
from game.paths import data_root
from tests.content.modding import complaint, load, write_mod
from tests.table import content, elf, troll

ISLE = """
board.isle = { name = "Isle", map = "isle.tmx", shares = { tavern = "main/tavern" } }
region.isle = { name = "Isle", movement = { by = "die" }, deck = "isle" }
space.beach = { name = "Beach", draw = 1, deck = "isle" }
deck.isle = { name = "Isle" }
card.crab = { name = "Crab", type = "animal", deck = "isle", strength = 1 }
"""


def isle_map(*beaches):
    """A chain of spaces that starts at the Tavern."""
    spaces = "".join(
        f"""<object id="{n}" name="{name}" type="space" x="{n * 20}" y="0" width="20" height="20">
        <properties><property name="kind" value="beach"/><property name="region" value="isle"/>
        <property name="road" type="object" value="{n - 1}"/></properties></object>"""
        for n, name in enumerate(beaches, 2)
    )
    return f"""<map orientation="orthogonal" width="9" height="1" tilewidth="20" tileheight="20">
    <objectgroup><object id="1" name="tavern" type="link" x="0" y="0" width="20" height="20"/>
    {spaces}</objectgroup></map>"""


@pytest.fixture
def mod(tmp_path):
    """Writes a mod, and first plays a few rounds with it and any `after` which it comes."""

    def make(tables, files=(), after=()):
        folder = write_mod(tmp_path / f"mod{len(after)}", tables, files)
        plan = Plan(("normal", "random"), max_rounds=5, verify=True)
        trial = play_trial(load_content(["base"], [*after, folder]), plan, 1)
        assert trial.ending is Ending.CAPPED, trial.error
        return folder

    return make


@pytest.fixture
def isle(mod):
    return mod(ISLE, {"maps/isle.tmx": isle_map("north", "south")})


def test_a_character_is_added(mod, table):
    added = mod(
        'character.cook = { name = "Cook", strength = 1, craft = 5, start = "main/tavern" }'
    )
    cook = table({"character": "cook"}, elf(), mods=[added]).cook
    assert (cook.strength, cook.craft, cook.space) == (1, 5, "main/tavern")


def test_a_character_is_changed(mod, table):
    hero = table(troll(), elf(), mods=[mod("character.troll.lives = 7")]).troll
    assert (hero.lives, hero.strength) == (7, 6)


def test_a_character_is_removed(mod):
    left = load(mod("character.troll.remove = true")).playable
    assert set(content().catalogue.playable) - set(left) == {"troll"}


def test_a_kind_of_space_is_changed(mod, table):
    changed = mod('space.plains = { draw = 0, on_visit = [{ do = "gain", gold = 2 }] }')
    game = table(troll(at="main/plains_1"), elf(), mods=[changed], begin="encounter")
    assert (game.troll.gold, game.on("main/plains_1")) == (3, [])


def test_spaces_are_added_and_removed_by_replacing_the_map(mod, isle):
    redrawn = mod(None, {"maps/isle.tmx": isle_map("north", "east", "west")}, after=[isle])
    before, after = set(load(isle).spaces), set(load(isle, redrawn).spaces)
    assert (after - before, before - after) == ({"isle/east", "isle/west"}, {"isle/south"})


def test_a_kind_of_space_is_removed_with_the_shipped_spaces_of_that_kind(mod):
    maps = data_root() / "maps"
    files = {f"maps/{p.relative_to(maps)}": p.read_bytes() for p in maps.rglob("*") if p.is_file()}
    files["maps/main.tmx"] = re.sub(rb'value="plains"', b'value="fields"', files["maps/main.tmx"])
    spaces = load(mod("space.plains.remove = true", files)).spaces
    assert spaces["main/plains_1"].kind.id == "fields"


def test_a_deck_is_changed(mod):
    deck = load(mod("deck.adventure.divine = false")).decks["adventure"]
    assert (deck.divine, deck.name) == (False, "Adventure")


def test_a_deck_is_removed_with_its_cards(mod, isle):
    tables = """
    deck.isle.remove = true
    card.crab.remove = true
    region.isle.deck = "adventure"
    space.beach.deck = "adventure"
    """
    assert set(load(isle, mod(tables, after=[isle])).decks) == set(content().catalogue.decks)


def test_a_board_and_its_deck_are_added(isle, table):
    game = table(troll(at="main/tavern"), elf(), mods=[isle], dice=[2, 6, 1]).answer("isle/south")
    assert (game.troll.space, game.troll.trophies) == ("isle/south", ["crab"])


def test_a_board_is_changed(mod, isle):
    moved = mod('board.isle.shares = { tavern = "main/chapel" }', after=[isle])
    assert load(isle, moved).spaces["isle/north"].roads == ("isle/south", "main/chapel")


def test_a_board_is_removed_with_the_roads_to_it(mod, isle):
    spaces = load(isle, mod("board.isle.remove = true", after=[isle])).spaces
    assert set(spaces) == set(content().catalogue.spaces)
    assert spaces["main/tavern"].roads == content().catalogue.spaces["main/tavern"].roads


def test_removing_a_kind_that_a_map_still_uses_names_the_space(tmp_path):
    message = complaint(load, write_mod(tmp_path / "mine", "space.tavern.remove = true"))
    assert "tavern" in message
