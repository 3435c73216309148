"""What the further Characters do to others in place of an attack, and the turns that follow."""

import pytest

from game.rules import events
from tests.rules.cards.reading import (
    fights,
    missed,
    offered,
    scores,
    turns,
)
from tests.rules.heroes.land import (
    CROWN,
    HERE,
    LOSE,
    ONE_OFF,
    PERIL,
    QUIET,
    RUINS,
    THREE_OFF,
    TWO_OFF,
    WIN,
    finish_turn,
    outcome,
    until_turn,
)
from tests.table import (
    astropath,
    dwarf,
    elf,
    ghoul,
    gypsy,
    inquisitor,
    merchant,
    necromancer,
    samurai,
    swashbuckler,
    thief,
    troll,
    warrior_of_chaos,
    witch_doctor,
)

rule = pytest.mark.rule

ENCHANT, KARATE, TRIAL, EYE = "use:enchant", "use:karate", "use:trial", "use:evil_eye"
BANES = [(necromancer, ENCHANT), (samurai, KARATE), (inquisitor, TRIAL), (witch_doctor, EYE)]
POWERS = [*BANES, (gypsy, "use:fortune"), (merchant, "use:trade")]


@rule("X-09")
@pytest.mark.parametrize(("hero", "power"), POWERS)
def test_a_power_replaces_the_encounter_and_is_no_spell(faces, hero, power):
    target = thief(objects=["amulet"])
    game = finish_turn(faces(hero(), target, top=QUIET[:1], dice=WIN).answer(f"{power}:thief"))
    assert game.happened(events.Acted)[0].victim == 1
    assert (game.happened(events.Drew), game.happened(events.SpellCast)) == ([], [])


@rule("X-09")
@pytest.mark.parametrize(("hero", "power"), POWERS)
def test_no_power_works_on_the_crown(faces, hero, power):
    game = faces(hero(), thief(), at=CROWN, dice=WIN)
    assert (fights(game), game.happened(events.Acted)) == (1, [])
    assert f"{power}:thief" not in game.options


@rule("X-09")
@pytest.mark.parametrize(("hero", "power"), POWERS)
def test_a_power_is_evaded_as_an_attack_is(faces, hero, power):
    game = faces(hero(), thief(statuses=["invisible"])).answer(f"{power}:thief", "evade")
    assert (game.thief.statuses, game.thief.gold, fights(game)) == ([], 1, 0)


@rule("X-09", "CH-03")
@pytest.mark.parametrize(("die", "gold"), [(3, 1), (4, 0)])
def test_an_illusion_may_evade_a_power(faces, die, gold):
    game = faces(gypsy(), astropath(), dice=[die]).answer("use:fortune:astropath", "use:illusion")
    assert (game.astropath.gold, game.state.fight) == (gold, None)


@rule("X-09", "CH-03")
def test_a_power_that_is_a_fight_allows_one_illusion(faces):
    game = faces(samurai(), astropath(), dice=[6, *WIN]).answer(
        f"{KARATE}:astropath", "use:illusion"
    )
    assert scores(game) == (8, 3)


@rule("X-13")
@pytest.mark.parametrize(("hero", "power"), BANES)
def test_no_bane_is_offered_in_the_inner_region_or_against_the_wary(faces, hero, power):
    for game in (faces(hero(), thief(), at=PERIL), faces(hero(), thief(statuses=["wary"]))):
        assert game.choices == ["attack:thief", "explore"]
    assert f"{power}:thief" in faces(hero(), thief()).options


@rule("X-13")
def test_a_victim_is_wary_until_the_end_of_a_turn_begun_free(faces):
    game = faces(samurai(), thief(), top=QUIET, dice=[*WIN, 1, 1, 1]).answer(f"{KARATE}:thief")
    assert (until_turn(game, 4).thief.statuses, missed(game)) == (["wary"], [1])
    assert until_turn(game, 5).thief.statuses == []


@rule("CH-16", "X-12")
def test_the_necromancer_takes_a_turn_in_place_of_the_enchanted(faces):
    game = faces(necromancer(), thief(), elf(), top=QUIET, dice=[1] * 4)
    until_turn(game.answer(f"{ENCHANT}:thief"), 4)
    assert (turns(game), missed(game), game.state.round) == ([0, 1, 0, 2], [1], 1)


@rule("X-27")
def test_a_victim_who_was_missing_that_turn_yields_none(faces):
    game = faces(necromancer(), thief(missed_turns=1), elf())
    assert turns(until_turn(game.answer(f"{ENCHANT}:thief"), 3)) == [0, 1, 2]


