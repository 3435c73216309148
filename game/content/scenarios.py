"""Reading a scenario, and laying it out on the content that it names."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.decoding import Decoder, Where, dotted
from game.content.loader import Content, load_content
from game.content.problems import BadFile, Problem
from game.content.tomlfile import read_toml
from game.rules.scenario import Scenario, ScenarioError, lay_out
from game.rules.state import State


class LaidOut(Struct, frozen=True):
    scenario: Scenario
    content: Content
    state: State


def open_scenario(path: Path, mods: Sequence[Path] = ()) -> LaidOut:
    raw = read_toml(path)
    sets = raw.get("sets", [])
    try:
        content = load_content([str(s) for s in (sets if isinstance(sets, list) else [sets])], mods)
    except BadFile as error:
        raise BadFile(
            p if p.file else Problem(str(path), "sets", p.message) for p in error.problems
        ) from None
    return read_scenario(raw, content, str(path))


def read_scenario(raw: dict[str, Any], content: Content, file: str) -> LaidOut:
    catalogue = content.catalogue
    problems: list[Problem] = []

    def report(where: Where, message: str) -> None:
        problems.append(Problem(file, dotted(where), message))

    known: dict[str, Collection[str]] = {
        "card": catalogue.cards,
        "character": catalogue.characters,
        "deck": catalogue.decks,
        "space": catalogue.spaces,
        "status": catalogue.statuses,
    }
    scenario = Decoder(known, report).read(Scenario, raw)
    if scenario is None:
        raise BadFile(problems)
    try:
        return LaidOut(scenario, content, lay_out(catalogue, scenario))
    except ScenarioError as error:
        raise BadFile.at(file, "", str(error)) from None
