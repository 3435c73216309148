"""The tables of every mod, merged by id, remembering the file that gave each field."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from game.content.decoding import keyword
from game.content.mods import Mod
from game.content.problems import BadFile, Problem, did_you_mean
from game.content.tomlfile import read_toml

KINDS = ("card", "printed", "character", "status", "routine", "deck", "region", "space", "board")


class Draft(Struct):
    """One definition, as yet unchecked."""

    file: Path
    mod: Mod
    fields: dict[str, Any] = {}
    origins: dict[str, tuple[Path, Mod]] = {}

    def origin(self, field: str) -> tuple[Path, Mod]:
        return self.origins.get(field, (self.file, self.mod))


Drafts = dict[str, dict[str, Draft]]


def merge(mods: list[Mod], problems: list[Problem]) -> Drafts:
    """A later mod changes only the fields that it gives. Raises if a file cannot be read at all."""
    drafts: Drafts = {kind: {} for kind in KINDS}
    unreadable: list[Problem] = []
    for mod in mods:
        seen: dict[tuple[str, str], Path] = {}
        for file in mod.files():
            try:
                if not mod.holds(file):
                    raise BadFile.at(file, "", "it is a link to a file outside the mod")
                tables = _tables(file, problems)
            except BadFile as error:
                unreadable += error.problems
                continue
            for kind, name, fields in tables:
                if (first := seen.setdefault((kind, name), file)) != file:
                    problems.append(
                        Problem(str(file), f"{kind}.{name}", f"{first.name} defines it too")
                    )
                _apply(drafts[kind], name, fields, file, mod)
    if unreadable:
        # What the file defined is missing, so every mention of it would be a further, false fault.
        raise BadFile(unreadable)
    for kind, table in drafts.items():
        for name in table:
            _inherit(table, kind, name, problems, ())
    return drafts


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
    table: dict[str, Draft], name: str, fields: dict[str, Any], file: Path, mod: Mod
) -> None:
    if keyword(str(fields.pop("remove", ""))) == "true":
        table.pop(name, None)
        return
    draft = table.setdefault(name, Draft(file, mod))
    draft.fields.update(fields)
    draft.origins.update(dict.fromkeys(fields, (file, mod)))


def _inherit(
    table: dict[str, Draft], kind: str, name: str, problems: list[Problem], chain: tuple[str, ...]
) -> None:
    """`like = "other"` fills in the fields that a definition leaves out, but for its `copies`."""
    draft = table[name]
    if "like" not in draft.fields:
        return
    model = keyword(str(draft.fields.pop("like")))
    if model not in table or model in (*chain, name) or len(chain) > 20:
        why = "it is like itself" if model in table else f'there is no {kind} "{model}"'
        hint = "" if model in table else did_you_mean(model, table)
        problems.append(Problem(str(draft.origin("like")[0]), f"{kind}.{name}.like", why + hint))
        return
    _inherit(table, kind, model, problems, (*chain, name))
    for field, value in table[model].fields.items():
        if field not in draft.fields and field != "copies":
            draft.fields[field] = value
            draft.origins[field] = table[model].origin(field)
