"""The Inquisitor's irons and the Witch Doctor's curse."""

import pytest

from game.rules import events
from tests.rules.cards.reading import (
    dice_rolled,
    fights,
    idle_until,
    offered,
    scores,
    turns,
)
from tests.rules.heroes.land import (
    CHAPEL,
    HERE,
    ONE_OFF,
    QUIET,
    RUINS,
    THREE_OFF,
    TWO_OFF,
    WIN,
    destinations,
    until_turn,
)
from tests.table import (
    amazon,
    archaeologist,
    druid,
    dwarf,
    elf,
    ghoul,
    inquisitor,
    troll,
    witch_doctor,
)

rule = pytest.mark.rule

TRIAL, EYE = "use:trial", "use:evil_eye"


def in_irons(faces, *dice):
    """The Dwarf has lost his Trial, and his turn has come."""
    game = faces(inquisitor(), dwarf(gold=2), top=QUIET, dice=[*WIN, *dice])
    return game.answer(f"{TRIAL}:dwarf").go_on()


@rule("CH-12", "X-14")
def test_the_loser_of_a_trial_is_put_in_irons_and_may_pay_to_go_free(faces):
    game = in_irons(faces, 1)
    assert (scores(game), game.dwarf.lives, game.dwarf.space) == ((10, 4), 4, HERE)
    assert destinations(game.answer("choose:pay")) == {"hills_1", "woods_1"}
    assert (game.dwarf.gold, game.inquisitor.gold, game.dwarf.statuses) == (0, 3, ["wary"])


@rule("X-14")
@pytest.mark.parametrize(("die", "free"), [(4, False), (5, True)])
def test_irons_break_on_a_five_or_six(faces, die, free):
    game = in_irons(faces, die, 1).answer("choose:roll")
    assert ("irons" not in game.dwarf.statuses, ONE_OFF in offered(game)) == (free, free)


@rule("X-14")
def test_irons_cost_two_turns_at_most(faces):
    game = in_irons(faces, 1, 1, 1).answer("choose:roll", ONE_OFF, "pass", "choose:roll")
    assert (game.dwarf.statuses, game.dwarf.space) == (["wary"], HERE)


@rule("X-14")
def test_irons_fall_when_the_inquisitor_dies(faces):
    game = faces(inquisitor(objects=["sword"]), dwarf(gold=2), elf(), dice=[*WIN, 1])
    assert ONE_OFF in game.answer(f"{TRIAL}:dwarf", "resign").go_on().options


@rule("X-14")
def test_irons_fall_when_an_effect_moves_the_prisoner(draws):
    assert draws("patrol", amazon(statuses=["irons"])).amazon.statuses == []


@rule("X-14")
def test_irons_come_before_anything_else_in_the_turn(faces):
    game = faces(
        inquisitor(), archaeologist(alignment="neutral"), board={ONE_OFF: ["wolf"]}, dice=[*WIN, 1]
    )
    game.answer(f"{TRIAL}:archaeologist").next_turn()
    assert (dice_rolled(game)[-1], "use:shoot" in offered(game)) == ((1,), False)


@rule("CH-27", "X-15")
@pytest.mark.parametrize(
    ("victim", "at", "end"), [(troll, "main/fields_6", "main/plains_4"), (ghoul, HERE, TWO_OFF)]
)
def test_the_cursed_walk_towards_their_goal_and_meet_nothing(faces, victim, at, end):
    game = faces(witch_doctor(), victim(), at=at, board={end: ["dragon"]}, dice=[2])
    until_turn(game.answer(f"{EYE}:{victim()['character']}"), 3)
    assert (game.game.mortal(1).space, fights(game)) == (end, 0)


@rule("X-15")
def test_the_curse_ends_at_the_goal_which_is_encountered(faces):
    game = faces(witch_doctor(), ghoul(), at=TWO_OFF, top=QUIET, dice=[6])
    game.answer(f"{EYE}:ghoul").go_on()
    assert (game.ghoul.space, game.ghoul.statuses, game.on(RUINS)) == (RUINS, ["wary"], QUIET[:2])


@rule("X-15")
def test_the_curse_lasts_four_turns(faces):
    game = faces(witch_doctor(), troll(), at=TWO_OFF, dice=[1] * 5)
    game.answer(f"{EYE}:troll").witch_doctor.mortal.missed_turns = 9
    idle_until(game, lambda: "cursed_to_chapel" not in game.troll.statuses)
    assert (game.troll.space, turns(game).count(1)) == ("main/fields_1", 4)


@rule("X-15")
@pytest.mark.parametrize(
    ("at", "followers", "ends"),
    [
        ("main/cursed_glade", [], [CHAPEL]),
        (HERE, ["poltergeist"], ["main/hills_1"]),
        (TWO_OFF, [], ["main/fields_6"]),
    ],
)
def test_the_cursed_cross_by_the_bridge_and_the_slowed_walk_one_step(play, at, followers, ends):
    game = play(elf(at=at, followers=followers, statuses=["cursed_to_chapel"]), dice=[6])
    idle_until(game, lambda: game.happened(events.Moved))
    assert [event.path[-1] for event in game.happened(events.Moved)] == ends


@rule("X-15")
def test_the_cursed_pick_between_equal_ways(play):
    game = play(elf(at=THREE_OFF, statuses=["cursed_to_chapel"]), dice=[1]).go_on()
    assert destinations(game) == {"plains_2", "fields_2"}


@rule("X-15")
def test_the_cursed_use_no_other_means_of_travel(play):
    hero = amazon(
        at=ONE_OFF,
        gained_craft=1,
        objects=["axe"],
        spells=["teleport"],
        statuses=["cursed_to_chapel"],
    )
    game = play(hero, dice=[1])
    assert not [key for key in game.options if key.startswith(("use:", "cast:"))]
    assert game.answer("pass").amazon.space == HERE


@rule("X-15")
def test_the_curse_ends_for_a_toad(play):
    game = play(druid(spells=["random"]), troll(statuses=["cursed_to_chapel"]), dice=[1])
    game.answer("cast:random:troll")
    assert (game.troll.toad_turns > 0, game.troll.statuses) == (True, [])


@rule("X-15")
@pytest.mark.parametrize(
    ("victim", "at", "cursed"),
    [(troll, CHAPEL, False), (ghoul, RUINS, False), (troll, RUINS, True)],
)
def test_nobody_is_cursed_on_their_goal(faces, victim, at, cursed):
    game = faces(witch_doctor(), victim(), at=at)
    assert any(key.startswith(EYE) for key in game.options) is cursed
