"""One game of a simulation: played by computer players, then counted."""

import time
from enum import StrEnum, auto
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct, field, msgpack

from game.cli.counts import Counts
from game.cli.failures import cause
from game.content.loader import Content
from game.content.win_rates import MORTAL
from game.rules.flow import Verb
from game.rules.invariants import Broken, verify
from game.session import saves
from game.session.reports import write_report
from game.session.session import Place, Session

_MAX_ANSWERS_IN_A_ROUND = 10_000


class Locked(Broken):
    """A round does not end."""


class Plan(Struct, frozen=True):
    """What all the games of a simulation share."""

    seats: tuple[str, ...]
    sets: tuple[str, ...] | None = None
    mods: tuple[Path, ...] = ()
    options: tuple[str, ...] = ()
    max_rounds: int = 1000
    verify: bool = False

    @property
    def places(self) -> list[Place]:
        """A seat is a level, after a role and a colon if it is a Divinity's."""
        parts = [[word.strip() for word in seat.rpartition(":")] for seat in self.seats]
        return [
            Place(f"Player {number}", level, role="" if role == MORTAL else role)
            for number, (role, _, level) in enumerate(parts, 1)
        ]


class Ending(StrEnum):
    FINISHED = auto()
    CAPPED = auto()
    ERROR = auto()


class Trial(Struct):
    """What came of one game."""

    seed: int
    ending: Ending = Ending.ERROR
    error: str = ""
    locked: bool = False
    report: Path | None = None
    winners: list[int] = []
    roles: list[str] = []
    """Each seat's, as it was declared."""
    rounds: int = 0
    decisions: int = 0
    cpu_seconds: float = 0
    digest: bytes = b""
    counts: Counts = field(default_factory=Counts)
    halted: list[str] = []
    """What had to be stopped, by name and id."""


def play_trial(content: Content, plan: Plan, seed: int, *, report: bool = False) -> Trial:
    """An error ends only this game. With `report`, it is written up too."""
    began = time.process_time()
    trial = Trial(seed)
    session = Session.start(content, plan.places, seed)
    try:
        _play(session, plan, trial)
        if plan.verify:
            _verify_save(session)
    except Exception as error:
        trial.error, trial.locked = cause(error), isinstance(error, Locked)
        trial.report = write_report(error, session) if report else None
    else:
        trial.ending = Ending.FINISHED if session.over else Ending.CAPPED
        trial.winners = session.engine.game.state.winners or []
    seats = session.engine.game.state.seats
    trial.roles = [seat.divinity.role if seat.divinity else MORTAL for seat in seats]
    trial.rounds = min(session.round, plan.max_rounds)
    trial.digest = sha256(msgpack.encode(session.journal)).digest()
    trial.counts = Counts.of(content.catalogue, session.journal, trial.winners)
    stopped = (content.catalogue.things[source] for source in trial.counts.halted)
    trial.halted = list(dict.fromkeys(f'"{thing.name}" ({thing.id})' for thing in stopped))
    trial.cpu_seconds = time.process_time() - began
    return trial


def _play(session: Session, plan: Plan, trial: Trial) -> None:
    state, last_round, in_round = session.engine.game.state, 0, 0
    for decision, option in session.play_out(plan.max_rounds):
        if plan.verify:
            verify(session.engine)
        if state.round != last_round:
            last_round, in_round = state.round, 0
        in_round += 1
        if in_round > _MAX_ANSWERS_IN_A_ROUND:
            raise Locked(f"round {last_round} is not over after {_MAX_ANSWERS_IN_A_ROUND} answers")
        if not (decision.quiet and option.verb is Verb.PASS):
            trial.decisions += 1
    if plan.verify and session.over:
        verify(session.engine)


def _verify_save(session: Session) -> None:
    with TemporaryDirectory(prefix="talisman-") as folder:
        save = saves.Autosave(Path(folder) / "verify.talisman")
        save.write(session)
        if save.failure:
            raise Broken(save.failure)
        loaded = saves.load(save.path)
    # A capped game stands between Decisions, and a loaded one has gone on to the next.
    journal = loaded.session.journal
    same = (journal if session.over else journal[: len(session.journal)]) == session.journal
    if loaded.notice or not same or loaded.session.answers != session.answers:
        raise Broken("the save loads as another game")
