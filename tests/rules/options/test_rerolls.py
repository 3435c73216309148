import pytest

from tests.rules.divine.heavens import destroyer
from tests.rules.options.summit import (
    CROWN,
    DONJON,
    FIELDS,
    LOSE,
    TIE,
    WIN,
    bouts,
    idle,
    rule,
    ruled,
)
from tests.table import elf, thief, troll, wizard

pytestmark = rule("H-14")

AGAIN = "use:house_reroll"


def lucky(first, *others, options="", **scenario):
    scenario = {"begin": "encounter", **scenario}
    return ruled(f"rerolls=2 {options}", first, *(others or [idle(troll())]), **scenario)


def offered(game):
    return game.decision is not None and AGAIN in game.options


def test_a_move_is_rolled_again_once_and_the_new_roll_stands():
    game = lucky(thief(at=FIELDS), begin="start", dice=[1, 4]).go_on()
    assert (game.decision.question, game.decision.prompt) == ("move", "You rolled 1.")
    assert game.answer(AGAIN).decision.prompt == "You rolled 4."
    assert not offered(game)


def test_a_seat_has_only_so_many_for_the_whole_game():
    game = lucky(thief(at="main/forest"), dice=[2, 2])
    assert game.answer(AGAIN).state.seats[0].rerolled == 1
    assert game.state.seats[1].rerolled == 0
    for spent, left in ((1, True), (2, False)):
        game = lucky(troll(missed_turns=1), thief(at=FIELDS))
        game.state.seats[1].rerolled = spent
        assert offered(game.begin_again(game.state).go_on()) == left


def test_none_is_offered_by_default():
    assert not offered(ruled("", thief(at=FIELDS), troll()).go_on())


@pytest.mark.parametrize(("dice", "due"), [(WIN, False), (TIE, True), (LOSE, True)])
def test_in_a_fight_it_is_offered_only_to_one_who_would_not_win(dice, due):
    assert offered(lucky(thief(at=FIELDS), top=["bear"], dice=dice)) == due


def test_only_their_own_die_is_rolled_again_and_only_once():
    game = lucky(thief(at=FIELDS), top=["bear"], dice=[1, 5, 2]).answer(AGAIN)
    assert (bouts(game)[0].scores, game.thief.lives) == ((5, 8), 3)


def test_a_defender_has_theirs_too():
    game = lucky(thief(at=FIELDS), elf(at=FIELDS), dice=[5, 1, 6]).answer("attack:elf")
    assert game.decision.seat == 1
    assert bouts(game.answer(AGAIN))[0].scores == (8, 9)


def test_all_the_dice_of_a_test_are_rolled_again():
    game = lucky(troll(at="main/crypt", cleared=False), elf(), dice=[6, 6, 6, 1, 2, 3]).answer(
        AGAIN
    )
    assert (game.troll.space, game.troll.cleared) == ("main/crypt", True)


def test_a_cards_table_is_rolled_again():
    game = lucky(thief(at=FIELDS), top=["witch"], dice=[1, 2]).answer(AGAIN)
    assert (game.thief.toad_turns, game.thief.lives) == (0, 3)


def test_so_is_that_of_someone_printed_on_a_space():
    game = lucky(thief(at="main/village"), dice=[1])
    assert offered(game.answer(next(key for key in game.options if "mystic" in key)))


def test_so_is_the_roll_to_escape_from_the_donjon():
    game = lucky(thief(at=DONJON, statuses=["prisoner"]), begin="start", dice=[1]).go_on()
    assert offered(game.answer(next(key for key in game.options if "escape" in key)))


def test_never_a_roll_to_break_free_or_for_armour():
    game = lucky(thief(at="main/temple", statuses=["enslaved"]), begin="start", dice=[5]).go_on()
    assert (game.decision.question, offered(game)) == ("move", False)
    game = lucky(thief(at=FIELDS, objects=["armour"]), top=["bear"], dice=[*LOSE, 1])
    assert game.answer("pass").thief.lives == 3


def test_never_a_roll_for_another():
    game = lucky(wizard(spells=["random"]), thief(), begin="start", dice=[1])
    assert game.answer("cast:random:thief").thief.toad_turns
    game = lucky(destroyer("random"), thief(), elf(), dice=[1])
    assert game.answer("cast:random:thief:thief").thief.toad_turns


@pytest.mark.parametrize(
    ("ending", "dice"),
    [("crown_of_command", [1]), ("dragon_king", [1]), ("dragon_king", [5, 6, 6])],
)
def test_never_the_command_spell_or_an_endings_table(ending, dice):
    game = lucky(thief(at=CROWN), options=f"ending={ending}", dice=dice)
    assert (game.state.turn.seat, game.state.dice) == (1, [])


def test_but_a_bout_of_an_ending_is_a_fight():
    assert offered(lucky(thief(at=CROWN), options="ending=demon_lord", dice=LOSE))
