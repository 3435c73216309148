"""`talisman simulate` with Divinities."""

import pytest

SHORT = "simulate --games 2 --seed 3 --max-rounds 12 --seats"
TABLE = f"{SHORT} guardian:normal,random,destroyer:random,mortal:normal"


def test_the_table_names_each_seats_role(talisman):
    result = talisman(f"{TABLE} --verify")
    assert result.status == 0
    players = ["normal Guardian", "random Mortal", "random Destroyer", "normal Mortal"]
    for number, player in enumerate(players, 1):
        assert f"Won by seat {number}, {player} " in result.out


def test_only_mortals_are_counted_as_characters(talisman):
    totals = talisman(f"{TABLE} --json").json
    assert totals["seats"][0] == "guardian:normal"
    assert sum(row["started"] for row in totals["characters"].values()) == 4


def test_divine_power_changes_the_games(talisman):
    plain, one, two = (
        talisman(f"{TABLE} --json {option}").json["digest"]
        for option in ("", "--option divine_power=1", "--option divine_power=2")
    )
    assert plain == one != two


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("guardian:normal,destroyer:normal", "at least one seat must be a Mortal"),
        ("angel:normal,normal", 'there is no role "angel"'),
        ("guardian,normal", "as in guardian:normal"),
        ("guardian:clever,normal", 'there is no level "clever"'),
        ("guardian:normal,normal --option divine_power=9", "divine_power"),
    ],
)
def test_a_table_that_cannot_be_is_refused(talisman, rest, cause):
    assert cause in talisman(f"{SHORT} {rest}").refusal
