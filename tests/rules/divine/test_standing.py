"""What touches a Divinity, and how it wins and loses."""

import pytest

from game.rules import events
from tests.rules.divine.heavens import CROWN, FIELDS, PLAINS, destroyer, god, guardian, keys
from tests.table import dwarf, elf, ids, troll

VALLEY = "main/valley_of_fire"
DOOMED = {"at": FIELDS, "lives": 1}


def out(game):
    return [number for number, seat in enumerate(game.state.seats) if seat.out]


@pytest.mark.rule("D-47", "D-01")
@pytest.mark.parametrize("card", ["magical_vortex", "storm", "evil_darkness", "pestilence"])
def test_no_event_touches_a_divinity(drawn, card):
    game = drawn(elf(at=FIELDS), destroyer("teleport", "boar", power=3), top=[card]).next_turn()
    assert (ids(god(game, 1).cards), god(game, 1).power) == (["teleport", "boar"], 3)
    assert (game.decision.seat, game.decision.question) == (1, "draw")


@pytest.mark.rule("D-47")
def test_no_spell_is_aimed_at_a_divinity(table):
    game = table(elf(spells=["random", "divination"]), destroyer("teleport"), troll())
    assert keys(game, "cast") == ["cast:random:elf", "cast:random:troll"]


@pytest.mark.rule("C-36", "D-47")
def test_a_divinity_to_the_right_picks_a_stowaways_shore(table):
    game = table(elf(at="city/wharf"), troll(), destroyer(), sets=("base", "city")).go_on()
    game.answer(*keys(game, "use:stow"))
    assert game.decision.seat == 2
    assert game.answer(PLAINS).elf.space == PLAINS


@pytest.mark.rule("D-06", "D-08", "D-22", "D-51", "B-60")
def test_the_last_mortal_must_reach_the_crown_and_wins_with_their_patrons(drawn):
    winner = elf(at=VALLEY, objects=["talisman"])
    gods = guardian("elf"), guardian("elf")
    game = drawn(destroyer("giant"), winner, dwarf(**DOOMED), *gods, dice=[1, 6])
    game.answer("play:giant:dwarf")
    assert (out(game), game.state.winners) == ([2], None)
    assert game.answer(CROWN).state.winners == [1, 3, 4]


@pytest.mark.rule("D-06", "D-07", "B-56", "D-50")
def test_a_servants_death_is_final_and_takes_the_patron_too(drawn):
    seats = dwarf(**DOOMED), guardian("dwarf", "wolf"), elf(), guardian("elf")
    game = drawn(*seats, top=["giant"], dice=[1, 6])
    assert (out(game), game.state.winners, game.discards()) == ([0, 1], [2, 3], ["wolf"])


@pytest.mark.rule("B-56", "D-51")
@pytest.mark.parametrize(("divinity", "gone"), [(destroyer(), [0]), (guardian("elf"), [])])
def test_every_death_is_final_only_while_a_destroyer_plays(drawn, divinity, gone):
    assert out(drawn(dwarf(**DOOMED), divinity, elf(), top=["giant"], dice=[1, 6])) == gone


@pytest.mark.rule("D-08", "D-51", "B-60")
def test_one_effect_that_kills_every_mortal_is_a_win_for_all_destroyers_or_for_nobody(drawn):
    mortals = dwarf(**DOOMED), elf(**DOOMED)
    game = drawn(destroyer("pestilence"), *mortals, destroyer(), guardian("elf"))
    assert game.answer("play:pestilence:elf").state.winners == [0, 3]
    game = drawn(guardian("elf", "pestilence"), *mortals, guardian("dwarf"))
    assert game.answer("play:pestilence:elf").state.winners == []


@pytest.mark.rule("D-50")
def test_a_mortal_who_resigns_counts_as_dead(drawn):
    game = drawn(dwarf(at=FIELDS), destroyer(), guardian("dwarf"), begin="start").answer("resign")
    assert (out(game), game.state.winners) == ([0, 2], [1])


@pytest.mark.rule("D-50")
def test_a_guardian_that_resigns_leaves_what_it_placed_and_an_ordinary_mortal(drawn):
    seats = guardian("dwarf", "giant", "boar", "found_talisman"), dwarf(at="main/hills_1", lives=1)
    game = drawn(*seats, elf(), dice=[1, 1, 6]).answer(f"place:giant:{PLAINS}", "resign")
    assert (game.on(PLAINS), game.discards()) == (["giant"], ["boar", "found_talisman"])
    game.answer(PLAINS)
    assert (len(game.happened(events.Died)), out(game)) == (1, [0])


@pytest.mark.rule("D-50", "D-51")
def test_the_last_mortal_wins_when_the_last_destroyer_resigns(drawn):
    game = drawn(destroyer("ogre", "boar"), dwarf(**DOOMED), elf(), dice=[1, 6])
    assert game.answer("play:ogre:dwarf", "resign").state.winners == [2]


@pytest.mark.rule("D-47")
def test_a_divinity_is_no_rival_from_whom_a_quest_could_take_a_life(table):
    questing = elf(at="main/warlocks_cave")
    game = table(questing, destroyer(), begin="encounter", dice=[1]).answer("choose:quest")
    assert game.elf.statuses == ["quest_enemy"]
