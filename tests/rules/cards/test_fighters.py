"""The Characters whose abilities are for fighting."""

import pytest

from tests.rules.cards.reading import HERE, dice_rolled, fights, offered, scores
from tests.table import (
    assassin,
    ghoul,
    minstrel,
    monk,
    priest,
    sorceress,
    thief,
    troll,
    warrior,
    wizard,
)

rule = pytest.mark.rule
CROWN = "main/crown_of_command"


@rule("BC-01", "R-12")
@pytest.mark.parametrize(("save", "lives"), [(5, 3), (6, 4)])
def test_the_assassins_victim_rolls_no_die_and_must_lose_a_life(lands, save, lives):
    game = lands(assassin(), thief(at=HERE, objects=["helmet"]), dice=[1, save])
    game.answer("attack:thief", "use:assassinate")
    assert (scores(game), game.thief.lives, game.thief.gold) == ((4, 3), lives, 1)


@rule("BC-01")
def test_the_assassin_may_fight_fairly_for_another_reward(lands):
    game = lands(assassin(), thief(at=HERE), dice=[6, 1]).answer(
        "attack:thief", "pass", "take:gold"
    )
    assert (scores(game), game.assassin.gold) == ((9, 4), 2)


@rule("BC-01", "R-12")
def test_the_assassin_stalks_enemies_that_lay_there_and_may_still_lose(lands):
    game = lands(assassin(), board={HERE: ["dragon"]}, dice=[1]).answer("use:assassinate")
    assert (scores(game), game.assassin.lives) == ((4, 7), 3)


@rule("BC-01", "R-12")
@pytest.mark.parametrize(
    ("space", "lying", "top"),
    [
        (HERE, [], ["wolf"]),
        (HERE, ["wraith"], []),
        ("main/ruins", ["wolf"], ["boar"]),
        ("main/forest", [], []),
    ],
    ids=["drawn", "spirit", "mixed group", "no card"],
)
def test_whom_the_assassin_cannot_assassinate(lands, space, lying, top):
    game = lands(assassin(at=space), board={space: lying}, top=top, dice=[1, 1, 1])
    assert (fights(game), dice_rolled(game)[-2:]) == (1, [(1,), (1,)])


@rule("BC-01")
def test_the_assassin_never_assassinates_in_defence(lands):
    game = lands(troll(), assassin(at=HERE), dice=[1, 1]).answer("attack:assassin")
    assert scores(game) == (7, 4)


@rule("BC-01")
def test_on_the_crown_he_assassinates_only_as_he_arrives(table):
    game = table(assassin(at="main/valley_of_fire"), thief(at=CROWN)).answer(CROWN)
    assert "use:assassinate" in game.options
    assert scores(table(assassin(at=CROWN), thief(at=CROWN), dice=[2, 2])) == (5, 5)


@pytest.mark.parametrize(
    ("attacker", "craft"),
    [
        pytest.param(ghoul(), 4, marks=rule("BC-05")),
        pytest.param(sorceress(), 4, marks=rule("BC-10")),
        pytest.param(wizard(spells=["teleport"]), 5, marks=rule("BC-14")),
    ],
)
def test_some_may_attack_in_psychic_combat(lands, attacker, craft):
    game = lands(attacker, troll(at=HERE), dice=[1, 1])
    assert "attack:troll" in game.options
    assert scores(game.answer("psychic:troll")) == (craft + 1, 2)
    assert lands(troll(), {**attacker, "at": HERE}).choices == [
        f"attack:{attacker['character']}",
        "explore",
    ]


@rule("BC-05")
@pytest.mark.parametrize(
    ("way", "reward", "lives"),
    [("psychic", "life", 5), ("psychic", "gold", 4), ("attack", "life", 4)],
)
def test_the_ghoul_gains_a_life_taken_in_psychic_combat(lands, way, reward, lives):
    game = lands(ghoul(), thief(at=HERE), dice=[6, 1]).answer(f"{way}:thief", f"take:{reward}")
    assert game.ghoul.lives == lives


@rule("BC-05", "R-17")
@pytest.mark.parametrize(
    ("answer", "followers", "trophies"), [("use:raise", ["wolf"], []), ("pass", [], ["wolf"])]
)
def test_the_ghoul_may_raise_what_he_kills_in_combat(draws, answer, followers, trophies):
    game = draws("wolf", ghoul(), dice=[6, 1]).answer(answer)
    assert (game.ghoul.followers, game.ghoul.trophies, game.ghoul.strength) == (
        followers,
        trophies,
        2,
    )
    assert offered(draws("spectre", ghoul(), dice=[6, 1])) == []


@rule("BC-05")
def test_the_ghoul_spends_one_raised_enemy_in_a_combat(draws):
    master = ghoul(followers=["ogre", "wolf", "guide"])
    game = draws("dragon", master, dice=[1, 1])
    assert game.options == ["use:send_in:ogre", "use:send_in:wolf", "pass"]
    game.answer("use:send_in:ogre")
    assert (scores(game), game.discards()) == ((7, 8), ["ogre"])
    assert scores(draws("wraith", master, dice=[1, 1])) == (5, 6)


@rule("R-17")
def test_a_raised_enemy_that_leaves_its_master_is_discarded(table, lands):
    game = table(ghoul(at=HERE, followers=["ogre"])).answer("drop:ogre")
    assert (game.on(HERE), game.discards()) == ([], ["ogre"])
    game = table(priest(spells=["mesmerism"]), ghoul(followers=["ogre"])).answer(
        "cast:mesmerism:ghoul"
    )
    assert (game.priest.followers, game.discards()) == ([], ["ogre"])
    game = lands(ghoul(at="main/vampires_tower", followers=["ogre"]), dice=[1]).answer("lose:ogre")
    assert (game.ghoul.lives, game.discards()) == (4, ["ogre"])


