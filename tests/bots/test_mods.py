"""`normal` judges cards that it has never met."""

import re
from pathlib import Path

import pytest

import game.bots
from tests.table import content, elf, warrior

CARDS = """
[card.giants_glove]
name = "Giant's Glove"
type = "magic_object"
deck = "adventure"
traits = [{ modify = "strength", by = 3 }]

[card.millstone]
name = "Millstone"
type = "object"
deck = "adventure"
traits = [{ modify = "strength", by = -2 }]

[card.bottomless_purse]
name = "Bottomless Purse"
type = "object"
deck = "adventure"
traits = [{ action = "Dip in", at = "own_decision", effects = [{ do = "gain", gold = 1 }] }]

[card.dark_altar]
name = "Dark Altar"
type = "place"
deck = "adventure"
on_meet = [{ do = "choose", options = [
  { label = "Bleed", effects = [{ do = "lose", lives = 1 }, { do = "gain", strength = 2 }] },
  { label = "Leave" },
] }]
"""


@pytest.fixture(scope="module")
def mods(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "mod.toml").write_text('name = "Oddments"\nversion = "1.0"\n')
    (folder / "cards").mkdir()
    (folder / "cards" / "oddments.toml").write_text(CARDS)
    return (folder,)


def test_it_takes_what_helps_and_leaves_what_hinders(table, play, mods):
    board = {"main/ruins": ["giants_glove", "millstone"]}
    game = table(warrior(at="main/ruins"), elf(), board=board, begin="encounter", mods=mods)
    assert play(game).warrior.objects == ["giants_glove"]


@pytest.mark.parametrize(("lives", "answer"), [(4, "choose:bleed"), (1, "choose:leave")])
def test_it_weighs_a_bargain_by_what_it_can_spare(table, choice, mods, lives, answer):
    hero = warrior(at="main/plains_1", lives=lives)
    assert choice(table(hero, elf(), top=["dark_altar"], begin="encounter", mods=mods)) == answer


def test_an_ability_without_a_limit_does_not_hold_up_the_game(table, play, mods):
    hero = warrior(at="main/plains_1", objects=["bottomless_purse"])
    assert play(table(hero, elf(), top=["bag_of_gold"], dice=[1], mods=mods)).decision is None


def test_no_card_character_status_or_space_is_named_in_its_code():
    catalogue = content(("base", "city", "lair", "heroes")).catalogue
    kinds = [space.kind.id for space in catalogue.spaces.values()]
    ids = {*catalogue.cards, *catalogue.characters, *catalogue.spaces, *catalogue.statuses, *kinds}
    for path in Path(game.bots.__file__).parent.rglob("*.py"):
        # One level shares its name with a Spell.
        assert not ids & set(re.findall(r'"([\w/]+)"', path.read_text("utf-8"))) - {"random"}, path
