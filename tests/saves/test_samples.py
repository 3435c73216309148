from pathlib import Path

import pytest

from game.rules.invariants import verify
from game.session.savefile import FORMAT
from game.session.saves import load
from tests.session.playing import play

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_save_of_each_format_loads_in_mid_fight_and_plays_on(version):
    path = FOLDER / f"format-{version}-mid-fight.talisman"
    before = path.read_bytes()
    loaded = load(path)
    session = loaded.session
    assert loaded.notice == ""
    assert session.view(0).state.fight
    assert session.step() is session.decision
    saved_in = session.round

    session.players[0] = "random"
    session.on_decision = lambda session: verify(session.engine)
    play(session, saved_in + 5)
    assert session.over or session.round > saved_in + 5
    assert path.read_bytes() == before
