"""The Objects and Magic Objects of the Lair deck."""

import pytest

from game.rules.burdens import load, object_limit, spell_limit
from tests.rules.cards.reading import dice_rolled, fights, offered, pile, scores
from tests.rules.lair.cards.reading import (
    CAVERN,
    LOSE,
    PLAINS,
    TUNNEL,
    WHITE_DEN,
    WIN,
    all_scores,
)
from tests.table import elf, monk, priest, samurai, thief, troll

rule = pytest.mark.rule
WINE, BEADS, JAVELIN = "bottle_of_dragon_wine", "prayer_beads_of_antioch", "javelin_of_lightning"
INGOT, POUCH, STORING = "ingot_of_mithral", "pouch_of_gemstones", "amulet_of_spell_storing"


@rule("LC-33")
@pytest.mark.parametrize(("lives", "healed"), [(1, 3), (3, 4)])
def test_the_wine_heals_two_lives(starts, lives, healed):
    game = starts(elf(lives=lives, objects=[WINE]), top=["scroll"]).answer("use:wine_heal")
    assert (game.elf.lives, game.discards("lair")) == (healed, [WINE])


@rule("LC-33")
def test_the_wine_adds_three_strength_until_the_turn_ends(draws):
    game = draws("bugbear", elf(objects=[WINE, "torch"]), dice=WIN).answer("use:wine")
    assert (scores(game)[0], game.elf.strength, game.elf.objects) == (12, 6, ["torch"])
    assert game.end_turn().elf.strength == 3


@rule("LC-34", "LC-41")
@pytest.mark.parametrize("weapon", ["dragon_bones", JAVELIN])
def test_the_bones_and_the_javelin_add_one_in_combat(draws, weapon):
    game = draws("bugbear", elf(objects=[weapon]), dice=WIN)
    assert (scores(game)[0], game.elf.strength) == (10, 3)


@rule("LC-34")
def test_the_bones_are_cashed_as_four_points(starts):
    assert "cash" not in starts(elf(objects=["dragon_bones"], trophies=["stirge"])).options
    game = starts(elf(objects=["dragon_bones", "torch"], trophies=["wererat"])).answer("cash")
    assert (game.elf.strength, sorted(game.discards("lair"))) == (4, ["dragon_bones", "wererat"])


@rule("LC-35")
def test_the_backpack_weighs_nothing_and_holds_two_more(starts):
    game = starts(elf(objects=["leather_backpack", "sword"]))
    assert (load(game.game, game.elf.mortal), object_limit(game.game, game.elf.mortal)) == (1, 6)


@rule("LC-36", "LC-39")
@pytest.mark.parametrize(
    ("armour", "foe", "needed"),
    [
        ("dragon_scale_shield", "bugbear", 5),
        ("dragon_scale_shield", "wyvern", 3),
        ("bracers_of_defense", "bugbear", 5),
        ("bracers_of_defense", "barbed_devil", 5),
    ],
)
def test_what_the_shield_and_the_bracers_save_on(draws, armour, foe, needed):
    games = [draws(foe, elf(objects=[armour]), dice=[*LOSE, die]) for die in (needed - 1, needed)]
    assert [game.elf.lives for game in games] == [3, 4]


@rule("LC-36")
@pytest.mark.parametrize(("save", "lives"), [(2, 2), (3, 4)])
def test_the_shield_saves_on_three_against_a_breath_and_a_den_dragon(lands, save, lives):
    hero = elf(at=WHITE_DEN, objects=["dragon_scale_shield"])
    assert lands(hero, dice=[6, *LOSE, save, *LOSE, save]).elf.lives == lives


@rule("LC-36", "LC-39")
@pytest.mark.parametrize(
    ("armour", "lives"), [("bracers_of_defense", 4), ("dragon_scale_shield", 3)]
)
def test_the_monk_can_use_the_bracers_but_no_shield(draws, armour, lives):
    game = draws("bugbear", monk(objects=[armour]), dice=[*LOSE, 6][: lives - 1])
    assert game.monk.lives == lives


@rule("LC-37")
def test_the_ingot_sells_at_the_village_besides_the_visit(lands):
    game = lands(elf(at="main/village", objects=[INGOT])).answer("choose:sell")
    assert (game.elf.gold, game.discards("lair")) == (5, [INGOT])
    assert game.decision.source == "main/village"