@rule("X-27", "X-12")
@pytest.mark.parametrize("plight", [{"toad_turns": 3}, {"space": PERIL}, {"missed_turns": 1}])
def test_the_enchanted_miss_their_turn_though_he_cannot_take_it(faces, plight):
    game = faces(necromancer(gold=0), thief(), elf()).answer(f"{ENCHANT}:thief")
    for name, value in plight.items():
        setattr(game.necromancer.mortal, name, value)
    game.engine.game.attune(game.necromancer.mortal)
    until_turn(game, 3)
    assert (game.decision.seat, missed(game)[0], game.necromancer.missed_turns) == (2, 1, 0)


@rule("X-27")
def test_the_enchanted_miss_their_turn_though_he_is_dead(faces):
    game = faces(necromancer(objects=["sword"]), thief(), elf())
    game.answer(f"{ENCHANT}:thief", "resign")
    assert (turns(until_turn(game, 3)), missed(game)) == ([0, 1, 2], [1])


@rule("CH-25", "X-12")
def test_the_swashbuckler_earns_one_extra_turn_and_none_in_that(meets):
    game = meets("wolf", swashbuckler(), elf(), top=["boar"], dice=[*WIN, 1, *WIN])
    game.answer("use:another_turn")
    assert "use:another_turn" not in offered(game)
    game.answer(ONE_OFF)
    assert (fights(game), "use:another_turn" in offered(game)) == (2, False)
    assert (turns(until_turn(game, 3)), game.state.round) == ([0, 0, 1], 1)


@rule("CH-25", "X-18")
def test_any_combat_won_earns_the_turn_but_no_other_fight(lands, faces, meets):
    earned = [
        lands(swashbuckler(at=THREE_OFF), dice=[2, *WIN]),
        faces(swashbuckler(), dwarf(), dice=WIN).answer("attack:dwarf", "take:life"),
        meets("ghost", swashbuckler(), dice=WIN),
        meets("ogre", swashbuckler(), dice=LOSE),
    ]
    assert ["use:another_turn" in offered(game) for game in earned] == [True, True, False, False]


@rule("X-12")
def test_no_turn_is_earned_in_the_inner_region(faces):
    game = faces(swashbuckler(), dwarf(), at=PERIL, dice=WIN).answer("attack:dwarf", "take:life")
    assert "use:another_turn" not in offered(game)


@rule("X-12")
def test_no_turn_is_earned_in_a_warped_one(play):
    hero = swashbuckler(at=HERE, spells=["temporal_warp"])
    game = play(hero, top=["guide", "boar"], dice=[1, 1, *WIN])
    game.answer("cast:temporal_warp", ONE_OFF, "pass", TWO_OFF)
    assert (outcome(game), "use:another_turn" in offered(game)) == ("won", False)


@rule("CH-22")
def test_karate_is_unarmed_craft_against_strength_and_only_stuns(faces):
    target = dwarf(objects=["axe"], spells=["destruction"])
    game = faces(samurai(objects=["sword"]), target, board={RUINS: ["wolf"]}, dice=WIN)
    game.answer(f"{KARATE}:dwarf", "pass")
    assert (scores(game), game.dwarf.lives, game.dwarf.missed_turns) == ((8, 5), 4, 1)
    assert game.dwarf.statuses == ["stunned", "wary"]
    assert (until_turn(game, 3).dwarf.statuses, missed(game)) == (["wary"], [1])


@rule("CH-22")
def test_the_stunned_cast_no_spell(faces):
    target = dwarf(statuses=["stunned"], spells=["invisibility"], missed_turns=1)
    assert fights(faces(troll(), target, dice=WIN).answer("attack:dwarf")) == 1


@rule("CH-12", "CH-22")
@pytest.mark.parametrize(("hero", "power"), [(samurai, KARATE), (inquisitor, TRIAL)])
def test_a_lost_trial_or_karate_gives_the_usual_reward(faces, hero, power):
    game = faces(hero(), dwarf(), dice=LOSE).answer(f"{power}:dwarf")
    assert (game.decision.seat, game.choices) == (1, ["take:gold", "take:life"])


@rule("CH-12")
@pytest.mark.parametrize(("spells", "tried"), [([], False), (["hex"], True)])
def test_the_good_are_tried_only_for_holding_a_spell(faces, spells, tried):
    assert (f"{TRIAL}:elf" in faces(inquisitor(), elf(spells=spells)).options) is tried


@rule("CH-26")
@pytest.mark.parametrize(("die", "alignment"), [(3, "evil"), (4, "good")])
def test_chaos_corrupts_one_character_besides_his_encounter(faces, die, alignment):
    game = faces(warrior_of_chaos(), elf(), dwarf(at=HERE), ghoul(at=HERE), dice=[die])
    assert "use:corrupt:ghoul" not in game.options
    assert game.answer("use:corrupt:elf").elf.alignment == alignment
    assert ("explore" in game.options, "use:corrupt:dwarf" in game.options) == (True, False)
