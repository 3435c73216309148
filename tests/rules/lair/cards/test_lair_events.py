"""The Events and Strangers of the Lair deck."""

import pytest

from game.rules.lair.dens import DragonRose
from tests.rules.cards.reading import dice_rolled, offered, scores
from tests.rules.lair.cards.reading import (
    CAVERN,
    ENTRANCE,
    LOSE,
    PLAINS,
    TUNNEL,
    WHITE_DEN,
    WIN,
    all_scores,
    changes,
)
from tests.table import elf, monk, sorceress, thief, troll

rule = pytest.mark.rule
RING = ["ring_of_poison_resistance"]
MISS, HURT = {"missed": 1}, {"lives": -1}


@rule("LC-01")
@pytest.mark.parametrize(("die", "change"), list(enumerate([MISS, MISS, {}, {}, {"gold": 1}], 1)))
def test_the_droppings_are_rolled_for_and_discarded(draws, die, change):
    game = draws("dragon_droppings", elf(), dice=[die])
    assert (changes(game.elf), game.discards("lair")) == (change, ["dragon_droppings"])


@rule("LC-01")
def test_on_a_six_the_droppings_hide_an_object(lands):
    game = lands(elf(), top=["dragon_droppings", "ettin", "scroll"], dice=[6]).answer("take:scroll")
    assert game.elf.objects == ["scroll"]
    assert sorted(game.discards("lair")) == ["dragon_droppings", "ettin"]


@rule("LC-02")
@pytest.mark.parametrize(("dice", "lives"), [([2, 3], (3, 4)), ([6, 1], (4, 3))])
def test_the_vapors_reach_everyone_in_the_lair_the_drawer_first(draws, dice, lives):
    game = draws("poisonous_vapors", elf(), troll(at=PLAINS), thief(at=ENTRANCE), dice=dice)
    assert (game.elf.lives, game.thief.lives, game.troll.lives) == (*lives, 4)
    assert len(dice_rolled(game)) == 2


@rule("LC-02", "LC-42")
def test_the_ring_keeps_off_the_vapors(draws):
    game = draws("poisonous_vapors", elf(objects=RING), thief(at=CAVERN), dice=[1])
    assert (game.elf.lives, game.thief.lives) == (4, 3)


@rule("LC-03")
@pytest.mark.parametrize(
    ("die", "colour"), list(enumerate(["white", "black", "green", "blue", "red", "chromatic"], 1))
)
def test_the_plea_leads_to_the_den_that_is_rolled(draws, die, colour):
    game = draws("plea_for_assistance", troll(), dice=[die]).answer("choose:go")
    assert [event.dragon for event in game.happened(DragonRose)] == [f"printed:{colour}_dragon"]


@rule("LC-03")
def test_the_rescuer_has_two_more_strength_and_craft_for_that_visit(draws):
    game = draws("plea_for_assistance", elf(), dice=[1, 1, *WIN, *WIN]).answer("choose:go")
    assert all_scores(game) == [(4 + 2 + 6, 4), (3 + 2 + 6, 4)]
    assert (game.elf.space, game.elf.statuses) == (ENTRANCE, [])


@rule("LC-03")
@pytest.mark.parametrize(("alignment", "change"), [("good", MISS), ("neutral", {}), ("evil", {})])
def test_only_the_good_pay_for_refusing_the_plea(draws, alignment, change):
    game = draws("plea_for_assistance", elf(alignment=alignment), dice=[3]).answer("choose:refuse")
    assert (changes(game.elf), game.elf.space) == (change, TUNNEL)


@rule("LC-03")
def test_the_rescuers_craft_counts_wherever_craft_does(draws):
    game = draws("plea_for_assistance", monk(), dice=[1, 1, *WIN, *WIN]).answer("choose:go")
    assert scores(game)[0] == (2 + 2) + (3 + 2) + 6


@rule("LC-03")
def test_a_prize_spell_held_by_the_rescuers_craft_is_shed_on_leaving(lands):
    top = {"lair": ["plea_for_assistance"], "spell": ["healing"]}
    game = lands(thief(spells=["counterspell"]), top=top, dice=[2, 1, *WIN, *WIN])
    game.answer("choose:go", "pass", "lose:counterspell")
    assert (game.thief.space, game.thief.spells) == (ENTRANCE, ["healing"])


@rule("LC-04")
@pytest.mark.parametrize(
    ("die", "lives", "change"),
    [
        (1, 4, HURT),
        (2, 2, {"lives": 1}),
        (3, 4, {}),
        (4, 2, {"lives": 1}),
        (4, 4, {}),
        (5, 4, {"lives": 1}),
        (6, 4, {"strength": 1}),
    ],
)
def test_eating_a_dragon_pie(draws, die, lives, change):
    game = draws("dragon_pies", elf(lives=lives), dice=[die]).answer("choose:eat")
    assert changes(game.elf, lives) == change


@rule("LC-04", "LC-42")
def test_a_pie_may_be_refused_and_cannot_poison_the_rings_wearer(draws):
    game = draws("dragon_pies", elf()).answer("pass")
    assert (dice_rolled(game), game.discards("lair")) == ([], ["dragon_pies"])
    assert draws("dragon_pies", elf(objects=RING), dice=[1]).answer("choose:eat").elf.lives == 4