@rule("LC-37")
def test_the_ingot_is_forged_for_one_gold(lands):
    game = lands(elf(at="main/village", objects=[INGOT])).answer("choose:forge")
    assert (game.elf.gold, game.elf.objects) == (0, ["mithral_sword"])
    assert "choose:forge" in lands(elf(at="main/village", gold=0, objects=[INGOT])).barred


@rule("LC-37")
def test_only_once_forged_is_the_ingot_a_sword(draws):
    heroes = elf(objects=[INGOT]), elf(objects=["mithral_sword"]), priest(objects=["mithral_sword"])
    assert [scores(draws("bugbear", hero, dice=WIN))[0] for hero in heroes] == [9, 11, 8]


@rule("LC-38")
@pytest.mark.parametrize(
    ("space", "die"), list(zip(["village", "tavern", "castle"] * 2, range(1, 7), strict=True))
)
def test_the_gemstones_fetch_a_die_of_gold(lands, space, die):
    at = f"main/{space}"
    game = lands(elf(at=at, objects=[POUCH]), troll(at=at), dice=[die]).answer("choose:sell")
    assert (game.elf.gold, game.discards("lair")) == (1 + die, [POUCH])
    assert "explore" in game.choices


@rule("LC-37", "LC-38")
def test_nobody_in_the_city_buys_the_ingot_or_the_gemstones(lands):
    game = lands(elf(at="main/city", objects=[INGOT, POUCH]), troll(at="main/city"))
    assert game.choices == ["attack:troll", "explore"]


@rule("LC-40")
def test_one_bead_a_fight_adds_three_and_the_beads_go_with_the_third(draws):
    game = draws("trio_of_ghouls", elf(objects=[BEADS]), dice=WIN * 3).answer("use:bead")
    assert (all_scores(game), game.elf.objects) == ([(13, 3)], [BEADS])
    game.answer("use:bead", "use:bead")
    assert (all_scores(game), game.elf.objects) == ([(13, 3)] * 3, [])


@rule("LC-40")
def test_no_bead_is_spent_against_a_character_even_one_who_shoots(lands, starts):
    game = lands(elf(objects=[BEADS]), troll(at=TUNNEL), dice=WIN).answer("attack:troll")
    assert scores(game) == (9, 7)
    game = starts(samurai(), elf(at=CAVERN, objects=[BEADS]), dice=WIN).answer("use:shoot")
    assert scores(game) == (10, 4)


@rule("LC-41")
@pytest.mark.parametrize(
    ("dice", "left"), [([1, 3], []), ([1, 4], ["bugbear"]), (LOSE, ["bugbear"])]
)
def test_the_javelin_scores_a_die_plus_seven_for_no_reward_and_no_risk(starts, dice, left):
    hero = elf(objects=[JAVELIN, "sword"], gained_strength=5)
    game = starts(hero, board={CAVERN: ["bugbear"]}, dice=dice).answer("use:javelin")
    assert (scores(game), game.on(CAVERN)) == ((8, 4 + dice[1]), left)
    assert (game.elf.objects, game.elf.trophies, game.elf.gold, game.elf.lives) == (
        ["sword"],
        [],
        1,
        4,
    )


@rule("LC-41")
@pytest.mark.parametrize(("save", "lives"), [(3, 3), (4, 4)])
def test_the_javelin_costs_a_character_a_life_that_armour_may_save(starts, save, lives):
    victim = thief(at=CAVERN, objects=["armour"])
    game = starts(elf(objects=[JAVELIN, "torch"]), victim, dice=[*WIN, save]).answer("use:javelin")
    assert (game.thief.lives, game.thief.gold) == (lives, 1)


@rule("LC-41")
@pytest.mark.parametrize(
    ("steps", "card", "open"),
    [(0, "wolf", False), (3, "wolf", True), (4, "wolf", False), (1, "ghost", False)],
)
def test_the_javelin_reaches_strength_enemies_one_to_three_spaces_away(starts, steps, card, open):
    spaces = starts(elf(objects=["torch"])).game.catalogue.spaces
    path = [PLAINS]
    for _ in range(steps):
        region = spaces[PLAINS].region
        path.append(
            next(s for s in spaces[path[-1]].roads if s not in path and spaces[s].region is region)
        )
    game = starts(elf(at=PLAINS, objects=[JAVELIN]), board={path[-1]: [card]})
    assert ("use:javelin" in game.options) is open


