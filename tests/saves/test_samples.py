from pathlib import Path

import pytest

from game.rules.invariants import verify
from game.session.savefile import FORMAT
from game.session.saves import load
from tests.session.playing import play

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize(
    ("name", "under_way"),
    [
        ("mid-fight", lambda state: state.fight),
        ("divinities", lambda state: state.turn.within),
        ("house-rules", lambda state: state.seats[0].estate),
    ],
)
def test_a_save_of_each_format_loads_in_mid_turn_and_plays_on(version, name, under_way):
    path = FOLDER / f"format-{version}-{name}.talisman"
    before = path.read_bytes()
    loaded = load(path)
    session = loaded.session
    assert loaded.notice == ""
    assert under_way(session.view(0).state)
    assert session.step() is session.decision
    saved_in = session.round

    session.players[0] = "random"
    session.on_decision = lambda session: verify(session.engine)
    play(session, saved_in + 5)
    assert session.over or session.round > saved_in + 5
    assert path.read_bytes() == before


def test_a_save_keeps_its_divinities_and_their_house_rule():
    session = load(FOLDER / "format-1-divinities.talisman").session
    game = session.engine.game
    assert [divinity.role for divinity in game.divinities(0)] == ["guardian", "destroyer"]
    assert game.divinity(1).servant in (0, 2)
    assert any(divinity.cards for divinity in game.divinities())
    assert game.catalogue.figure("divine_power", 1) == 2


def test_a_save_keeps_each_option_of_its_preset():
    content = load(FOLDER / "format-1-house-rules.talisman").session.content
    kept = {"ending=hidden", "death=inherit", "rerolls=2", "starting_bonus=2", "starting_talisman"}
    assert kept <= set(content.options)
