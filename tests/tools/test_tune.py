"""The self-play tuner."""

import pytest

from game.bots.expert import EXPERT
from tools import tune


def test_it_finds_the_figure_that_made_the_difference():
    signs = [{"gold": gold, "life": life} for gold in (1, -1) for life in (1, -1)]
    results = [tune.Result(s, 3 + s["gold"], 3 - s["gold"]) for s in signs]
    assert tune.effect(results, "gold") == (1, 0)
    assert tune.effect(results, "life")[0] == 0


def test_the_second_game_of_a_pair_has_each_nudge_reversed():
    up, down = (tune.nudged(EXPERT, {"strength": 1, "turn": -1}, way) for way in (1, -1))
    assert up.strength > EXPERT.strength > down.strength
    assert up.turn < EXPERT.turn < down.turn
    assert up.life == EXPERT.life == down.life


def test_it_plays_and_reports_each_figure_asked_for(monkeypatch, capsys):
    monkeypatch.setattr(tune, "ROUNDS", 4)
    tune.main(["--pairs", "2", "--seats", "2", "--only", "gold", "life", "--set", "gold=7"])
    rows = dict(line.split()[:2] for line in capsys.readouterr().out.splitlines()[1:])
    assert rows == {"gold": "7.00", "life": f"{EXPERT.life:.2f}"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--set luck=1", 'no "luck"'),
        ("--set gold=much", "not a number"),
        ("--pairs 1", "2 or more"),
    ],
)
def test_bad_arguments_get_a_plain_message(capsys, words, message):
    with pytest.raises(SystemExit):
        tune.main(words.split())
    assert message in capsys.readouterr().err
