"""`talisman bench`: frame times and the engine's speed on this computer."""

from itertools import count
from pathlib import Path
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from game.cli.output import say, say_json
from game.content.loader import Content, load_content
from game.session.session import Place, Session
from game.ui.bench import LEVEL, SEATS, SIZE, Bench

ROUNDS, LATE_ROUND = 5, 200
_DECISIONS = 3000
_TARGETS = {"median": 15, "p99": 40, "worst": 150}


def bench(*, as_json: bool) -> int:
    content = load_content()
    with TemporaryDirectory() as folder:
        report = _frames(content, Path(folder))
    report["decisions_per_s"] = _decisions_per_second(content)
    report = {name: round(figure, 3) for name, figure in report.items()}
    if as_json:
        say_json(report)
    else:
        say(_in_words(report))
    return 0


def _frames(content: Content, folder: Path) -> dict[str, float]:
    for seed in count(1):
        timed = Bench(content, seed, folder / f"{seed}.talisman")
        early = timed.animate(ROUNDS)
        timed.skip_to(LATE_ROUND)
        if late := timed.animate(ROUNDS):
            break
    frames, blit = [frame.seconds for frame in early + late], median(timed.blits)
    spread = median(frames), quantiles(frames, n=100, method="inclusive")[-1], max(frames)
    # The boards are painted in the first round, which would flatter any later one.
    first, last = (fmean(f.seconds for f in run if not f.painting) for run in (early, late))
    times = dict(zip(_TARGETS, spread, strict=True))
    return {
        "frames": len(frames),
        "blit_ms": blit * 1000,
        **{f"frame_ms_{name}": seconds * 1000 for name, seconds in times.items()},
        **{f"frame_blits_{name}": seconds / blit for name, seconds in times.items()},
        "frame_ms_early": first * 1000,
        "frame_ms_late": last * 1000,
        "late_to_early": last / first,
    }


def _decisions_per_second(content: Content) -> float:
    decisions, began = 0, process_time()
    while decisions < _DECISIONS:
        session = Session.start(content, [Place("", LEVEL)] * SEATS, decisions)
        session.advance()
        while (decision := session.decision) and decisions < _DECISIONS:
            option = session.computer_choice(decision)
            decisions += not (decision.quiet and option.key == "pass")
            session.answer(option.key)
            session.advance()
    return decisions / (process_time() - began)


def _in_words(report: dict[str, float]) -> str:
    names = {"median": "Median frame", "p99": "99th percentile", "worst": "Worst frame"}
    lines = [
        f"{report['frames']:,} frames of a {SEATS}-seat game at {SIZE[0]}x{SIZE[1]}. "
        f"One full-window blit takes {report['blit_ms']:.2f} ms.",
        *(
            f"{names[name]:16}{report[f'frame_ms_{name}']:7.2f} ms"
            f"{report[f'frame_blits_{name}']:7.1f} blits (the aim is at most {target})"
            for name, target in _TARGETS.items()
        ),
        f"Round {LATE_ROUND} costs {report['late_to_early']:.2f} times as much a frame as round 1.",
        f"Computer players make {report['decisions_per_s']:,.0f} decisions a second.",
    ]
    return "\n".join(lines)
