import errno
import os
from pathlib import Path

import pytest

from game.session import writing
from game.session.saves import FINISHED_KEPT, Autosave, is_autosave, latest_save, load, summary
from tests.session.playing import answer_one, at_a_decision, finished, moment, new_session, play


def saved(session, path=None):
    autosave = Autosave(path)
    autosave.write(session)
    assert not autosave.failure
    return autosave


def test_a_save_at_any_decision_resumes_there():
    session, autosave = new_session(), Autosave()

    def save_and_load(_):
        autosave.write(session)
        loaded = load(autosave.path)
        assert (moment(loaded.session), loaded.notice) == (moment(session), "")

    session.on_decision = save_and_load
    assert len(play(session, 20).answers) > 100


@pytest.mark.parametrize("rounds", [0, 2, 7])
def test_computer_players_play_on_from_a_save_as_they_would_have(rounds):
    session = answer_one(play(new_session(4, ["normal", "random", "random"]), rounds))
    resumed = load(saved(session).path).session
    assert moment(play(resumed, 12)) == moment(play(session, 12))


def test_a_write_only_adds_to_the_journal_and_changes_one_slot():
    session = at_a_decision()
    autosave = saved(session)
    for _ in range(30):
        header, *old = autosave.path.read_bytes().split(b"\n", 3)
        autosave.write(answer_one(session))
        same_header, *new = autosave.path.read_bytes().split(b"\n", 3)
        assert header == same_header
        assert (old[0] == new[0]) != (old[1] == new[1])
        assert new[2].startswith(old[2])


def test_a_slot_grows_when_the_position_does():
    session = at_a_decision()
    autosave = saved(session)
    session.engine.game.state.seats[0].name = "勇者" * 5000
    autosave.write(answer_one(play(session, session.round + 1)))
    assert moment(load(autosave.path).session) == moment(session)


class FailingFile:
    """Takes `room` bytes, as a disk that fills or a process that is killed does."""

    def __init__(self, file, room):
        self.file, self.room = file, room

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.file.close()

    def write(self, part):
        self.room -= self.file.write(part[: self.room])
        if not self.room:
            raise OSError(errno.ENOSPC, "No space left on device")


def write_with_room(autosave, session, room):
    usual = Path.open
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode: FailingFile(usual(path, mode), room))
        autosave.write(session)


@pytest.mark.parametrize("room", [0, 1, 30, 200, 700, 2000, 9000])
def test_a_write_that_stops_part_way_loses_at_most_the_last_answer(room):
    session = at_a_decision()
    autosave = saved(session)
    for _ in range(12):
        before = moment(session)
        for _ in range(2):
            write_with_room(autosave, answer_one(session), room)
            assert "No space left" in autosave.failure
            now = moment(load(autosave.path).session)
            assert now in (before, moment(session))
            before = now
        autosave.write(session)
        loaded = load(autosave.path)
        assert (moment(loaded.session), loaded.notice) == (moment(session), "")
        assert not autosave.failure


def test_a_failed_rewrite_leaves_the_file_as_it_was(monkeypatch):
    session = at_a_decision()
    path = saved(session).path
    before = path.read_bytes()

    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(writing.os, "fsync", fail)
    autosave = Autosave(path)
    autosave.write(answer_one(session))
    assert "Input/output error" in autosave.failure
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_saving_goes_on_once_the_folder_is_there_again(home):
    home.write_text("a file where the folder should be")
    session, autosave = at_a_decision(), Autosave()
    autosave.write(session)
    assert str(home) in autosave.failure
    assert latest_save() is None
    for gone in home, autosave.path:
        gone.unlink()
        autosave.write(session)
        assert moment(load(autosave.path).session) == moment(session)


def test_another_games_file_is_never_overwritten():
    path = saved(at_a_decision(1)).path
    before = path.read_bytes()
    others = [saved(at_a_decision(1)), saved(at_a_decision(2), path)]
    others.append(saved(at_a_decision(1, rounds=1), path))
    assert len({path, *(other.path for other in others)}) == 4
    assert path.read_bytes() == before


def test_two_windows_on_one_game_each_keep_their_own():
    first = at_a_decision()
    first_save = saved(first)
    second = load(first_save.path).session
    second_save = saved(second, first_save.path)
    assert second_save.path == first_save.path
    first_save.write(answer_one(first))
    second_save.write(answer_one(answer_one(second)))
    assert moment(load(first_save.path).session) == moment(first)
    assert moment(load(second_save.path).session) == moment(second)


def test_the_latest_save_is_the_newest_unfinished_one(tmp_path):
    paths = [saved(game).path for game in (at_a_decision(), at_a_decision(2), finished())]
    for age, path in enumerate(paths):
        os.utime(path, (age, age))
    assert latest_save() == paths[1]
    assert summary(paths[1]).startswith("Round 4 · ")
    assert load(paths[2]).session.over
    paths[2].write_bytes(b"")
    assert (latest_save(), summary(paths[2])) == (paths[2], "")
    assert is_autosave(paths[0])
    assert not is_autosave(tmp_path / paths[0].name)


def test_only_old_finished_games_are_pruned():
    unfinished = saved(at_a_decision()).path
    for _ in range(FINISHED_KEPT + 2):
        saved(finished())
    assert unfinished.exists()
    assert len(list(unfinished.parent.iterdir())) == FINISHED_KEPT + 1
