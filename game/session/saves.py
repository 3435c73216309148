"""Loading a game, and keeping each game's autosave in the player's folder."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.content.loader import Content, load_content
from game.content.problems import BadFile, Problem
from game.paths import user_folder
from game.session.reading import peek, read_save
from game.session.resuming import find_mods, misfit, resume
from game.session.savefile import Header, ModUsed
from game.session.session import Session
from game.session.writing import TakenOver, Written, write_more, write_whole

FINISHED_KEPT = 10
AUTOSAVES = "autosave-*.talisman"
_DAY = 24 * 60 * 60


class Loaded(Struct, frozen=True):
    """`notice` is what the player should be told about the load, if anything."""

    session: Session
    notice: str


def load(path: Path, mods: Sequence[Path] = (), at_hand: Content | None = None) -> Loaded:
    """The saved game. The file is only read.

    `mods` are places to look for its mods. Content `at_hand` is used if it is what the game needs.
    """
    saved = read_save(path)
    folders = find_mods(path, saved.header.mods, mods)
    try:
        content = _content_for(saved.header, folders, at_hand)
    except BadFile as error:
        raise BadFile(
            p if p.file else Problem(str(path), "", p.message) for p in error.problems
        ) from None
    now = [ModUsed.of(mod) for mod in content.mods if not mod.shipped]
    notices = [
        f'The mod "{then.name}" has changed since this game was saved.'
        for then, mod in zip(saved.header.mods, now, strict=True)
        if then.checksum != mod.checksum
    ]
    if fault := misfit(saved, content.catalogue):
        advice = ["Put back the version that it was saved with."] if notices else []
        raise BadFile.at(path, "", " ".join([f"it cannot be played: {fault}.", *notices, *advice]))
    session, lost = resume(saved, content)
    if saved.damaged:
        notices.append("Part of the save was damaged, so its last whole position was used.")
    if lost:
        answers = "answer was" if lost == 1 else f"{lost} answers were"
        notices.append(f"A rule or card has changed, so the last {answers} taken back.")
    notices += [
        f'This game was begun without the mod in "{folder.resolve().name}", and goes on without it.'
        for folder in mods
        if folder not in folders
    ]
    return Loaded(session, " ".join(notices))


def _content_for(header: Header, folders: list[Path], at_hand: Content | None) -> Content:
    """A mod is always read again, since its files may have changed."""
    unmodded = at_hand and not (folders or at_hand.mod_folders)
    if at_hand and unmodded and (*at_hand.sets, at_hand.options) == (*header.sets, header.options):
        return at_hand
    return load_content(header.sets, folders, header.options)


class Autosave:
    """One game's file. `path` changes to a fresh one rather than overwrite anything else."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or fresh_path()
        self.failure = ""
        """Why the last write failed, or nothing."""
        self._last: tuple[Session, Written] | None = None

    def write(self, session: Session) -> None:
        try:
            self._last = session, self._write(session)
        except Exception as error:  # no fault in saving may end a game that can be played on
            cause = error.strerror if isinstance(error, OSError) else None
            self.failure = f"The game cannot be saved in {self.path.parent}: {cause or error}"
            return
        self.failure = ""
        if session.over and is_autosave(self.path):
            _prune()

    def _write(self, session: Session) -> Written:
        if self._last and self._last[0] is session:
            try:
                return write_more(self.path, session, self._last[1])
            except TakenOver:
                self.path, self._last = fresh_path(), None
        elif self.path.exists() and not _leads_to(self.path, session):
            self.path = fresh_path()
        return write_whole(self.path, session)


def latest_save() -> Path | None:
    """The newest autosave not known to be finished. Loading a damaged one names its fault."""
    return next((path for path in saves_like(AUTOSAVES) if not _finished(path)), None)


def summary(path: Path) -> str:
    """Such as "Round 14 · Warrior, Wizard, Elf", or nothing if the file cannot be read."""
    return slot.summary if (slot := peek(path)) else ""


def is_autosave(path: Path) -> bool:
    true = path.resolve()
    return true.match(AUTOSAVES) and true.parent == saves_folder().resolve()


def _leads_to(path: Path, session: Session) -> bool:
    """Whether the file holds an earlier moment of this very game, so that nothing is lost."""
    try:
        saved = read_save(path)
    except BadFile:
        return False
    answers = saved.answers + [answer.key for answer in saved.slot.position.answers]
    return (
        (saved.header.seed, saved.header.places) == (session.seed, session.places)
        and answers == session.answers[: len(answers)]
        and saved.events == session.journal[: len(saved.events)]
    )


def saves_folder() -> Path:
    return user_folder() / "saves"


def fresh_path(pattern: str = AUTOSAVES) -> Path:
    unique = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
    return saves_folder() / pattern.replace("*", unique)


def saves_like(pattern: str) -> list[Path]:
    """Newest first. Another window may delete one at any moment."""
    dated = []
    with suppress(OSError):
        for path in saves_folder().glob(pattern):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def _finished(path: Path) -> bool:
    return bool((slot := peek(path)) and slot.finished)


def _prune() -> None:
    """Delete the older finished games, and the drafts that killed processes left behind."""
    with suppress(OSError):
        for path in list(filter(_finished, saves_like(AUTOSAVES)))[FINISHED_KEPT:]:
            path.unlink()
        for draft in saves_folder().glob(".*.draft"):
            if draft.stat().st_mtime < time.time() - _DAY:
                draft.unlink()
