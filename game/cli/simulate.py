"""`talisman simulate`: computer players play many games, with no window."""

import gc
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.bots.levels import LEVELS
from game.cli.arguments import USAGE_ERROR
from game.cli.balance import Balance
from game.cli.output import Refusal, complain, say, say_json
from game.cli.spreadsheet import check_writable, write_csv
from game.cli.tables import as_tables
from game.cli.totals import Totals
from game.cli.trial import Ending, Plan, Trial, play_trial
from game.cli.workers import play_in_workers
from game.content.house_rules import written
from game.content.loader import Content, load_content
from game.content.options import options_fault
from game.rules.words import halting
from game.session.session import Session

SEED_STRIDE = 1_000_000_007
"""Between one game's seed and the next, so that runs with neighbouring seeds share no game."""

_MAX_GAMES = 10**9
_OBJECTS_A_COLLECTION = 20_000
_SECONDS_A_REDRAW = 0.25


def simulate(given: Namespace) -> int:
    options = tuple(written(name, value) for name, value in given.options)
    plan = Plan(given.seats, given.sets, tuple(given.mods), options, given.max_rounds, given.verify)
    if given.games > _MAX_GAMES:
        raise Refusal(f"--games: it must be {_MAX_GAMES} or fewer", USAGE_ERROR)
    if given.csv:
        check_writable(given.csv)
    content = load_content(plan.sets, plan.mods, plan.options)
    _check_options(content, options)
    _check_seats(content, plan)
    seeds = range(given.seed, given.seed + given.games * SEED_STRIDE, SEED_STRIDE)
    totals = _play(content, plan, seeds, given.jobs)
    balance = Balance.of(totals, content.catalogue)
    failed = bool(totals.endings[Ending.ERROR])
    try:
        if given.csv:
            _write(given.csv, balance, failed=failed)
    finally:  # a long run's results are shown, whatever became of the file
        if given.json:
            say_json(totals.as_json() | balance.as_json())
        else:
            say(as_tables(totals, balance, content.catalogue))
    return 1 if failed else 0


def _play(content: Content, plan: Plan, seeds: range, jobs: int) -> Totals:
    trials = (
        play_in_workers(plan, seeds, jobs, content)
        if jobs > 1
        else (play_trial(content, plan, seed) for seed in seeds)
    )
    totals = Totals(plan.seats)
    halted: set[str] = set()
    with _seldom_collecting(), closing(trials), _progress_bar() as bar:
        task, drawn = bar.add_task("Playing", total=len(seeds)), monotonic()
        for trial in trials:
            if trial.ending is Ending.ERROR:
                _tell_of_error(content, plan, trial, first=not totals.endings[Ending.ERROR])
            for name in (name for name in trial.halted if name not in halted):
                halted.add(name)
                complain(f"in the game with seed {trial.seed}, {halting(name)}")
            totals.add(trial)
            bar.advance(task)
            if monotonic() > drawn + _SECONDS_A_REDRAW:
                bar.refresh()
                drawn = monotonic()
    return totals


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Games leave little rubbish that only the collector can free, so it need not look often."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


def _write(path: Path, balance: Balance, *, failed: bool) -> None:
    if failed and path.exists():
        complain(f"{path} is left as it was, since a game failed")
    else:
        write_csv(path, balance)


def _check_options(content: Content, options: tuple[str, ...]) -> None:
    if fault := options_fault(content, options):
        raise Refusal(f"--option: {fault}", USAGE_ERROR)


def _check_seats(content: Content, plan: Plan) -> None:
    for level in (place.player for place in plan.places):
        if level in content.catalogue.divinities:
            message = f'--seats: "{level}" is a role, which needs a level, as in {level}:normal'
            raise Refusal(message, USAGE_ERROR)
        if level not in LEVELS:
            message = f'--seats: there is no level "{level}"; the levels are {", ".join(LEVELS)}'
            raise Refusal(message, USAGE_ERROR)
    try:
        Session.start(content, plan.places, 0)
    except ValueError as error:
        raise Refusal(f"--seats: {error}", USAGE_ERROR) from None


def _progress_bar() -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True),
        transient=True,
        auto_refresh=False,  # its thread would keep the workers from being forked
        redirect_stdout=False,
        disable=not (sys.stderr and sys.stderr.isatty()),
    )


def _tell_of_error(content: Content, plan: Plan, trial: Trial, *, first: bool) -> None:
    """Only the first is played again for a report, since one fault can fail every game."""
    report = play_trial(content, plan, trial.seed, report=True).report if first else None
    where = f". A report is in {report}" if report else ""
    complain(f"the game with seed {trial.seed} failed: {trial.error}{where}")
