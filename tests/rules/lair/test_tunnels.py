import pytest

from game.rules import events
from tests.rules.lair.caves import (
    CRAGS,
    DESCENT,
    DOOR,
    EAST,
    ENTRANCE,
    FIELDS,
    GROVE,
    ICICLES,
    LOSE,
    MINE,
    ROOST,
    STEPS,
    WEST,
    WHITE,
    WIN,
    WITH_CITY,
    WITH_HEROES,
    deck,
    drawn,
    keep_only,
    mights,
    scores,
    spell,
)
from tests.table import cyborg, dwarf, elf, samurai, thief, troll

PIT, BRIDGE = "lair/bone_pit", "lair/stone_bridge"
QUIET = deck("scroll")
LUCKY = """
[[character.elf.traits]]
action = "Roll again"
id = "again"
at = "after_move_roll"
per_turn = 1
effects = [{ do = "reroll" }]
"""


def ways(game):
    return {option.space for option in game.go_on().decision.options if option.path}


@pytest.mark.rule("L-10")
@pytest.mark.parametrize(("event", "missed"), [("storm", 0), ("siren", 1)])
def test_an_effect_on_a_region_misses_the_lair_and_one_on_everyone_reaches_it(visit, event, missed):
    game = visit(elf(at=FIELDS), thief(at=STEPS), top=[event])
    assert game.thief.missed_turns == missed


@pytest.mark.rule("L-10")
def test_from_inside_this_region_means_the_lair(visit):
    game = visit(elf(at=STEPS), troll(at=ROOST), thief(at=FIELDS), board={STEPS: ["pestilence"]})
    assert (game.elf.lives, game.troll.lives, game.thief.lives) == (3, 3, 4)


@pytest.mark.rule("L-11")
@pytest.mark.parametrize(
    ("die", "to"), list(enumerate([STEPS, STEPS, WEST, EAST, EAST, DESCENT], 1))
)
def test_the_die_names_the_one_neighbour_that_is_moved_to_and_encountered(lair, die, to):
    game = lair(elf(at=ENTRANCE), dice=[die], top=QUIET).go_on().answer("pass")
    assert (game.elf.space, drawn(game)) == (to, ["scroll"])


@pytest.mark.rule("L-11")
def test_what_changes_the_length_of_a_move_does_nothing_here(lair, modded):
    mods = modded("cards", spell('{ do = "change_move", by = [1] }', at="after_move_roll"))
    game = lair(elf(at=EAST, spells=["charm"]), dice=[3], top=QUIET, mods=mods).go_on()
    assert (game.elf.space, game.elf.spells) == (PIT, ["charm"])


@pytest.mark.rule("L-12", "L-13")
@pytest.mark.parametrize(
    ("aids", "die", "reached"),
    [
        ({"objects": ["torch"]}, 2, {ENTRANCE, PIT}),
        ({"objects": ["torch"]}, 3, {PIT, BRIDGE}),
        ({"objects": ["torch", "torch"]}, 3, {PIT, BRIDGE}),
        ({"objects": ["torch"]}, 1, {ENTRANCE, PIT}),
        ({"followers": ["spelunker"]}, 3, {ENTRANCE, PIT, BRIDGE}),
        ({"followers": ["spelunker"]}, 5, {PIT, BRIDGE}),
        ({"followers": ["spelunker"], "objects": ["torch"]}, 4, {PIT, BRIDGE}),
    ],
)
def test_a_torch_shifts_by_one_and_the_spelunker_by_two_but_never_together(
    lair, aids, die, reached
):
    assert ways(lair(elf(at=EAST, **aids), dice=[die])) == reached


@pytest.mark.rule("L-12")
def test_no_shift_goes_round_from_six_to_one(lair):
    assert lair(elf(at=EAST, objects=["torch"]), dice=[6], top=QUIET).go_on().elf.space == BRIDGE


@pytest.mark.rule("L-13")
def test_the_compass_rolls_again_once_and_the_torch_then_does_nothing(lair):
    hero = elf(at=EAST, objects=["gyro_compass", "torch"])
    game = lair(hero, dice=[2, 3], top=QUIET, sets=WITH_HEROES)
    assert ways(game) == {ENTRANCE, PIT}
    assert (game.answer("use:compass").elf.space, len(game.rolls)) == (PIT, 2)


@pytest.mark.rule("L-13")
def test_a_characters_own_shift_is_added_to_an_aid(lair):
    assert ways(lair(dwarf(at=EAST, objects=["torch"]), dice=[3])) == {ENTRANCE, PIT, BRIDGE}
    game = lair(cyborg(at=EAST, objects=["gyro_compass"]), dice=[6, 3], sets=WITH_HEROES)
    assert ways(game.answer("use:compass")) == {PIT, BRIDGE}


