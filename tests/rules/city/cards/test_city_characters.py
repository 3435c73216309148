"""The Minotaur and the Valkyrie."""

import pytest

from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import LOSE, MARKET, PLAINS, STREET, WIN
from tests.table import dwarf, minotaur, valkyrie

rule = pytest.mark.rule


def souls(game):
    return game.valkyrie.marks.get("souls", 0)


@rule("CO-01")
def test_the_minotaur_is_safe_in_the_crags(lands):
    game = lands(minotaur(at="main/crags")).answer("pass")
    assert game.rolls == []


@rule("CO-01")
def test_the_maze_does_not_hold_the_minotaur(meets):
    game = meets("maze", minotaur())
    assert (game.minotaur.missed_turns, game.on(PLAINS)) == (0, ["maze"])


@rule("CO-01")
@pytest.mark.parametrize(
    ("start", "die", "score"), [("pilgrims_way", 4, 6), ("kings_way", 5, 8), ("moon_lane", 6, 8)]
)
def test_the_minotaur_charges_on_a_five_or_six(city, start, die, score):
    game = city(minotaur(at=f"city/{start}"), top={"city": ["mad_dog", "fence"]}, dice=[die, 1, 1])
    assert scores(game.answer(MARKET)) == (score, 4)


@rule("CO-01")
def test_the_charge_is_for_his_first_combat_only(city):
    bull = minotaur(at="city/kings_way", statuses=["warrant"])
    game = city(bull, top={"city": ["watch_patrol", "mad_dog"]}, dice=[5, 1, 1, 1, 1])
    game.answer(MARKET)
    assert (game.minotaur.space, fights(game), scores(game)) == (MARKET, 2, (6, 4))


@rule("CO-01")
def test_a_roll_raised_to_five_is_no_charge(city):
    bull = minotaur(at="city/kings_way", followers=["urchins"])
    game = city(bull, top={"city": ["mad_dog", "watch_patrol"]}, dice=[4, 1, 1])
    assert scores(game.answer("use:short_cut", "move:5", MARKET)) == (6, 4)


@rule("CO-01")
def test_an_unspent_charge_ends_with_the_turn(city):
    game = city(minotaur(at=STREET), dwarf(), dice=[6]).answer("city/bank", "pass")
    assert game.minotaur.statuses == []


@rule("CO-01")
@pytest.mark.parametrize(("armour", "lives"), [("helmet", 3), ("found_helmet", 3), ("shield", 4)])
def test_no_helmet_fits_the_minotaur(draws, armour, lives):
    game = draws("sewer_horror", minotaur(objects=[armour, "warhorse"]), dice=[*LOSE, 6])
    assert (scores(game), game.minotaur.lives) == ((6, 13), lives)


@rule("CO-01", "CX-23")
def test_the_minotaur_rides_nothing_though_a_cart_carries_for_him(city):
    load = ["horse", "horse_and_cart", "sword", "axe", "shield"]
    game = city(minotaur(at=PLAINS, objects=load), dice=[2]).go_on()
    assert [key for key in game.options if key.startswith("use:")] == []
    assert game.minotaur.objects == load


@rule("CO-02")
def test_the_valkyrie_gains_one_soul_a_fight_however_many_fall(lands):
    game = lands(valkyrie(at=MARKET), top=["cutpurse", "mad_dog"], dice=WIN)
    assert (souls(game), len(game.valkyrie.trophies), game.valkyrie.followers) == (1, 2, [])


@rule("CO-02")
@pytest.mark.parametrize(("reward", "gained"), [("take:life", 1), ("take:gold", 0)])
def test_a_characters_life_is_a_soul(lands, reward, gained):
    game = lands(valkyrie(), dwarf(at=STREET), dice=WIN).answer("attack:dwarf", reward)
    assert souls(game) == gained


@rule("CO-02")
def test_she_holds_three_souls_at_most(draws):
    game = draws("footpad", valkyrie(marks={"souls": 3}), dice=WIN).answer("pass")
    assert (game.valkyrie.trophies, souls(game)) == (["footpad"], 3)


@rule("CO-02")
@pytest.mark.parametrize(("card", "score"), [("sewer_horror", 6), ("misers_shade", 7)])
def test_each_soul_spent_adds_one(draws, card, score):
    game = draws(card, valkyrie(marks={"souls": 3}), dice=LOSE)
    game.answer("use:soul", "use:soul", "pass")
    assert (scores(game)[0], souls(game)) == (score, 1)


@rule("CO-02")
def test_she_may_evade_a_spirit(draws):
    game = draws("misers_shade", valkyrie()).answer("evade:misers_shade")
    assert (fights(game), game.on(STREET)) == (0, ["misers_shade"])


@rule("CO-02")
def test_she_evades_no_spirit_in_the_inner_region(lands):
    plain = "main/plain_of_peril"
    game = lands(valkyrie(at=plain), board={plain: ["wraith"]}, dice=LOSE)
    assert game.valkyrie.lives == 3


@rule("CO-02")
def test_the_graveyard_does_not_harm_her(lands):
    game = lands(valkyrie(at="main/graveyard"))
    assert (game.valkyrie.lives, offered(game)) == (4, [])
