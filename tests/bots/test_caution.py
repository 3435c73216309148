"""Ways of throwing away a Life, a Spell or a turn, which a watcher would laugh at."""

import pytest

from tests.bots.test_habits import CROWN, every_level, pick, played
from tests.table import elf, gypsy, priest, troll, warrior

sensible = pytest.mark.parametrize("level", ["normal", "expert"])
FAR_OFF = elf(at="main/chasm")


@sensible
@pytest.mark.parametrize(("lives", "sails"), [(4, True), (1, False)])
def test_it_does_not_let_a_rival_put_it_ashore_on_its_last_life(city, level, lives, sails):
    hero = troll(at="city/wharf", lives=lives, gold=0, followers=["poltergeist"])
    assert (pick(city(hero, FAR_OFF, begin="move"), level) == "use:stow_away") == sails


@pytest.mark.parametrize(("lives", "prays"), [(4, True), (1, False)])
def test_the_expert_does_not_stake_its_last_life_on_a_prayer(table, lives, prays):
    hero = warrior(at="main/temple", lives=lives, gained_strength=2, objects=["sword"])
    game = table({**hero, "followers": ["guide"]}, elf(), begin="encounter")
    assert (pick(game, "expert") != "pass") == prays


def test_on_its_last_life_the_expert_walks_to_a_healer_past_a_fair_card(table):
    hero = troll(at="main/forest", lives=1, gold=3, gained_strength=1, objects=["sword", "ring"])
    game = table(hero, FAR_OFF, board={"main/ruins": ["magic_belt"]}, dice=[2], begin="move")
    assert pick(game, "expert") == "main/village"


@sensible
def test_on_its_last_life_it_goes_out_to_earn_a_healers_fee(city, level):
    hero = priest(at="city/wharf", lives=1, gold=0, gained_strength=1, gained_craft=2)
    game = city(hero, FAR_OFF, dice=[3], begin="move").answer("pass")
    assert pick(game, level) in ("city/market_street", "city/moon_lane")


@every_level
def test_it_does_not_sell_its_only_talisman(city, level):
    hero = priest(at="city/apothecary", lives=1, gold=0, objects=["talisman"])
    game = city(hero, elf(objects=["ring"]), begin="encounter")
    assert played(game, level).priest.objects == ["talisman"]


@sensible
@pytest.mark.parametrize(("at", "looks"), [("main/plains_1", True), (CROWN, False)])
def test_it_does_not_look_at_a_card_that_it_will_never_draw(story, level, at, looks):
    game = story(warrior(at=at, objects=["spectacles_of_prophecy"]))
    assert pick(game, level).startswith("use:spectacles") == looks


@sensible
def test_it_does_not_turn_invisible_before_the_watch(city, level):
    hero = priest(at="city/town_square", spells=["invisibility"], statuses=["warrant"])
    assert played(city(hero, FAR_OFF, begin="encounter"), level).priest.spells == ["invisibility"]


@sensible
def test_it_does_not_turn_invisible_before_a_foe_that_it_came_to_fight(city, level):
    hero = warrior(at="city/anarchists_guild", gained_strength=4, spells=["invisibility"])
    game = played(city(hero, FAR_OFF, dice=[6, 1], begin="encounter"), level)
    assert (game.warrior.objects, game.warrior.spells) == (["talisman"], ["invisibility"])


@sensible
@pytest.mark.parametrize(("objects", "casts"), [([], True), (["solomons_crown"], False)])
def test_it_does_not_destroy_the_magic_that_it_needs_for_the_mines(table, level, objects, casts):
    hero = priest(at="main/plain_of_peril", gained_strength=4, gained_craft=3, lives=3)
    hero |= {"objects": ["talisman", *objects], "spells": ["destroy_magic"]}
    assert pick(table(hero, elf(at=CROWN)), level).startswith("cast:destroy") == casts


def test_normal_does_not_hoard_a_false_witness(city):
    game = city(priest(spells=["false_witness"]), elf())
    assert pick(game, "normal").startswith("cast:false_witness")


def test_the_expert_turns_back_from_likely_death_while_no_rival_is_near(table):
    hero = warrior(at="main/crypt", gained_strength=5, lives=1, objects=["talisman"])
    assert pick(table(hero, priest(), begin="move"), "expert") == "main/plain_of_peril"


def test_one_who_is_wanted_does_not_pace_at_the_gate_with_a_poltergeist(city):
    hero = priest(at="main/fields_6", followers=["poltergeist"], statuses=["warrant"])
    game = city(hero, FAR_OFF, board={"main/fields_1": ["marsh"]}, begin="move")
    assert pick(game, "normal") == "main/woods_3"


@sensible
@pytest.mark.parametrize("gold", [0, 2])
def test_a_sheriff_does_not_sell_a_weapon_to_buy_it_back_at_half_price(table, level, gold):
    kit = {"objects": ["talisman", "warhammer"], "statuses": ["sheriff"]}
    hero = gypsy(at="city/armoury", gold=gold, lives=1, gained_strength=2, **kit)
    game = table(hero, FAR_OFF, begin="encounter", sets=("base", "city", "lair", "heroes"))
    deals = []
    while game.decision:
        deals.append(pick(game, level))
        game.answer(deals[-1])
    assert not {"sell:warhammer", "buy:warhammer"} <= {*deals}
