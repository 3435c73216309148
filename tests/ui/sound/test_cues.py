"""Which sounds an Event gets."""

import pytest

from game.rules import events as e
from game.rules.city.snakebite import SnakebiteTurned
from game.rules.divine.events import PowerChanged, Smote, Summoning
from game.rules.events import Outcome
from game.rules.terms import Stat, Travel
from game.ui.sound.cues import beats_for


def cues(event, people=(0,)):
    return [beat.cue for beat in beats_for(event, people)]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (e.Moved(0, "a", ("b", "c", "d")), ["step"] * 3),
        (e.Moved(0, "a", ("b",), Travel.FERRY), ["sail"]),
        (e.Moved(0, "a", ("b",), Travel.RAFT), ["sail"]),
        (e.Moved(0, "a", ("b",), Travel.TELEPORT), ["teleport"]),
        (e.Changed(0, Stat.GOLD, 2), ["gold_gained"]),
        (e.Changed(0, Stat.GOLD, -2), ["gold_lost"]),
        (e.Changed(0, Stat.LIVES, 1), ["counter_up"]),
        (e.Changed(0, Stat.LIVES, -1), ["wound"]),
        (e.Changed(0, Stat.CRAFT, -1), ["counter_down"]),
        (PowerChanged(0, 2), ["power"]),
        (PowerChanged(0, -2), []),
        (Smote(0, "wolf", "a"), ["smite"]),
        (Summoning(0, "wolf", 1), ["summoning"]),
        (e.TurnBegan(0, 1), ["your_turn"]),
        (e.TurnBegan(1, 1), []),
        (e.GameEnded((1,)), ["crowning"]),
        (e.GameEnded(()), ["death"]),
    ],
)
def test_an_event_has_its_sounds(event, expected):
    assert cues(event) == expected


@pytest.mark.parametrize(
    ("attacker", "defender", "outcome", "expected"),
    [
        (0, None, Outcome.WON, ["blow", "won"]),
        (0, None, Outcome.LOST, ["blow", "lost"]),
        (1, 0, Outcome.WON, ["blow", "lost"]),
        (1, 0, Outcome.LOST, ["blow", "won"]),
        (0, 1, Outcome.STAND_OFF, ["blow"]),
        (1, None, Outcome.WON, ["blow"]),
        (0, None, Outcome.AVOIDED, ["blow"]),
    ],
)
def test_a_fight_is_heard_from_the_persons_side(attacker, defender, outcome, expected):
    assert cues(e.FightDecided(attacker, outcome, (0, 0), defender)) == expected


def test_the_snake_is_not_heard_until_its_card_has_turned():
    flip, snake = beats_for(SnakebiteTurned(0, 1, snake=True), [0])
    assert beats_for(SnakebiteTurned(0, 1), [0]) == (flip,)
    assert snake.progress(lands=0.2) == 0.2 > flip.progress(lands=0.2)
