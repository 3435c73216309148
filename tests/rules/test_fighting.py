import pytest

from game.rules import events
from tests.table import assassin, elf, ghoul, thief, troll, wizard

HILLS, CITY = "main/hills_1", "main/city"


def scores(game):
    return [fight.scores for fight in game.happened(events.FightDecided)]


@pytest.mark.rule("B-29", "B-30", "B-39")
@pytest.mark.parametrize(
    ("die", "trophies", "left", "lives"),
    [(5, ["ogre"], [], 4), (4, [], ["ogre"], 4), (3, [], ["ogre"], 3)],
)
def test_the_higher_score_wins_a_combat(landed, die, trophies, left, lives):
    game = landed(thief(at=HILLS), top=["ogre"], dice=[die, 3])
    assert scores(game) == [(3 + die, 7)]
    assert (game.thief.trophies, game.on(HILLS), game.thief.lives) == (trophies, left, lives)


@pytest.mark.rule("B-29")
def test_spells_and_aids_come_before_the_dice_and_the_attacker_rolls_first(landed):
    game = landed(troll(at=CITY), thief(objects=["potion_of_strength"]), dice=[1, 2])
    game.answer("attack:thief")
    assert not game.rolls
    game.answer("use:potion")
    assert ([roll.seat for roll in game.rolls], scores(game)) == ([0, 1], [(7, 7)])


@pytest.mark.rule("B-31")
@pytest.mark.parametrize(("die", "trophies", "lives"), [(6, 3, 4), (1, 0, 3)])
def test_enemies_of_one_number_fight_as_one(landed, die, trophies, lives):
    game = landed(troll(at=HILLS), board={HILLS: ["boar", "goblin", "dragon"]}, dice=[die, 1])
    assert scores(game) == [(6 + die, 11)]
    assert (len(game.troll.trophies), game.troll.lives) == (trophies, lives)


@pytest.mark.rule("B-31", "B-32", "B-39")
def test_spirits_fight_apart_from_the_rest_and_leave_no_trophy(landed):
    hero = elf(at=HILLS, objects=["sword"])
    game = landed(hero, board={HILLS: ["spectre", "wraith", "wolf"]}, dice=[1, 1, 6, 1])
    assert scores(game) == [(5, 3), (10, 9)]
    assert (game.elf.trophies, game.discards()) == (["wolf"], ["spectre", "wraith"])


@pytest.mark.rule("B-32")
def test_no_armour_helps_in_psychic_combat(landed):
    game = landed(troll(at=HILLS, objects=["armour"]), top=["spectre"], dice=[1, 1, 6])
    assert (game.troll.lives, len(game.rolls)) == (3, 2)


@pytest.mark.rule("B-33")
def test_one_weapon_counts_and_like_ones_need_no_pick(landed):
    game = landed(thief(at=HILLS, objects=["sword", "axe"]), top=["wolf"], dice=[1, 1])
    assert scores(game) == [(5, 3)]


@pytest.mark.rule("B-33")
@pytest.mark.parametrize(("weapon", "score"), [("sword", 8), ("holy_lance", 10)])
def test_the_holder_picks_between_weapons_that_differ(landed, weapon, score):
    game = landed(troll(at=HILLS, objects=["sword", "holy_lance"]), top=["dragon"], dice=[1, 1])
    assert scores(game.answer(f"wield:{weapon}")) == [(score, 8)]


@pytest.mark.rule("B-34")
@pytest.mark.parametrize(("die", "lives"), [(3, 3), (4, 4)])
def test_the_best_armour_rolls_once_and_the_combat_is_still_lost(landed, die, lives):
    hero = thief(at=HILLS, objects=["helmet", "armour", "shield"])
    game = landed(hero, board={HILLS: ["dragon", "ring"]}, dice=[1, 1, die, 6])
    assert (game.thief.lives, len(game.rolls), game.decision.question) == (lives, 3, "turn_end")


@pytest.mark.rule("B-35")
@pytest.mark.parametrize(
    ("dice", "winner", "loser"), [([2, 1], "elf", "thief"), ([1, 2], "thief", "elf")]
)
@pytest.mark.parametrize(
    ("reward", "won", "lost"),
    [
        ("life", (4, 2, 1), (3, 2, 1)),
        ("gold", (4, 3, 1), (4, 1, 1)),
        ("mule", (4, 2, 2), (4, 2, 0)),
    ],
)
def test_the_winner_picks_one_reward(landed, dice, winner, loser, reward, won, lost):
    kit = {"at": CITY, "gold": 2, "objects": ["mule"], "followers": ["guide"]}
    game = landed(elf(**kit), thief(**kit), dice=dice).answer("attack:thief")
    assert game.options == ["take:gold", "take:life", "take:mule"]
    assert game.decision.seat == getattr(game, winner).seat
    game.answer(f"take:{reward}")
    heroes = getattr(game, winner), getattr(game, loser)
    assert [(hero.lives, hero.gold, len(hero.objects)) for hero in heroes] == [won, lost]
    assert game.decision.question == "turn_end"


@pytest.mark.rule("B-35")
def test_a_stand_off_gives_nothing(landed):
    game = landed(elf(at=CITY), thief(), dice=[2, 2]).answer("attack:thief")
    assert (game.elf.lives, game.thief.lives, game.state.turn.seat) == (4, 4, 1)


