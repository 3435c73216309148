"""The further Characters inside the City's walls."""

import pytest

from tests.rules.cards.reading import (
    dice_rolled,
    offered,
    scores,
)
from tests.rules.city.town import BANK, CASTLE, DONJON, MINT, SQUARE, SURGERY, watch_draws
from tests.rules.heroes.land import (
    GATE,
    HERE,
    LOSE,
    ONE_OFF,
    VILLAGE,
    WIN,
    WITH_CITY,
    finish_turn,
    until_turn,
)
from tests.table import (
    amazon,
    dragonrider,
    dwarf,
    ghoul,
    gladiator,
    gypsy,
    ids,
    inquisitor,
    leprechaun,
    merchant,
    necromancer,
    ninja,
    pirate,
    samurai,
    soldier,
    troll,
    warrior_of_chaos,
    witch_doctor,
)

rule = pytest.mark.rule

CALM = {"city": ["watch_patrol"]}


@pytest.fixture
def town(play):
    return lambda *seats, **scenario: play(*seats, sets=WITH_CITY, **scenario)


@pytest.fixture
def visits(lands):
    return lambda *seats, **scenario: lands(*seats, sets=WITH_CITY, **scenario)


@rule("C-10", "ST-2")
@pytest.mark.parametrize(("at", "gold", "draws"), [(SURGERY, 3, 1), ("main/castle", 5, 0)])
def test_the_pirate_plunders_the_surgery_and_the_old_castle(visits, at, gold, draws):
    game = finish_turn(visits(pirate(at=at), top=CALM, dice=WIN * 2).answer("use:plunder"))
    assert (game.pirate.gold, len(watch_draws(game))) == (gold, draws)


@rule("C-10")
@pytest.mark.parametrize("at", [BANK, CASTLE, GATE])
def test_the_pirate_plunders_neither_bank_nor_royal_castle_nor_gate(visits, at):
    assert "use:plunder" not in offered(visits(pirate(at=at), top=CALM))


@rule("C-11")
@pytest.mark.parametrize(("start", "end"), [(HERE, BANK), (MINT, VILLAGE)])
def test_the_leprechaun_teleports_over_the_wall_either_way(town, start, end):
    game = town(leprechaun(at=start), dice=[6]).answer("use:teleport", end)
    assert game.leprechaun.space == end


@rule("C-12")
def test_the_amazon_rolls_two_dice_inside(town):
    game = town(amazon(at=MINT), dice=[1, 2]).answer("use:two_dice")
    assert dice_rolled(game) == [(1, 2)]
    assert max(len(option.path) for option in game.decision.options) == 3


@rule("C-13")
def test_the_gladiator_trains_the_errand_boy_and_the_urchins(visits):
    hero = gladiator(at=MINT, followers=["errand_boy", "urchins"])
    game = visits(hero, top={"city": ["mad_dog", "watch_patrol"]}, dice=WIN)
    assert scores(game.answer("use:send_in:errand_boy", "use:send_in:urchins")) == (12, 4)


@rule("C-13")
def test_trained_urchins_still_stay_in_the_city(town):
    game = town(gladiator(at=SQUARE, followers=["errand_boy", "urchins"]), dice=[1])
    assert game.answer(GATE).gladiator.followers == ["errand_boy"]


@rule("C-14")
def test_the_soldier_is_kitted_out_on_the_gate_and_nowhere_inside(visits):
    game = visits(soldier(at=GATE)).answer("choose:helmet", "choose:sword")
    assert (game.soldier.objects, game.soldier.gold) == (["helmet", "sword"], 1)
    for at in (SQUARE, "city/armoury"):
        assert "choose:helmet" not in offered(visits(soldier(at=at)))


@rule("X-14")
@pytest.mark.parametrize(
    ("at", "end", "held"), [(HERE, DONJON, "prisoner"), ("main/oasis", "main/oasis", "irons")]
)
def test_a_trial_in_the_outer_region_ends_in_the_donjon_with_no_warrant(faces, at, end, held):
    game = faces(inquisitor(), dwarf(), at=at, sets=WITH_CITY, dice=WIN).answer("use:trial:dwarf")
    assert (game.dwarf.space, set(game.dwarf.statuses)) == (end, {held, "wary"})


@rule("CH-12")
def test_a_trial_earns_even_the_champion_nothing_but_the_sentence(faces):
    judge = inquisitor(statuses=["kings_champion"])
    game = faces(judge, ghoul(), sets=WITH_CITY, dice=WIN).answer("use:trial:ghoul")
    assert (game.ghoul.space, game.inquisitor.gold) == (DONJON, 1)


