"""Why `normal` goes to the City, and how it spends, borrows and gambles there."""

import pytest

from game.rules.events import SpellGained
from tests.table import elf, minotaur, priest, troll, warrior

GATE, FAR_AWAY = "main/city", elf(at="main/chasm")


@pytest.mark.parametrize(
    ("plan", "enters"),
    [
        ({"gold": 9}, True),
        ({"gold": 3, "lives": 1}, True),
        ({"gold": 0, "objects": ["sealed_letter"]}, True),
        ({"gold": 0, "objects": ["ring"]}, True),
        ({"gold": 0}, False),
    ],
)
def test_it_goes_in_only_with_a_reason(city, choice, plan, enters):
    game = city(priest(at=GATE, **plan), FAR_AWAY, dice=[4]).go_on()
    assert choice(game).startswith("city/") is enters


def test_with_nothing_to_do_it_leaves(city, choice):
    game = city(priest(at="city/mint_street", gold=0), FAR_AWAY, dice=[4]).go_on()
    assert choice(game).startswith("main/")


def test_it_asks_the_council_for_a_talisman(city, play):
    hero = warrior(at="city/rookery", gained_strength=5)
    assert play(city(hero, FAR_AWAY, dice=[1, 6, 6, 1])).warrior.objects == ["talisman"]


def test_it_pays_to_sail_past_the_sentinel(city, play):
    hero = warrior(at="city/wharf", gold=4, gained_strength=6, objects=["talisman"])
    game = play(city(hero, FAR_AWAY, top={"adventure": ["wand", "ring", "cross"]}))
    assert game.game.space_of(game.warrior.mortal).region.id == "middle"


def test_it_takes_a_boat_to_be_rid_of_the_poltergeist(city, play):
    game = play(city(priest(at="city/quayside", gold=0, followers=["poltergeist"]), FAR_AWAY))
    assert game.priest.space == "city/wharf"
    game = play(city(priest(at="city/wharf", gold=0, followers=["poltergeist"]), FAR_AWAY))
    assert "poltergeist" not in game.priest.followers


def test_it_trades_up_at_the_armoury(visit):
    game = visit(troll(at="city/armoury", gold=14, objects=["sword", "helmet"]))
    assert sorted(game.troll.objects) == ["broadsword", "plate_mail"]


def test_it_prefers_a_weapon_that_wins_ties_when_it_cannot_afford_the_best(visit):
    game = visit(troll(at="city/armoury", gold=4, objects=["armour"]))
    assert game.troll.objects == ["armour", "warhammer"]


def test_it_sells_a_sword_to_make_room_for_a_better(visit):
    game = visit(troll(at="city/armoury", gold=9, objects=["sword", "ring", "talisman", "armour"]))
    assert "broadsword" in game.troll.objects
    assert game.on("city/armoury") == []


def test_it_has_a_broken_sword_repaired(visit):
    game = visit(troll(at="city/armoury", gold=2, objects=["broken_sword"]))
    assert game.troll.objects == ["broadsword"]


def test_it_sells_junk_and_keeps_its_talisman(visit):
    game = visit(troll(at="city/apothecary", gold=0, objects=["talisman", "helmet", "armour"]))
    assert sorted(game.troll.objects) == ["armour", "talisman"]


def test_it_buys_potions_when_rich(visit):
    game = visit(troll(at="city/apothecary", gold=8))
    assert {"giants_brew", "healing_draught"} <= set(game.troll.objects)


@pytest.mark.parametrize(("enemy", "answer"), [("boar", "pass"), ("dragon", "use:giants_brew")])
def test_it_keeps_a_potion_for_a_fight_that_needs_it(city, choice, enemy, answer):
    hero = troll(at="main/plains_1", objects=["giants_brew"])
    assert choice(city(hero, FAR_AWAY, top=[enemy], begin="encounter")) == answer


def test_it_drinks_a_draught_when_hurt(city, choice):
    game = city(troll(lives=2, objects=["healing_draught"]), FAR_AWAY)
    assert choice(game) == "use:healing_draught"


def test_it_buys_a_mount_only_if_it_can_ride(visit):
    assert "warhorse" in visit(priest(at="city/stables", gold=6), dice=[6]).priest.objects
    assert visit(minotaur(at="city/stables", gold=3), dice=[3]).minotaur.objects == []


def test_it_buys_a_mule_before_it_has_too_much_to_carry(visit):
    kit = ["sword", "shield", "ring", "talisman"]
    game = visit(warrior(at="city/stables", gold=9, objects=kit), dice=[3])
    assert set(game.warrior.objects) == {*kit, "mule", "horse"}


def test_it_spurs_a_horse_to_reach_a_prize(city, play):
    hero = troll(at="city/kings_way", objects=["horse"])
    game = play(city(hero, FAR_AWAY, board={"city/quayside": ["ring"]}, dice=[1]))
    assert "ring" in game.troll.objects


def test_it_collects_its_mount_and_does_not_board_it_again(visit):
    game = visit(troll(at="city/stables", gold=0, stowed=["warhorse"]), dice=[1])
    assert (game.troll.objects, game.troll.stowed) == (["warhorse"], [])


def test_it_buys_spells(visit):
    assert visit(priest(at="city/magic_emporium", gold=5)).happened(SpellGained)


@pytest.mark.parametrize(("lives", "statuses"), [(1, ["loan"]), (4, [])])
def test_it_borrows_only_when_that_pays(visit, lives, statuses):
    assert visit(priest(at="city/bank", gold=0, lives=lives)).priest.statuses == statuses


def test_it_repays_once_the_gold_has_done_its_work(city, choice):
    debtor = priest(at="city/anvil_street", gold=4, statuses=["loan"])
    assert choice(city(debtor, FAR_AWAY)) == "use:repay"
    assert choice(city({**debtor, "lives": 1}, FAR_AWAY)) == "pass"


@pytest.mark.parametrize("start", ["city/mint_street", "city/town_square", "city/wharf"])
@pytest.mark.parametrize("die", [1, 3, 6])
def test_it_never_walks_into_the_banks_toad(city, play, start, die):
    debtor = troll(at=start, gold=2, gained_strength=6, objects=["talisman"], statuses=["loan"])
    game = play(city(debtor, FAR_AWAY, dice=[die], top={"city": ["watch_patrol"] * 2}))
    assert not game.troll.toad_turns


@pytest.mark.parametrize(("gold", "gambles"), [(3, False), (9, True)])
def test_it_gambles_only_what_it_will_not_miss(city, choice, gold, gambles):
    game = city(troll(at="city/six_fates_inn", gold=gold), FAR_AWAY, begin="encounter")
    assert (choice(game) == "choose:snakebite") is gambles


def test_it_stakes_little_and_stops_at_three_cards(city, choice):
    hero = troll(at="city/six_fates_inn", gold=9)
    game = city(hero, FAR_AWAY, begin="encounter", dice=[2, 2, 2]).answer("choose:snakebite")
    answers = []
    while "stop" not in answers:
        answers.append(choice(game))
        game.answer(answers[-1])
    assert answers == ["stake:1", "turn", "stop"]