@pytest.mark.rule("B-35", "B-32")
def test_only_an_ability_makes_an_attack_psychic(landed):
    assert landed(elf(at=CITY), thief()).choices == ["attack:thief", "explore"]
    game = landed(ghoul(at=CITY), thief(objects=["sword"]), dice=[1, 1]).answer("psychic:thief")
    assert scores(game) == [(5, 4)]


@pytest.mark.rule("B-35", "R-14")
def test_a_life_saved_by_armour_earns_nothing_more(landed):
    hero = troll(at=CITY, objects=["runesword"], statuses=["quest_life"])
    game = landed(hero, thief(objects=["armour"]), dice=[1, 1, 4])
    game.answer("attack:thief", "take:life")
    assert (game.thief.lives, game.troll.lives, game.troll.space) == (4, 4, CITY)
    assert game.decision.question == "turn_end"


@pytest.mark.rule("R-14")
@pytest.mark.parametrize(
    ("answer", "lives"), [("cast:preservation:thief", (4, 4)), ("pass", (5, 3))]
)
def test_a_preserved_life_does_not_feed_the_ghoul(landed, answer, lives):
    game = landed(ghoul(at=CITY), thief(spells=["preservation"]), dice=[1, 1])
    game.answer("psychic:thief", "take:life", answer)
    assert (game.ghoul.lives, game.thief.lives) == lives


@pytest.mark.rule("B-36")
@pytest.mark.parametrize("attacker", [0, 1])
def test_whoever_takes_the_last_life_may_loot_the_body_but_not_the_space(landed, attacker):
    seats = [troll(at=CITY), thief(lives=1, gold=3, objects=["mule", "ring"], followers=["guide"])]
    seats = seats[::-1] if attacker else seats
    game = landed(*seats, board={CITY: ["axe"]}, gold={CITY: 5}, dice=[1, 1])
    game.answer(f"attack:{seats[1]['character']}", "take:life")
    assert "take:axe" not in game.options
    game.answer("take:gold", "take:guide", "take:ring", "pass")
    assert (game.troll.gold, game.troll.objects, game.troll.followers) == (4, ["ring"], ["guide"])
    assert (game.on(CITY), game.state.loose_gold) == (["axe", "mule"], {CITY: 5})


@pytest.mark.rule("B-37")
def test_each_enemy_of_a_group_is_evaded_or_fought(landed):
    game = landed(elf(at="main/woods_1"), board={"main/woods_1": ["dragon", "wolf"]}, dice=[1, 1])
    game.answer("evade:dragon", "pass")
    assert (scores(game), game.elf.trophies) == ([(4, 3)], ["wolf"])


@pytest.mark.rule("B-37", "B-35")
def test_an_evaded_attacker_has_spent_their_encounter(landed):
    game = landed(troll(at="main/woods_1"), elf(at="main/woods_1")).answer("attack:elf", "evade")
    assert (game.rolls, game.on("main/woods_1"), game.state.turn.seat) == ([], [], 1)


@pytest.mark.rule("B-37")
@pytest.mark.parametrize("card", ["witch", "devil"])
def test_strangers_and_events_cannot_be_evaded(landed, card):
    assert landed(elf(at="main/woods_1"), top=[card], dice=[2]).elf.lives == 3


@pytest.mark.rule("B-39")
def test_a_creature_that_is_no_card_leaves_nothing(landed):
    game = landed(troll(at="main/tavern"), dice=[2, 6, 1])
    assert (scores(game), game.troll.trophies, game.discards()) == ([(12, 4)], [], [])


@pytest.mark.rule("B-40")
@pytest.mark.parametrize(
    ("picks", "gain", "kept"),
    [(["dragon"], 1, 3), (["dragon", "giant"], 1, 2), (["dragon", "giant", "boar"], 2, 1)],
)
def test_trophies_buy_strength_at_seven_points_with_no_change(table, picks, gain, kept):
    game = table(thief(trophies=["dragon", "giant", "boar", "wolf"])).answer("cash")
    assert "done" in game.barred
    game.answer(*[f"give:{pick}" for pick in picks], "done")
    assert (game.thief.strength, len(game.thief.trophies)) == (3 + gain, kept)
    assert game.discards() == picks


@pytest.mark.rule("B-40")
def test_six_points_of_trophies_buy_nothing(table):
    assert "cash" not in table(thief(trophies=["giant"])).options


@pytest.mark.rule("R-13")
def test_with_its_last_enemy_gone_a_fight_is_off_and_the_encounter_goes_on(landed):
    game = landed(thief(at=HILLS, spells=["destruction"]), board={HILLS: ["dragon", "ring"]})
    game.answer("cast:destruction:dragon", "take:ring")
    assert (game.thief.trophies, game.thief.objects, game.rolls) == ([], ["ring"], [])


@pytest.mark.rule("R-13")
@pytest.mark.parametrize("victim", ["assassin", "wizard"])
def test_a_fight_is_off_when_a_fighter_becomes_a_toad(landed, victim):
    game = landed(wizard(at=CITY, spells=["random", "teleport"]), assassin(), dice=[1])
    game.answer("attack:assassin", f"cast:random:{victim}")
    assert (scores(game), game.state.fight, game.state.turn.seat) == ([], None, 1)


@pytest.mark.rule("R-13", "B-61")
def test_an_attacker_whose_victim_is_gone_ends_the_turn(landed):
    game = landed(troll(at=CITY), thief(spells=["psionic_blast"]), elf())
    game.answer("attack:thief", "resign")
    assert (game.rolls, game.troll.gold, game.state.turn.seat) == ([], 1, 2)
