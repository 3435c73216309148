"""`python -m tools.scaling`: what ten times the shipped cards costs, in loading and in play.

Both sizes are timed in turn, in CPU seconds, so the ratios hold on a busy computer.
"""

import re
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.content.loader import Content, load_content
from game.content.mods import open_all
from game.content.tables import forget_sheets
from game.rules.events import TurnBegan
from game.session.session import Place, Session

TIMES = 10
LOADS = 3
GAMES, ROUNDS = 24, 25
SEATS = [Place(name, "normal") for name in "ABCD"]

_HEADING = re.compile(r"^(?=\[)", re.MULTILINE)
_SOLD = re.compile(r"^sold_by\b.*", re.MULTILINE)
_CARD = re.compile(r"\[+card\.\w+")


def write_clones(folder: Path, *, unsold: bool) -> None:
    """A mod that writes out every shipped card again, under new ids."""
    (folder / "cards").mkdir()
    (folder / "mod.toml").write_text('name = "Clones"')
    defined: set[str] = set()
    for mod in open_all(None, []):
        for file in mod.files():
            tables = _HEADING.split(file.read_text(encoding="utf-8"))
            cards = [(_id(t), t) for t in tables if _CARD.match(t) and _id(t) not in defined]
            defined.update(name for name, _ in cards)
            text = "\n".join(table for _, table in cards)
            text = _SOLD.sub("", text) if unsold else text
            for number in range(1, TIMES) if cards else ():
                clone = folder / "cards" / f"{mod.id}-{file.stem}-{number}.toml"
                clone.write_text(_CARD.sub(rf"\g<0>_clone_{number}", text), encoding="utf-8")


def _id(table: str) -> str:
    return re.split(r"[.\]]", table)[1]


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def load_afresh(mods: list[Path]) -> Content:
    forget_sheets()
    return load_content(None, mods)


class Play(NamedTuple):
    turns: int
    whole: float
    rules: float

    def plus(self, other: "Play") -> "Play":
        return Play(self.turns + other.turns, self.whole + other.whole, self.rules + other.rules)


def play(content: Content, seed: int) -> Play:
    """A game's first rounds once it is set up: as played, then replayed from their answers."""
    session, replay = (Session.start(content, SEATS, seed) for _ in range(2))

    def rounds(last: int) -> None:
        session.advance(last)
        while session.decision and session.round <= last:
            session.answer(session.computer_choice(session.decision).key)
            session.advance(last)

    def catch_up() -> None:
        for key in session.answers[len(replay.answers) :]:
            replay.advance()
            replay.answer(key)

    rounds(0)
    catch_up()
    whole, rules = seconds(partial(rounds, ROUNDS)), seconds(catch_up)
    return Play(sum(isinstance(event, TurnBegan) for event in session.journal), whole, rules)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--unsold", action="store_true", help="put no new card on sale in a shop")
    unsold = parser.parse_args().unsold
    with TemporaryDirectory() as folder:
        write_clones(Path(folder), unsold=unsold)
        sizes = [[], [Path(folder)]]
        loads = [[seconds(partial(load_afresh, mods)) for mods in sizes] for _ in range(LOADS)]
        contents = [load_content(None, mods) for mods in sizes]
        reloads = [seconds(partial(load_content, None, mods)) for mods in sizes]
    games = [[play(content, seed) for content in contents] for seed in range(GAMES + 1)]
    # In its first game a computer player studies the cards, once for all games.
    plays = [reduce(Play.plus, size) for size in zip(*games[1:], strict=True)]
    rows: dict[str, list[float]] = {
        "cards": [len(content.catalogue.copies) for content in contents],
        "load, ms": [1000 * min(load[size] for load in loads) for size in (0, 1)],
        "reload, ms": [1000 * reload for reload in reloads],
        "turn, ms": [1000 * total.whole / total.turns for total in plays],
        "its rules": [1000 * total.rules / total.turns for total in plays],
    }
    print(f"{'':12}{'shipped':>10}{f'x{TIMES}':>10}{'ratio':>8}")
    for name, (shipped, many) in rows.items():
        print(f"{name:12}{shipped:10.2f}{many:10.2f}{many / shipped:8.2f}")


if __name__ == "__main__":
    main()
