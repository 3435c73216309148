"""`normal` in the Dragons' Lair."""

import pytest

from tests.table import dragon_priest, dwarf, thief, warrior

DOOR = {"main/plains_1": ["lair_entrance"]}
STRONG = {"gained_strength": 5, "gained_craft": 3}
KIT = ["torch", "armour"]


@pytest.mark.parametrize(
    ("hero", "answer"),
    [
        (warrior(objects=KIT, **STRONG), "use:enter_lair"),
        (dragon_priest(objects=["torch"], gained_strength=3), "use:enter_lair"),
        (dragon_priest(objects=["torch"]), "pass"),
        (warrior(), "pass"),
        (warrior(objects=KIT, lives=1, **STRONG), "pass"),
        (warrior(objects=[*KIT, "talisman"], **STRONG), "pass"),
    ],
    ids=["strong", "at peace", "too frail", "a beginner", "dying", "ready for the Crown"],
)
def test_it_goes_in_when_the_odds_favour_it(story, choice, hero, answer):
    assert choice(story(hero | {"at": "main/plains_1"}, board=DOOR, begin="move")) == answer


@pytest.mark.parametrize(("objects", "answer"), [([], "pass"), (["talisman"], "use:leave_lair")])
def test_it_stays_until_it_is_ready_for_the_crown(story, choice, objects, answer):
    hero = warrior(at="lair/entrance", objects=KIT + objects, **STRONG)
    assert choice(story(hero, board=DOOR, begin="move")) == answer


def test_a_weakling_climbs_out(story, choice):
    assert choice(story(warrior(at="lair/chimney", lives=2), begin="move")) == "use:climb"


@pytest.mark.parametrize(
    ("figures", "answer"), [(STRONG, "lair/blue_den"), ({"lives": 2}, "lair/echoing_hall")]
)
def test_it_steers_by_what_it_can_beat(story, choice, figures, answer):
    hero = warrior(at="lair/thunder_gallery", objects=KIT, **figures)
    assert choice(story(hero, dice=[3], begin="move")) == answer


def test_it_consults_the_compass_rather_than_meet_its_death(story, choice):
    hero = warrior(at="lair/prism_arch", lives=2, objects=["gyro_compass"])
    assert choice(story(hero, dice=[6], begin="move")) == "use:compass"


@pytest.mark.parametrize(("board", "bought"), [(DOOR, True), ({}, False)])
def test_it_buys_a_torch_once_there_is_a_way_in(story, play, board, bought):
    hero = warrior(at="main/village", gold=1, objects=["sword", "armour"], gained_strength=3)
    game = play(story(hero, board=board, begin="encounter"))
    assert ("torch" in game.warrior.objects) == bought


def test_a_weak_burglar_tries_theft(story, choice):
    assert choice(story(thief(at="lair/red_den"), begin="encounter")) == "burgle"


def test_a_winner_makes_up_the_might_with_trophies_and_takes_the_hoard(story, play):
    hero = warrior(at="lair/white_den", trophies=["bear"], **STRONG)
    hoard = {"lair/white_den": ["talisman"]}
    game = play(story(hero, board=hoard, dice=[2, 6, 1, 6, 1], begin="encounter"))
    assert (game.warrior.gained_strength, game.warrior.objects) == (6, ["talisman"])


def test_it_shifts_a_roll_out_of_the_pit(story, play):
    pit = {"lair/bone_pit": ["pit_with_spikes"]}
    game = play(story(dwarf(at="lair/bone_pit"), board=pit, dice=[3], begin="encounter"))
    assert game.dwarf.missed_turns == 0
