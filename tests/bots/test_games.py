"""Whole games, and what `normal` may and may not depend on."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.bots.atlas import atlas_of
from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.setup import new_game
from game.rules.state import Seat
from tests.table import content

LAST_ROUND = 400
WITH_CITY = ("base", "city")
ALL_SETS = (*WITH_CITY, "lair", "heroes")


def decisions(levels, seed, sets=WITH_CITY):
    """Yields the engine at each Decision, and once more at the end."""
    catalogue = content(sets).catalogue
    engine = Engine(catalogue, new_game(catalogue, [Seat(level) for level in levels], seed))
    luck = Chance.seeded(seed)
    engine.advance(LAST_ROUND)
    while engine.decision:
        yield engine
        engine.answer(pick(engine, levels[engine.decision.seat], luck))
        engine.advance(LAST_ROUND)
    yield engine


def pick(engine, level, luck):
    decision = engine.decision
    return LEVELS[level](decision, lambda: engine.view(decision.seat), luck).key


def final_state(levels, seed, sets=WITH_CITY):
    *_, engine = decisions(levels, seed, sets)
    return engine.game.state


@pytest.mark.parametrize(
    ("seats", "sets"), [(1, WITH_CITY), (2, ("base",)), (4, ALL_SETS), (6, ("base",))]
)
def test_normal_players_finish_a_game(seats, sets):
    assert final_state(["normal"] * seats, seats, sets).winners is not None


def test_it_beats_players_who_choose_at_random():
    winners = [final_state(["normal", "random", "random"], seed).winners for seed in range(4)]
    assert winners.count([0]) >= 3


def test_what_a_seat_cannot_see_never_changes_its_choice():
    for count, engine in enumerate(decisions(["normal"] * 3, seed=5, sets=ALL_SETS)):
        if engine.decision and count % 3 == 0:
            redealt = engine.imagine(engine.decision.seat, count)
            assert pick(redealt, "normal", Chance(1)) == pick(engine, "normal", Chance(1))


def test_what_it_has_worked_out_before_never_changes_its_choice():
    for count, engine in enumerate(decisions(["normal"] * 2, seed=6, sets=ALL_SETS)):
        if engine.decision and count % 40 == 0:
            practised = pick(engine, "normal", Chance(1))
            atlas_of.cache_clear()
            assert pick(engine, "normal", Chance(1)) == practised


def test_it_plays_the_same_game_in_another_process():
    script = "from tests.bots.test_games import *; print(final_state(['normal'], 7))"
    other = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == str(final_state(["normal"], 7))