@rule("X-15")
def test_the_curse_ends_in_the_donjon(faces):
    victim = dwarf(statuses=["cursed_to_chapel", "warrant"])
    game = faces(troll(), victim, at=MINT, sets=WITH_CITY, dice=WIN)
    game.answer("attack:dwarf", "use:turn_in:dwarf")
    assert "cursed_to_chapel" not in game.dwarf.statuses


@rule("X-15")
def test_the_cursed_pay_no_toll_on_their_way(town):
    game = town(dwarf(at=MINT, statuses=["cursed_to_chapel"]), dice=[1])
    assert (game.dwarf.space, game.dwarf.gold, watch_draws(game)) == (SQUARE, 1, [])


@rule("ST-1", "ST-2", "ST-3")
@pytest.mark.parametrize(
    ("hero", "deed"),
    [
        (inquisitor, "trial"),
        (samurai, "karate"),
        (gypsy, "fortune"),
        (merchant, "trade"),
        (necromancer, "enchant"),
        (witch_doctor, "evil_eye"),
        (warrior_of_chaos, "corrupt"),
    ],
)
def test_each_power_is_a_crime_inside(faces, hero, deed):
    top = {"city": ["watch_patrol"] * 3}
    game = faces(hero(), dwarf(), at=MINT, sets=WITH_CITY, top=top, dice=WIN * 3)
    assert watch_draws(finish_turn(game.answer(f"use:{deed}:dwarf"))) == ["watch_patrol"]


@rule("ST-1")
def test_shooting_at_a_character_is_an_affray(town):
    game = town(samurai(at=MINT), dwarf(at="city/pilgrims_way"), top=CALM, dice=WIN * 2)
    until_turn(game.answer("use:shoot"), 2)
    assert watch_draws(game) == ["watch_patrol"]


@rule("CR-10")
def test_a_shot_does_not_cost_the_master_thief_his_post(town):
    outlaw = dwarf(at=ONE_OFF, statuses=["master_thief", "warrant"])
    game = town(samurai(at=HERE), outlaw, dice=WIN).answer("use:shoot")
    assert (game.dwarf.lives, game.dwarf.statuses) == (3, ["master_thief", "warrant"])
    assert (game.samurai.statuses, offered(game)) == ([], [])


@rule("CC-15")
def test_the_master_thief_card_is_never_shot(town):
    board = {"city/pilgrims_way": ["master_thief_rival", "mad_dog", "footpad"]}
    game = town(samurai(at=MINT), board=board).answer("use:shoot")
    assert sorted(game.choices) == ["shoot:footpad", "shoot:mad_dog"]


@rule("X-04")
def test_a_shot_wins_no_purse(town):
    game = town(samurai(at=MINT), board={"city/pilgrims_way": ["footpad"]}, dice=WIN)
    assert (game.answer("use:shoot").discards("city"), game.samurai.gold) == (["footpad"], 1)


@rule("X-19")
def test_the_ninja_slips_past_neither_the_toll_nor_an_arrest(visits):
    assert visits(ninja(at=SQUARE)).choices == ["choose:pay", "choose:refuse"]
    game = visits(
        ninja(at=MINT, statuses=["warrant"]), top={"city": ["watch_patrol", "mad_dog"]}, dice=LOSE
    )
    assert game.ninja.space == DONJON


@rule("CH-17")
def test_the_ninja_takes_no_horse_and_cart(visits):
    game = visits(ninja(at=HERE), board={HERE: ["horse_and_cart", "horse"]}).answer("pass")
    assert game.choices == ["take:horse", "pass"]


@rule("X-08")
def test_a_tamed_dragon_that_waits_outside_is_not_lost(town):
    game = town(dragonrider(at=MINT, followers=["dragon_hatchling"]), dice=[1]).answer(BANK)
    assert ids(finish_turn(game).dragonrider.mortal.followers) == ["dragon_hatchling"]


@rule("X-02")
@pytest.mark.parametrize(
    ("at", "there", "allowed"),
    [(MINT, "city/pilgrims_way", True), (MINT, BANK, False), (BANK, MINT, False)],
)
def test_nobody_shoots_from_or_into_a_location(town, at, there, allowed):
    game = town(samurai(at=at), dwarf(at=there), dice=[1]).go_on()
    assert ("use:shoot" in game.options) is allowed


@rule("X-09")
@pytest.mark.parametrize(
    ("hero", "power", "allowed"),
    [(inquisitor, "trial", False), (samurai, "karate", False), (gypsy, "fortune", True)],
)
def test_a_power_that_is_a_fight_has_no_place_in_a_location(faces, hero, power, allowed):
    game = faces(hero(), dwarf(), at=BANK, sets=WITH_CITY)
    assert (f"use:{power}:dwarf" in offered(game)) is allowed