@pytest.mark.rule("L-13")
def test_an_own_re_roll_may_be_shifted_but_not_re_rolled(lair, modded):
    hero = elf(at=EAST, objects=["gyro_compass", "torch"])
    game = lair(hero, dice=[6, 3], sets=WITH_HEROES, mods=modded("characters", LUCKY))
    assert ways(game.answer("use:again")) == {PIT, BRIDGE}
    assert "use:compass" not in game.options


@pytest.mark.rule("L-13")
@pytest.mark.parametrize("space", [EAST, FIELDS])
def test_after_a_re_roll_the_question_names_the_roll_that_stands(lair, space):
    game = lair(dwarf(at=space, objects=["gyro_compass"]), dice=[6, 3], sets=WITH_HEROES)
    assert game.answer("use:compass").decision.prompt == "You rolled 3."


@pytest.mark.rule("L-14")
def test_characters_meet_in_a_tunnel_as_anywhere(visit):
    game = visit(thief(at=STEPS), troll(at=STEPS))
    assert sorted(game.choices) == ["attack:troll", "explore", "use:steal:troll"]


@pytest.mark.rule("L-14")
def test_lair_cards_are_adventure_cards_but_each_goes_back_to_its_own_deck(lair):
    hero = elf(at=FIELDS, spells=["destruction", "destruction"])
    game = lair(hero, board={STEPS: ["wolf"], FIELDS: ["stirge"]})
    game.answer("cast:destruction:wolf", "cast:destruction:stirge")
    assert (game.discards(), game.discards("lair")) == (["wolf"], ["stirge"])


@pytest.mark.rule("L-15", "L-70")
def test_a_shot_reaches_adjacent_spaces_only_and_never_another_board(lair):
    board = {ENTRANCE: ["wolf"], ICICLES: ["boar"], MINE: ["ape"], FIELDS: [DOOR, "bear"]}
    game = lair(samurai(at=STEPS), board=board, sets=WITH_HEROES).answer("use:shoot")
    assert sorted(game.choices) == ["shoot:boar", "shoot:wolf"]


@pytest.mark.rule("L-16")
def test_a_spell_counted_in_spaces_reaches_adjacent_ones_and_others_as_far_as_ever(lair, modded):
    mods = modded(
        "cards", spell('{ do = "lose", lives = 1 }', target="rival", only="{ within = 3 }")
    )
    seats = elf(at=STEPS, spells=["charm", "random"]), troll(at=GROVE), thief(at=MINE), dwarf()
    casts = lair(*seats, mods=mods).options
    assert [key for key in casts if "cast:charm" in key] == ["cast:charm:troll"]
    assert {"cast:random:thief", "cast:random:dwarf"} <= set(casts)


@pytest.mark.rule("L-18")
def test_the_blizzard_bars_no_way_slows_nobody_inside_and_blows_itself_out(visit):
    board = {FIELDS: [DOOR, "blizzard"]}
    game = visit(elf(at=FIELDS), troll(at=EAST), board=board, dice=[2, 1, 1], top=QUIET)
    game.next_turn()
    assert (game.troll.space, len(game.state.lasting)) == (PIT, 1)
    assert game.answer("pass", "use:enter_lair").elf.space == ENTRANCE
    assert game.answer("use:leave_lair").elf.space == FIELDS
    assert (game.end_turn().state.lasting, game.discards()) == ([], ["blizzard"])


@pytest.mark.rule("L-57")
def test_a_toad_goes_in_and_out_and_moves_by_the_die_with_no_shift(lair):
    game = lair(dwarf(at=FIELDS, toad_turns=3), board={FIELDS: [DOOR]}).answer("use:enter_lair")
    assert game.dwarf.space == ENTRANCE
    assert game.answer("use:leave_lair").dwarf.space == FIELDS
    assert lair(dwarf(at=EAST, toad_turns=3), dice=[3], top=QUIET).dwarf.space == PIT


@pytest.mark.rule("L-59")
def test_a_teleport_within_this_region_stays_inside(lair):
    game = lair(elf(at=STEPS, spells=["teleport"])).answer("cast:teleport")
    assert (len(game.choices), {key[:5] for key in game.choices}) == (31, {"lair/"})


@pytest.mark.rule("L-59")
def test_a_teleport_to_another_board_leads_out_at_once_and_the_horse_stays_put(visit):
    board = {STEPS: ["imp"], FIELDS: [DOOR, "horse"]}
    game = visit(troll(at=STEPS), board=board, dice=[1], sets=WITH_CITY)
    assert (game.troll.space, game.on(FIELDS)) == (CRAGS, [DOOR, "horse"])


@pytest.mark.rule("L-60")
def test_teleporting_into_a_den_by_choice_starts_a_visit(lair):
    game = lair(elf(at=STEPS, spells=["teleport"]), dice=[3]).answer("cast:teleport", WHITE)
    assert mights(game) == [5]


