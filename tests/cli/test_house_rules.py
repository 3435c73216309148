import pytest

from tests.content.modding import write_mod


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("rerols=2", 'there is no option "rerols"; did you mean "rerolls"?'),
        ("trophy_price=4", 'trophy_price is "7", "6" or "5", not "4"'),
        ("sudden_death=on --option ending=hidden", "sudden_death and ending cannot both be named"),
    ],
)
def test_a_bad_option_gets_one_message(talisman, flags, cause):
    result = talisman(f"simulate --games 1 --seed 1 --seats random --option {flags}")
    assert result.refusal.endswith(f"--option: {cause}")


def test_check_tries_each_variant(talisman, tmp_path):
    mod = write_mod(tmp_path / "mine", '[card.wolf]\nwith."option.death=inherit".strength = "five"')
    (problem,) = talisman("check --json", mod).json["problems"]
    assert problem["message"].endswith("(with death=inherit)")
