"""The Animals, Monsters and Dragon of the Lair deck."""

import pytest

from tests.rules.cards.reading import dice_rolled, fights, offered, scores
from tests.rules.lair.cards.reading import CAVERN, ENTRANCE, LOSE, TUNNEL, WIN, changes
from tests.table import elf, monk, thief, troll

rule = pytest.mark.rule


@rule("LC-07", "LC-10", "LC-11", "LC-12", "LC-13", "LC-15", "LC-16", "LC-17", "LC-21", "LC-22")
@pytest.mark.parametrize(
    ("card", "strength", "gold"),
    [
        ("stirge", 2, 0),
        ("wererat", 3, 0),
        ("rust_monster", 3, 0),
        ("bugbear", 4, 1),
        ("peryton", 4, 0),
        ("mummy", 5, 0),
        ("xorn", 5, 0),
        ("expert_assassin", 5, 0),
        ("stone_golem", 7, 0),
        ("wyvern", 6, 0),
    ],
)
def test_a_killed_enemy_is_a_trophy_and_only_the_bugbear_pays(draws, card, strength, gold):
    game = draws(card, troll(gold=0), dice=WIN)
    assert (scores(game), game.troll.trophies) == ((12, strength + 1), [card])
    assert game.troll.gold == gold


@rule("LC-07", "LC-17")
@pytest.mark.parametrize("card", ["stirge", "expert_assassin"])
def test_no_armour_saves_from_the_stirge_or_the_assassin(draws, card):
    game = draws(card, elf(objects=["armour"]), dice=LOSE)
    assert (game.elf.lives, len(dice_rolled(game)), game.on(TUNNEL)) == (3, 2, [card])


@rule("LC-08")
@pytest.mark.parametrize(
    ("answer", "objects", "trophies"),
    [("choose:keep", ["fire_beetle"], []), ("pass", [], ["fire_beetle"])],
)
def test_the_fire_beetle_is_an_object_or_a_trophy(draws, answer, objects, trophies):
    game = draws("fire_beetle", troll(), dice=WIN).answer(answer)
    assert (scores(game), game.troll.objects, game.troll.trophies) == ((12, 4), objects, trophies)


@rule("LC-08", "LC-32", "LX-02")
@pytest.mark.parametrize(
    ("plan", "ways"),
    [
        ({}, ["west_passage"]),
        ({"trophies": ["fire_beetle"]}, ["west_passage"]),
        ({"objects": ["fire_beetle"]}, ["dripping_steps", "east_passage", "west_passage"]),
        ({"objects": ["torch"]}, ["dripping_steps", "east_passage", "west_passage"]),
    ],
)
def test_a_kept_beetle_shifts_the_die_as_a_torch_does(starts, plan, ways):
    game = starts(elf(at=ENTRANCE, **plan), top=["scroll"], dice=[3]).go_on().answer("pass")
    reached = game.choices if game.elf.space == ENTRANCE else [game.elf.space]
    assert sorted(reached) == [f"lair/{way}" for way in ways]


@rule("LC-08")
def test_a_kept_beetle_that_is_let_go_is_discarded(starts):
    game = starts(elf(objects=["fire_beetle"])).answer("drop:fire_beetle")
    assert game.discards("lair") == ["fire_beetle"]


@rule("LC-09")
@pytest.mark.parametrize(
    ("hero", "score"), [(elf(), 6), (elf(objects=["helmet"]), 3), (monk(objects=["helmet"]), 6)]
)
def test_the_piercer_drops_on_a_head_with_no_usable_helmet(draws, hero, score):
    assert scores(draws("piercer", hero, dice=WIN))[1] == score


@rule("LC-09")
def test_a_piercer_that_has_dropped_already_is_feeble(lands):
    assert scores(lands(elf(), board={TUNNEL: ["piercer"]}, dice=WIN)) == (9, 3)


@rule("LC-10")
@pytest.mark.parametrize(("weapon", "score"), [("sword", 9), ("javelin_of_lightning", 10)])
def test_only_a_magic_weapon_adds_against_the_wererat(draws, weapon, score):
    assert scores(draws("wererat", elf(objects=[weapon]), dice=WIN))[0] == score


@rule("LC-11")
def test_the_rust_monster_eats_plain_gear_of_the_losers_choice(draws):
    gear = ["sword", "helmet", "bracers_of_defense", "torch"]
    game = draws("rust_monster", elf(objects=gear), dice=LOSE)
    assert sorted(game.choices) == ["lose:helmet", "lose:sword"]
    game.answer("lose:sword")
    assert (game.elf.lives, game.elf.objects) == (4, gear[1:])


@rule("LC-11", "LC-13", "LC-16", "LC-26")
@pytest.mark.parametrize("card", ["rust_monster", "peryton", "xorn", "lair_wraith"])
def test_with_nothing_to_take_instead_it_takes_the_life(draws, card):
    game = draws(card, elf(gold=0, followers=["poltergeist"], objects=["scroll"]), dice=LOSE)
    assert (game.elf.lives, game.elf.followers, game.elf.objects) == (
        3,
        ["poltergeist"],
        ["scroll"],
    )


