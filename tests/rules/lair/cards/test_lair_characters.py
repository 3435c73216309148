"""What the Characters may and may not do in the Lair's tunnels."""

import pytest

from game.rules.knowledge import known_in_deck
from tests.rules.cards.reading import dice_rolled, fights, offered, pile, scores
from tests.rules.lair.cards.reading import CAVERN, ENTRANCE, LOSE, PLAINS, TUNNEL, WHITE_DEN, WIN
from tests.table import (
    amazon,
    assassin,
    astropath,
    centaur,
    cyborg,
    dragonrider,
    dwarf,
    elf,
    gypsy,
    leprechaun,
    martial_artist,
    minstrel,
    ninja,
    orc,
    prophetess,
    seat,
    swashbuckler,
    troll,
)

rule = pytest.mark.rule
WEST, EAST, STEPS = "lair/west_passage", "lair/east_passage", "lair/dripping_steps"


@rule("L-33", "L-47")
@pytest.mark.parametrize("hero", [amazon(), centaur(), orc(followers=["wolf"])])
def test_nothing_lengthens_a_move(starts, hero):
    game = starts({**hero, "at": ENTRANCE}, top=["scroll"], dice=[3]).go_on()
    assert game.choices == ["use:leave_lair", "pass"]
    game.answer("pass")
    assert (game.game.mortal(0).space, dice_rolled(game)) == (WEST, [(3,)])


@rule("L-34")
def test_the_assassin_strikes_in_the_tunnels(lands):
    game = lands(assassin(), board={TUNNEL: ["bugbear"]}, dice=[2]).answer("use:assassinate")
    assert scores(game) == (5, 4)


@rule("L-36")
def test_the_expert_follows_the_assassin_for_one_craft_and_is_discarded_if_lost(draws):
    game = draws("expert_assassin", assassin()).answer("use:recruit")
    assert (game.assassin.followers, game.assassin.craft) == (["expert_assassin"], 4)
    assert (game.assassin.strength, dice_rolled(game)) == (3, [])
    game.answer("drop:expert_assassin")
    assert (game.assassin.craft, game.discards("lair")) == (3, ["expert_assassin"])


@rule("L-37", "L-51")
@pytest.mark.parametrize(
    ("hero", "die", "ways"), [(dwarf, 3, {STEPS, WEST, EAST}), (cyborg, 3, {WEST, EAST})]
)
def test_the_dwarf_shifts_his_move_either_way_and_the_cyborg_up(starts, hero, die, ways):
    assert set(starts(hero(at=ENTRANCE), dice=[die]).go_on().answer("pass").choices) == ways


@rule("L-51")
def test_the_cyborg_cannot_raise_a_six(starts):
    game = starts(cyborg(at=ENTRANCE), top=["scroll"], dice=[6]).go_on().answer("pass")
    assert game.cyborg.space == TUNNEL


@rule("L-37")
def test_the_dwarf_shifts_his_fight_die_and_his_save_but_not_the_foes_die(draws):
    game = draws("bugbear", dwarf(objects=["armour"]), dice=[2, 6, 3])
    game.answer("use:shift", "shift:3")
    assert scores(game) == (6, 10)
    game.answer("use:shift", "shift:4")
    assert (game.dwarf.lives, "use:shift" in offered(game)) == (4, False)


@rule("L-37")
@pytest.mark.parametrize(("die", "gold"), [(6, 2), (1, 1)])
def test_the_dwarf_shifts_a_table_within_one_to_six(draws, die, gold):
    game = draws("dragon_droppings", dwarf(), dice=[die]).answer("use:shift")
    assert (game.dwarf.gold, game.dwarf.missed_turns) == (gold, int(die == 1))


@rule("L-37")
def test_the_dwarf_shifts_nothing_outside_the_lair(lands):
    assert scores(lands(dwarf(at=PLAINS), board={PLAINS: ["wolf"]}, dice=[5, 1])) == (8, 3)


@rule("L-38")
@pytest.mark.parametrize("at", [TUNNEL, PLAINS])
@pytest.mark.parametrize("seer", ["gypsy", "philosopher"])
def test_foresight_never_shows_a_lair_card(starts, seer, at):
    game = starts(seat(seer, at=at, objects=["torch"]))
    assert known_in_deck(game.game, 0, "lair") == []
    assert known_in_deck(game.game, 0, "adventure")


@rule("L-38")
def test_the_gypsy_buries_no_lair_card(starts):
    game = starts(gypsy(objects=["torch"]), top={"lair": ["ettin"], "adventure": ["cross"]})
    game.answer("use:bury")
    assert (pile(game, "lair")[-1], pile(game, "adventure")[0]) == ("ettin", "cross")


