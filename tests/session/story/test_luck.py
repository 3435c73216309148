from math import comb

import pytest

from game.rules import events as e
from game.rules.events import Outcome
from game.session.story.luck import Luck, Tally
from game.session.story.story import Story
from game.session.wagers import Wager
from tests.session.playing import from_scenario
from tests.session.story.games import bloody_game
from tests.table import content, seat

PLAINS = "main/plains_1"


def luck_after(session, *answers):
    session.advance()
    for key in answers:
        session.answer(key)
        session.advance()
    return Story(session).luck


def meeting(foe, dice, **plan):
    seats = [seat("elf", at=PLAINS, **plan), seat("troll")]
    return from_scenario(seats=seats, begin="encounter", board={PLAINS: [foe]}, dice=dice)


def tally(won, count, chance=0.5):
    return Tally([Wager(0, True, chance, number < won) for number in range(count)])


@pytest.mark.parametrize(
    ("objects", "dice", "won", "ways"),
    [
        ([], [4, 4], 1, 21),  # 3 against 2 wins unless the Wolf's die is the higher
        ([], [3, 4], 0, 21),  # a Stand-off
        (["sword"], [3, 4], 1, 26),  # all but the 10 ways in which it is two or more higher
    ],
)
def test_a_fight_is_weighed_at_its_odds_with_gear(objects, dice, won, ways):
    own = luck_after(meeting("wolf", dice, objects=objects))[0]
    assert (own.fights.count, own.fights.won, own.tests.count) == (1, won, 0)
    assert own.fights.expected == pytest.approx(ways / 36, abs=1e-6)


def test_armour_is_a_test_and_a_creatures_die_is_nobodys():
    session = meeting("wolf", [1, 5, 6], objects=["helmet"])
    while not any(isinstance(event, e.Spared) for event in session.journal):
        session.step()
    own, other = Story(session).luck
    assert (own.tests.count, own.tests.won, own.fights.won) == (1, 1, 0)
    assert own.tests.expected == pytest.approx(1 / 6, abs=1e-6)
    assert (own.dice, own.pips, own.average, other.dice) == (2, 7, 3.5, 0)


def test_a_duel_counts_for_both_sides():
    seats = [seat("elf", at=PLAINS), seat("troll", at=PLAINS)]
    session = from_scenario(seats=seats, begin="encounter", dice=[6, 1])
    session.advance()
    attack = next(o.key for o in session.decision.options if o.key.startswith("attack"))
    elf, troll = luck_after(session, attack)
    # 3 against 6: the Elf needs a die four higher, and a die three higher is a Stand-off.
    assert (elf.fights.won, elf.fights.expected) == (1, pytest.approx(3 / 36, abs=1e-6))
    assert (troll.fights.won, troll.fights.expected) == (0, pytest.approx(30 / 36, abs=1e-6))
    assert (elf.overall.verdict, troll.overall.verdict) == ("Lucky", "About par")


@pytest.mark.parametrize(("dice", "won"), [([1, 2, 3], 1), ([1, 2, 4], 0)])
def test_the_crypt_is_three_dice_against_strength(dice, won):
    seats = [seat("troll", at="main/crypt", cleared=False), seat("elf")]
    own = luck_after(from_scenario(seats=seats, begin="encounter", dice=dice))[0]
    # Three dice make 3, 4, 5 or 6 in 1 + 3 + 6 + 10 ways.
    assert (own.tests.won, own.tests.expected) == (won, pytest.approx(20 / 216, abs=1e-6))


def test_a_fight_that_is_saved_by_a_re_roll_is_no_luck(monkeypatch):
    monkeypatch.setattr("tests.session.playing.content", lambda: content(options=("rerolls=2",)))
    session = meeting("wolf", [1, 5, 6])
    session.advance()
    own = luck_after(session, next(o.key for o in session.decision.options if o.key != "pass"))[0]
    decided = next(event for event in session.journal if isinstance(event, e.FightDecided))
    assert decided.outcome is Outcome.WON
    assert (own.fights.count, own.fights.won) == (1, 0)


def test_every_fight_of_a_game_is_weighed_once():
    session = bloody_game()
    fights = [event for event in session.journal if isinstance(event, e.FightDecided)]
    for number, own in enumerate(Story(session).luck):
        assert own.fights.count == sum(number in (f.seat, f.defender) for f in fights) > 10


def test_the_tails_are_exact_for_unlike_chances():
    both = Tally([Wager(0, True, 0.5, True), Wager(0, False, 0.25, False)])
    assert both.tails == pytest.approx((1 - 1 / 8, 1 - 3 / 8))


def test_a_long_run_is_judged_as_the_exact_sum_would_judge_it():
    exact = sum(comb(400, wins) for wins in range(215, 401)) / 2**400
    assert tally(215, 400).tails[1] == pytest.approx(exact, abs=1e-3)


@pytest.mark.parametrize(
    ("run", "verdict"),
    [
        (tally(0, 0), "Untried"),
        (tally(3, 3), "About par"),  # 1 in 8
        (tally(4, 4), "Lucky"),  # 1 in 16
        (tally(6, 6), "Very lucky"),  # 1 in 64
        (tally(0, 4), "Unlucky"),
        (tally(0, 6), "Very unlucky"),
        (tally(300, 300, chance=1), "About par"),
    ],
)
def test_only_a_rare_run_is_called_luck(run, verdict):
    assert run.verdict == verdict


def test_the_leeway_of_an_average_narrows_with_more_dice():
    assert Luck(Tally(), Tally(), Tally(), 100, 350).leeway == pytest.approx(0.335, abs=1e-3)
