"""`python -m tools.mix`: plays random mixes of sets, seats, roles, levels and house rules.

It names each game that fails, locks or is capped, with the command that plays it again.
"""

import shlex
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from traceback import walk_stack
from types import FrameType

from msgspec import DecodeError, Struct, json

from game.bots.levels import LEVELS
from game.cli.failures import cause
from game.cli.output import Refusal
from game.cli.trial import Locked, Plan, play_trial
from game.cli.workers import in_workers
from game.content.house_rules import clash, written
from game.content.loader import Content, load_content
from game.content.mods import SETS
from game.rules.chance import Chance
from game.rules.setup import MAX_SEATS
from game.rules.words import halting
from game.session.session import Session

SECONDS_A_ROUND = 60.0
"""Of processor time. A round that takes twice as long is sure to be called a lock."""

_BATCHES_AHEAD = 4
_OUTCOMES = ("finished", "capped", "error", "lock")


class Mix(Struct, frozen=True):
    """All that decides which game a number stands for. It heads the results file."""

    seed: int
    levels: tuple[str, ...]
    batch: int
    max_rounds: int
    verify: bool


class Result(Struct, frozen=True):
    game: int
    outcome: str
    rounds: int
    command: str
    error: str = ""


@cache
def _everything() -> Content:
    return load_content()


def _luck(seed: int, purpose: int) -> Chance:
    return Chance(Chance(Chance.seeded(seed).next() ^ purpose).next())


def _pick(luck: Chance, choices: Sequence[str]) -> str:
    return choices[luck.below(len(choices))]


