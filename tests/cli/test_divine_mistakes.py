import pytest


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--seats destroyer:random", "at least one seat must be a Mortal"),
        ("--seats random,gardian:random", 'there is no role "gardian"; the roles are'),
        ("--seats random,guardian:clever", 'there is no level "clever"'),
        ("--seats random --option divine_power=4", 'divine_power is "1", "2" or "3", not "4"'),
    ],
)
def test_a_mistake_about_divinities_gets_one_clear_message(talisman, flags, complaint):
    assert complaint in talisman(f"simulate --games 1 --seed 1 {flags}").refusal
