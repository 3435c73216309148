"""The Spirits of the Lair deck."""

import pytest

from tests.rules.cards.reading import fights, scores
from tests.rules.lair.cards.reading import CAVERN, LOSE, TUNNEL, WIN, all_scores, changes
from tests.table import elf

rule = pytest.mark.rule


@rule("LC-23", "LC-25", "LC-26", "LC-27", "LC-28")
@pytest.mark.parametrize(
    ("card", "craft", "prize"),
    [
        ("giant_undead_rat", 2, {}),
        ("barbed_devil", 4, {}),
        ("lair_wraith", 5, {}),
        ("bone_devil", 6, {"spells": 1}),
        ("mindflayer", 7, {"craft": 1}),
    ],
)
def test_a_spirit_is_fought_by_craft(draws, card, craft, prize):
    game = draws(card, elf(), dice=WIN)
    assert (scores(game), changes(game.elf)) == ((10, craft + 1), prize)
    assert game.discards("lair") == [card]


@rule("LC-24")
def test_the_ghouls_are_fought_three_times_after_other_spirits(lands):
    game = lands(elf(at=CAVERN), top=["trio_of_ghouls", "barbed_devil"], dice=WIN * 4)
    assert all_scores(game) == [(10, 5), (10, 3), (10, 3), (10, 3)]
    assert game.on(CAVERN) == []


@rule("LC-24")
@pytest.mark.parametrize(("last", "lives"), [(LOSE, 3), ([1, 3], 4)], ids=["loss", "stand-off"])
def test_anything_but_a_win_ends_the_fighting_and_leaves_the_ghouls(draws, last, lives):
    game = draws("trio_of_ghouls", elf(), dice=[*WIN, *last])
    assert (fights(game), game.elf.lives, game.on(TUNNEL)) == (2, lives, ["trio_of_ghouls"])


@rule("LC-24")
def test_the_ghouls_are_three_again_for_the_next_comer(draws):
    comer = {"character": "thief", "at": CAVERN}
    game = draws("trio_of_ghouls", elf(), comer, dice=[*WIN, *WIN, *LOSE, 1, *WIN * 3])
    game.next_turn().answer("explore")
    assert (fights(game), game.on(TUNNEL)) == (6, [])


@rule("LC-25")
@pytest.mark.parametrize("dice", [[3, 3], LOSE], ids=["stand-off", "loss"])
def test_a_stand_off_with_the_barbed_devil_costs_as_much_as_a_loss(draws, dice):
    game = draws("barbed_devil", elf(), dice=dice)
    assert (game.elf.lives, game.on(TUNNEL)) == (3, ["barbed_devil"])


@rule("LC-26")
def test_the_wraith_drains_strength_in_place_of_the_life(draws):
    assert changes(draws("lair_wraith", elf(gained_strength=2), dice=LOSE).elf) == {"strength": 1}


@rule("LC-27")
def test_the_bone_devil_takes_a_spell_as_well(draws):
    game = draws("bone_devil", elf(spells=["counterspell", "spell_turning"]), dice=LOSE)
    assert changes(game.elf) == {"lives": -1, "spells": 1}


@rule("LC-28")
def test_the_mindflayer_takes_craft_as_well(draws):
    game = draws("mindflayer", elf(gained_craft=2), dice=LOSE)
    assert changes(game.elf) == {"lives": -1, "craft": 1}


@rule("LC-29")
def test_magic_objects_neither_avoid_the_beholder_nor_help_against_it(draws):
    magic = ["cross", "solomons_crown", "prayer_beads_of_antioch", "bracers_of_defense"]
    game = draws("beholder", elf(objects=magic), dice=LOSE)
    assert (scores(game), game.elf.lives, len(game.rolls)) == ((5, 14), 3, 2)
    assert game.elf.craft == 6


@rule("LC-29")
def test_the_beholders_killer_gains_gold_and_finds_an_object(lands):
    game = lands(elf(), top=["beholder", "ettin", "dragon_bones"], dice=WIN)
    game.answer("take:dragon_bones")
    assert (game.elf.gold, game.elf.objects) == (3, ["dragon_bones"])
