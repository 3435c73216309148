"""The tables of every mod, merged by id, remembering the file that gave each field."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.decoding import Removed, keyword
from game.content.house_rules import value_of
from game.content.mods import Mod
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tomlfile import read_toml
from game.rules.definitions import SWITCH

KINDS = (
    "card",
    "printed",
    "character",
    "divinity",
    "status",
    "routine",
    "rule",
    "option",
    "deck",
    "region",
    "space",
    "board",
)


class Draft(Struct):
    """One definition, as yet unchecked."""

    file: Path
    mod: Mod
    fields: dict[str, Any] = {}
    origins: dict[str, tuple[Path, Mod]] = {}
    changed_by: tuple[Path, Mod] | None = None
    model: str = ""  # what it is `like`

    def origin(self, field: str) -> tuple[Path, Mod]:
        """A fault in no one field is laid on whoever last changed the definition."""
        return self.origins.get(field) or self.changed_by or (self.file, self.mod)


Drafts = dict[str, dict[str, Draft]]


def merge(mods: list[Mod], removed: Removed, options: Sequence[str] = ()) -> Drafts:
    """A later mod changes only the fields that it gives. What mods remove goes in `removed`."""
    problems: list[Problem] = []
    drafts: Drafts = {kind: {} for kind in KINDS}
    for mod in mods:
        seen: dict[tuple[str, str], Path] = {}
        for file in mod.files():
            try:
                if not mod.holds(file):
                    raise BadFile.at(file, "", "it is a link to a file outside the mod")
                tables = _tables(file, problems)
            except BadFile as error:
                problems += error.problems
                continue
            for kind, name, fields in tables:
                if (first := seen.setdefault((kind, name), file)) != file:
                    problems.append(
                        Problem(str(file), f"{kind}.{name}", f"{first.name} defines it too")
                    )
                if fault := _apply(drafts[kind], kind, name, fields, (file, mod), removed):
                    problems.append(Problem(str(file), f"{kind}.{name}", fault))
    _drop_dormant(drafts, options)
    if not problems:
        for kind, table in drafts.items():
            for name in sorted(table):
                _inherit(table, kind, name, problems, removed, ())
    if problems:
        # Some definition is missing, so every mention of it would be a further, false fault.
        raise BadFile(problems)
    return drafts


def _drop_dormant(drafts: Drafts, options: Sequence[str]) -> None:
    """`needs = ["board.dungeon"]` leaves a definition out until some mod supplies those others.

    An option counts as supplied while it is not at its default, and "option.name=value" while it
    has that value.
    """
    defined = {f"{kind}.{name}" for kind in drafts if kind != "option" for name in drafts[kind]}
    for name, draft in drafts["option"].items():
        given = draft.fields.get("values")
        values = [str(value) for value in given] if given and isinstance(given, list) else SWITCH
        value = value_of(name, values, options)
        defined |= {f"option.{name}={value}", *[f"option.{name}"] * (value != values[0])}
    for table in drafts.values():
        for name, draft in list(table.items()):
            needs = draft.fields.pop("needs", [])
            if any(
                keyword(str(need)) not in defined
                for need in (needs if isinstance(needs, list) else [needs])
            ):
                del table[name]


def _tables(file: Path, problems: list[Problem]) -> list[tuple[str, str, dict[str, Any]]]:
    found = []
    for heading, entries in read_toml(file).items():
        kind = keyword(heading)
        if kind not in KINDS or not isinstance(entries, dict):
            hint = (
                did_you_mean(kind, KINDS) or "; a definition starts with a line like [card.my_card]"
            )
            problems.append(Problem(str(file), heading, f"this is no kind of definition{hint}"))
            continue
        for name, fields in entries.items():
            if not isinstance(fields, dict):
                problems.append(
                    Problem(str(file), f"{kind}.{name}", f"it needs an id: [{kind}.my_id]")
                )
            elif not keyword(name).replace("_", "").replace("-", "").isalnum():
                problems.append(
                    Problem(str(file), f"{kind}.{name}", "an id has only letters, digits and _")
                )
            else:
                found.append((kind, keyword(name), {keyword(k): v for k, v in fields.items()}))
    return found


def _apply(
    table: dict[str, Draft],
    kind: str,
    name: str,
    fields: dict[str, Any],
    origin: tuple[Path, Mod],
    removed: Removed,
) -> str:
    """Gives what is wrong, if anything."""
    remove = keyword(str(fields.pop("remove", False)))
    if remove not in ("true", "false"):
        return '"remove" must be true or false'
    hint = "" if name in table or {"name", "like"} & set(fields) else did_you_mean(name, table)
    if remove == "true":
        if name not in table and (kind, name) not in removed:
            return f'there is no {kind} "{name}" to remove{hint}'
        table.pop(name, None)
        removed[kind, name] = origin[0]
    elif hint:
        return f'there is no {kind} "{name}" to change{hint}'
    else:
        removed.pop((kind, name), None)
        draft = table.setdefault(name, Draft(*origin))
        draft.changed_by = origin
        draft.fields.update(fields)
        draft.origins.update(dict.fromkeys(fields, origin))
    return ""


def _inherit(
    table: dict[str, Draft],
    kind: str,
    name: str,
    problems: list[Problem],
    removed: Removed,
    chain: tuple[str, ...],
) -> None:
    """`like = "other"` fills in the fields that a definition leaves out, but for its `copies`."""
    draft = table[name]
    if "like" not in draft.fields:
        return
    model = keyword(str(draft.fields.pop("like")))
    if model not in table or model in (*chain, name) or len(chain) > 20:
        why = "it is like itself" if model in table else f'there is no {kind} "{model}"'
        hint = "" if model in table else did_you_mean(model, table)
        if file := removed.get((kind, model)):
            why, hint = f'it needs the {kind} "{model}", which {file} removes', ""
        problems.append(Problem(str(draft.origin("like")[0]), f"{kind}.{name}.like", why + hint))
        return
    _inherit(table, kind, model, problems, removed, (*chain, name))
    draft.model = model
    for field, value in table[model].fields.items():
        if field not in draft.fields and field != "copies":
            draft.fields[field] = value
            draft.origins[field] = table[model].origin(field)
