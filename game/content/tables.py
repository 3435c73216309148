"""The definitions that one of a mod's files holds, as yet unchecked."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.mods import Mod, require_inside
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.spelling import keyword
from game.content.tomlfile import parse_toml, read_text

KINDS = (
    "card",
    "printed",
    "character",
    "divinity",
    "ending",
    "status",
    "routine",
    "rule",
    "option",
    "deck",
    "region",
    "space",
    "board",
)

_HEADING = re.compile(r"^[ \t\[]*\[[ \t]*(\w+)[ \t]*\.[ \t\"']*([\w -]+)", re.MULTILINE)


class Sheet(Struct, frozen=True):
    """It is shared between loads, so nothing in it may be changed."""

    tables: list[tuple[str, str, dict[str, Any]]] = []
    """Each is a kind, an id and the fields."""
    problems: list[Problem] = []
    lost: list[tuple[str, str]] = []
    """The kinds and ids that it seems to define, in parts that cannot be read."""
    blank: bool = False


def read_sheet(mod: Mod, file: Path) -> Sheet:
    try:
        require_inside(mod.folder, file)
        return _sheet(file, read_text(file))
    except BadFile as error:
        return Sheet(problems=list(error.problems))


def forget_sheets() -> None:
    _sheet.cache_clear()


@lru_cache(maxsize=1024)
def _sheet(file: Path, text: str) -> Sheet:
    """Remembered by its text, as two saves in one second can have the same time and size."""
    try:
        document = parse_toml(file, text)
    except BadFile as error:
        lost = [(keyword(kind), keyword(name)) for kind, name in _HEADING.findall(text)]
        return Sheet([], list(error.problems), lost)
    sheet = Sheet(blank=not text.strip())

    def report(where: str, message: str) -> None:
        sheet.problems.append(Problem(str(file), where, message))

    for heading, entries in document.items():
        kind = keyword(heading)
        if kind not in KINDS or not isinstance(entries, dict):
            hint = "" if kind in KINDS else did_you_mean(kind, KINDS)
            usual = "; a definition starts with a line like [card.my_card]"
            report(heading, f"this is no kind of definition{hint or usual}")
            names = entries if isinstance(entries, dict) else ()
            sheet.lost.extend((any_kind, keyword(name)) for any_kind in KINDS for name in names)
            continue
        for name, fields in entries.items():
            if fault := _fault(kind, name, fields):
                report(f"{kind}.{name}", fault)
                sheet.lost.append((kind, keyword(name)))
            else:
                sheet.tables.append((kind, keyword(name), _keyed(fields)))
    return sheet


def _keyed(fields: dict[str, Any]) -> dict[str, Any]:
    return {keyword(key): value for key, value in fields.items()}


def _fault(kind: str, name: str, fields: object) -> str:
    if not isinstance(fields, dict):
        return f"it needs an id: [{kind}.my_id]"
    if not keyword(name).replace("_", "").replace("-", "").isalnum():
        return "an id has only letters, digits and _"
    if len(_keyed(fields)) < len(fields):
        return "it has one field twice, in different letter case; keep one"
    return ""
