"""Mounts, arms and potions."""

import pytest

from game.rules.roads import routes
from tests.rules.cards.reading import fights, offered, pile, scores
from tests.rules.city.cards.reading import LOSE, MARKET, PLAINS, STREET, WIN, crimes, warned
from tests.table import dwarf, elf, minotaur, monk, priest, troll, warrior

rule = pytest.mark.rule


def reaches(game, steps):
    return game.choices == sorted(way[-1] for way in routes(game.game.catalogue, PLAINS, steps))


@rule("CX-09")
def test_a_horse_adds_up_to_three(city):
    game = city(dwarf(at=PLAINS, objects=["horse"]), dice=[2]).go_on()
    assert reaches(game, 2)
    game.answer("use:horse")
    assert game.choices == ["move:3", "move:4", "move:5"]
    assert reaches(game.answer("move:5"), 5)


@rule("CX-09", "CX-11")
@pytest.mark.parametrize("mount", ["horse", "horse_and_cart"])
def test_a_cart_or_a_horse_with_a_follower_adds_only_one(city, mount):
    game = city(dwarf(at=PLAINS, objects=[mount], followers=["guide"]), dice=[2])
    assert reaches(game.answer(f"use:{mount}"), 3)


@rule("CX-23")
def test_one_mount_is_used_in_a_turn(city):
    rider = dwarf(at=STREET, objects=["horse_and_cart", "horse", "warhorse"])
    game = city(rider, top={"city": ["cutpurse"]}, dice=[1, *WIN]).answer("use:horse_and_cart")
    assert not [key for key in game.options if key.startswith("use:")]
    assert scores(game.answer("city/kings_way")) == (9, 3)


@rule("CX-23", "CX-18")
def test_nothing_speeds_a_move_of_one_fixed_space(city):
    objects = ["horse", "horse_and_cart", "quicksilver_cordial"]
    game = city(dwarf(at=PLAINS, objects=objects, followers=["poltergeist"])).go_on()
    assert reaches(game, 1)
    assert not [key for key in game.options if key.startswith("use:")]


@rule("CX-10")
def test_the_warhorse_adds_starting_craft_to_one_combat_a_turn(lands):
    rider = dwarf(at=MARKET, objects=["warhorse"], gained_craft=2)
    game = lands(rider, top=["watch_patrol", "footpad"], dice=WIN).answer("use:charge")
    assert scores(game) == (12, 4)
    game = lands(rider | {"statuses": ["warrant"]}, top=["watch_patrol", "footpad"], dice=WIN * 2)
    game.answer("use:charge")
    assert (fights(game), scores(game)) == (2, (9, 4))


@rule("CX-10")
@pytest.mark.parametrize(
    ("answer", "lives", "kept", "rolls"),
    [("use:charge", 4, ["helmet"], 2), ("pass", 3, ["warhorse", "helmet"], 3)],
)
def test_after_a_charge_the_warhorse_falls_in_place_of_the_life(draws, answer, lives, kept, rolls):
    game = draws("sewer_horror", dwarf(objects=["warhorse", "helmet"]), dice=[*LOSE, 1])
    game.answer(answer)
    assert (game.dwarf.lives, game.dwarf.objects, len(game.rolls)) == (lives, kept, rolls)


@rule("CX-10")
def test_the_warhorse_survives_a_loss_that_costs_no_life(draws):
    game = draws("press_gang", dwarf(objects=["warhorse"]), dice=LOSE).answer("use:charge")
    assert (scores(game), game.dwarf.objects) == ((7, 11), ["warhorse"])


@rule("CX-10", "CX-14", "CX-16")
def test_what_helps_in_combat_is_no_help_against_a_spirit(draws):
    game = draws(
        "gallows_ghost", dwarf(objects=["warhorse", "warhammer", "giants_brew"]), dice=[2, 2]
    )
    assert (scores(game), game.on(STREET)) == ((5, 5), ["gallows_ghost"])


@rule("CX-11")
def test_the_cart_carries_any_load_which_is_left_when_it_goes(draws):
    load = ["sword", "axe", "helmet", "shield", "armour"]
    game = draws("horse_thieves", dwarf(gold=0, objects=["horse_and_cart", *load]))
    game.answer("drop:axe")
    assert (len(game.dwarf.objects), game.on(STREET)) == (4, ["axe"])


@rule("CX-13")
@pytest.mark.parametrize(("armour", "lives"), [("shield", 3), ("helmet", 4)])
def test_the_broadsword_adds_two_and_leaves_no_hand_for_a_shield(draws, armour, lives):
    game = draws("sewer_horror", dwarf(objects=["broadsword", armour]), dice=[*LOSE, 6])
    assert (scores(game), game.dwarf.lives) == ((6, 13), lives)


@rule("CX-13")
def test_the_broadsword_is_never_one_of_two_weapons(draws):
    game = draws("footpad", warrior(objects=["broadsword", "sword", "axe"]))
    assert sorted(sorted(o.cards) for o in game.decision.options) == [
        ["axe#1", "sword#1"],
        ["broadsword#1"],
    ]


@rule("CX-13", "CR-31")
@pytest.mark.parametrize("weapon", ["broadsword", "warhammer"])
@pytest.mark.parametrize(("cleric", "score"), [(priest, 3), (monk, 6)])
def test_clerics_cannot_wield_the_new_weapons(draws, weapon, cleric, score):
    game = draws("sewer_horror", cleric(objects=[weapon]), dice=LOSE)
    assert scores(game) == (score, 13)