def draw(mix: Mix, game: int) -> tuple[Plan, int]:
    """A game's plan and seed. Those of one batch share their sets and options."""
    offered, roles = _everything().house_rules, list(_everything().catalogue.divinities)
    luck = _luck(mix.seed, 2 * (game // mix.batch))
    sets = (SETS[0], *(name for name in SETS[1:] if luck.below(3)))
    quarters = luck.below(4)  # so that both nearly classic and much changed games come up
    rules = list(offered.values())
    luck.shuffle(rules)
    options: list[str] = []
    for rule in rules:
        entry = written(rule.id, _pick(luck, rule.values[1:] or rule.values))
        # Endings and presets change the most, so they never come up seldom.
        odds = 2 if rule.implies or rule.id == "ending" else quarters
        if luck.below(4) < odds and not clash(offered, [*options, entry]):
            options.append(entry)

    luck = _luck(mix.seed, 2 * game + 1)
    seats = [_pick(luck, mix.levels) for _ in range(1 + luck.below(MAX_SEATS))]
    for seat in range(luck.below(len(seats)) if luck.below(2) else 0):
        seats[seat] = f"{_pick(luck, roles)}:{seats[seat]}"
    luck.shuffle(seats)
    plan = Plan(tuple(seats), sets, (), tuple(sorted(options)), mix.max_rounds, mix.verify)
    return plan, luck.below(10**9)


def command_for(plan: Plan, seed: int) -> str:
    words = ["talisman", "simulate", "--games", "1", "--seed", str(seed)]
    words += ["--seats", ",".join(plan.seats), "--sets", ",".join(plan.sets or SETS)]
    for option in plan.options:
        words += ["--option", option if "=" in option else f"{option}=on"]
    words += ["--max-rounds", str(plan.max_rounds), *(["--verify"] if plan.verify else [])]
    return shlex.join(words)


def play_batch(mix: Mix, games: Sequence[int]) -> list[Result]:
    results, content = [], None
    for game in games:
        plan, seed = draw(mix, game)
        command = command_for(plan, seed)
        try:
            content = content or load_content(plan.sets, (), plan.options)
            with _watchdog():
                trial = play_trial(content, plan, seed)
        except Exception as error:  # in loading or seating, before there is a game
            results.append(Result(game, "error", 0, command, cause(error)))
        else:
            # Nothing that is shipped should ever need the guard against a mod's endless effect.
            outcome = "lock" if trial.locked or trial.halted else trial.ending.value
            fault = trial.error or ", ".join(map(halting, trial.halted))
            results.append(Result(game, outcome, trial.rounds, command, fault))
    return results


@contextmanager
def _watchdog() -> Iterator[None]:
    """A trial counts a round's answers, and so misses a loop that asks nothing."""
    if sys.platform == "win32":  # which has no such timer
        yield
        return
    last = None

    def look(number: int, frame: FrameType | None) -> None:
        nonlocal last
        held = [value for outer, _ in walk_stack(frame) for value in outer.f_locals.values()]
        session = next((value for value in reversed(held) if isinstance(value, Session)), None)
        if session and session.round == last:
            raise Locked(f"round {last} is not over after {SECONDS_A_ROUND:g} s")
        last = session.round if session else None

    usual = signal.signal(signal.SIGVTALRM, look)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_ROUND, SECONDS_A_ROUND)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def resume(path: Path, mix: Mix) -> dict[int, Result]:
    """The results so far. A last line that a kill cut short is taken off the file."""
    if not (path.exists() and (whole := path.read_bytes())):
        path.write_bytes(json.encode(mix) + b"\n")
        return {}
    *lines, torn = whole.split(b"\n")
    try:
        began = json.decode(lines[0] if lines else b"", type=Mix)
        results = [json.decode(line, type=Result) for line in lines[1:]]
    except (DecodeError, UnicodeError):
        raise Refusal(f"{path}: it is not a results file") from None
    if began != mix:
        raise Refusal(f"{path}: it was begun with other settings: {lines[0].decode()}")
    with path.open("r+b") as file:
        file.truncate(len(whole) - len(torn))
    return {result.game: result for result in results}


def _play(given: Namespace, mix: Mix, results: dict[int, Result]) -> None:
    batches: dict[int, list[int]] = {}
    for game in range(given.games):
        if game not in results:
            batches.setdefault(game // mix.batch, []).append(game)
    work, tasks = partial(play_batch, mix), list(batches.values())
    played = (
        in_workers(work, tasks, given.jobs, _BATCHES_AHEAD)
        if given.jobs > 1 and tasks
        else (work(task) for task in tasks)
    )
    with closing(played), given.results.open("ab", buffering=0) as file:
        for batch in played:
            file.write(b"".join(json.encode(result) + b"\n" for result in batch))
            results.update((result.game, result) for result in batch)
            if sys.stderr.isatty():
                print(f"{len(results)} of {given.games}", end="\r", file=sys.stderr)


def _report(results: Sequence[Result]) -> int:
    for outcome in _OUTCOMES[1:]:
        for result in (result for result in results if result.outcome == outcome):
            print(f"{outcome} in game {result.game}, round {result.rounds} {result.error}".strip())
            print(f"  {result.command}")
    counts = Counter(result.outcome for result in results)
    print(f"games {len(results)}: {', '.join(f'{name} {counts[name]}' for name in _OUTCOMES)}")
    return 1 if counts["error"] or counts["lock"] else 0


def _parse(arguments: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("results", type=Path, help="a file of JSON lines; if it is there, the run goes on from it")
    add("--games", type=int, required=True, metavar="N", help="in all, with those in the file")
    add("--seed", type=int, default=1, metavar="S")
    add("--levels", nargs="+", choices=LEVELS, default=list(LEVELS), help="default: all")
    add("--batch", type=int, default=10, metavar="N", help="games for each loading of content")
    add("--max-rounds", type=int, default=1000, metavar="N")
    add("--jobs", type=int, default=1, metavar="N")
    add("--verify", action="store_true", help="as simulate's")
    given = parser.parse_args(arguments)
    if min(given.games, given.batch, given.max_rounds, given.jobs) < 1:
        parser.error("--games, --batch, --max-rounds and --jobs must be 1 or more")
    return given


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parse(arguments)
    mix = Mix(given.seed, tuple(given.levels), given.batch, given.max_rounds, given.verify)
    results: dict[int, Result] = {}
    stopped = 0
    try:
        results = resume(given.results, mix)
        _play(given, mix, results)
    except OSError as error:
        sys.exit(f"{given.results}: {error.strerror}")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        stopped = 130
    return _report([results[game] for game in sorted(results) if game < given.games]) or stopped


if __name__ == "__main__":
    sys.exit(main())
