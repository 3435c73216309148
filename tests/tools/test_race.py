"""The script that races experts of different Styles to the Crown."""

import pytest

from tests.table import elf, warrior
from tools.race import Racer, main, rounds_saved, rounds_to_go


def test_a_value_is_judged_against_what_each_character_usually_does():
    times = [("troll", True, 38), ("troll", False, 42), ("elf", True, 78), ("elf", False, 82)]
    racers = [Racer(character, {"pull": high}, rounds) for character, high, rounds in times]
    assert rounds_saved(racers, "pull") == (4, 0)


def test_the_stronger_and_the_better_equipped_have_less_far_to_go(table):
    plans = [{}, {"gained_strength": 3}, {"gained_strength": 3, "objects": ["talisman"]}]
    games = [table(warrior(**plan), elf()).game for plan in plans]
    weak, strong, equipped = (rounds_to_go(game, game.mortal(0)) for game in games)
    assert weak > strong > equipped


def test_it_reports_each_figure(capsys):
    main(["hunting=0:4", "gold=1:2", "--games", "2", "--rounds", "2"])
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:]] == [
        "hunting",
        "gold",
    ]


@pytest.mark.parametrize(("asked", "said"), [("luck=1:2", 'no "luck"'), ("gold=1", "two numbers")])
def test_it_refuses_a_bad_range(capsys, asked, said):
    with pytest.raises(SystemExit):
        main([asked])
    assert said in capsys.readouterr().err
