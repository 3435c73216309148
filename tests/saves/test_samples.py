from pathlib import Path

import pytest

from game.rules.city.arrests import Jailed, has_status
from game.rules.invariants import verify
from game.session.named_saves import listed
from game.session.savefile import FORMAT
from game.session.saves import load
from game.ui.saves.snapshot import developed
from tests.saves.make_sample import arresting
from tests.session.playing import play

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize(
    ("name", "under_way"),
    [
        ("mid-fight", lambda state: state.fight),
        ("mid-arrest", lambda state: state.fight),
        ("named", lambda state: state.fight),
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


def test_an_arrest_goes_on_from_a_save_to_the_donjon():
    session = load(FOLDER / "format-1-mid-arrest.talisman").session
    game, told = session.engine.game, len(session.journal)
    assert arresting(game)
    assert has_status(game, game.mortal(0), "warrant")
    game.state.dice = [1, 6]
    while arresting(game):
        session.answer(session.decision.options[-1].key)
        session.advance()
    assert Jailed(0) in session.journal[told:]


def test_a_named_save_keeps_its_name_date_and_picture():
    label = listed(FOLDER / "format-1-named.talisman").label
    assert (label.name, label.saved_at) == ('Who? a/b "勇者"', 1_700_000_000)
    assert developed(label.picture, (50, 50)).size == (50, 50)