@rule("BC-06")
@pytest.mark.parametrize("card", ["wolf", "dragon"])
def test_animals_and_dragons_fight_the_minstrel_only_if_he_chooses(lands, card):
    game = lands(minstrel(), board={HERE: [card, "ring"]}).answer(f"evade:{card}")
    assert (fights(game), game.choices) == (0, ["take:ring", "pass"])
    game = lands(minstrel(), board={HERE: [card]})
    assert ("use:charm:" + card in game.options) is (card == "wolf")
    assert fights(game.answer("pass")) == 1
    assert fights(lands(minstrel(), board={HERE: ["goblin"]})) == 1


@rule("BC-06", "R-17")
def test_a_failed_charm_leaves_the_animal_peaceful(draws):
    game = draws("bear", minstrel(), dice=[3]).answer("use:charm:bear")
    assert (game.minstrel.followers, game.on(HERE), fights(game)) == ([], ["bear"], 0)


@rule("BC-06")
def test_a_charmed_animal_fights_for_him_and_he_never_charms_again(lands):
    game = lands(minstrel(), board={HERE: ["bear", "lion"]}, dice=[4, 1, 1]).answer(
        "use:charm:bear"
    )
    assert (game.minstrel.followers, game.options) == (["bear"], ["evade:lion", "pass"])
    assert (scores(game.answer("pass")), game.minstrel.strength) == ((6, 4), 2)


@rule("R-17")
def test_the_minstrels_peace_covers_the_caves_dragon(draws):
    game = draws("cave", minstrel(), dice=[1]).answer("choose:roll", "evade:printed:cave_dragon")
    assert (fights(game), game.minstrel.lives) == (0, 4)


@rule("BC-07")
def test_the_monk_adds_his_whole_craft_in_combat(draws):
    believer = monk(gained_craft=1, followers=["maiden"])
    game = draws("dragon", believer, dice=[1, 1])
    assert (scores(game), game.monk.strength) == ((9, 8), 2)
    assert scores(draws("demon", believer, dice=[1, 1])) == (7, 11)


@rule("BC-07", "BC-08", "R-15")
@pytest.mark.parametrize(("cleric", "bare"), [(monk, 6), (priest, 3)])
@pytest.mark.parametrize(
    ("card", "bonus"),
    [("sword", 0), ("found_sword", 0), ("runesword", 0), ("axe", 0), ("holy_lance", 1)],
)
def test_clerics_carry_blades_but_do_not_wield_them(draws, cleric, bare, card, bonus):
    game = draws("giant", cleric(objects=[card], alignment="neutral"), dice=[1, 6])
    assert scores(game) == (bare + bonus, 12)


@rule("BC-07", "BC-08")
@pytest.mark.parametrize("card", ["helmet", "shield", "armour"])
def test_the_monk_wears_no_armour_but_the_priest_does(draws, card):
    assert draws("giant", monk(objects=[card]), dice=[1, 6, 6]).monk.lives == 3
    assert draws("giant", priest(objects=[card]), dice=[1, 6, 6]).priest.lives == 4


@rule("R-15")
@pytest.mark.parametrize("cleric", [monk, priest])
def test_clerics_build_rafts(table, cleric):
    game = table(cleric(at="main/forest", objects=["axe"])).answer("use:build_raft")
    assert game.game.mortal(0).space == "main/castle"


@rule("BC-08", "R-16")
def test_the_priest_kills_spirits_without_a_fight_but_no_character(lands):
    game = lands(priest(), board={HERE: ["demon", "ring"]})
    assert (fights(game), game.discards(), game.choices) == (0, ["demon"], ["take:ring", "pass"])
    game = lands(priest(at="main/crags"), dice=[1])
    assert (fights(game), game.priest.lives) == (0, 4)
    game = lands(ghoul(), priest(at=HERE), dice=[1, 1]).answer("psychic:priest")
    assert (scores(game), game.ghoul.lives) == ((5, 5), 4)


@rule("BC-13")
@pytest.mark.parametrize("dice", [[2, 5], [5, 2]])
def test_the_warrior_counts_the_higher_of_two_dice_in_combat_only(draws, dice):
    assert scores(draws("giant", warrior(), dice=[*dice, 1])) == (9, 7)
    assert scores(draws("wraith", warrior(), dice=dice)) == (3 + dice[0], 5 + dice[1])


@rule("BC-13")
@pytest.mark.parametrize(
    ("weapons", "score"),
    [(["sword", "axe"], 7), (["sword", "sword", "axe"], 7), (["sword", "holy_lance"], 6)],
)
def test_the_warrior_wields_two_plain_weapons(draws, weapons, score):
    assert scores(draws("giant", warrior(objects=weapons), dice=[1, 1, 6])) == (score, 12)


@rule("BC-13")
def test_the_runesword_is_wielded_alone(draws):
    game = draws("giant", warrior(objects=["sword", "runesword"]))
    assert game.options == ["wield:runesword", "wield:sword"]


@rule("BC-13")
@pytest.mark.parametrize(("way", "lives"), [("wield:axe+sword", 3), ("wield:sword", 4)])
def test_two_weapons_leave_no_hand_for_a_shield(draws, way, lives):
    game = draws("giant", warrior(objects=["sword", "axe", "shield"]), dice=[1, 1, 6, 6])
    assert game.answer(way).warrior.lives == lives
