"""How the further Characters move, and where they are safe."""

import pytest

from game.rules import events
from tests.rules.cards.reading import (
    dice_rolled,
    fights,
    idle_until,
)
from tests.rules.heroes.land import (
    HERE,
    ONE_OFF,
    PERIL,
    RUINS,
    TWO_OFF,
    WIN,
    WITH_CITY,
    destinations,
)
from tests.table import (
    amazon,
    archaeologist,
    astropath,
    centaur,
    cyborg,
    dragon_slayer,
    dragonrider,
    elf,
    hobbit,
    leprechaun,
    martial_artist,
    orc,
    philosopher,
    pirate,
    space_marine,
    swashbuckler,
)

rule = pytest.mark.rule

CHANGE = "use:change_move"
STEPS = {
    1: {"hills_1", "woods_1"},
    2: {"fields_1", "plains_2"},
    3: {"city", "tavern"},
    4: {"fields_6", "fields_2"},
    5: {"woods_3", "ruins"},
}
"""Where each distance leads from the Plains."""


@rule("CH-01")
def test_the_amazon_may_roll_two_dice_or_one(play):
    two = play(amazon(at=HERE), dice=[2, 3]).answer("use:two_dice")
    one = play(amazon(at=HERE), dice=[2]).go_on().answer("pass")
    assert (destinations(two), destinations(one)) == (STEPS[5], STEPS[2])


@rule("CH-03", "CH-05", "X-11")
@pytest.mark.parametrize(("hero", "steps"), [(astropath, 2), (cyborg, 4)])
def test_the_astropath_may_go_one_less_and_the_cyborg_one_more(play, hero, steps):
    game = play(hero(at=HERE), dice=[3]).go_on()
    assert destinations(game) == STEPS[3]
    assert (destinations(game.answer(CHANGE)), CHANGE in game.options) == (STEPS[steps], False)


@rule("CH-03")
def test_the_astropath_always_moves_at_least_one(play):
    assert CHANGE not in play(astropath(at=HERE), dice=[1]).go_on().options


@rule("CH-04", "CH-18")
@pytest.mark.parametrize("hero", [centaur(), orc(followers=["wolf"]), orc(followers=["dire_wolf"])])
def test_the_centaur_and_an_orc_with_a_wolf_may_add_one_or_two(play, hero):
    game = play({**hero, "at": HERE}, dice=[2]).answer(CHANGE)
    assert game.choices == ["move:3", "move:4"]
    assert destinations(game.answer("move:4")) == STEPS[4]


@rule("CH-08", "CH-18")
@pytest.mark.parametrize(
    "hero", [orc(followers=["goblin"]), dragonrider(followers=["dragon_hatchling"])]
)
def test_a_goblin_or_a_hatchling_carries_nobody(play, hero):
    assert CHANGE not in play({**hero, "at": HERE}, dice=[3]).go_on().options


@rule("CH-08")
def test_a_grown_dragon_flies_any_distance_up_to_the_roll(play):
    game = play(dragonrider(at=HERE, followers=["young_dragon"]), dice=[4]).answer(CHANGE)
    assert game.choices == ["move:1", "move:2", "move:3"]
    assert destinations(game.answer("move:1")) == STEPS[1]


@rule("CH-19", "XC-05", "X-10")
@pytest.mark.parametrize("way", ["use:reroll", "use:compass"])
def test_the_roll_to_move_is_rerolled_once_whatever_the_sources(play, way):
    game = play(philosopher(at=HERE, objects=["gyro_compass"]), dice=[5, 2]).answer(way)
    assert destinations(game) == STEPS[2]
    assert not {"use:reroll", "use:compass"} & set(game.options)


@rule("X-10")
def test_a_reroll_replaces_both_dice(play):
    game = play(amazon(at=HERE, objects=["gyro_compass"]), dice=[6, 6, 1, 2])
    assert destinations(game.answer("use:two_dice", "use:compass")) == STEPS[3]


@rule("X-11")
def test_the_reroll_comes_before_the_change_of_distance(play):
    hero = cyborg(at=HERE, objects=["gyro_compass"])
    assert destinations(play(hero, dice=[5, 1]).answer("use:compass", CHANGE)) == STEPS[2]
    assert "use:compass" not in play(hero, dice=[1]).answer(CHANGE).options


@rule("X-11")
def test_an_ability_and_a_mount_do_not_both_change_one_move(play):
    game = play(cyborg(at=HERE, objects=["horse"]), sets=WITH_CITY, dice=[1]).go_on()
    changes = [key for key in game.options if key.startswith("use:")]
    assert len(changes) == 2
    assert not set(changes) & set(game.answer(CHANGE).options)


@rule("X-11")
@pytest.mark.parametrize("hero", [amazon, cyborg, philosopher, leprechaun])
@pytest.mark.parametrize("plight", [{"at": PERIL}, {"at": HERE, "followers": ["poltergeist"]}])
def test_nothing_changes_a_move_in_the_inner_region_or_for_the_slowed(play, hero, plight):
    game = play(hero(**plight), dice=[6]).go_on()
    assert (game.decision.question, game.rolls) == ("move", [])
    assert not [key for key in game.options if key.startswith("use:")]


@rule("X-11")
@pytest.mark.parametrize("hero", [amazon, cyborg, philosopher, leprechaun])
def test_nothing_changes_the_roll_of_the_enslaved(play, hero):
    game = play(hero(at="main/temple", statuses=["enslaved"]), dice=[6]).go_on()
    assert (game.decision.question, dice_rolled(game)) == ("move", [(6,)])
    assert not [key for key in game.options if key.startswith("use:")]


