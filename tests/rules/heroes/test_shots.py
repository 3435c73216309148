"""Bows and guns."""

import pytest

from game.rules import events
from tests.rules.cards.reading import (
    fights,
    offered,
    scores,
)
from tests.rules.heroes.land import (
    FOUR_OFF,
    GATE,
    HERE,
    LOSE,
    ONE_OFF,
    PERIL,
    THREE_OFF,
    TWO_OFF,
    VILLAGE,
    WIN,
    destinations,
    until_turn,
)
from tests.table import (
    amazon,
    archaeologist,
    centaur,
    dragon_priest,
    dragon_slayer,
    dwarf,
    elf,
    gladiator,
    martial_artist,
    ninja,
    samurai,
    space_marine,
    swashbuckler,
    troll,
    warrior_of_chaos,
)

rule = pytest.mark.rule

SHOOT = "use:shoot"
FIELD = {ONE_OFF: ["wolf"], TWO_OFF: ["bear"], THREE_OFF: ["ape"], FOUR_OFF: ["lion"]}


def quarry(game):
    return sorted(key.removeprefix("shoot:") for key in game.choices if key != "pass")


@rule("X-02", "CH-22", "CH-02")
@pytest.mark.parametrize(("hero", "far"), [(samurai, ["ape"]), (archaeologist, [])])
def test_a_shot_reaches_either_way_over_whatever_lies_between(play, hero, far):
    board = {**FIELD, HERE: ["boar"], "main/fields_1": ["ogre"]}
    game = play(hero(at=HERE), board=board).answer(SHOOT)
    assert quarry(game) == [*far, "bear", "ogre", "wolf"]


@rule("X-02", "X-03")
@pytest.mark.parametrize(
    ("at", "there", "card"),
    [
        ("main/sentinel", "main/hills_3", "wolf"),
        ("main/portal_of_power", PERIL, "wolf"),
        (HERE, ONE_OFF, "ghost"),
        (HERE, ONE_OFF, "witch"),
    ],
)
def test_no_shot_crosses_a_border_or_hits_what_has_no_strength(play, at, there, card):
    game = play(samurai(at=at), board={there: [card]}, dice=[1]).go_on()
    assert game.decision.question == "move"


@rule("X-02")
def test_nobody_shoots_in_the_inner_region(play):
    game = play(archaeologist(at=PERIL), troll(at="main/crypt"), elf(at="main/mines"))
    assert SHOOT not in game.options


@rule("X-03", "X-04", "CH-22")
def test_a_shot_is_strength_without_weapons_and_earns_nothing(play):
    hero = samurai(at=HERE, objects=["sword", "magic_belt"], gained_strength=1)
    game = play(hero, board={ONE_OFF: ["hoard_dragon", "ghost"]}, dice=WIN).answer(SHOOT)
    assert (scores(game), game.discards()) == ((12, 7), ["hoard_dragon"])
    assert (game.samurai.trophies, game.samurai.gold, game.samurai.space) == ([], 1, HERE)
    assert (game.decision.question, game.happened(events.Drew)) == ("turn_end", [])


@rule("X-03")
def test_the_target_fights_alone_and_on_its_own_space(play):
    game = play(samurai(at="main/castle"), board={"main/runes_1": ["wolf", "bear"]}, dice=WIN)
    game.answer(SHOOT, "shoot:wolf")
    assert (scores(game), game.on("main/runes_1")) == ((10, 5), ["bear"])


@rule("X-04")
@pytest.mark.parametrize("dice", [LOSE, [1, 3]])
def test_a_miss_costs_nothing(play, dice):
    game = play(samurai(at=HERE), board={ONE_OFF: ["wolf"]}, dice=dice).answer(SHOOT)
    assert (fights(game), game.samurai.lives, game.on(ONE_OFF)) == (1, 4, ["wolf"])


