import pytest

from tests.rules.options.summit import (
    CROWN,
    LOSE,
    PITS,
    PLAIN,
    TIE,
    VALLEY,
    WIN,
    arriving,
    bouts,
    crowned,
    idle,
    next_round,
    rule,
    ruled,
    victims,
)
from tests.table import elf, ghoul, priest, thief, troll

SEER = thief(gained_craft=9)
"""Craft 12."""


def challenge(dice, first=SEER, **scenario):
    return arriving("demon_lord", first, idle(troll()), dice=dice, **scenario)


@rule("E-2", "E-8", "E-11")
def test_whoever_takes_his_four_lives_in_psychic_combat_wins():
    game = challenge(WIN * 4)
    for left in ("3 Lives", "2 Lives", "1 Life"):
        assert game.decision.prompt == f"The Demon Lord has {left} left."
        game.answer("stay")
    assert game.state.winners == [0]
    assert [bout.scores for bout in bouts(game)] == [(18, 13)] * 4
    assert (game.thief.trophies, victims(game)) == ([], [])


@rule("E-2", "E-8")
def test_each_lost_bout_costs_a_life_and_death_is_for_good():
    game = arriving("demon_lord", {**SEER, "lives": 2}, troll(), elf(), dice=LOSE * 2)
    assert game.thief.lives == 1
    assert "death" in game.warnings["stay"]
    assert game.answer("stay").state.seats[0].out


@rule("E-2")
def test_a_stand_off_ends_the_turn_and_he_stays_wounded_for_the_next():
    game = challenge(WIN + TIE + WIN).answer("stay", "stay")
    assert (len(bouts(game)), game.thief.space, game.state.turn.seat) == (2, CROWN, 1)
    assert next_round(game).decision.prompt == "The Demon Lord has 2 Lives left."


@rule("E-2")
@pytest.mark.parametrize("dice", [WIN, LOSE, TIE])
def test_flight_follows_any_bout_and_ends_the_turn_on_the_plain(dice):
    game = challenge(dice).answer("flee")
    assert (game.thief.space, game.state.turn.seat, len(bouts(game))) == (PLAIN, 1, 1)


@rule("E-2")
def test_he_heals_when_the_challenger_flees():
    game = challenge(WIN * 3).answer("stay", "flee")
    game.thief.mortal.space = CROWN
    game.engine.game.attune(game.thief.mortal)
    assert next_round(game).decision.prompt == "The Demon Lord has 3 Lives left."


@rule("E-2")
def test_he_heals_when_the_challenger_dies_and_the_way_opens():
    second = elf(at=VALLEY, gained_craft=8)
    dice = WIN + LOSE + WIN
    game = arriving("demon_lord", {**SEER, "lives": 1}, second, troll(), dice=dice)
    game.answer("stay", CROWN)
    assert "take:gold" in game.options
    assert game.answer("pass").decision.prompt == "The Demon Lord has 3 Lives left."


@rule("E-2")
@pytest.mark.parametrize(("at", "shut"), [(PITS, VALLEY), (VALLEY, CROWN)])
def test_while_he_is_fought_the_valley_and_the_crown_are_shut_and_one_may_wait(at, shut):
    comer = troll(at=at, objects=["talisman"])
    game = ruled("ending=demon_lord", comer, idle(thief(at=CROWN))).go_on()
    assert game.barred[shut] == "The way is shut: Demon Lord."
    game.answer("pass").end_turn()
    assert (game.troll.space, game.rolls) == (at, [])
    assert shut in ruled("ending=demon_lord", comer, thief(at=VALLEY)).go_on().options
    assert shut in ruled("ending=pandoras_box", comer, thief(at=CROWN)).go_on().options


@rule("E-12")
@pytest.mark.parametrize(
    ("later", "craft"), [(4, 12), (5, 11), (9, 11), (10, 10), (29, 7), (30, 6), (99, 6)]
)
def test_he_wanes_every_fifth_round_from_when_he_is_first_met(later, craft):
    game = ruled("ending=demon_lord", {**SEER, "at": VALLEY}, idle(troll()), dice=TIE * 2)
    game.state.round = 13
    game.begin_again(game.state).answer(CROWN, "stay")
    game.state.round += later - 1
    game.begin_again(game.state).next_turn()
    assert bouts(game)[0].scores == (15, craft + 3)


@rule("E-11")
@pytest.mark.parametrize(
    "first",
    [priest(gained_craft=8), thief(gained_craft=9, objects=["cross"])],
    ids=["prayer", "cross"],
)
def test_what_destroys_spirits_does_not_touch_him(first):
    game = crowned("demon_lord", first, troll(), dice=LOSE).go_on()
    while "stay" not in game.options:
        game.answer(game.choices[0])
    assert game.decision.prompt == "The Demon Lord has 4 Lives left."


@rule("E-11")
def test_nobody_evades_him_heals_before_him_or_drains_him():
    spells = ["immobility", "invisibility", "healing"]
    first = ghoul(gained_craft=8, lives=2, spells=spells)
    game = crowned("demon_lord", first, troll(), dice=WIN).answer("explore")
    assert (game.options, game.ghoul.lives) == (["flee", "stay"], 2)


@rule("E-11")
def test_a_bonus_for_one_fight_lasts_one_bout():
    first = {**SEER, "objects": ["owls_tincture"]}
    game = crowned("demon_lord", first, troll(), dice=TIE * 2).answer("use:owls_tincture", "stay")
    assert [bout.scores for bout in bouts(game)] == [(18, 15), (15, 15)]


@rule("E-2")
def test_a_toad_fights_him_too():
    game = crowned("demon_lord", thief(toad_turns=2), troll(), dice=WIN)
    assert (bouts(game)[0].scores, game.thief.lives) == ((7, 13), 3)
