"""Reading a scenario, and laying it out on the content that it names."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.decoding import Decoder, Where, dotted
from game.content.loader import Content, load_content
from game.content.options import options_fault
from game.content.problems import BadFile, Problem
from game.content.tomlfile import read_toml
from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef
from game.rules.scenario import Scenario, ScenarioError, SeatPlan, lay_out
from game.rules.state import State
from game.rules.terms import CardType

_DIVINE_FIELDS = ("role", "power", "servant", "hand")


class LaidOut(Struct, frozen=True):
    scenario: Scenario
    content: Content
    state: State


def open_scenario(path: Path, mods: Sequence[Path] = ()) -> LaidOut:
    raw = read_toml(path)
    sets, options = (_names(raw.get(key, [])) for key in ("sets", "options"))
    try:
        content = load_content(sets, mods, options)
    except BadFile as error:
        raise BadFile(
            p if p.file else Problem(str(path), "sets", p.message) for p in error.problems
        ) from None
    return read_scenario(raw, content, str(path))


def _names(raw: object) -> list[str]:
    return [str(name) for name in (raw if isinstance(raw, list) else [raw])]


def read_scenario(raw: dict[str, Any], content: Content, file: str) -> LaidOut:
    catalogue = content.catalogue
    problems: list[Problem] = []

    def report(where: Where, message: str) -> None:
        problems.append(Problem(file, dotted(where), message))

    known: dict[str, Collection[str]] = {
        "card": catalogue.cards,
        "character": catalogue.characters,
        "divinity": catalogue.divinities,
        "deck": catalogue.decks,
        "space": catalogue.spaces,
        "status": catalogue.statuses,
    }
    scenario = Decoder(known, report).read(Scenario, raw)
    if scenario is not None:
        if fault := options_fault(content, scenario.options):
            report(("options",), fault)
        for where, message in _misplaced(catalogue, scenario):
            report(where, message)
    if scenario is None or problems:
        raise BadFile(problems)
    try:
        return LaidOut(scenario, content, lay_out(catalogue, scenario))
    except ScenarioError as error:
        raise BadFile.at(file, "", str(error)) from None


def _misplaced(catalogue: Catalogue, scenario: Scenario) -> Iterator[tuple[Where, str]]:
    """Cards that lie where play could never have put them."""
    for space, cards in scenario.board.items():
        for card in cards:
            if catalogue.cards[card].type is CardType.SPELL:
                yield ("board", space), f'"{card}" is a Spell, which cannot lie on a space'
    for number, plan in enumerate(scenario.seats, 1):
        seat = ("seats", f"[{number}]")
        for field in _foreign_fields(plan):
            yield (*seat, field), f"it is not for a {'Divinity' if plan.role else 'Mortal'}"
        if plan.role or not plan.character:
            continue
        alignment = plan.alignment or catalogue.characters[plan.character].alignment
        for status in plan.statuses:
            alignment = catalogue.statuses[status].alignment or alignment
        if plan.toad_turns and plan.gold:
            yield (*seat, "gold"), "a Toad holds no Gold"
        for field in ("objects", "followers", "spells", "trophies"):
            for face in (catalogue.cards[card] for card in getattr(plan, field)):
                if field not in _lists_for(face):
                    yield (*seat, field), f'"{face.id}" does not belong among {field}'
                elif alignment in face.barred_to:
                    yield (*seat, field), f'"{face.id}" is barred to the {alignment.title()}'
                elif plan.toad_turns and field in ("objects", "followers") and not face.bound:
                    yield (*seat, field), f'a Toad cannot hold "{face.id}"'


def _foreign_fields(plan: SeatPlan) -> list[str]:
    """Those that it gives of the other kind of seat."""
    blank, shared = SeatPlan(), ("name", "player")
    given = [f for f in plan.__struct_fields__ if getattr(plan, f) != getattr(blank, f)]
    return [f for f in given if f not in shared and (f in _DIVINE_FIELDS) != bool(plan.role)]


def _lists_for(card: CardDef) -> tuple[str, ...]:
    if card.is_object:
        return ("objects",)
    if card.type is CardType.SPELL:
        return ("spells",)
    if card.is_enemy and card.traits:
        return ("followers", "trophies", "objects")
    return ("followers", "trophies") if card.is_enemy else ("followers",)
