"""What a card costs a Divinity."""

import pytest

from game.rules.divine.costs import printed_cost
from game.rules.divine.events import Summoning
from tests.rules.divine.heavens import ALL_SETS, FIELDS, PLAINS, destroyer, god, keys
from tests.table import content, dwarf, elf, ids

CARDS = content(ALL_SETS, (), ("treasure_deck",)).catalogue.cards
ALL = "cursed_by_hag fools_gold nullify raiders xorn"
MOVE = """call_of_the_bells dragons_roar enchanter fairy flying_carpet found_raft
gate_to_the_netherworld horn_of_recall imp lair_entrance lair_rogue magic_portal patrol phantom
plea_for_assistance press_gang raft river_barge secret_one_way_passage sewer_grate shrine
teleport"""
COSTS = {
    1: "boar",
    2: "found_sword bag_of_gold dragon_bones wolf",
    4: "angel healer hex watch_patrol ghost group_of_skeletons",
    6: "wand guide cave found_talisman chinese_dragon trio_of_ghouls",
    7: "dragon",
    10: "demon",
}


@pytest.mark.rule("D-13", "D-14", "D-28", "D-29")
@pytest.mark.parametrize("cost", COSTS)
def test_a_card_costs_what_its_type_or_its_points_say(cost):
    assert {printed_cost(CARDS[card]) for card in COSTS[cost].split()} == {cost}


@pytest.mark.rule("D-15", "D-28")
@pytest.mark.parametrize(("tag", "cards"), [("all", ALL), ("move", MOVE)])
def test_the_all_and_move_cards_cost_six_whatever_their_type(tag, cards):
    tagged = {face.id: printed_cost(face) for face in CARDS.values() if tag in face.tags}
    assert tagged == dict.fromkeys(cards.split(), 6)


@pytest.mark.rule("D-14", "D-15", "D-29")
@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ("strength = 5\ncraft = 2", 4),
        ("rolled_might = 2", 6),
        ("rolled_might = 0", 4),
        ("strength = 3\nrolled_might = 2", 3),
        ("strength = 2\nbouts = 2", 4),
        ("craft = 1", 1),
        ('strength = 9\ntags = ["move"]', 6),
        ('strength = 1\ntags = ["all"]', 6),
    ],
)
def test_a_modded_enemy_has_its_cost_with_no_extra_field(drawn, modded, fields, cost):
    mods = modded("cards", f'[card.newt]\nname="Newt"\ntype="monster"\ndeck="adventure"\n{fields}')
    game = drawn(destroyer("newt"), elf(), sets=("base",), mods=mods)
    assert god(game.answer(f"place:newt:{PLAINS}")).power == 6 - cost


@pytest.mark.rule("D-13")
def test_a_card_beyond_its_power_is_barred(drawn):
    game = drawn(destroyer("angel", "boar", power=3), elf())
    assert game.barred["play:angel"] == "It costs 4 Power, and you have 3."
    assert not keys(game, "play:angel")


@pytest.mark.rule("D-28")
def test_power_is_spent_on_a_card_that_does_nothing_or_is_evaded(drawn):
    game = drawn(destroyer("angel", "wolf"), dwarf(at=FIELDS), elf(at="main/woods_1"))
    game.answer("play:angel:dwarf", "play:wolf:elf", "evade:wolf")
    assert (god(game).power, game.dwarf.lives, game.on("main/woods_1")) == (0, 4, ["wolf"])


@pytest.mark.rule("D-30")
@pytest.mark.parametrize(("enemy", "left"), [("dragon", 1), ("demon", 4)])
def test_a_great_enemy_is_summoned_in_parts(drawn, enemy, left):
    game = drawn(destroyer(enemy, "found_talisman"), elf())
    assert not keys(game, f"place:{enemy}")
    game.answer(f"summon:{enemy}")
    assert game.happened(Summoning) == [Summoning(0, f"{enemy}#1", left)]
    assert (god(game).power, enemy in ids(god(game).cards)) == (0, True)
    assert "gather" not in game.options
    game.answer("sacrifice:found_talisman", f"place:{enemy}:{PLAINS}")
    assert (god(game).power, god(game).paid) == (6 - left, {})


@pytest.mark.rule("D-30")
def test_summoning_needs_full_power_and_a_discard_forfeits_it(drawn):
    assert "summon:dragon" in drawn(destroyer("dragon", "boar", power=5), elf()).barred
    hand = ("dragon", "wolf", "bear", "ape", "lion", "ogre")
    game = drawn(destroyer(*hand), elf(missed_turns=1), top=["giant"]).answer("summon:dragon")
    game.answer("draw:adventure")
    assert "6 Power paid towards it is lost" in game.warnings["lose:dragon"]
    game.answer("lose:dragon")
    assert (god(game).paid, game.discards()) == ({}, ["dragon"])
