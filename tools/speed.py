"""`python -m tools.speed`: how well `simulate` uses two cores, and whether its memory stays flat.

It takes clock times, so it needs two idle cores. It runs on Linux and macOS.
"""

import json
import os
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from typing import NamedTuple

# Nothing of the game is imported, since a child's peak memory starts from its parent's size.

SOURCE = [sys.executable, "-m", "game"]
ROOT = Path(__file__).parents[1]
AIM = 0.85

_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    seconds: float
    digests: list[str]
    megabytes: float
    """The peak resident size of its largest process."""


class Race(NamedTuple):
    """Seconds for the same games: in one process, in each of two at once, and with two jobs."""

    alone: float
    pair: float
    jobs: float

    @property
    def pair_speed_up(self) -> float:
        return 2 * self.alone / self.pair

    @property
    def jobs_speed_up(self) -> float:
        return self.alone / self.jobs

    @property
    def ratio(self) -> float:
        return self.jobs_speed_up / self.pair_speed_up


def run(command: Sequence[str], copies: int = 1) -> Run:
    """Until the last of `copies` has ended, start-up and all."""
    digests, peaks, began = [], [], time.perf_counter()
    with ExitStack() as stack:
        try:
            children = [
                stack.enter_context(Popen(command, stdout=PIPE, cwd=ROOT)) for _ in range(copies)
            ]
        except OSError as error:
            sys.exit(f"{command[0]}: {error.strerror}")
        for child in children:
            output = child.stdout.read() if child.stdout else b""
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode:
                sys.exit(f"this failed: {' '.join(command)}")
            digests.append(json.loads(output)["digest"])
            peaks.append(usage.ru_maxrss * _MAXRSS_BYTES / 2**20)
    return Run(time.perf_counter() - began, digests, max(peaks))


def race(command: Sequence[str]) -> Race:
    alone, pair, jobs = run(command), run(command, 2), run([*command, "--jobs", "2"])
    if len({*alone.digests, *pair.digests, *jobs.digests}) > 1:
        sys.exit(f"the digests differ: {' '.join(command)}")
    return Race(alone.seconds, pair.seconds, jobs.seconds)


def _simulate(given: Namespace, games: int, rounds: int) -> list[str]:
    program = [str(given.executable.absolute())] if given.executable else SOURCE
    flags = f"--games {games} --seed 1 --max-rounds {rounds} --json"
    return [*program, "simulate", *flags.split(), "--seats", given.seats]


def _show_jobs(given: Namespace) -> None:
    print(f"{given.games} games of {given.seats}, to round {given.max_rounds}")
    print(f"{'alone':>10}{'two at once':>20}{'--jobs 2':>20}{'ratio':>8}", flush=True)
    ratios = []
    for _ in range(given.repeats):
        timed = race(_simulate(given, given.games, given.max_rounds))
        ratios.append(timed.ratio)
        print(
            f"{timed.alone:8.1f} s{timed.pair:11.1f} s  x{timed.pair_speed_up:.2f}"
            f"{timed.jobs:11.1f} s  x{timed.jobs_speed_up:.2f}{timed.ratio:8.0%}",
            flush=True,
        )
    print(f"The median ratio is {median(ratios):.0%} (the aim is {AIM:.0%}). The digests agree.")


def _show_memory(given: Namespace) -> None:
    print(f"Peak memory of a process, to round {given.memory_rounds}, --jobs {given.memory_jobs}")
    peaks = []
    for games in given.memory_games:
        command = _simulate(given, games, given.memory_rounds)
        peaks.append(run([*command, "--jobs", str(given.memory_jobs)]).megabytes)
        print(f"{games:10,} games{peaks[-1]:8.1f} MB", flush=True)
    print(f"The second is {peaks[1] / peaks[0]:.2f} times the first.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("executable", type=Path, nargs="?", help="a packaged build (default: the source)")
    add("--only", choices=("jobs", "memory"), help="take one of the two measures")
    add("--seats", default="normal,normal,normal,normal", metavar="LIST")
    add("--games", type=int, default=40, metavar="N", help="in each timed run")
    add("--max-rounds", type=int, default=1000, metavar="N", help="in the timed runs")
    add("--repeats", type=int, default=1, metavar="N", help="of the timed runs")
    add("--memory-games", type=int, nargs=2, default=(1000, 10_000), metavar="N")
    add("--memory-rounds", type=int, default=3, metavar="N")
    add("--memory-jobs", type=int, default=1, metavar="N")
    given = parser.parse_args(arguments)
    if given.repeats < 1:
        parser.error("--repeats must be 1 or more")
    if not hasattr(os, "wait4"):
        parser.error("it runs only on Linux and macOS")
    if given.only != "memory":
        _show_jobs(given)
    if given.only != "jobs":
        _show_memory(given)


if __name__ == "__main__":
    main()
