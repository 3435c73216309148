from pathlib import Path

import pytest

from game.rules import events as e
from game.rules.view import View
from game.session.carrying import carry_over
from game.session.reading import read_front
from game.session.recording import Frame
from game.session.rerun import Rerun
from game.session.savefile import FORMAT
from game.session.saves import Autosave, load
from game.session.session import PERSON, Place
from game.session.story.story import Story
from tests.session.playing import answer_one, new_session, play, write_mod
from tests.session.story.games import recorded, to_the_end
from tests.table import content

SAMPLES = Path(__file__).parents[2] / "saves"
PLACES = [Place(name, "random") for name in "ABC"]


def everything(session):
    recording = session.recording
    frames = [(frame.totals, frame.wagers) for frame in recording.frames]
    return recording.first, frames, [recording.state_at(n) for n in range(len(session.journal))]


def test_a_rerun_shows_the_table_as_it_was_at_every_event_in_any_order():
    session, seen = recorded(PLACES), []
    while session.round < 15:
        if isinstance(session.step(), e.Event):
            state = session.view(None).state
            seen.append((state, [repr(seat) for seat in session.engine.game.state.seats]))
    rerun = Rerun(session)
    assert len(seen) > 200
    for at in [*range(len(seen)), *range(len(seen) - 1, -1, -7)]:
        rerun.go_to(at)
        view, (state, seats) = rerun.view(None), seen[at]
        assert View(view, None).state == state
        assert [repr(seat) for seat in view.state.seats] == seats
        assert rerun.journal == session.journal[: at + 1]


def test_a_game_that_is_not_looked_at_records_nothing():
    assert play(new_session(), 3).recording is None


def test_saving_and_loading_on_the_way_changes_nothing_that_is_recorded():
    unbroken, broken, autosave = recorded(PLACES), recorded(PLACES), Autosave()
    for number in range(120):
        answer_one(unbroken)

        autosave.write(answer_one(broken))
        if number % 40 == 39:
            broken = load(autosave.path).session
    assert everything(broken) == everything(unbroken)


def test_an_autosave_only_adds_the_new_frames():
    session, autosave = play(recorded(PLACES), 40), Autosave()
    autosave.write(answer_one(session))
    before = autosave.path.stat()
    autosave.write(answer_one(play(session, session.round + 1)))
    after = autosave.path.stat()
    assert after.st_ino == before.st_ino
    assert 0 < after.st_size - before.st_size < before.st_size / 10


def test_what_is_undone_leaves_no_frame():
    games = [recorded([Place("A", PERSON, "warrior"), Place("B", PERSON, "troll")]) for _ in "ab"]
    undone = 0
    for _ in range(40):
        for session in games:
            session.advance()
        session, decision = games[0], games[0].decision
        session.answer(decision.options[-1].key)
        session.step()
        if session.trails.refusal(decision.seat):
            games[1].answer(decision.options[-1].key)
            continue
        session.undo(decision.seat)
        undone += 1
        for session in games:
            session.answer(decision.options[0].key)
    for session in games:
        session.advance()
    assert undone > 5
    assert everything(games[0]) == everything(games[1])


@pytest.mark.parametrize("copies", [2, 1])
def test_a_reloaded_mod_keeps_the_frames_unless_it_takes_a_card_away(tmp_path, copies):
    old = new_session(mods=[write_mod(tmp_path / "bog")])
    old.record()
    edited = content(("base",), (write_mod(tmp_path / "edited", copies, strength=6),))
    new = carry_over(answer_one(play(old, 4)), edited).session
    assert new.recording.first + len(new.recording.frames) == len(new.journal)
    assert (new.recording.first == 0) is (copies == 2)


@pytest.mark.parametrize("name", ["mid-fight", "mid-arrest", "named", "divinities", "house-rules"])
def test_a_save_of_format_1_is_told_as_far_as_it_can_be_and_moves_to_this_format(name):
    session = load(SAMPLES / f"format-1-{name}.talisman").session
    saved_in, autosave = session.round, Autosave()
    autosave.write(to_the_end(session, saved_in + 3))
    assert read_front(autosave.path)[0].talisman_save == FORMAT
    again = load(autosave.path).session
    story = Story(again)
    assert again.journal == session.journal
    assert story.recorded_from == saved_in
    assert next(hero for hero in story.rise.heroes if hero.seat == 0).in_round(0).bare
    assert any(len(hero.readings[-1].totals) == 4 for hero in story.rise.heroes)
    rolls = [event for event in again.journal if isinstance(event, e.Rolled) and event.seat == 0]
    assert story.luck[0].pips == sum(sum(roll.dice) for roll in rolls)
    assert Rerun(again).view(None).state.round == saved_in


@pytest.mark.parametrize("name", ["mid-fight", "mid-arrest", "divinities"])
def test_a_save_of_format_2_is_replayed_from_its_start(name):
    session = load(SAMPLES / f"format-2-{name}.talisman").session
    rerun = Rerun(session)
    assert (rerun.at, Story(session).recorded_from) == (0, 0)
    while rerun.step():
        assert not rerun.missing
    assert rerun.view(None).state.seats == session.engine.game.state.seats


def test_a_table_that_cannot_be_shown_is_said_to_be_missing():
    session = to_the_end(recorded(PLACES), 2)
    session.recording.frames[5] = Frame(b"nonsense", whole=True)
    rerun = Rerun(session)
    assert not rerun.missing
    rerun.go_to(5)
    assert rerun.missing
