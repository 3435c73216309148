"""`python -m tools.kills`: kills a playing process at random moments, and sees what its save lost.

Each process is forked with the content loaded. It goes on from the save that the last one left, and
plays with no window and no pause, so that much of its time is spent in writing.
"""

import ctypes
import multiprocessing
import os
import random
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.loader import Content, load_content
from game.content.problems import BadFile
from game.rules.view import freeze
from game.session.saves import AUTOSAVES, Autosave, load, saves_like
from game.session.session import Place, Session

SEATS = [Place(name, "random") for name in "ABCD"]
KILLS_A_GAME = 20
LONGEST_LIFE = 0.06  # seconds
_PATIENCE = 60


class Progress(ctypes.Structure):
    """Shared with the victim, so that it outlives the kill."""

    _fields_ = (("playing", ctypes.c_bool), ("writing", ctypes.c_bool), ("answers", ctypes.c_int))


def answer_one(session: Session) -> None:
    if decision := session.decision:
        session.answer(session.computer_choice(decision).key)


def play(content: Content, seed: int, progress: Progress) -> None:
    save = next(iter(saves_like(AUTOSAVES)), None)
    session = load(save, (), content).session if save else Session.start(content, SEATS, seed)
    session.record()
    autosave = Autosave(save)
    progress.answers, progress.playing = len(session.answers), True
    while True:
        session.advance()
        progress.writing = True
        autosave.write(session)
        progress.writing = False
        if session.over:
            return
        progress.answers += 1
        answer_one(session)


def kill_one(content: Content, seed: int, life: float) -> Progress | None:
    """How far it had got, or nothing if its game ended first."""
    forking = multiprocessing.get_context("fork")
    progress: Progress = forking.RawValue(Progress)
    victim = forking.Process(target=play, args=(content, seed, progress))
    victim.start()
    try:
        until = time.monotonic() + _PATIENCE
        while victim.is_alive() and not progress.playing and time.monotonic() < until:
            time.sleep(0.001)
        time.sleep(life)
    finally:
        victim.kill()
        victim.join()
    if not progress.playing or (victim.exitcode or 0) > 0:
        raise SystemExit(f"Seed {seed}: the process failed before it was killed.")
    return progress if victim.exitcode else None


def answers_saved(unbroken: Session) -> int:
    """The save must hold just what `unbroken`, which was never saved or killed, plays up to."""
    if not (saves := saves_like(AUTOSAVES)):
        return 0
    try:
        saved = load(saves[0], (), unbroken.content).session
    except BadFile as error:
        raise SystemExit(f"Seed {unbroken.seed}: {error}") from None
    unbroken.advance()
    for _ in range(len(saved.answers) - len(unbroken.answers)):
        answer_one(unbroken)
        unbroken.advance()
    ours, true = ((s.answers, s.journal, freeze(s.engine.game.state)) for s in (saved, unbroken))
    if ours != true:
        raise SystemExit(f"Seed {unbroken.seed}: the save is not the game that was played.")
    return len(saved.answers)


def run(content: Content, kills: int, folder: Path) -> tuple[Counter[int], int]:
    """How often each number of answers was lost, and how many kills fell within a write."""
    losses, writing, seed = Counter[int](), 0, 0
    while losses.total() < kills:
        seed += 1
        os.environ["TALISMAN_HOME"] = str(folder / str(seed))
        unbroken = Session.start(content, SEATS, seed)
        for _ in range(min(KILLS_A_GAME, kills - losses.total())):
            if not (progress := kill_one(content, seed, random.uniform(0, LONGEST_LIFE))):
                break
            losses[progress.answers - answers_saved(unbroken)] += 1
            writing += progress.writing
    return losses, writing


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args(arguments).kills
    if kills < 1:
        parser.error("--kills must be at least 1")
    if not hasattr(os, "fork"):
        raise SystemExit("This needs Linux or macOS.")
    with TemporaryDirectory() as folder:
        losses, writing = run(load_content(), kills, Path(folder))
    print(f"{kills} kills, {writing} of them within a write")
    for lost, times in sorted(losses.items()):
        print(f"answers lost: {lost}, in {times}")
    if max(losses) > 1:
        raise SystemExit("More than the last answer was lost.")


if __name__ == "__main__":
    main()
