import errno
import os
from pathlib import Path

import pytest

from game.content.loader import load_content
from game.content.problems import BadFile
from game.session import savefile
from game.session.named_saves import (
    LONGEST_NAME,
    delete,
    every_save,
    is_named,
    listed,
    namesake,
    rename,
    save_as,
)
from game.session.saves import Autosave, latest_save, load
from tests.session.playing import answer_one, at_a_decision, finished, moment, write_mod
from tests.session.test_autosaves import FailingFile, saved
from tests.table import content

NAMES = ["a/b", "Who?", "CON", "勇者", "..", "../../x", "C:\\a", '"]}', "*", "autosave-1", "🐸"]


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_any_name_is_kept_and_never_names_a_file(home, tmp_path):
    session = at_a_decision()
    paths = [save_as(session, name) for name in NAMES * 2]
    assert [listed(path).label.name for path in paths] == NAMES * 2
    assert set(files(tmp_path)) == set(paths) == set(every_save())
    assert {(path.parent, len(path.name)) for path in paths} == {(home / "saves", 38)}
    assert all(namesake(name) in (paths[n], paths[n + len(NAMES)]) for n, name in enumerate(NAMES))
    assert namesake("con") is None
    assert moment(load(paths[0]).session) == moment(session)


@pytest.mark.parametrize(
    ("given", "kept"),
    [("勇" * 10**5, "勇" * LONGEST_NAME), ("   ", ""), (" a\n\0b\ud800", "a b")],
    ids=["long", "blank", "unprintable"],
)
def test_a_name_is_made_one_short_line(given, kept):
    assert listed(save_as(at_a_decision(), given)).label.name == kept


def test_a_picture_too_large_for_the_header_is_left_out():
    path = save_as(at_a_decision(), "Big", b"x" * savefile.MAX_HEADER_BYTES)
    assert (listed(path).label.name, listed(path).label.picture) == ("Big", b"")


def test_renaming_changes_nothing_else():
    session = at_a_decision()
    path = save_as(session, "Old", b"picture")
    os.utime(path, (5, 5))
    before = listed(path)
    assert rename(path, "A far longer name: 勇者") == path
    after, loaded = listed(path), load(path)
    assert after.label == savefile.Label(
        "A far longer name: 勇者", before.label.saved_at, b"picture"
    )
    assert (after.slot, path.stat().st_mtime) == (before.slot, 5)
    assert (moment(loaded.session), loaded.notice) == (moment(session), "")


def test_a_renamed_autosave_is_a_named_save_which_its_window_leaves_alone():
    session = at_a_decision()
    autosave = saved(session)
    autosave.write(answer_one(session))
    then, path = moment(session), rename(autosave.path, "Mine")
    assert (every_save(), is_named(path), latest_save()) == ([path], True, None)
    autosave.write(answer_one(session))
    assert moment(load(path).session) == then
    assert moment(load(latest_save()).session) == moment(session)


def test_named_saves_are_never_pruned():
    kept = {save_as(finished(), "Won") for _ in range(12)}
    saved(finished())
    assert kept < set(every_save())


def test_a_damaged_save_is_not_renamed_but_can_be_deleted(home):
    path = save_as(at_a_decision(), "Old")
    path.write_bytes(path.read_bytes()[:-5] + b"?????")
    before = files(home)
    with pytest.raises(BadFile, match="its journal has been changed"):
        rename(path, "New")
    assert files(home) == before
    delete(path)
    assert every_save() == []


def test_a_save_cut_short_in_its_journal_is_listed_as_such():
    path = save_as(at_a_decision(), "Cut")
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(BadFile, match="cut short"):
        listed(path)


def read_only(patch):
    usual = Path.open

    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    def read(path, mode, **_):
        return usual(path, mode) if mode == "rb" else refuse()

    patch.setattr(Path, "open", read)
    patch.setattr(Path, "unlink", refuse)
    return "Read-only file system"


def full(patch):
    usual = Path.open
    patch.setattr(Path, "open", lambda path, mode, **_: FailingFile(usual(path, mode), 100))
    return "No space left on device"


@pytest.mark.parametrize("disk", [read_only, full])
def test_a_disk_that_cannot_be_written_is_reported_and_no_save_is_harmed(home, disk):
    session = at_a_decision()
    named, autosave = save_as(session, "Old"), saved(session)
    before, then = files(home), moment(session)
    answer_one(session)
    with pytest.MonkeyPatch.context() as patch:
        cause = disk(patch)
        for change in (
            lambda: save_as(session, "New"),
            lambda: save_as(session, "Old", over=named),
            lambda: rename(named, "New"),
            lambda: rename(autosave.path, "New"),
            *[lambda: delete(named)] * (disk is read_only),
        ):
            with pytest.raises(BadFile, match=cause):
                change()
        assert files(home) == before
        for writer in autosave, Autosave():
            writer.write(session)
            assert cause in writer.failure
    assert moment(load(autosave.path).session) == then
    autosave.write(session)
    assert moment(load(autosave.path).session) == moment(session)


def test_content_at_hand_is_used_only_if_it_is_the_games_own(tmp_path):
    path, own = save_as(at_a_decision(), "Plain"), load_content(["base"])
    assert load(path, (), own).session.content is own
    mod = write_mod(tmp_path / "bog")
    modded = content(("base",), (mod,))
    for other in (
        content(("base", "city")),
        modded,
        load_content(["base"], (), ["starting_talisman"]),
    ):
        assert load(path, (), other).session.content is not other
    path = save_as(at_a_decision(mods=[mod]), "Modded")
    assert load(path, (), own).session.content.mod_folders == [mod.resolve()]