@rule("L-38")
def test_the_prophetess_draws_no_extra_lair_card_but_her_orb_does(lands):
    hero = prophetess(objects=["orb_of_knowledge"], spells=["counterspell"])
    game = lands(hero, top=["ettin", "scroll"])
    assert game.choices == ["use:orb", "pass"]
    assert game.answer("use:orb", "lose:ettin").on(TUNNEL) == ["scroll"]


@rule("L-40", "L-49")
@pytest.mark.parametrize(
    ("hero", "power"), [("inquisitor", "use:trial:troll"), ("witch_doctor", "use:evil_eye:troll")]
)
def test_there_is_no_trial_and_no_evil_eye(lands, hero, power):
    assert power in lands(seat(hero, at=PLAINS), troll(at=PLAINS)).options
    assert lands(seat(hero), troll(at=TUNNEL)).options == ["attack:troll", "explore"]


@rule("L-41")
def test_the_leprechaun_teleports_to_any_other_lair_space(starts):
    game = starts(leprechaun(), dice=[6]).answer("use:teleport")
    assert {space.partition("/")[0] for space in game.choices} == {"lair"}
    assert len(game.choices) == 31
    assert {WHITE_DEN, ENTRANCE} <= set(game.choices) - {TUNNEL}


@rule("L-41")
def test_a_five_that_a_torch_could_shift_is_no_bare_six(starts):
    game = starts(leprechaun(at=ENTRANCE, objects=["torch"]), dice=[5]).go_on().answer("pass")
    assert (TUNNEL in game.choices, "use:teleport" in game.options) == (True, False)


@rule("L-42")
def test_the_killer_blow_fells_a_character_but_no_enemy(lands, draws):
    game = lands(martial_artist(), troll(at=TUNNEL), dice=[6, 6])
    assert game.answer("attack:troll", "take:life").troll.lives == 3
    game = draws("stone_golem", martial_artist(), dice=[6, 6, 1])
    assert (game.martial_artist.lives, game.on(TUNNEL)) == (3, ["stone_golem"])


@rule("L-44")
def test_a_dragon_card_leaves_the_minstrel_be(draws):
    assert fights(draws("wyvern", minstrel()).answer("evade:wyvern")) == 0


@rule("L-46")
def test_the_ninja_neither_slips_past_nor_evades_by_any_means(draws):
    game = draws("xorn", ninja(gold=3, spells=["immobility"]), dice=LOSE)
    assert (scores(game), game.ninja.spells) == ((4, 11), ["immobility"])


@rule("L-48")
@pytest.mark.parametrize(("at", "earned"), [(TUNNEL, False), (PLAINS, True)])
def test_a_win_here_earns_the_swashbuckler_no_turn(lands, at, earned):
    game = lands(swashbuckler(at=at), board={at: ["bugbear"]}, dice=WIN)
    assert game.swashbuckler.trophies == ["bugbear"]
    assert ("use:another_turn" in offered(game)) is earned


NEAR_AND_FAR = {CAVERN: ["bugbear", "wererat"], "lair/lava_tube": ["stirge"]}


@rule("L-50")
@pytest.mark.parametrize("hero", ["archaeologist", "samurai"])
def test_the_pistol_and_the_bow_reach_adjacent_spaces_only(starts, hero):
    game = starts(seat(hero), board=NEAR_AND_FAR).answer("use:shoot")
    assert game.choices == ["shoot:bugbear", "shoot:wererat"]


@rule("L-50")
@pytest.mark.parametrize("hero", [seat("space_marine"), centaur(), elf(followers=["archer"])])
def test_so_do_the_shots_that_follow_a_move(starts, hero):
    game = starts({**hero, "at": ENTRANCE}, board=NEAR_AND_FAR, dice=[6]).go_on().answer("pass")
    game.answer(next(key for key in game.options if key.startswith("use:")))
    assert game.choices == ["shoot:bugbear", "shoot:wererat"]


@rule("L-52")
def test_the_astropaths_illusions_work_on_enemy_cards(draws):
    game = draws("bugbear", astropath(), dice=[3]).answer("use:illusion:bugbear")
    assert (fights(game), game.on(TUNNEL)) == (0, ["bugbear"])


@rule("L-55")
def test_the_dragonrider_may_tame_the_wyvern(draws):
    game = draws("wyvern", dragonrider(), dice=[4]).answer("use:tame")
    assert game.dragonrider.followers == ["wyvern"]


@rule("L-55")
def test_her_own_dragon_comes_in_with_her(starts):
    hero = dragonrider(at=PLAINS, followers=["dragon_hatchling"])
    game = starts(hero, board={PLAINS: ["lair_entrance"]}).answer("use:enter_lair")
    assert (game.dragonrider.space, game.dragonrider.followers) == (ENTRANCE, ["dragon_hatchling"])
