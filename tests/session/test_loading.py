import shutil

import pytest
from msgspec.structs import replace

from game.content.problems import BadFile
from game.rules.engine import Answer
from game.rules.state import Estate
from game.session import savefile
from game.session.saves import Autosave, load, summary
from tests.session.playing import answer_one, at_a_decision, moment, write_mod


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.talisman"


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(BadFile) as raised:
        load(path)
    assert path.read_bytes() == before
    assert str(raised.value).startswith(f"{path}: ")
    return str(raised.value)


def save_with(path, session, position):
    session.engine.position = lambda: position
    Autosave(path).write(session)


DAMAGE = {
    "empty": lambda good: b"",
    "cut short": lambda good: good[:-20],
    "not a Talisman save": lambda good: b"\x89PNG\r\n" + bytes(100),
    "newer release": lambda good: b'{"talisman_save":99,"all":"different"}\n',
    "nested too deeply": lambda good: b'{"talisman_save":1,"x":' + b"[" * 60_000 + b"\n",
    "neither of its two positions": lambda good: good.replace(b'"seed":1', b'"seed":2'),
    "journal has been changed": lambda good: good.replace(b"turn_began", b"turn_begun"),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_file_is_refused_with_its_cause(path, cause):
    Autosave(path).write(at_a_decision())
    path.write_bytes(DAMAGE[cause](path.read_bytes()))
    assert cause in refusal(path)


def test_a_save_cut_anywhere_is_said_to_be_cut_short(path):
    Autosave(path).write(at_a_decision())
    good = path.read_bytes()
    for length in [*range(1, 450), *range(450, len(good), 499)]:
        path.write_bytes(good[:length])
        assert "cut short" in refusal(path), length


def test_what_is_huge_missing_or_a_folder_is_refused(path):
    with pytest.raises(BadFile, match="cannot be read"):
        load(path)
    with pytest.raises(BadFile, match="not a file"):
        load(path.parent)
    with path.open("wb") as file:
        file.truncate(savefile.MAX_BYTES + 1)
    with pytest.raises(BadFile, match="too large"):
        load(path)
    assert summary(path) == ""


def test_a_damaged_slot_falls_back_to_the_one_before_and_says_so(path):
    session, autosave = at_a_decision(), Autosave(path)
    autosave.write(session)
    before = moment(session)
    autosave.write(answer_one(session))
    path.write_bytes(path.read_bytes().replace(b'"serial":2', b"\0" * 10))
    loaded = load(path)
    assert moment(loaded.session) == before
    assert "damaged" in loaded.notice


MISFITS = {
    'no card "jabberwock#1"': lambda state: state.resolving.append("jabberwock#1"),
    'no space "main/moon"': lambda state: setattr(state.seats[0].mortal, "space", "main/moon"),
    'no Character "jester"': lambda state: setattr(state.seats[0], "character", "jester"),
    'no seat "9"': lambda state: setattr(state.turn, "seat", 9),
    "lies in 0 zones": lambda state: state.decks["adventure"].cards.pop(),
    "negative gold": lambda state: setattr(state.seats[0].mortal, "gold", -1),
    'no ending "teatime"': lambda state: setattr(state, "ending", "teatime"),
    'no ending "supper"': lambda state: state.past_endings.append("supper"),
    'no space "main/sun"': lambda state: setattr(
        state.seats[0], "estate", Estate("main/sun", [], [], 0, 0, 0)
    ),
    "a negative count": lambda state: setattr(state.seats[0], "rerolled", -1),
    "2 seats and 3 players": lambda state: state.seats.pop(),
}


@pytest.mark.parametrize("cause", MISFITS)
def test_a_state_that_does_not_fit_the_content_is_refused(path, cause):
    session = at_a_decision()
    position = session.engine.position()
    MISFITS[cause](position.start)
    save_with(path, session, position)
    assert cause in refusal(path)


def test_answers_that_no_longer_fit_the_rules_are_taken_back(path):
    session = at_a_decision()
    while len(session.engine.position().answers) < 2:
        before = moment(session)
        answer_one(session)
    position = session.engine.position()
    *kept, last = position.answers
    save_with(path, session, replace(position, answers=(*kept, Answer(last.key, last.check + 1))))
    loaded = load(path)
    assert moment(loaded.session) == before
    assert "last answer was taken back" in loaded.notice


def test_a_saves_mod_is_found_where_it_was_or_where_it_is_given(path, tmp_path):
    mod = write_mod(tmp_path / "bog")
    session = at_a_decision(mods=[mod])
    Autosave(path).write(session)
    assert moment(load(path).session) == moment(session)
    moved = shutil.move(mod, tmp_path / "renamed")
    assert 'needs the mod "Bog [bold]life"' in refusal(path)
    assert load(path, [moved]).notice == ""


def test_a_changed_mod_is_named(path, tmp_path):
    mod = write_mod(tmp_path / "bog")
    Autosave(path).write(at_a_decision(mods=[mod]))
    write_mod(mod, strength=6)
    assert 'The mod "Bog [bold]life" has changed' in load(path).notice
    write_mod(mod, copies=1)
    assert 'The mod "Bog [bold]life" has changed' in refusal(path)


def test_a_mod_cannot_join_a_game_that_has_begun(path, tmp_path):
    Autosave(path).write(at_a_decision())
    loaded = load(path, [write_mod(tmp_path / "bog")])
    assert loaded.session.content.mod_folders == []
    assert "without" in loaded.notice
