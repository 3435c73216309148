"""`normal` uses the abilities of the further Characters."""

import pytest

from tests.table import (
    amazon,
    dragonrider,
    elf,
    gypsy,
    hobbit,
    merchant,
    necromancer,
    ninja,
    samurai,
    space_marine,
    swashbuckler,
    witch_doctor,
)

HERE = "main/fields_1"


def test_a_lost_combat_is_fought_again(story, play):
    game = story(amazon(at=HERE), board={HERE: ["bear"]}, dice=[1, 6, 6, 1], begin="encounter")
    assert play(game).amazon.trophies == ["bear"]


@pytest.mark.parametrize(("die", "answer"), [(1, "use:reroll"), (6, "pass")])
def test_only_a_bad_roll_is_rolled_again(story, choice, die, answer):
    game = story(hobbit(at=HERE), board={HERE: ["banshee"]}, dice=[die, 4], begin="encounter")
    assert choice(game) == answer


def test_a_better_dragon_is_tamed(story, play):
    rider = dragonrider(at=HERE, followers=["dragon_hatchling"])
    game = story(rider, board={HERE: ["hoard_dragon"]}, dice=[6], begin="encounter")
    assert play(game).dragonrider.followers == ["hoard_dragon"]


@pytest.mark.parametrize(("card", "answer"), [("dragon", "use:bury"), ("unicorn", "pass")])
def test_a_bad_card_is_buried(story, choice, card, answer):
    assert choice(story(gypsy(at=HERE, gold=5), top=[card])) == answer


@pytest.mark.parametrize(("card", "answer"), [("witch", "use:slip_past"), ("sword", "pass")])
def test_it_slips_past_only_what_it_does_not_want(story, choice, card, answer):
    assert choice(story(ninja(at=HERE), board={HERE: [card]}, begin="encounter")) == answer


def test_it_shoots_rather_than_face_a_dragon(story, choice):
    board = {"main/village": ["bear"]}
    game = story(space_marine(at="main/village"), board=board, dice=[1], begin="move")
    space = game.choices[0]
    board[space] = ["dragon"]
    game = story(space_marine(at="main/village"), board=board, dice=[1], begin="move")
    assert choice(game.answer(space)) == "use:shoot"


def test_karate_is_used_where_craft_is_the_better_weapon(story, choice):
    rival = elf(at=HERE, gained_strength=5, objects=["talisman"])
    game = story(samurai(at=HERE, gained_craft=11), rival, begin="encounter")
    assert choice(game) == "use:karate:elf"


def test_a_merchant_pays_off_a_foe_that_would_beat_him(story, choice):
    game = story(merchant(at=HERE, lives=2), board={HERE: ["ogre"]}, begin="encounter")
    assert choice(game) == "use:pay_off:ogre"


def test_a_merchant_trades_a_coin_for_a_talisman(story, play):
    game = story(merchant(at=HERE), elf(at=HERE, objects=["talisman"]), begin="encounter")
    assert (play(game).merchant.objects, game.merchant.gold) == (["talisman"], 2)


def test_a_rival_is_enchanted(story, choice):
    game = story(necromancer(at=HERE), elf(at=HERE, gained_strength=3), begin="encounter")
    assert choice(game) == "use:enchant:elf"


def test_an_extra_turn_is_taken(story, choice):
    game = story(swashbuckler(at=HERE), board={HERE: ["wolf"]}, dice=[6, 1], begin="encounter")
    assert choice(game) == "use:another_turn"


def test_spirits_are_cashed(story, choice):
    hero = witch_doctor(at=HERE, trophies=["demon"])
    assert choice(story(hero)) == "use:cash_spirits"
