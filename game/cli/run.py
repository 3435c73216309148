"""`talisman run`: plays a scenario's answers, and prints where they lead."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, structs

from game.cli.output import say_json
from game.content.problems import BadFile, Problem
from game.content.scenarios import LaidOut, open_scenario
from game.rules.events import Event
from game.rules.flow import Option
from game.rules.game import Occasion
from game.rules.scenario import lay_out
from game.session.session import Session


def run(scenario: Path, mods: Sequence[Path]) -> int:
    session = open_session(scenario, mods)
    session.advance()
    report = {
        "events": session.journal,
        "state": session.engine.game.state,
        "decision": session.decision,
    }
    say_json(_plain(report))
    return 0


def open_session(path: Path, mods: Sequence[Path], seed: int | None = None) -> Session:
    """The scenario's game just after its answers. `seed` replaces its own."""
    laid = open_scenario(path, mods)
    if seed is not None:
        scenario = structs.replace(laid.scenario, seed=seed)
        laid = LaidOut(scenario, laid.content, lay_out(laid.content.catalogue, scenario))
    try:
        return Session.from_scenario(laid)
    except BadFile as error:
        raise BadFile(Problem(str(path), p.where, p.message) for p in error.problems) from None


def _plain(value: object) -> object:
    """As JSON with every field, so that a script need not know which defaults a save leaves out."""
    if isinstance(value, Struct):
        fields = structs.asdict(value)
        if isinstance(value, Event):
            fields = {"event": value.__struct_config__.tag, **fields}
        elif isinstance(value, Option):
            del fields["action"], fields["effects"], fields["roll"]  # these are content, not play
        elif isinstance(value, Occasion):
            del fields["pending"]
        return _plain(fields)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
