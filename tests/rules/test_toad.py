import pytest

from game.rules import events
from tests.table import elf, priest, thief, troll, warrior, wizard

HILLS, CITY, CROWN = "main/hills_1", "main/city", "main/crown_of_command"


@pytest.mark.rule("B-51", "B-52")
def test_a_toad_leaves_its_belongings_and_sets_the_rest_aside(landed):
    hero = elf(
        at=CITY,
        lives=6,
        gold=3,
        gained_strength=2,
        objects=["ring"],
        followers=["guide"],
        spells=["hex"],
        trophies=["dragon"],
    )
    game = landed(hero, dice=[1]).answer("choose:enchantress")
    toad = game.elf
    assert (game.on(CITY), game.state.loose_gold, toad.gold) == (["ring", "guide"], {CITY: 3}, 0)
    assert (toad.strength, toad.craft, toad.lives, toad.alignment) == (1, 1, 6, "good")
    assert (toad.spells, toad.trophies, toad.gained_strength) == (["hex"], ["dragon"], 2)
    assert game.go_on().options == ["main/fields_1", "main/fields_6"]


@pytest.mark.rule("B-51", "B-52")
def test_a_toad_fights_without_abilities_and_keeps_no_trophy(landed):
    game = landed(warrior(at=HILLS, toad_turns=3), top=["boar"], dice=[2, 1])
    assert game.happened(events.FightDecided)[0].scores == (3, 2)
    assert (game.warrior.trophies, game.discards()) == ([], ["boar"])


@pytest.mark.rule("B-52")
@pytest.mark.parametrize("die", [2, 3, 4, 5, 6])
def test_points_and_spells_pass_a_toad_by(landed, die):
    game = landed(wizard(at=CITY, toad_turns=3, gained_strength=1, gained_craft=1), dice=[die])
    toad = game.answer("choose:enchantress").wizard
    assert (toad.gained_strength, toad.gained_craft, toad.spells) == (1, 1, [])


@pytest.mark.rule("B-52")
def test_a_toads_spells_are_out_of_reach(landed):
    game = landed(thief(at=HILLS), elf(toad_turns=3, spells=["hex"]), top=["magical_vortex"])
    assert game.elf.spells == ["hex"]


@pytest.mark.rule("B-52")
def test_a_toad_takes_and_buys_nothing(landed):
    game = landed(elf(at=HILLS, toad_turns=3), board={HILLS: ["ring", "market"]}, gold={HILLS: 4})
    assert (game.decision, game.on(HILLS), game.elf.gold) == (None, ["ring", "market"], 0)


@pytest.mark.rule("B-52")
@pytest.mark.parametrize(
    ("reward", "cards", "gold"), [("mule", ["mule"], {}), ("gold", [], {CITY: 1})]
)
def test_what_a_toad_is_awarded_falls_on_its_space(landed, reward, cards, gold):
    game = landed(elf(at=CITY, toad_turns=3), thief(objects=["mule"]), dice=[6, 1])
    game.answer("attack:thief", f"take:{reward}")
    assert (game.on(CITY), game.state.loose_gold) == (cards, gold)
    assert (game.elf.objects, game.elf.gold) == ([], 0)


@pytest.mark.rule("B-53", "R-37")
def test_a_toad_changed_after_moving_serves_three_more_turns(landed):
    game = landed(
        thief(at=HILLS, gained_craft=2, lives=2),
        board={HILLS: ["witch", "marsh"]},
        top=["ring", "found_sword", "wand"],
        dice=[1],
    )
    assert game.thief.missed_turns == 0
    assert game.answer("main/plains_1", "main/woods_1").thief.craft == 1
    game.answer("main/plains_2")
    assert (game.thief.strength, game.thief.craft, game.thief.lives) == (3, 5, 2)
    assert (game.thief.objects, game.on("main/plains_2")) == ([], ["wand"])


@pytest.mark.rule("B-53")
def test_a_toad_changed_before_moving_loses_its_roll_and_counts_the_turn(table):
    game = table(thief(spells=["random"]), top=["healer"], dice=[4, 1]).go_on()
    game.answer("cast:random:thief")
    assert game.choices == ["main/fields_1", "main/fields_6"]
    assert game.answer("main/fields_1").thief.toad_turns == 2


@pytest.mark.rule("B-53")
def test_missed_turns_count_for_a_toad(table):
    game = table(troll(toad_turns=3, missed_turns=3)).next_turn()
    assert game.troll.strength == 1
    assert game.next_turn().troll.strength == 6


@pytest.mark.rule("B-53")
def test_a_turn_lost_and_toaded_before_moving_is_the_first(table):
    game = table(troll(), elf(spells=["immobility", "random"]), dice=[1])
    game.answer("cast:immobility:troll", "cast:random:troll")
    assert game.troll.toad_turns == 2


@pytest.mark.rule("B-53")
def test_being_changed_again_restarts_the_count(landed):
    assert landed(thief(at=HILLS, toad_turns=1), top=["witch"], dice=[1]).thief.toad_turns == 3


@pytest.mark.rule("R-37")
def test_a_toad_is_still_its_character_for_the_siren(landed):
    game = landed(thief(at=HILLS), troll(toad_turns=3), priest(toad_turns=3), top=["siren"])
    assert (game.troll.missed_turns, game.priest.missed_turns) == (0, 1)


@pytest.mark.rule("R-37")
def test_a_toad_on_the_crown_stays_put_and_commands_nobody(table):
    game = table(thief(at=CROWN, toad_turns=3), troll())
    assert (game.thief.space, game.rolls, game.state.turn.seat) == (CROWN, [], 1)