@rule("LC-05")
@pytest.mark.parametrize(
    ("dice", "spaces"), [([5, 3], (ENTRANCE, CAVERN)), ([4, 4], (TUNNEL, ENTRANCE))]
)
def test_those_in_a_tunnel_flee_the_roar_above_their_craft(draws, dice, spaces):
    others = troll(at=ENTRANCE), thief(at=CAVERN), sorceress(at=PLAINS)
    game = draws("dragons_roar", elf(), *others, dice=dice)
    assert (game.elf.space, game.thief.space) == spaces
    assert (len(dice_rolled(game)), game.discards("lair")) == (2, ["dragons_roar"])


@rule("LC-06")
def test_the_cave_in_clears_this_space_and_the_adjacent_tunnels(lands):
    board = {CAVERN: ["ettin"], TUNNEL: ["scroll"], "lair/lava_tube": ["xorn"], ENTRANCE: ["torch"]}
    game = lands(elf(at=CAVERN), board=board, top=["cave_in"], dice=[5])
    assert sorted(game.discards("lair")) == ["cave_in", "ettin", "scroll", "xorn"]
    assert game.on(ENTRANCE) == ["torch"]


@rule("LC-06")
def test_the_cave_in_spares_an_adjacent_den(draws):
    game = draws("cave_in", elf(at="lair/icicle_cave"), board={WHITE_DEN: ["scroll"]}, dice=[5])
    assert (game.on(WHITE_DEN), game.discards("lair")) == (["scroll"], ["cave_in"])


@rule("LC-06")
@pytest.mark.parametrize(("die", "change"), list(enumerate([HURT, HURT, MISS, MISS, {}, {}], 1)))
def test_the_cave_ins_roll(draws, die, change):
    assert changes(draws("cave_in", elf(), dice=[die]).elf) == change


@rule("LC-06", "LC-32")
def test_armour_may_save_from_the_cave_in_and_the_spelunker_skips_its_roll(draws):
    assert draws("cave_in", elf(objects=["armour"]), dice=[1, 4]).elf.lives == 4
    game = draws("cave_in", elf(followers=["spelunker"]), board={CAVERN: ["ettin"]})
    assert (dice_rolled(game), game.on(CAVERN)) == ([], [])


@rule("LC-30")
@pytest.mark.parametrize(("gold", "left"), [(3, 1), (1, 0)])
def test_the_rogue_robs_one_who_rolls_above_their_craft(draws, gold, left):
    game = draws("lair_rogue", elf(gold=gold), dice=[5])
    assert (game.elf.gold, game.discards("lair")) == (left, ["lair_rogue"])


@rule("LC-30")
def test_a_caught_rogue_pays_a_gold(draws):
    game = draws("lair_rogue", elf(), dice=[4]).answer("choose:gold")
    assert (game.elf.gold, game.discards("lair")) == (2, ["lair_rogue"])


@rule("LC-30")
def test_a_caught_rogue_leads_to_the_entrance_or_any_tunnel(draws):
    game = draws("lair_rogue", elf(), dice=[4]).answer("choose:way")
    assert len(game.choices) == 25
    assert ENTRANCE in game.choices
    assert not [space for space in game.choices if space.endswith("_den")]
    game.answer(CAVERN)
    assert (game.elf.space, game.on(CAVERN), game.discards("lair")) == (CAVERN, [], ["lair_rogue"])


@rule("LC-31")
@pytest.mark.parametrize(
    ("die", "change"), [(2, MISS), (3, {}), (4, {"lives": 1}), (5, {"spells": 1})]
)
def test_the_insane_priest_makes_each_visitor_roll_and_stays(draws, die, change):
    game = draws("insane_priest", elf(lives=2), dice=[die])
    assert (changes(game.elf, 2), game.on(TUNNEL)) == (change, ["insane_priest"])


@rule("LC-31")
@pytest.mark.parametrize(
    ("dice", "result", "lives"), [(WIN, (10, 6), 4), (LOSE, (5, 11), 3)], ids=["win", "loss"]
)
def test_the_insane_priest_fights_by_craft_and_survives(draws, dice, result, lives):
    game = draws("insane_priest", elf(), dice=[1, *dice])
    assert (scores(game), game.elf.lives, game.on(TUNNEL)) == (result, lives, ["insane_priest"])


@rule("LC-31")
def test_the_insane_priest_takes_a_spell_without_asking_which(draws):
    game = draws("insane_priest", elf(spells=["counterspell", "preservation"]), dice=[3])
    assert (len(game.elf.spells), len(game.discards("spell"))) == (1, 1)
    assert not [key for key in offered(game) if key.startswith("lose")]


@rule("LC-31")
def test_the_insane_priest_leaves_once_he_has_taught(draws):
    game = draws("insane_priest", elf(), dice=[6])
    assert (changes(game.elf), game.discards("lair")) == ({"craft": 1}, ["insane_priest"])
