from collections import Counter

import pytest

from game.rules.endings.events import EndingShown
from game.rules.view import freeze
from tests.rules.options.summit import (
    CROWN,
    DESTROYER,
    ENDINGS,
    VALLEY,
    arriving,
    rule,
    ruled,
)
from tests.table import elf, thief, troll


def shown(game):
    return [event.ending for event in game.happened(EndingShown)]


def steps_up(game, seed):
    """Only as far as the turning of the ending, with the luck of this seed."""
    engine = game.engine.imagine(0, seed)
    engine.answer(CROWN)
    while not isinstance(step := engine.step(), EndingShown):
        pass
    return engine, step.ending


@rule("E-5")
def test_the_first_arrival_is_destroyed_with_all_they_hold_and_nothing_saves_them():
    first = thief(
        objects=["talisman", "armour"], followers=["guide"], spells=["preservation"], gold=3
    )
    game = arriving("black_void", first, troll(), elf(), dice=[3])
    assert (game.state.seats[0].out, game.on(CROWN), game.state.loose_gold) == (True, [], {})
    assert (game.discards(), game.discards("spell")) == (["guide"], ["preservation"])
    assert (game.game.ending.id, shown(game)) == ("hidden", ["hidden"])


@rule("E-5")
@pytest.mark.parametrize("die", range(1, 7))
def test_a_void_that_was_chosen_openly_is_escaped_on_four_or_more(die):
    game = arriving("black_void", thief(lives=50), troll(), elf(), dice=[die, 1, 1])
    assert game.state.seats[0].out == (die < 4)
    assert (shown(game)[0] == "hidden") == (die < 4)


@rule("E-5")
def test_whoever_escapes_meets_one_of_the_other_five_at_once():
    met = {}
    for seed in range(25):
        game = arriving("black_void", thief(), troll(), dice=[4, 6, 1], seed=seed)
        met[shown(game)[0]] = game
    assert sorted(met) == sorted(set(ENDINGS) - {"black_void"})
    assert met["belt_of_hercules"].thief.strength == 12
    assert met["dragon_king"].state.winners == [0]
    assert met["crown_of_command"].troll.lives == 3


@rule("E-5", "E-9")
@pytest.mark.parametrize("others", [[], [DESTROYER]])
def test_a_mortal_with_no_rival_always_escapes(others):
    game = arriving("black_void", thief(), *others, dice=[1])
    assert not game.state.seats[0].out
    assert shown(game)[0] not in ("hidden", "black_void")


@rule("E-5", "E-7")
def test_a_void_that_lay_hidden_allows_no_roll_and_comes_only_once():
    game = ruled("ending=hidden", thief(at=VALLEY), troll(at=VALLEY), elf())
    turned = (steps_up(game, seed) for seed in range(99))
    engine = next(engine for engine, ending in turned if ending == "black_void")
    engine.game.state.dice = [6]
    engine.advance()
    state = engine.game.state
    assert (state.seats[0].out, state.dice, state.ending) == (True, [6], "hidden")
    game.begin_again(state)
    later = set()
    for seed in range(40):
        later.add(steps_up(game, seed)[1])
    assert later == set(ENDINGS) - {"black_void"}


@rule("E-7")
def test_a_hidden_ending_is_any_of_the_six_with_equal_chance():
    game = ruled("ending=hidden", thief(at=VALLEY), troll(), sets=["base"])
    drawn = Counter(steps_up(game, seed)[1] for seed in range(300))
    assert sorted(drawn) == sorted(ENDINGS)
    assert all(30 < count < 70 for count in drawn.values())


@rule("E-7")
def test_no_seat_can_see_a_hidden_ending_and_a_named_one_is_public():
    games = [ruled("ending=hidden", thief(at=VALLEY), troll(), seed=seed) for seed in range(6)]
    assert len({freeze(game.engine.view(0).state) for game in games}) == 1
    assert games[0].engine.view(0).ending.id == "hidden"
    assert len({shown(game.answer(CROWN))[0] for game in games}) > 1
    named = ruled("ending=dragon_king", thief(at=VALLEY), troll())
    assert named.engine.view(None).ending.id == "dragon_king"


def test_a_scenario_that_starts_on_the_crown_has_its_hidden_ending_turned_up():
    games = [ruled("ending=hidden", thief(at=CROWN), troll(), seed=seed) for seed in range(30)]
    assert {game.state.ending for game in games} == set(ENDINGS) - {"black_void"}
    assert not ruled("ending=hidden", thief(at=VALLEY), troll(), crown_reached=True).state.ending