@rule("LC-13")
def test_the_peryton_carries_off_a_follower_at_random(draws):
    left = set()
    for seed in range(6):
        game = draws("peryton", elf(followers=["guide", "spelunker"]), dice=LOSE, seed=seed)
        assert game.elf.lives == 4
        left.add(tuple(game.elf.followers))
    assert left == {("guide",), ("spelunker",)}


@rule("LC-14")
@pytest.mark.parametrize("die", [1, 6])
def test_the_skeletons_roll_their_strength(draws, die):
    assert scores(draws("group_of_skeletons", troll(), dice=[die, *WIN])) == (12, die + 1 + 1)


@rule("LC-14")
@pytest.mark.parametrize(("other", "enough"), [("wererat", True), ("stirge", False)])
def test_the_skeletons_are_a_trophy_of_four(draws, other, enough):
    game = draws("group_of_skeletons", troll(trophies=[other]), dice=[6, *WIN])
    assert ("cash" in offered(game)) is enough


@rule("LC-15", "LC-08")
@pytest.mark.parametrize("light", ["torch", "fire_beetle"])
def test_a_torch_adds_two_against_the_mummy_alone(draws, light):
    assert scores(draws("mummy", elf(objects=[light]), dice=WIN))[0] == 11
    assert scores(draws("bugbear", elf(objects=[light]), dice=WIN))[0] == 9


@rule("LC-15")
@pytest.mark.parametrize(("save", "lives"), [(1, 3), (6, 4)])
def test_the_mummy_withers_a_loser_even_if_the_life_is_saved(draws, save, lives):
    game = draws("mummy", elf(gained_strength=2, objects=["armour"]), dice=[*LOSE, save])
    assert (game.elf.lives, game.elf.strength) == (lives, 4)


@rule("LC-16")
def test_the_xorn_takes_one_gold_to_be_evaded_or_all_of_a_losers(draws):
    game = draws("xorn", elf(gold=3)).answer("evade:xorn")
    assert (game.elf.gold, fights(game), game.on(TUNNEL)) == (2, 0, ["xorn"])
    game = draws("xorn", elf(gold=3), dice=LOSE).answer("pass")
    assert (game.elf.gold, game.elf.lives) == (0, 4)


@rule("LC-18")
@pytest.mark.parametrize("dice", [[2, 5], [5, 2]])
def test_the_ettin_counts_the_higher_of_two_dice(draws, dice):
    assert scores(draws("ettin", troll(), dice=[6, *dice])) == (12, 11)


@rule("LC-19")
@pytest.mark.parametrize(("die", "score"), [(4, 9), (5, 7)])
def test_the_umber_hulk_confuses_on_a_roll_above_craft(draws, die, score):
    assert scores(draws("umber_hulk", elf(), dice=[die, *WIN])) == (score, 7)


@rule("LC-20")
@pytest.mark.parametrize(
    ("objects", "dice", "lives"), [([], [1], 3), ([], [2], 4), (["armour"], [1, 4], 4)]
)
def test_the_manticores_spikes_come_before_the_combat(draws, objects, dice, lives):
    game = draws("manticore", troll(objects=objects), dice=[*dice, *WIN])
    assert (game.troll.lives, scores(game)) == (lives, (12, 7))


@rule("LC-20")
def test_one_killed_by_the_spikes_fights_no_combat(draws):
    game = draws("manticore", troll(lives=1), elf(), thief(), dice=[1])
    assert (game.troll.lives, fights(game), game.on(TUNNEL)) == (0, 0, ["manticore"])


@rule("LC-21")
def test_no_spell_is_cast_by_anyone_in_the_golems_fight(draws):
    hero = elf(spells=["psionic_blast", "immobility"])
    game = draws("stone_golem", hero, thief(spells=["destruction"]), dice=LOSE)
    assert (scores(game), len(game.elf.spells), game.elf.lives) == ((4, 13), 2, 3)


@rule("LC-21")
def test_invisibility_cast_beforehand_does_not_evade_the_golem(draws):
    game = draws("stone_golem", elf(spells=["invisibility"]), dice=LOSE)
    game.answer("cast:invisibility")
    assert (fights(game), game.elf.spells) == (1, [])


@rule("LC-21")
def test_the_golem_is_no_target_for_a_spell(starts):
    game = starts(elf(spells=["destruction"]), board={CAVERN: ["stone_golem", "ettin"]})
    assert "cast:destruction:ettin" in game.options
    assert "cast:destruction:stone_golem" in game.barred


@rule("LC-22", "LC-42")
@pytest.mark.parametrize(
    ("objects", "dice", "change"),
    [
        ([], LOSE, {"lives": -1, "missed": 1}),
        (["armour"], [*LOSE, 6], {"missed": 1}),
        (["ring_of_poison_resistance"], LOSE, {"lives": -1}),
    ],
)
def test_the_wyverns_poison_costs_a_turn(draws, objects, dice, change):
    assert changes(draws("wyvern", elf(objects=objects), dice=dice).elf) == change
