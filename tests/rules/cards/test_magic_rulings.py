"""What stops, wards off or outlasts a Spell."""

import pytest

from tests.content.modding import write_mod
from tests.rules.cards.reading import (
    HERE,
    fights,
    idle_to_move,
    idle_to_turn,
    missed,
    offered,
    scores,
    turns,
)
from tests.table import elf, priest, thief, troll, wizard

rule = pytest.mark.rule
CROWN, GLADE = "main/crown_of_command", "main/cursed_glade"
BAGS = ["bag_of_gold"] * 8


@rule("BP-03", "R-19")
def test_a_counterspell_comes_after_the_target_and_before_the_die(table):
    game = table(priest(spells=["random", "counterspell"]), elf(spells=["counterspell"]))
    game.answer("cast:random:elf")
    assert (game.decision.seat, game.rolls) == (1, [])
    game.answer("cast:counterspell", "pass")
    assert [roll.purpose for roll in game.rolls] == ["to move"]
    assert game.discards("spell") == ["counterspell", "random"]


@rule("BP-03", "R-19")
def test_a_counterspell_can_be_countered(table):
    game = table(priest(spells=["acquisition", "counterspell"]), elf(spells=["counterspell"]))
    game.answer("cast:acquisition:elf", "cast:counterspell", "cast:counterspell")
    assert (game.priest.gold, game.elf.gold) == (2, 0)


@rule("R-19")
def test_after_a_countered_teleport_the_die_is_rolled(table):
    game = table(priest(at=HERE, spells=["teleport"]), elf(spells=["counterspell"]), dice=[1])
    game.answer("cast:teleport", "cast:counterspell")
    assert game.choices == ["main/hills_1", "main/woods_1"]


@rule("BP-03")
def test_a_counterspell_stops_the_command_spell(table):
    game = table(troll(at=CROWN), elf(spells=["counterspell"]), dice=[6]).answer(
        "cast:counterspell"
    )
    assert (game.elf.lives, game.rolls) == (4, [])


@rule("BP-04")
def test_destroy_magic_stills_one_region_for_one_round(table):
    game = table(
        priest(spells=["destroy_magic", "random"], objects=["ring", "sword"]),
        elf(at="main/castle", spells=["random"], objects=["magic_belt"]),
        top=BAGS,
        dice=[1] * 9,
    )
    game.answer("cast:destroy_magic")
    assert (game.priest.strength, game.elf.strength) == (2, 4)
    assert "cast:random" in game.barred
    game.answer("pass")
    assert (game.decision.seat, game.options) == (1, ["cast:random:elf", "pass"])
    assert idle_to_move(game, 2).priest.strength == 2
    idle_to_turn(game, 3)
    assert (game.priest.strength, "cast:random:priest" in game.options) == (3, True)


@rule("BP-04")
def test_destroy_magic_leaves_talismans_working(table):
    game = table(priest(at="main/pits", spells=["destroy_magic"], objects=["talisman"]))
    assert (
        game.answer("cast:destroy_magic", "main/valley_of_fire").priest.space
        == "main/valley_of_fire"
    )


@rule("BP-04", "R-21")
@pytest.mark.parametrize("space", ["main/plain_of_peril", HERE], ids=["caster", "victim"])
def test_destroy_magic_round_either_party_stops_the_command_spell(table, space):
    game = table(
        priest(at=space, spells=["destroy_magic"]), troll(at=CROWN), top=BAGS, dice=[1] * 9
    )
    idle_to_turn(game.answer("cast:destroy_magic"), 3)
    assert (turns(game)[:3], game.priest.marks) == ([0, 1, 0], {})


@rule("R-21")
@pytest.mark.parametrize(
    ("reply", "lives", "lost"), [("pass", 4, [0]), ("cast:counterspell", 3, [])]
)
def test_immobility_stops_the_command_spell_unless_countered(table, reply, lives, lost):
    game = table(elf(at=CROWN, spells=["counterspell"]), priest(spells=["immobility"]), dice=[6])
    game.answer("cast:immobility:elf", reply)
    assert (game.priest.lives, missed(game)) == (lives, lost)