@rule("CR-31")
@pytest.mark.parametrize(("ware", "left"), [("warhammer", 4), ("broadsword", 3), ("plate_mail", 3)])
def test_a_monk_may_still_buy_and_sell_arms(lands, ware, left):
    game = lands(monk(at="city/armoury", gold=6)).answer(f"buy:{ware}", f"sell:{ware}")
    assert game.monk.gold == left


@rule("CX-14")
def test_the_warhammer_adds_one_and_wins_a_tie_with_an_enemy_card(draws):
    game = draws("footpad", dwarf(objects=["warhammer"]), dice=[1, 2])
    assert (scores(game), game.dwarf.trophies) == ((5, 5), ["footpad"])


@rule("CX-14", "CR-17")
def test_the_warhammer_breaks_no_tie_with_a_printed_foe_or_a_character(draws, lands):
    smith = dwarf(objects=["warhammer"])
    robbery = draws("rich_merchant", smith, dice=[1, 1]).answer("choose:rob")
    brawl = lands(smith, elf(at=STREET), dice=[1, 2]).answer("attack:elf")
    assert (scores(robbery), robbery.dwarf.gold) == ((5, 5), 1)
    assert (scores(brawl), "take:life" in offered(brawl)) == ((5, 5), False)


@rule("CX-14")
def test_nothing_saves_a_life_lost_to_the_warhammer(lands):
    knight = elf(at=PLAINS, objects=["plate_mail", "warhorse"], spells=["preservation"])
    game = lands(troll(at=PLAINS, objects=["warhammer"]), knight, dice=[*WIN, 6])
    game.answer("attack:elf", "use:charge", "take:life")
    assert (game.elf.lives, game.elf.objects) == (3, ["plate_mail", "warhorse"])


@rule("CX-15", "CX-22")
@pytest.mark.parametrize(("lives", "after"), [(1, 3), (3, 4)])
def test_the_draught_heals_two_and_returns_to_the_pile(city, lives, after):
    game = city(dwarf(lives=lives, objects=["healing_draught"])).answer("use:healing_draught")
    assert (game.dwarf.lives, pile(game).count("healing_draught")) == (after, 2)


@rule("CX-15")
def test_the_draught_is_not_drunk_in_a_fight(draws):
    game = draws("footpad", dwarf(lives=2, objects=["healing_draught", "giants_brew"]))
    assert game.options == ["use:giants_brew", "pass"]


@rule("CX-16", "CX-17", "CX-22")
@pytest.mark.parametrize(
    ("card", "potion"), [("footpad", "giants_brew"), ("gallows_ghost", "owls_tincture")]
)
def test_one_potion_of_the_right_kind_adds_three_to_a_fight(draws, card, potion):
    flasks = ["giants_brew", "owls_tincture", "throat_burn", potion]
    game = draws(card, dwarf(objects=flasks), dice=[1, 1])
    assert game.options == [f"use:{potion}", "use:throat_burn", "pass"]
    game.answer(f"use:{potion}")
    assert (scores(game), len(game.dwarf.objects)) == ((7, 4), 3)
    assert (game.dwarf.strength, game.dwarf.craft) == (3, 3)


@rule("CX-22")
def test_a_potion_is_drunk_afresh_for_each_fight(lands):
    drinker = dwarf(at=MARKET, objects=["giants_brew", "owls_tincture"])
    game = lands(drinker, top=["footpad", "gallows_ghost"], dice=[1, 1, 1, 1])
    game.answer("use:giants_brew", "use:owls_tincture")
    assert (fights(game), scores(game)) == (2, (7, 4))


@rule("CX-18")
def test_the_cordial_takes_the_place_of_the_die(city):
    game = city(minotaur(at=PLAINS, objects=["quicksilver_cordial"]))
    game.answer("use:quicksilver_cordial")
    assert game.choices == [f"move:{n}" for n in range(1, 7)]
    assert reaches(game.answer("move:6"), 6)
    assert (game.rolls, game.minotaur.statuses, game.minotaur.objects) == ([], [], [])


@rule("CX-19")
@pytest.mark.parametrize("card", ["footpad", "gallows_ghost"])
@pytest.mark.parametrize(
    ("die", "lives", "bonus"), [(1, 1, 0), (2, 3, 5), (3, 3, 5), (4, 4, 5), (5, 4, 5), (6, 4, 5)]
)
def test_throat_burn_hurts_past_saving_and_is_drunkenness(draws, card, die, lives, bonus):
    drinker = dwarf(objects=["throat_burn", "plate_mail"], spells=["preservation"])
    game = draws(card, drinker, dice=[die, *WIN])
    assert "Drunkenness" in warned(game, "use:throat_burn")
    game.answer("use:throat_burn")
    assert (scores(game), game.dwarf.lives, crimes(game)) == ((9 + bonus, 4), lives, 1)


@rule("CX-19")
def test_throat_burn_can_kill_before_the_fight_and_says_so(meets):
    game = meets("wolf", dwarf(lives=3, objects=["throat_burn"]), troll(), dice=[1])
    assert warned(game, "use:throat_burn") == "This could cost your last Life."
    game.answer("use:throat_burn")
    assert (game.dwarf.lives, fights(game), game.on(PLAINS)) == (0, 0, ["wolf"])
