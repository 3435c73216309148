"""Stories in which `normal` does as a sensible person would."""

import pytest

from tests.table import druid, elf, monk, priest, thief, troll, warrior, wizard

FAR_AWAY = elf(at="main/chasm")


@pytest.mark.parametrize(("prey", "peril"), [("hills_1", "woods_1"), ("woods_1", "hills_1")])
def test_it_picks_the_fight_that_it_can_win(table, play, prey, peril):
    board = {f"main/{prey}": ["wolf"], f"main/{peril}": ["dragon"]}
    game = table(warrior(at="main/plains_1"), FAR_AWAY, board=board, dice=[1, 6, 6, 1])
    assert play(game).warrior.trophies == ["wolf"]


def test_it_goes_to_be_healed_when_it_is_hurt(table, play):
    game = table(warrior(at="main/fields_3", lives=1, gold=3), FAR_AWAY, dice=[1])
    assert play(game).warrior.lives == 4


def test_it_cashes_trophies_without_waste(table, play):
    hero = warrior(at="main/plains_1", trophies=["ogre", "wolf", "bear"])
    game = play(table(hero, FAR_AWAY, top=["bag_of_gold"], dice=[1]))
    assert (game.warrior.strength, game.warrior.trophies) == (5, ["wolf"])


def test_it_buys_one_sword_and_no_second(table, play):
    board = {"main/plains_1": ["market"]}
    game = play(table(troll(at="main/plains_1", gold=9), FAR_AWAY, board=board, begin="encounter"))
    assert game.troll.objects.count("sword") == 1
    assert game.on("main/plains_1") == ["market"]


def test_it_buys_nothing_that_it_cannot_use(table, play):
    board = {"main/plains_1": ["market"]}
    game = play(table(monk(at="main/plains_1", gold=2), FAR_AWAY, board=board, begin="encounter"))
    assert game.monk.objects == []


def test_with_full_hands_it_leaves_the_least_useful_thing(table, play):
    hero = warrior(at="main/plains_1", objects=["talisman", "helmet", "armour", "sword"])
    game = play(table(hero, FAR_AWAY, board={"main/plains_1": ["ring"]}, begin="encounter"))
    assert game.on("main/plains_1") == ["helmet"]


def test_it_leaves_a_stronger_rival_alone(table, choice):
    game = table(priest(at="main/plains_1"), troll(at="main/plains_1"), begin="encounter")
    assert choice(game) == "explore"


def test_a_thief_steals_the_talisman(table, play):
    victim = troll(at="main/plains_1", objects=["helmet", "talisman"])
    game = play(table(thief(at="main/plains_1"), victim, begin="encounter"))
    assert game.thief.objects == ["talisman"]


def test_a_wizard_attacks_a_troll_with_his_mind(table, choice):
    victim = troll(at="main/plains_1", objects=["ring"])
    assert choice(table(wizard(at="main/plains_1"), victim, begin="encounter")) == "psychic:troll"


def test_a_druid_suits_his_alignment_to_the_card(table, play):
    game = play(table(druid(at="main/plains_1"), FAR_AWAY, top=["angel"], begin="encounter"))
    assert game.druid.lives == 5


@pytest.mark.parametrize(("enemy", "answer"), [("boar", "pass"), ("dragon", "cast:psionic_blast")])
def test_it_keeps_a_spell_for_a_fight_that_needs_it(table, choice, enemy, answer):
    hero = elf(at="main/plains_1", spells=["psionic_blast"])
    game = table(hero, troll(), top=[enemy], begin="encounter")
    assert choice(game) == answer


def test_it_heals_itself_and_not_a_rival(table, choice):
    assert choice(table(priest(spells=["healing"]), troll(lives=1))) == "pass"
    assert choice(table(priest(spells=["healing"], lives=1), troll())) == "cast:healing:priest"


@pytest.mark.parametrize(
    ("picks", "answer"),
    [
        (["give:ring", "ask:gold"], "accept"),
        (["give:gold", "ask:talisman"], "pass"),
        (["give:gold", "ask:talisman", "ask:found_talisman"], "pass"),
    ],
)
def test_it_answers_an_offer_by_its_worth(table, choice, picks, answer):
    talismans = ["talisman", "found_talisman"][: len(picks) - 1]
    seats = warrior(at="main/plains_1", objects=["ring"]), troll(objects=talismans)
    game = table(*seats, top=["market_day"], begin="encounter")
    assert choice(game.answer("trade:troll", *picks, "done")) == answer