@rule("CH-13")
def test_on_a_six_the_leprechaun_may_go_to_any_other_space_of_his_region(play):
    game = play(leprechaun(at=HERE), top=["found_axe"], dice=[6]).answer("use:teleport")
    assert (len(destinations(game)), HERE in game.options) == (23, False)
    assert game.answer(ONE_OFF).on(ONE_OFF) == ["found_axe"]


@rule("CH-13", "X-11")
def test_the_leprechaun_reads_the_die_that_stands(play):
    game = play(leprechaun(at=HERE, objects=["gyro_compass"]), dice=[5, 6]).go_on()
    assert "use:teleport" not in game.options
    assert "use:teleport" in game.answer("use:compass").options


@rule("CH-07")
def test_the_slayer_hunts_a_dragon_of_his_region_and_must_meet_it(play):
    board = {RUINS: ["dragon", "wolf"], TWO_OFF: ["young_dragon"], "main/oasis": ["fire_drake"]}
    game = play(dragon_slayer(at=HERE), elf(at=TWO_OFF), board=board, dice=WIN).answer("use:hunt")
    assert destinations(game) == {"ruins", "plains_2"}
    assert game.answer(TWO_OFF).dragon_slayer.trophies == ["young_dragon"]


@rule("CH-07")
def test_there_is_no_hunt_for_a_dragon_on_his_own_space(play):
    game = play(dragon_slayer(at=HERE), board={HERE: ["dragon"]}, dice=[1]).go_on()
    assert destinations(game) == STEPS[1]


@rule("CH-11", "X-28")
def test_the_hobbit_may_hurry_past_one_plains_in_a_turn(rides):
    game = rides(hobbit(), board={HERE: ["dragon"]}, top=["found_axe"], dice=[2])
    game.answer("use:move_again", TWO_OFF)
    assert (fights(game), game.on(TWO_OFF)) == (0, ["found_axe"])


@rule("CH-11", "X-28")
def test_the_hobbit_hurries_neither_from_woods_nor_after_a_teleport(play):
    woods = play(hobbit(at=HERE), top=["found_axe"], dice=[1]).answer(ONE_OFF)
    spell = play(hobbit(spells=["teleport"]), top=["found_axe"]).answer("cast:teleport", HERE)
    assert woods.on(ONE_OFF) == spell.on(HERE) == ["found_axe"]


@rule("CH-20")
@pytest.mark.parametrize("at", [ONE_OFF, "main/forest"])
def test_the_pirate_builds_a_raft_with_no_axe(play, at):
    game = play(pirate(at=at), top=["found_axe", "found_helmet"]).answer("use:build_raft")
    idle_until(game, lambda: game.pirate.space != at)
    assert game.happened(events.Moved)[0].by == "raft"
    assert game.game.space_of(game.pirate.mortal).region.id == "middle"


@rule("CH-20")
def test_the_pirate_finds_no_timber_on_the_plains(play):
    assert destinations(play(pirate(at=HERE), dice=[1]).go_on()) == STEPS[1]


@rule("CH-14")
def test_the_martial_artist_builds_a_raft_with_an_axe(play):
    game = play(martial_artist(at=ONE_OFF, objects=["axe"])).go_on()
    assert "use:build_raft" in game.options


@rule("CH-04", "CH-08", "CH-13", "CH-18", "CH-25")
@pytest.mark.parametrize(
    ("hero", "at"),
    [
        (centaur, "forest"),
        (leprechaun, "forest"),
        (dragonrider, "crags"),
        (orc, "crags"),
        (swashbuckler, "chasm"),
    ],
)
def test_some_are_safe_on_their_own_ground(lands, hero, at):
    game = lands(hero(at=f"main/{at}"))
    assert game.decision.prompt == "You are safe here."
    assert game.answer("pass").rolls == []


@rule("CH-04", "CH-05", "CH-11", "CH-13")
def test_four_of_them_are_deaf_to_the_siren(draws):
    game = draws("siren", amazon(), centaur(at=RUINS), cyborg(), hobbit(), leprechaun())
    assert [mortal.missed_turns for mortal in game.game.mortals(0)] == [1, 0, 0, 0, 0]


@rule("X-25", "R-37")
def test_a_toad_is_still_its_character_for_the_siren(draws):
    assert draws("siren", amazon(), hobbit(toad_turns=2)).hobbit.missed_turns == 0


@rule("CH-05", "CH-24")
def test_the_pestilence_spares_the_cyborg_and_the_marine(draws):
    game = draws("pestilence", amazon(), cyborg(), space_marine())
    assert [mortal.lives for mortal in game.game.mortals(0)] == [3, 4, 4]


@rule("CH-24")
@pytest.mark.parametrize(("hero", "lives"), [(space_marine, 4), (cyborg, 3)])
def test_the_desert_spares_the_marine(lands, hero, lives):
    assert lands(hero(at="main/desert_1")).game.mortal(0).lives == lives


@rule("CH-02")
@pytest.mark.parametrize(("at", "cleared"), [("main/crypt", True), ("main/mines", False)])
def test_the_archaeologist_takes_two_off_in_the_crypt(lands, at, cleared):
    game = lands(archaeologist(at=at, cleared=False), dice=[1, 2, 2])
    assert (game.archaeologist.space == at) is cleared