@pytest.mark.rule("L-60")
@pytest.mark.parametrize("effect", ['{ do = "shove", steps = 1 }', '{ do = "teleport" }'])
def test_nobody_is_put_in_a_den_by_another(lair, modded, effect):
    mods = modded("cards", spell(effect, target="rival"))
    game = lair(elf(at=STEPS, spells=["charm"]), troll(at=ICICLES), mods=mods)
    game.answer("cast:charm:troll")
    assert MINE in game.choices
    assert not [key for key in game.choices if key.endswith("_den")]


@pytest.mark.rule("L-61")
def test_the_command_spell_reaches_one_who_has_just_been_in_a_den(lair):
    seats = troll(at=ICICLES), elf(at="main/crown_of_command")
    game = lair(*seats, dice=[3, 1, *WIN, *WIN, 6])
    assert (mights(game), game.troll.space, game.troll.lives) == ([3], ENTRANCE, 5)
    game.next_turn()
    assert game.troll.lives == 4


@pytest.mark.rule("L-63")
def test_an_empty_lair_deck_is_remade_from_its_discards_and_with_none_nothing_is_drawn(visit):
    game = keep_only(visit(elf(at=STEPS)), "lair", discards=["scroll"])
    assert (drawn(game), len(game.happened(events.Shuffled))) == (["scroll"], 1)
    assert drawn(keep_only(visit(elf(at=STEPS)), "lair")) == []


@pytest.mark.rule("L-72")
def test_a_warrant_and_a_loan_are_carried_in_and_out_unchallenged(lair):
    hero = elf(at=FIELDS, statuses=["warrant", "loan"])
    game = lair(hero, board={FIELDS: [DOOR]}, sets=WITH_CITY)
    assert game.answer("use:enter_lair").elf.space == ENTRANCE
    game.answer("use:leave_lair")
    assert (game.elf.space, game.elf.statuses, game.rolls) == (FIELDS, ["warrant", "loan"], [])


@pytest.mark.rule("L-72")
def test_a_fight_here_is_no_crime_but_the_wanted_can_be_turned_in(visit):
    game = visit(troll(at=STEPS), elf(at=STEPS, statuses=["warrant"]), dice=WIN, sets=WITH_CITY)
    game.answer("attack:elf", "use:turn_in:elf")
    assert (game.elf.space, game.troll.statuses) == ("city/donjon", [])


@pytest.mark.rule("L-73")
def test_the_poltergeist_neither_slows_nor_bars_the_way(lair):
    game = lair(elf(at=FIELDS, followers=["poltergeist"]), board={FIELDS: [DOOR]})
    assert game.answer("use:enter_lair").elf.space == ENTRANCE
    assert (game.answer("use:leave_lair").elf.space, game.elf.followers) == (
        FIELDS,
        ["poltergeist"],
    )
    game = lair(elf(at=EAST, followers=["poltergeist"]), dice=[4], top=QUIET)
    assert game.elf.space == BRIDGE


@pytest.mark.rule("L-73")
def test_one_under_the_evil_eye_may_not_go_in(lair):
    hero = elf(at=FIELDS, statuses=["cursed_to_chapel"])
    game = lair(hero, board={FIELDS: [DOOR]}, dice=[1], top=["wand"], sets=WITH_HEROES)
    assert not game.happened(events.Acted)
    assert game.elf.space not in (FIELDS, ENTRANCE)


@pytest.mark.rule("L-74")
def test_a_card_sent_to_a_den_is_discarded_unresolved(visit, modded):
    mods = modded("cards", f'[card.shrine]\non_meet = [{{ do = "send", to = "{WHITE}" }}]')
    game = visit(elf(at=STEPS), board={STEPS: ["shrine"]}, mods=mods)
    assert (game.on(WHITE), game.discards()) == ([], ["shrine"])


@pytest.mark.rule("L-75")
@pytest.mark.parametrize(("objects", "lives"), [(["sword"], 4), ([], 3)])
def test_a_group_brings_every_text_and_instead_spares_the_life(visit, objects, lives):
    hero = elf(at=STEPS, objects=objects, gained_strength=1)
    game = visit(hero, board={STEPS: ["rust_monster", "mummy"]}, dice=LOSE)
    assert [theirs for _, theirs in scores(game)] == [3 + 5 + 6]
    assert (game.elf.lives, game.elf.objects, game.elf.gained_strength) == (lives, [], 0)


@pytest.mark.rule("L-76")
def test_a_quest_finished_in_a_tunnel_leads_out_to_the_warlock(visit):
    game = visit(troll(at=STEPS, statuses=["quest_enemy"]), top=deck("stirge"), dice=WIN)
    assert (game.troll.space, game.troll.objects) == ("main/warlocks_cave", ["talisman"])