@rule("X-03", "X-04")
@pytest.mark.parametrize(("save", "lives"), [(3, 3), (4, 4)])
def test_a_character_who_is_hit_loses_a_life_unless_armour_saves_it(play, save, lives):
    target = dwarf(at=ONE_OFF, objects=["sword", "armour"])
    game = play(samurai(at=HERE), target, dice=[*WIN, save]).answer(SHOOT)
    assert (scores(game), game.dwarf.lives, game.dwarf.gold) == ((10, 5), lives, 1)


@rule("X-03")
def test_the_target_may_cast_a_spell_and_evade(play):
    game = play(samurai(at=HERE), dwarf(at=ONE_OFF, spells=["invisibility"]))
    game.answer(SHOOT, "cast:invisibility", "evade")
    assert (fights(game), game.dwarf.lives) == (0, 4)


@rule("X-04")
@pytest.mark.parametrize(("quest", "target"), [("quest_enemy", "wolf"), ("quest_life", "dwarf")])
def test_a_hit_fulfils_a_quest(play, quest, target):
    hero = samurai(at=HERE, statuses=[quest])
    game = play(hero, dwarf(at=TWO_OFF), board={ONE_OFF: ["wolf"]}, dice=WIN)
    assert game.answer(SHOOT, f"shoot:{target}").samurai.objects == ["talisman"]


@rule("X-04")
def test_the_runesword_drinks_nothing_from_a_shot(play):
    hero = samurai(at=HERE, objects=["runesword"])
    game = play(hero, dwarf(at=ONE_OFF), dice=WIN).answer(SHOOT)
    assert (game.samurai.lives, game.dwarf.lives) == (4, 3)


@rule("X-05")
def test_a_shooter_reloads_for_a_turn(play):
    hero = archaeologist(at=HERE)
    game = play(hero, board={ONE_OFF: ["wolf"]}, top=["found_axe", "guide"], dice=[*LOSE, 2, 2])
    game.answer(SHOOT)
    assert (fights(game), SHOOT in game.options) == (1, False)
    assert SHOOT not in until_turn(game.answer(TWO_OFF), 2).options
    assert SHOOT in until_turn(game.answer(HERE), 3).options


@rule("CH-02")
def test_the_pistol_adds_one_and_he_then_takes_his_turn(play):
    game = play(archaeologist(at=HERE), board={ONE_OFF: ["wolf"]}, dice=[*WIN, 1]).answer(SHOOT)
    assert (scores(game), destinations(game.go_on())) == ((10, 3), {"hills_1", "woods_1"})
    assert game.archaeologist.marks["bullets_fired"] == 1


@rule("CH-02")
@pytest.mark.parametrize(("fired", "loaded"), [(5, True), (6, False)])
def test_the_pistol_has_six_bullets(play, fired, loaded):
    game = play(archaeologist(at=HERE, marks={"bullets_fired": fired}), board=FIELD)
    assert (SHOOT in game.options) is loaded


@rule("CH-04")
def test_the_centaur_shoots_three_spaces_in_place_of_his_encounter(rides):
    game = rides(centaur(), board=FIELD, dice=WIN).answer(SHOOT)
    assert quarry(game) == ["ape", "bear", "wolf"]
    game.answer("shoot:ape")
    assert (scores(game), game.on(THREE_OFF), game.happened(events.Drew)) == ((9, 4), [], [])


@rule("CH-04")
def test_the_centaur_may_shoot_a_stranger(rides):
    game = rides(centaur(), board={ONE_OFF: ["witch"]}, dice=[2, 1]).answer(SHOOT)
    assert (scores(game), game.discards()) == ((5, 4), ["witch"])


@rule("CH-24")
@pytest.mark.parametrize(("die", "left"), [(1, ["wolf"]), (2, [])])
def test_the_bolt_gun_adds_two_but_a_one_misses(rides, die, left):
    game = rides(space_marine(), board=FIELD, dice=[die, 1]).answer(SHOOT)
    assert quarry(game) == ["bear", "wolf"]
    game.answer("shoot:wolf")
    assert (scores(game), game.on(ONE_OFF)) == ((6 + die, 3), left)
    assert (game.space_marine.lives, game.happened(events.Drew)) == (4, [])