@rule("BA-51", "R-18")
def test_the_amulets_holder_neither_casts_nor_is_a_target(table):
    game = table(priest(spells=["healing", "random"]), elf(objects=["amulet"], lives=2))
    assert game.options == ["pass", "cast:random:priest"]
    game = table(priest(spells=["random"], objects=["amulet"]), elf())
    assert game.options == ["pass", "drop:amulet"]


@rule("BA-51", "R-18")
def test_the_amulet_wards_off_hex_invisibility_and_psionic_blast(table, lands):
    bearer = troll(at="main/hills_1", objects=["amulet"])
    game = table(bearer, priest(spells=["hex"]), top=BAGS, dice=[1])
    assert game.answer(f"cast:hex:{HERE}", HERE).troll.lives == 4
    game = lands(
        bearer, elf(at="main/hills_1", spells=["invisibility", "psionic_blast"]), dice=[1, 1]
    )
    assert game.answer("attack:elf").options == ["cast:invisibility", "pass"]
    assert scores(game.answer("cast:invisibility")) == (7, 4)


@rule("BA-51", "R-18")
def test_the_amulet_neither_stops_the_command_spell_nor_gaining_spells(table, draws):
    assert table(troll(at=CROWN), elf(objects=["amulet"]), dice=[6]).elf.lives == 3
    assert table(troll(at=CROWN, objects=["amulet"]), elf(), dice=[6]).answer("pass").elf.lives == 3
    assert len(draws("book_of_spells", elf(objects=["amulet"])).elf.spells) == 2


@rule("R-18", "R-23")
def test_spells_reach_the_cursed_glade_past_a_sleeping_amulet(table):
    game = table(priest(spells=["acquisition"]), troll(at=GLADE, objects=["amulet"]))
    assert game.answer("cast:acquisition:troll", "take:amulet").priest.objects == ["amulet"]


@rule("R-18")
def test_destroy_magic_switches_the_amulet_off(table):
    game = table(
        priest(spells=["hex", "destroy_magic"]),
        troll(at="main/hills_1", objects=["amulet"]),
        top=BAGS,
        dice=[1] * 9,
    )
    game.answer(f"cast:hex:{HERE}", "cast:destroy_magic")
    assert idle_to_move(game, 2).answer(HERE).troll.lives == 3


@rule("R-20")
def test_healing_cannot_save_a_last_life(lands):
    game = lands(elf(at="main/desert_1", lives=1, spells=["healing"]), troll())
    assert (game.elf.lives, game.discards("spell")) == (0, ["healing"])


@rule("R-22")
def test_two_sources_of_refill_give_one_spell_after_nullify(table):
    victim = wizard(spells=["teleport", "teleport"], objects=["wand"])
    game = table(priest(spells=["nullify"]), victim, top={"spell": ["temporal_warp"]})
    assert game.answer("cast:nullify:wizard").wizard.spells == ["temporal_warp"]


@rule("R-22")
def test_a_missed_refill_is_made_up_as_anyones_turn_starts(table):
    game = table(troll(), wizard(), top={"spell": ["temporal_warp"]})
    assert game.wizard.spells == ["temporal_warp"]


@rule("R-23")
def test_suspended_craft_still_counts_towards_the_spell_limit(table):
    sage = {"objects": ["solomons_crown"], "spells": ["destroy_magic", "teleport", "teleport"]}
    game = table(elf(at="main/hills_3", **sage), top=BAGS, dice=[1]).answer("pass", "pass", GLADE)
    assert (game.elf.craft, len(game.elf.spells)) == (4, 3)
    game = table(troll(objects=["solomons_crown", "ring"], spells=["destroy_magic", "teleport"]))
    game.answer("cast:destroy_magic")
    assert (game.troll.craft, game.troll.spells) == (1, ["teleport"])


