"""A Frame that makes no sense, in a save whose checksums are sound."""

import zlib

import pytest
from msgspec import msgpack

from game.content.problems import BadFile
from game.rules import events as e
from game.session.recording import Frame
from game.session.rerun import Rerun
from game.session.saves import Autosave, load
from game.session.session import Place
from game.session.wagers import Wager
from tests.session.story.games import recorded, to_the_end


@pytest.fixture
def session():
    return to_the_end(recorded([Place(name, "random") for name in "AB"]), 15)


def packed(table):
    return Frame(zlib.compress(table, wbits=-15), whole=True)


def last_fight(session):
    """Its Event, and its table as plain lists and dicts."""
    at = max(n for n, event in enumerate(session.journal) if isinstance(event, e.FightBegan))
    state = msgpack.decode(msgpack.encode(session.recording.state_at(at)))
    return at, state


def is_missing(session, at, frame):
    session.recording.frames[at] = frame
    session.recording.cut(len(session.journal))
    rerun = Rerun(session)
    rerun.go_to(at)
    return rerun.missing


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("fight", "first", "seat"), 9),
        (("fight", "first", "weapons"), ["nonesuch#1"]),
        (("fight", "second", "foes"), [{"source": "nonesuch#1", "might": 1}]),
        (("casting",), [{"seat": 9, "spell": "nonesuch#1"}]),
        (("turn", "within"), {"seat": 9}),
        (("decks", "purchase", "cards"), ["nonesuch#1"]),
    ],
)
def test_a_table_that_names_what_is_not_there_is_missing(session, path, value):
    at, state = last_fight(session)
    assert not is_missing(session, at, packed(msgpack.encode((state, {}))))
    part = state
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    assert is_missing(session, at, packed(msgpack.encode((state, {}))))


def test_a_table_with_text_that_is_not_unicode_is_missing(session):
    at, state = last_fight(session)
    state["seats"][0]["name"] = "@@@@"
    assert is_missing(
        session, at, packed(msgpack.encode((state, {})).replace(b"@@@@", b"\xff" * 4))
    )


def test_a_table_with_more_cards_than_any_game_is_missing(session):
    at, state = last_fight(session)
    assert is_missing(session, at, packed(msgpack.encode((state, {"adventure": 10**9}))))


def test_a_table_that_unpacks_to_too_much_is_missing(session):
    at, state = last_fight(session)
    state["seats"][0]["name"] = "A" * 2**23
    assert is_missing(session, at, packed(msgpack.encode((state, {}))))


def test_no_more_than_a_hundred_frames_are_unpacked_for_one(session):
    recording = session.recording
    recording.frames[1:] = [Frame(b"")] * 200
    assert recording.state_at(100) is None
    assert recording.state_at(99) is not None


@pytest.mark.parametrize(
    "nonsense",
    [
        {"totals": ((10**400, 1, 1, 1),)},
        {"totals": ((-1, 1, 1, 1),)},
        {"wagers": (Wager(0, fight=True, chance=7.0, won=True),)},
    ],
)
def test_figures_that_no_game_could_give_make_a_damaged_save(session, nonsense):
    frames, autosave = session.recording.frames, Autosave()
    frames[3] = frames[3]._replace(**nonsense)
    autosave.write(session)
    with pytest.raises(BadFile, match="it is damaged"):
        load(autosave.path)