@rule("XC-15")
def test_the_archer_shoots_three_spaces_with_his_own_strength(rides):
    game = rides(troll(followers=["archer"]), board=FIELD, dice=WIN).answer("use:archer")
    assert quarry(game) == ["ape", "bear", "wolf"]
    assert (scores(game.answer("shoot:wolf")), game.happened(events.Drew)) == ((9, 3), [])


@rule("XC-15")
def test_the_archer_adds_nothing_in_combat(meets):
    assert scores(meets("wolf", troll(followers=["archer"]), dice=WIN)) == (12, 3)


@rule("XC-11")
def test_the_chinese_dragon_meets_a_shot_with_its_strength(play):
    game = play(samurai(at=HERE), board={ONE_OFF: ["chinese_dragon"]}, dice=WIN).answer(SHOOT)
    assert scores(game) == (10, 7)


@rule("X-17")
@pytest.mark.parametrize(
    ("hero", "dice"),
    [
        (amazon, LOSE),
        (martial_artist, [6, 6]),
        (swashbuckler, [5, 1]),
        (ninja, [4, 1]),
        (gladiator, [5, 1]),
    ],
)
def test_a_shooter_has_none_of_the_arts_of_combat(rides, hero, dice):
    followers = ["archer"] if hero is ninja else ["archer", "guide"]
    game = rides(
        hero(followers=followers, objects=["sword"]), board={ONE_OFF: ["dragon"]}, dice=dice
    )
    game.answer("use:archer")
    assert (scores(game), game.on(ONE_OFF)) == ((3 + dice[0], 7 + dice[1]), ["dragon"])
    assert game.decision.question == "turn_end"


@rule("X-17")
def test_a_target_keeps_the_arts_of_defence(play):
    game = play(samurai(at=HERE), amazon(at=ONE_OFF), dice=WIN + LOSE)
    game.answer(SHOOT, "use:refight")
    assert (scores(game), game.amazon.lives, game.samurai.lives) == ((5, 10), 4, 4)


@rule("X-18")
@pytest.mark.parametrize("hero", [dragon_slayer, warrior_of_chaos, swashbuckler])
def test_a_shot_is_no_kill(rides, hero):
    game = rides(hero(followers=["archer"]), board={ONE_OFF: ["young_dragon"]}, dice=WIN)
    game.answer("use:archer")
    assert (scores(game), game.discards(), len(game.rolls)) == ((9, 5), ["young_dragon"], 3)
    assert (game.game.mortal(0).gold, "use:another_turn" in offered(game)) == (1, False)


@rule("X-24")
def test_a_gun_is_no_object_and_works_in_the_cursed_glade(play):
    hero = archaeologist(at="main/cursed_glade", objects=["sword", "axe", "helmet", "shield"])
    game = play(hero, board={"main/hills_3": ["wolf"]}, dice=WIN).answer(SHOOT)
    assert (scores(game), len(game.archaeologist.objects)) == ((10, 3), 4)


@rule("X-26")
def test_the_dragon_priest_shoots_at_no_dragon(rides):
    game = rides(dragon_priest(followers=["archer"]), board={ONE_OFF: ["dragon", "wolf", "bear"]})
    assert quarry(game.answer("use:archer")) == ["bear", "wolf"]


@rule("X-28")
def test_a_teleport_allows_no_shot_after_the_move(play):
    game = play(centaur(at=VILLAGE, spells=["teleport"]), board=FIELD, top=["found_axe"])
    game.answer("cast:teleport", HERE)
    assert (game.on(HERE), SHOOT in game.options) == (["found_axe"], False)


@rule("X-25")
def test_a_toad_has_no_bow_but_keeps_count_of_its_bullets(lands):
    hero = archaeologist(at=GATE, marks={"bullets_fired": 4})
    game = lands(hero, board={"main/fields_1": ["wolf"]}, dice=[1]).answer("choose:enchantress")
    assert until_turn(game, 2).decision.question == "move"
    assert (game.archaeologist.toad_turns > 0, game.archaeologist.marks["bullets_fired"]) == (
        True,
        4,
    )
