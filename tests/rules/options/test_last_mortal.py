"""What holds under every ending."""

import pytest

from game.rules import events
from tests.rules.options.summit import (
    BANK,
    CROWN,
    DESTROYER,
    DONJON,
    ENDINGS,
    LOSE,
    PITS,
    TIE,
    TUNNEL,
    VALLEY,
    WIN,
    arriving,
    bouts,
    crowned,
    rule,
    ruled,
    victims,
)
from tests.table import content, elf, thief, troll

EVERY = pytest.mark.parametrize("ending", [*ENDINGS, "hidden"])
UNOPPOSED = pytest.mark.parametrize("others", [[], [DESTROYER]], ids=["solo", "destroyer"])


@rule("E-1")
@pytest.mark.parametrize(("die", "lives"), [(3, 4), (4, 3)])
def test_the_command_spell_is_the_usual_ending(die, lives):
    game = ruled("", troll(at=VALLEY), thief(), dice=[die]).answer(CROWN)
    assert (game.game.ending.id, game.thief.lives) == ("crown_of_command", lives)


@rule("E-1", "E-10")
@pytest.mark.parametrize("at", [PITS, BANK, DONJON, TUNNEL])
def test_the_command_spell_reaches_anywhere(at):
    rival = thief(at=at, statuses=["prisoner"] * (at == DONJON))
    assert crowned("crown_of_command", troll(), rival, dice=[4]).thief.lives == 3


@rule("E-8")
@EVERY
def test_the_valley_still_needs_a_talisman(ending):
    game = ruled(f"ending={ending}", troll(at=PITS, objects=["axe"]), thief()).go_on()
    assert game.troll.space == "main/vampires_tower"


@rule("E-8")
@EVERY
def test_deaths_are_for_good_from_the_first_arrival(ending):
    game = ruled(f"ending={ending}", troll(at=VALLEY), thief(), elf(), dice=[1, 1, 1])
    assert not game.state.crown_reached
    assert game.answer(CROWN).state.crown_reached


@rule("E-9")
@EVERY
def test_the_last_mortal_wins_at_once_and_a_patron_shares(ending):
    patron = {"role": "guardian", "servant": "thief"}
    game = ruled(f"ending={ending}", troll(at=VALLEY), thief(), patron)
    assert game.answer("resign").state.winners == [1, 2]


@rule("E-9")
@EVERY
def test_surviving_is_not_enough_against_a_destroyer(ending):
    game = ruled(f"ending={ending}", troll(at=VALLEY), thief(at=VALLEY), DESTROYER)
    assert game.answer("resign").state.winners is None
    assert game.answer("resign").state.winners == [2]


@rule("E-1", "E-9")
@UNOPPOSED
@pytest.mark.parametrize("ending", ["crown_of_command", "pandoras_box", "belt_of_hercules"])
def test_with_no_rival_it_is_enough_to_stand_there_or_wear_the_belt(ending, others):
    game = arriving(ending, troll(), *others)
    assert (game.state.winners, game.rolls) == ([0], [])
    assert game.troll.statuses == [ending] * (ending == "belt_of_hercules")


@rule("E-9")
@UNOPPOSED
def test_with_no_rival_the_monsters_must_still_be_beaten(others):
    assert arriving("dragon_king", troll(), *others, dice=[1]).state.winners is None
    assert arriving("belt_of_hercules", troll(toad_turns=2), *others).state.winners is None
    game = arriving("demon_lord", thief(gained_craft=9), *others, dice=WIN * 4)
    assert game.answer("stay", "stay").state.winners is None
    assert game.answer("stay").state.winners == [0]


@rule("E-9")
def test_a_patron_shares_an_endings_win_and_destroyers_win_if_it_leaves_nobody():
    patron = {"role": "guardian", "servant": "troll"}
    assert arriving("dragon_king", troll(), thief(), patron, dice=[6]).state.winners == [0, 2]
    assert arriving("demon_lord", troll(lives=1), DESTROYER, dice=LOSE).state.winners == [1]


def with_a_seat_waiting(ending, first, dice):
    game = ruled(f"ending={ending}", {**first, "at": VALLEY}, thief(), dice=dice)
    game.state.seats[1].mortal = None
    return game.begin_again(game.state).answer(CROWN)


@rule("E-10")
@pytest.mark.parametrize(
    ("ending", "worn"), [("crown_of_command", []), ("belt_of_hercules", ["belt_of_hercules"])]
)
def test_a_seat_that_waits_to_restart_is_a_rival_but_no_target(ending, worn):
    game = with_a_seat_waiting(ending, troll(statuses=worn), [6])
    assert (game.state.winners, game.rolls, victims(game)) == (None, [], [])


@rule("E-10")
def test_for_the_dragon_king_a_waiting_seat_restarts_at_once():
    game = with_a_seat_waiting("dragon_king", troll(), [4, *TIE * 30])
    while game.decision:
        game.answer(game.options[-1])
    assert [entered.seat for entered in game.happened(events.Entered)] == [1]
    assert ({bout.seat for bout in bouts(game)}, game.state.winners) == ({1}, [0])


@pytest.mark.parametrize("option", ["ending=demon_lord", "ending=hidden", "sudden_death"])
def test_the_crown_promises_no_command_spell_where_there_may_be_none(option):
    assert "Command Spell" in content().catalogue.spaces[CROWN].kind.text
    assert "Command Spell" not in content(options=(option,)).catalogue.spaces[CROWN].kind.text
