"""The one way in for content: sets and mods become a Catalogue and its boards."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.content.boards import Board, BoardDef, open_board, read_spaces
from game.content.checks import Tables, faults, missing_roles
from game.content.decoding import Decoder, Fault, Removed, Where, dotted
from game.content.drafts import Draft, Drafts, merge
from game.content.house_rules import value_of, written
from game.content.loops import Loops
from game.content.mods import Mod, open_all
from game.content.problems import BadFile, Problem
from game.rules.catalogue import Catalogue
from game.rules.definitions import (
    SWITCH,
    CardDef,
    CharacterDef,
    DeckDef,
    DivinityDef,
    OptionDef,
    RegionDef,
    Routine,
    Rule,
    Space,
    SpaceKind,
    StatusDef,
)

S = TypeVar("S", bound=Struct)

_PICTURE_TYPES = (".svg", ".png", ".jpg", ".jpeg")
_DEFINITIONS: dict[str, type[Struct]] = {
    "card": CardDef,
    "printed": CardDef,
    "character": CharacterDef,
    "divinity": DivinityDef,
    "status": StatusDef,
    "routine": Routine,
    "rule": Rule,
    "option": OptionDef,
    "deck": DeckDef,
    "region": RegionDef,
    "space": SpaceKind,
}


class Content(Struct, frozen=True):
    """Everything loaded. The rules need only its `catalogue`."""

    catalogue: Catalogue
    boards: dict[str, Board]
    mods: tuple[Mod, ...]
    switches: dict[str, OptionDef] = {}
    """The house rules that these sets and mods offer which are on or off."""
    options: tuple[str, ...] = ()
    """The house rules that are not at their defaults, as `house_rules` writes them."""
    house_rules: dict[str, OptionDef] = {}
    """All that they offer, whatever values they take."""

    @property
    def sets(self) -> list[str]:
        return [mod.id for mod in self.mods if mod.shipped]

    @property
    def mod_folders(self) -> list[Path]:
        """As they were given to `load_content`: a zipped mod's is its zip."""
        return [mod.source for mod in self.mods if not mod.shipped]


def load_content(
    sets: Sequence[str] | None = None, mods: Sequence[Path] = (), options: Sequence[str] = ()
) -> Content:
    """By default every shipped set. Raises BadFile with every problem found.

    `options` are house rules, as `house_rules` writes them. One that is not on offer does nothing.
    """
    return _Loader(open_all(sets, mods), options).load()


class _Loader:
    def __init__(self, mods: list[Mod], options: Sequence[str]) -> None:
        self.options = options
        self.mods = mods
        self.faults: dict[tuple[Where, str], Path] = {}
        self.removed: Removed = {}
        self.drafts: Drafts = merge(mods, self.removed, options)
        self.pictures: dict[tuple[str, str], str] = {}

    def load(self) -> Content:
        boards = {
            name: open_board(board, self.mods, str(self.drafts["board"][name].file))
            for name, board in self._read("board", BoardDef, {}).items()
        }
        known: dict[str, Collection[str]] = dict(self.drafts)
        known["space"] = {space for board in boards.values() for space in board.objects()}
        known["place"] = {*known["space"], *self.drafts["space"]}
        tables: dict[str, dict[str, Any]] = {
            kind: self._read(kind, struct, known) for kind, struct in _DEFINITIONS.items()
        }
        self._check(tables)
        problems = self._own_faults()
        spaces: dict[str, Space] = {}
        if not problems:
            last = str(self.mods[-1].folder)
            problems += [Problem(last, "", message) for message in missing_roles(tables)]
            spaces = read_spaces(boards.values(), tables["space"], tables["region"], problems)
        if problems:
            raise BadFile(dict.fromkeys(problems))
        offered: dict[str, OptionDef] = tables["option"]
        chosen = {name: value_of(name, offered[name].values, self.options) for name in offered}
        catalogue = Catalogue(
            cards=tables["card"],
            printed=tables["printed"],
            characters=tables["character"],
            statuses=tables["status"],
            regions=tables["region"],
            decks=tables["deck"],
            routines=tables["routine"],
            rules=tables["rule"],
            spaces=spaces,
            divinities=tables["divinity"],
            options=chosen,
        )
        changed = [name for name in sorted(chosen) if chosen[name] != offered[name].values[0]]
        options = tuple(written(name, chosen[name]) for name in changed)
        switches = {name: rule for name, rule in offered.items() if rule.values == SWITCH}
        return Content(catalogue, boards, tuple(self.mods), switches, options, offered)

    def _check(self, tables: Tables) -> None:
        loops = Loops()
        ids = [(kind, name) for kind, table in tables.items() for name in table]
        for kind, name in sorted(ids, key=self._last_changed):
            thing = tables[kind][name]
            for field, message in (*faults(tables, kind, thing), *loops.add(kind, thing)):
                # It shows only beside other fields, so whoever last changed any of them is named.
                where = (kind, name, field) if field else (kind, name)
                self.faults.setdefault((where, message), self._origin((kind, name))[0])

    def _last_changed(self, where: Where) -> int:
        return self.mods.index(self._origin(where)[1])

    def _read(
        self, kind: str, struct: type[S], known: Mapping[str, Collection[str]]
    ) -> dict[str, S]:
        decoder = Decoder(known, self._report, self._picture, self.removed)
        found = {}
        for name, draft in self.drafts[kind].items():
            if read := decoder.read(struct, {**draft.fields, "id": name}, (kind, name)):
                found[name] = read
        return found

    def _origin(self, where: Where) -> tuple[Path, Mod]:
        draft: Draft = self.drafts[where[0]][where[1]]
        return draft.origin(where[2] if len(where) > 2 else "")

    def _report(self, where: Where, message: str) -> None:
        self.faults.setdefault((where, message), self._origin(where)[0])

    def _own_faults(self) -> list[Problem]:
        """A fault that a definition has from its model is said once, of the model."""
        return [
            Problem(str(file), dotted((kind, name, *rest)), message)
            for ((kind, name, *rest), message), file in self.faults.items()
            if ((kind, self.drafts[kind][name].model, *rest), message) not in self.faults
        ]

    def _picture(self, where: Where, name: str) -> str:
        """A mod may use its own pictures and those of the shipped sets."""
        owner = self._origin(where)[1]
        if (owner.id, name) not in self.pictures:
            holders = [owner, *(mod for mod in self.mods if mod.shipped)]
            path = next(filter(None, (mod.find("art", name) for mod in holders)), None)
            if path is None:
                raise Fault(f'there is no picture "{name}" in the art folder')
            if path.suffix.lower() not in _PICTURE_TYPES:
                raise Fault(f'"{name}" must be an SVG, PNG or JPEG picture')
            self.pictures[owner.id, name] = str(path.absolute())
        return self.pictures[owner.id, name]
