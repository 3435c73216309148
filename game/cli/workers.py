"""Playing a simulation's games in several processes, with the results in their own order."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import Thread

from game.cli.output import Refusal
from game.cli.trial import Plan, Trial, play_trial
from game.content.loader import load_content

_MAX_JOBS = 61  # the most that Windows allows
_GAMES_AHEAD = 16  # for each worker, so that one long game leaves no other idle

_content = cache(load_content)


def play_in_workers(plan: Plan, seeds: range, jobs: int) -> Generator[Trial, None, None]:
    jobs = min(jobs, len(seeds), _MAX_JOBS)
    ahead = jobs * _GAMES_AHEAD
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare) as pool:
        try:
            with _deaf_to_ctrl_c():
                waiting = deque(pool.submit(_play, plan, seed) for seed in seeds[:ahead])
            for seed in seeds[ahead:]:
                yield waiting.popleft().result()
                waiting.append(pool.submit(_play, plan, seed))
            yield from (future.result() for future in waiting)
        except BrokenExecutor:
            raise Refusal("a worker process was stopped; try fewer --jobs") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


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
    return play_trial(_content(plan.sets, plan.mods, plan.options), plan, seed)
