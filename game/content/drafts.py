"""The tables of every mod, merged by id, remembering the file that gave each field."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.content.decoding import Decoder, Removed
from game.content.house_rules import settled
from game.content.mods import Mod
from game.content.needs import misspelt_needs
from game.content.problems import Problem, did_you_mean
from game.content.spelling import keyword
from game.content.tables import KINDS, read_sheet
from game.rules.definitions import OptionDef

_LONGEST_LIKENESS = 20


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


class Merger:
    """A later mod changes only the fields that it gives."""

    def __init__(self, mods: Sequence[Mod], options: Sequence[str] = ()) -> None:
        self.drafts: Drafts = {kind: {} for kind in KINDS}
        self.removed: Removed = {}
        self.problems: list[Problem] = []
        self.lost: set[tuple[str, str]] = set()
        """Missing through a fault that is reported, so a mention of one is no further fault."""
        self.options_needed: dict[str, bool] = {}
        """Each "name" or "name=value" on which a definition depends, and whether a mod's does."""
        self.misspelt_needs: list[Problem] = []
        self.chosen: dict[str, str] = {}
        """The value of each option."""
        for mod in mods:
            self._add(mod)
        self._drop_dormant(options)
        for kind, table in self.drafts.items():
            for name in sorted(table):
                self._inherit(kind, name, ())

    def _add(self, mod: Mod) -> None:
        seen: dict[tuple[str, str], Path] = {}
        for file in mod.files():
            sheet = read_sheet(mod, file)
            self.problems += sheet.problems
            self.lost.update(sheet.lost)
            for kind, name, fields in sheet.tables:
                if first := seen.get((kind, name)):
                    fault = f"{first.name} defines it too; keep one, or give this another id"
                else:
                    seen[kind, name] = file
                    fault = self._apply(kind, name, dict(fields), (file, mod))
                if fault:
                    self.problems.append(Problem(str(file), f"{kind}.{name}", fault))

    def _apply(self, kind: str, name: str, fields: dict[str, Any], origin: tuple[Path, Mod]) -> str:
        """Gives what is wrong, if anything."""
        table = self.drafts[kind]
        remove = keyword(str(fields.pop("remove", False)))
        if remove not in ("true", "false"):
            return '"remove" must be true or false'
        absent = name not in table and not {"name", "like"} & set(fields)
        if absent and (kind, name) in self.lost:
            return ""
        hint = did_you_mean(name, table) if absent else ""
        remover = self.removed.get((kind, name))
        if remove == "true":
            if name not in table and not remover:
                return f'there is no {kind} "{name}" to remove{hint}'
            table.pop(name, None)
            self.removed[kind, name] = origin[0]
        elif absent and remover:
            return f"it cannot be changed, as {remover} removes it; load that mod later, or not"
        elif hint:
            return f'there is no {kind} "{name}" to change{hint}'
        else:
            self.removed.pop((kind, name), None)
            draft = table.setdefault(name, Draft(*origin))
            draft.changed_by = origin
            draft.fields.update(fields)
            draft.origins.update(dict.fromkeys(fields, origin))
        return ""

    def _drop_dormant(self, options: Sequence[str]) -> None:
        """`needs = ["board.dungeon"]` leaves a definition out until some mod supplies those others.

        An option counts as supplied while it is not at its default, and "option.name=value" while
        it has that value.
        """
        drafts = self.drafts
        defined = {f"{kind}.{name}" for kind in drafts if kind != "option" for name in drafts[kind]}
        offered = {name: _option(name, draft) for name, draft in drafts["option"].items()}
        self.chosen = settled(offered, options)
        for name, value in self.chosen.items():
            changed = value != offered[name].values[0]
            defined |= {f"option.{name}={value}", *[f"option.{name}"] * changed}
        doubtful = {f"{kind}.{name}" for kind, name in self.lost}
        possible = defined | doubtful | {f"{kind}.{name}" for kind, name in self.removed}
        for name, option in offered.items():
            possible |= {f"option.{name}", *(f"option.{name}={value}" for value in option.values)}
        for kind, table in drafts.items():
            for name, draft in list(table.items()):
                given = draft.fields.pop("needs", [])
                needs = {keyword(str(n)) for n in (given if isinstance(given, list) else [given])}
                variants = self._variants(kind, name, draft)
                modded = not draft.origin("")[1].shipped
                for of, _, entry in (need.partition(".") for need in (*needs, *variants)):
                    if of == "option":
                        self.options_needed[entry] = self.options_needed.get(entry, False) or modded
                for field, wanted in ("needs", needs), ("with", set(variants)):
                    file, mod = draft.origin(field)
                    for fault in () if mod.shipped else misspelt_needs(wanted, possible):
                        self.misspelt_needs.append(
                            Problem(str(file), f"{kind}.{name}.{field}", fault)
                        )
                for need in filter(defined.__contains__, variants):
                    draft.fields.update(variants[need])
                    draft.origins.update(dict.fromkeys(variants[need], draft.origin("with")))
                if needs - defined:
                    del table[name]
                    self.lost.update([(kind, name)] * bool(needs & doubtful))

    def _variants(self, kind: str, name: str, draft: Draft) -> dict[str, dict[str, Any]]:
        """`with."option.x" = { ... }` gives fields that take over while that need is supplied."""
        given = draft.fields.pop("with", {})
        if isinstance(given, dict) and all(isinstance(fields, dict) for fields in given.values()):
            return {
                keyword(need): {keyword(field): value for field, value in fields.items()}
                for need, fields in given.items()
            }
        fault = 'it must be tables of fields, as in with."option.name".text = "..."'
        self.problems.append(Problem(str(draft.origin("with")[0]), f"{kind}.{name}.with", fault))
        return {}

    def _inherit(self, kind: str, name: str, chain: tuple[str, ...]) -> None:
        """`like = "other"` fills in the fields that a definition leaves out, but for `copies`."""
        table = self.drafts[kind]
        draft = table.get(name)
        if draft is None or "like" not in draft.fields:
            return
        model = keyword(str(draft.fields.pop("like")))
        if fault := self._unlike(kind, model, (*chain, name)):
            self.problems.append(
                Problem(str(draft.origin("like")[0]), f"{kind}.{name}.like", fault)
            )
        else:
            self._inherit(kind, model, (*chain, name))
        if fault or model not in table:
            del table[name]
            self.lost.add((kind, name))
            return
        draft.model = model
        for field, value in table[model].fields.items():
            if field not in draft.fields and field != "copies":
                draft.fields[field] = value
                draft.origins[field] = table[model].origin(field)

    def _unlike(self, kind: str, model: str, chain: tuple[str, ...]) -> str:
        """Why `model` cannot be one, or nothing."""
        if model in chain:
            return "it is like itself"
        if len(chain) > _LONGEST_LIKENESS:
            return f"more than {_LONGEST_LIKENESS} definitions are each like the next"
        if model in self.drafts[kind] or (kind, model) in self.lost:
            return ""
        if file := self.removed.get((kind, model)):
            return f'it needs the {kind} "{model}", which {file} removes'
        return f'there is no {kind} "{model}"{did_you_mean(model, self.drafts[kind])}'


def _option(name: str, draft: Draft) -> OptionDef:
    """As much as decides what else is loaded. Its faults are reported with everything else's."""
    fields = {k: v for k, v in draft.fields.items() if k in ("values", "implies", "excludes")}
    given = {**fields, "id": name, "name": name}
    option = Decoder({}, lambda where, message: None).read(OptionDef, given)
    if option is None or not option.values:
        return OptionDef(id=name, name=name)
    return replace(option, values=tuple(map(keyword, option.values)))