@rule("LC-42")
def test_the_ring_skips_poison_gas_and_adds_one_against_other_breaths(lands):
    ring = ["ring_of_poison_resistance"]
    game = lands(elf(at="lair/green_den", objects=ring), dice=[1, *LOSE])
    assert all_scores(game) == [(4, 11)]
    game = lands(elf(at=WHITE_DEN, objects=ring), dice=[1, *WIN, *LOSE])
    assert all_scores(game) == [(11, 4), (4, 9)]


@rule("LC-43")
@pytest.mark.parametrize(("hero", "limit"), [(troll, 1), (elf, 3)])
def test_the_amulet_of_storing_raises_the_limit_and_brings_a_spell(lands, hero, limit):
    top = {"lair": [STORING], "spell": ["healing"]}
    game = lands(hero(lives=2), top=top).answer(f"take:{STORING}")
    mortal = game.game.mortal(0)
    assert (spell_limit(game.game, mortal), len(mortal.spells)) == (limit, 1)
    assert [key for key in game.options if key.startswith("cast:healing")]


@rule("LC-43")
def test_its_second_taker_gains_no_spell(lands):
    top = {"lair": [STORING], "spell": ["counterspell"]}
    game = lands(elf(), thief(at=CAVERN), top=top, dice=[1])
    game.answer(f"take:{STORING}", f"drop:{STORING}", "explore", f"take:{STORING}")
    assert (game.thief.objects, game.thief.spells) == ([STORING], [])


@rule("LC-44")
@pytest.mark.parametrize(("answer", "place"), [("bury", 0), ("pass", -1)])
@pytest.mark.parametrize(
    ("at", "deck", "card"), [(TUNNEL, "lair", "ettin"), (PLAINS, "adventure", "cross")]
)
def test_the_spectacles_show_this_boards_top_card_once_a_turn(
    starts, at, deck, card, answer, place
):
    game = starts(elf(at=at, objects=["spectacles_of_prophecy"]), top={deck: [card]})
    assert game.answer("use:spectacles").decision.source == f"{card}#1"
    game.answer(answer)
    assert (pile(game, deck)[place], "use:spectacles" in game.options) == (card, False)


@rule("LC-45")
def test_the_carpet_is_safe_in_the_chasm_with_all_followers(lands):
    hero = elf(at="main/chasm", objects=["flying_carpet"], followers=["spelunker"])
    game = lands(hero).answer("pass")
    assert (dice_rolled(game), game.elf.lives, game.elf.followers) == ([], 4, ["spelunker"])


@rule("LC-45")
@pytest.mark.parametrize(("die", "kept"), [(1, False), (2, False), (3, True), (6, True)])
def test_the_carpet_crosses_the_river_and_may_wear_out(starts, die, kept):
    game = starts(elf(at="main/temple", objects=["flying_carpet"]), dice=[die])
    facing = game.game.catalogue.spaces["main/temple"].facing
    game.answer("use:carpet")
    if game.elf.space == "main/temple":
        game.answer(facing[0])
    assert (game.elf.space in facing, "flying_carpet" in game.elf.objects) == (True, kept)


@rule("LC-45")
@pytest.mark.parametrize("at", ["lair/chimney", "main/plain_of_peril"])
def test_the_carpet_does_not_fly_where_no_raft_could_go(starts, at):
    game = starts(elf(at=at, objects=["flying_carpet"])).go_on()
    assert ("use:carpet" in offered(game), game.elf.space, fights(game)) == (False, at, 0)


@rule("LC-46")
def test_the_scroll_draws_two_spells_to_keep_one(starts):
    top = {"spell": ["healing", "counterspell"]}
    game = starts(elf(objects=["scroll", "torch"]), top=top).answer("use:scroll", "lose:healing")
    assert (game.elf.spells, game.discards("spell")) == (["counterspell"], ["healing"])
    assert game.discards("lair") == ["scroll"]


@rule("LC-46")
def test_the_scroll_needs_room_for_a_spell(starts):
    assert "use:scroll" in starts(thief(objects=["scroll"], spells=["counterspell"])).barred
