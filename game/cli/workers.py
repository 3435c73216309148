"""Playing a simulation's games in several processes, with the results in their own order."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Thread, active_count
from typing import TypeVar

from game.cli.output import Refusal
from game.cli.trial import Plan, Trial, play_trial
from game.content.loader import Content, load_content

Task = TypeVar("Task")
Result = TypeVar("Result")

_MAX_JOBS = 61  # the most that Windows allows
_GAMES_AHEAD = 64  # for each worker, so that one long game leaves no other idle

_loaded: dict[Plan, Content] = {}


def play_in_workers(
    plan: Plan, seeds: range, jobs: int, content: Content | None = None
) -> Generator[Trial, None, None]:
    """A forked worker inherits the plan's `content`, and any other loads it again."""
    if content:
        _loaded[plan] = content
    try:
        yield from in_workers(partial(_play, plan), seeds, jobs, _GAMES_AHEAD)
    finally:
        _loaded.pop(plan, None)


def in_workers(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int, ahead: int
) -> Generator[Result, None, None]:
    """No more than `ahead` tasks or results are held for each worker."""
    jobs = min(jobs, len(tasks), _MAX_JOBS)
    ahead *= jobs
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    with ProcessPoolExecutor(jobs, context, _prepare) as pool:
        try:
            with _deaf_to_ctrl_c():
                waiting = deque(pool.submit(work, task) for task in tasks[:ahead])
            for task in tasks[ahead:]:
                yield waiting.popleft().result()
                waiting.append(pool.submit(work, task))
            while waiting:
                yield waiting.popleft().result()
        except BrokenExecutor:
            raise Refusal("a worker process was stopped; try fewer --jobs") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _can_fork() -> bool:
    """Forking saves each worker a second of start-up, but is safe only here."""
    return sys.platform == "linux" and active_count() == 1


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit this, so that none prints a traceback if Ctrl-C comes while it starts."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for games for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(plan: Plan, seed: int) -> Trial:
    if plan not in _loaded:
        _loaded[plan] = load_content(plan.sets, plan.mods, plan.options)
    return play_trial(_loaded[plan], plan, seed)
