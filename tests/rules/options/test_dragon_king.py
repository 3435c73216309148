import pytest

from game.rules import events
from tests.rules.options.summit import (
    BANK,
    CROWN,
    DESTROYER,
    DONJON,
    LOSE,
    PITS,
    PLAIN,
    TIE,
    TUNNEL,
    WIN,
    bouts,
    crowned,
    rule,
    victims,
)
from tests.table import elf, minstrel, thief, troll

HERO = thief(gained_strength=9, gained_craft=9)
"""Strength 12 and Craft 12."""
GUARDS_EQUAL = thief(gained_strength=6)


def audience(dice, first=HERO, *others, **scenario):
    return crowned("dragon_king", first, *(others or [troll(), elf()]), dice=dice, **scenario)


def fighters(game):
    return [bout.seat for bout in bouts(game)]


@rule("E-6")
def test_on_a_one_he_eats_a_random_follower_but_never_a_curse():
    followers = ["guide", "gnome", "poltergeist", "cursed_by_hag"]
    games = [audience([1], thief(followers=followers), seed=seed) for seed in range(8)]
    assert {tuple(game.discards()) for game in games} == {("guide",), ("gnome",)}
    assert {game.thief.space for game in games} == {PLAIN}


@rule("E-6", "E-8")
def test_being_thrown_out_ends_the_turn():
    game = audience([1], thief(), troll(at=PLAIN))
    assert (game.thief.space, game.thief.lives, game.state.turn.seat) == (PLAIN, 4, 1)
    assert (bouts(game), victims(game)) == ([], [])


@rule("E-6", "E-11")
def test_on_a_two_three_dragons_of_nine_are_fought_and_then_he_is_rolled_for_again():
    game = audience([2, *WIN, *TIE, *WIN, *WIN, 6], GUARDS_EQUAL)
    assert [bout.scores for bout in bouts(game)] == [(15, 10), (12, 12), (15, 10), (15, 10)]
    assert (game.state.winners, game.thief.trophies) == ([0], [])


@rule("E-6")
def test_a_loss_to_a_dragon_costs_a_life_and_throws_out_and_all_three_wait_for_next_time():
    game = audience([2, *WIN, *WIN, *LOSE], GUARDS_EQUAL)
    assert (game.thief.lives, game.thief.space, game.state.turn.seat) == (3, PLAIN, 1)
    game.thief.mortal.space, game.state.turn.seat = CROWN, 0
    game.state.dice = [2, *WIN * 3, 6]
    assert len(bouts(game.begin_again(game.state))) == 3


@rule("E-6", "E-11")
def test_on_a_three_his_five_lives_are_taken_in_combat_and_psychic_combat_by_turns():
    game = audience([3, *WIN, *TIE, *LOSE, *WIN * 4])
    stats = "".join(began.stat[0] for began in game.happened(events.FightBegan))
    assert stats == "sccscsc"
    assert {bout.scores for bout in bouts(game)} == {(18, 13), (15, 15), (13, 18)}
    assert (game.state.winners, game.thief.lives) == ([0], 3)


@rule("E-6")
def test_there_is_no_flight_from_him():
    game = audience([3, *LOSE * 4])
    assert (game.state.seats[0].out, game.state.winners) == (True, None)


@rule("E-6")
def test_one_who_is_made_a_toad_fights_on_in_the_same_turn():
    game = audience([3, 1, *WIN * 4], HERO, elf(spells=["random"]), troll())
    game.answer("cast:random:thief")
    assert ([bout.scores for bout in bouts(game)], game.state.seats[0].out) == ([(7, 13)] * 4, True)


@rule("E-6")
def test_on_a_four_he_fights_each_rival_in_turn_order_healed_each_time():
    first = {**HERO, "lives": 1}
    second = elf(gained_strength=9, gained_craft=8)
    game = audience([4, *WIN * 4, *LOSE, *WIN * 5], troll(), first, second)
    assert (fighters(game), game.state.winners) == ([1] * 5 + [2] * 5, [2])


@rule("E-6", "E-10", "CR-29")
@pytest.mark.parametrize("at", [PITS, BANK, DONJON, TUNNEL])
@pytest.mark.parametrize("watching", [[], [DESTROYER]])
def test_he_reaches_rivals_anywhere_and_if_all_die_the_arrival_wins(at, watching):
    rival = thief(at=at, lives=2, statuses=["prisoner"] * (at == DONJON))
    game = audience([4, *LOSE * 2], troll(), rival, *watching)
    assert (fighters(game), game.state.winners) == ([1, 1], [0])


@rule("E-6")
def test_a_rival_made_a_toad_fights_on_and_an_arrival_made_one_still_wins():
    rival = thief(lives=1, spells=["random", "random"], gained_craft=1)
    game = audience([4, 1, 1, *WIN], troll(), rival, DESTROYER)
    game.answer("cast:random:troll", "cast:random:thief")
    assert (bouts(game)[0].scores, game.state.winners) == ((7, 13), [0])


@rule("E-6")
def test_he_spares_the_rest_if_the_arrival_resigns():
    others = thief(lives=1), troll(), minstrel()
    game = audience([4, *LOSE], elf(spells=["random"]), *others).answer("resign")
    assert (fighters(game), game.state.winners) == ([1], None)


@rule("E-6", "E-9")
def test_on_a_four_one_with_no_rival_wins():
    assert audience([4], HERO, DESTROYER).state.winners == [0]


@rule("E-6")
@pytest.mark.parametrize(("dice", "wins"), [([3, 3], True), ([3, 4], False)])
def test_on_a_five_two_dice_must_be_strictly_under_craft(dice, wins):
    game = audience([5, *dice], thief(gained_craft=4, followers=["guide"]))
    expected = ([0], CROWN, ["guide"]) if wins else (None, PLAIN, [])
    assert (game.state.winners, game.thief.space, game.thief.followers) == expected


@rule("E-6")
def test_on_a_six_he_is_away():
    assert audience([6]).state.winners == [0]


@rule("E-11")
@pytest.mark.parametrize(("die", "theirs"), [(2, 15), (3, 18)])
def test_he_and_his_kin_are_dragons_that_nobody_evades_or_charms(die, theirs):
    game = audience([die, *LOSE], minstrel(objects=["holy_lance"], lives=1))
    assert bouts(game)[0].scores == (2 + 3 + 1, theirs)