@rule("R-23")
def test_armour_mules_and_followers_work_in_the_glade(draws):
    load = ["mule", "armour", "sword", "axe", "ring"]
    game = draws("dragon", thief(at=GLADE, objects=load, followers=["unicorn"]), dice=[1, 6, 4])
    assert (scores(game), game.thief.lives, game.thief.objects) == ((5, 13), 4, load)


@rule("R-24")
def test_no_warp_is_cast_in_a_turn_that_a_warp_began_or_gave(table, tmp_path):
    mod = write_mod(tmp_path / "warps", "[card.temporal_warp]\ncopies = 2")
    caster = priest(spells=["temporal_warp"] * 2, objects=["sword"])
    game = table(caster, troll(), mods=[mod], top=BAGS, dice=[1] * 9).answer("cast:temporal_warp")
    for turn in (1, 2, 3):
        assert "cast:temporal_warp" in idle_to_turn(game, turn).barred
    assert "cast:temporal_warp" in idle_to_turn(game, 5).options


@rule("R-24")
def test_extra_turns_pay_off_missed_ones(table):
    game = table(
        priest(at="main/hills_1", spells=["temporal_warp"]), troll(), top=["maze"], dice=[1]
    )
    game.answer("cast:temporal_warp", HERE).go_on()
    assert (turns(game), missed(game)) == ([0, 0, 0], [0])


@rule("R-24")
def test_extra_turns_count_for_a_toad_and_for_the_command_spell(table):
    game = table(
        priest(at=HERE, spells=["temporal_warp", "random"]), troll(), top=BAGS, dice=[1] * 9
    )
    idle_to_turn(game.answer("cast:temporal_warp", "cast:random:priest"), 4)
    assert (turns(game), game.priest.toad_turns) == ([0, 0, 0, 1], 0)
    game = table(priest(at=CROWN, spells=["temporal_warp"]), troll(), dice=[6] * 3)
    assert game.answer("cast:temporal_warp").go_on().troll.lives == 1


@rule("R-24")
def test_extra_turns_are_no_rounds_for_a_hex(table):
    game = table(priest(spells=["temporal_warp", "hex"]), troll(), top=BAGS, dice=[1] * 9)
    idle_to_turn(game.answer("cast:hex:main/oasis", "cast:temporal_warp"), 4)
    assert game.discards("spell") == ["temporal_warp"]


@rule("R-24")
def test_death_cancels_extra_turns(table):
    game = table(priest(at="main/oasis", lives=1, spells=["temporal_warp"]), troll(), dice=[1])
    assert turns(game.answer("cast:temporal_warp", "main/desert_1")) == [0, 1]


@rule("R-25")
def test_hex_is_no_target_for_destruction(table):
    game = table(priest(spells=["hex", "destruction"])).answer(f"cast:hex:{HERE}")
    assert "cast:destruction" in game.barred


@rule("R-25")
def test_hex_and_destroy_magic_outlast_their_caster(table):
    caster = priest(at="main/oasis", lives=1, spells=["hex", "destroy_magic"])
    game = table(caster, troll(at="main/hills_3", objects=["ring"]), top=BAGS, dice=[1, 1])
    game.answer("cast:hex:main/hidden_valley", "cast:destroy_magic", "main/desert_1")
    game.answer("main/hidden_valley")
    assert (game.priest.lives, game.troll.lives, game.troll.strength) == (0, 3, 6)


@rule("R-25")
def test_a_blizzard_outlasts_its_drawer(lands):
    game = lands(
        thief(lives=1),
        troll(at="main/tavern"),
        board={HERE: ["blizzard", "dragon"]},
        dice=[1, 6, 6],
    )
    assert (game.thief.lives, game.go_on().choices) == (0, ["main/fields_2", "main/plains_2"])


@rule("R-25")
def test_a_failed_try_at_the_sentinel_is_no_landing(table):
    game = table(thief(at="main/hills_2", spells=["hex"]), dice=[2, 1, 6])
    game.answer("cast:hex:main/sentinel", "main/hills_3")
    assert (game.thief.space, game.thief.lives, fights(game)) == ("main/sentinel", 3, 1)
    assert offered(game) == []
