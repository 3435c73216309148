import pytest

from tests.table import thief, troll

SLAVE = {"at": "main/temple", "statuses": ["enslaved"]}


@pytest.mark.rule("BS-24")
@pytest.mark.parametrize("die", [1, 2, 3])
def test_a_low_roll_ends_a_slaves_turn_and_nothing_replaces_it(table, die):
    game = table(thief(**SLAVE, objects=["raft"], spells=["teleport"]), troll(), dice=[die])
    assert (game.thief.space, game.thief.statuses) == ("main/temple", ["enslaved"])
    assert game.state.turn.seat == 1


@pytest.mark.rule("BS-24")
@pytest.mark.parametrize(("die", "end"), [(4, "warlocks_cave"), (5, "runes_3"), (6, "chasm")])
def test_a_high_roll_frees_a_slave_and_is_the_move(table, die, end):
    game = table(thief(**SLAVE), top=["healer"], dice=[die, 6]).answer(f"main/{end}")
    assert (game.thief.space, game.thief.statuses) == (f"main/{end}", [])


@pytest.mark.rule("BS-24")
def test_a_slowed_slave_rolls_too_and_takes_one_step(table):
    assert table(thief(**SLAVE, toad_turns=3), dice=[4]).choices == [
        "main/desert_2",
        "main/woods_4",
    ]
    assert table(thief(**SLAVE, toad_turns=3), dice=[3]).decision is None


@pytest.mark.rule("BS-24", "B-53")
def test_a_slave_who_has_broken_free_stays_free_as_a_toad(table):
    game = table(thief(**SLAVE, spells=["random"]), dice=[4, 1, 1]).go_on()
    assert game.answer("cast:random:thief").choices == ["main/desert_2", "main/woods_4"]


@pytest.mark.rule("BS-24")
def test_being_moved_frees_a_slave(landed):
    slave = troll(at="main/temple", statuses=["enslaved", "quest_life"])
    game = landed(thief(at="main/temple"), slave, dice=[1, 6]).answer("attack:troll", "take:life")
    assert (game.troll.space, game.troll.statuses) == ("main/warlocks_cave", [])
