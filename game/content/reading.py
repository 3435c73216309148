"""Reads sets and mods as far as they can be read, so that no fault hides another."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.content.artwork import Artwork
from game.content.boards import Board, BoardDef, open_board
from game.content.checks import faults, missing_roles
from game.content.decoding import Decoder, Where, dotted
from game.content.drafts import Merger
from game.content.limits import MAX_COPIES
from game.content.loops import Loops
from game.content.mods import Mod, gather
from game.content.problems import BadFile, Problem
from game.content.spaces import Survey
from game.rules.definitions import (
    CardDef,
    CharacterDef,
    DeckDef,
    DivinityDef,
    EndingDef,
    OptionDef,
    RegionDef,
    Routine,
    Rule,
    SpaceKind,
    StatusDef,
)

S = TypeVar("S", bound=Struct)

DEFINITIONS: dict[str, type[Struct]] = {
    "card": CardDef,
    "printed": CardDef,
    "character": CharacterDef,
    "divinity": DivinityDef,
    "ending": EndingDef,
    "status": StatusDef,
    "routine": Routine,
    "rule": Rule,
    "option": OptionDef,
    "deck": DeckDef,
    "region": RegionDef,
    "space": SpaceKind,
}


class _SpaceIds(set[str]):
    """Any space may be on a board whose map cannot be read."""

    def __init__(self, spaces: Iterable[str], unread: Collection[str]) -> None:
        super().__init__(spaces)
        self._unread = unread

    def __contains__(self, space: object) -> bool:
        return super().__contains__(space) or str(space).partition("/")[0] in self._unread


class Reading:
    """While there are `problems`, its tables, boards and spaces hold only what is sound."""

    def __init__(
        self, sets: Sequence[str] | None, mods: Sequence[Path], options: Sequence[str] = ()
    ) -> None:
        self.mods, problems = gather(sets, mods)
        self.artwork = Artwork(self.mods)
        merger = Merger(self.mods, options)
        self.drafts, self._removed = merger.drafts, merger.removed
        self.options_needed = merger.options_needed
        self.misspelt_needs = merger.misspelt_needs
        self.chosen = merger.chosen
        self._faults: dict[tuple[Where, str], Path] = {}
        ids = {kind: dict.fromkeys(table) for kind, table in self.drafts.items()}
        for kind, name in sorted(merger.lost):
            ids.get(kind, {})[name] = None

        self.boards: dict[str, Board] = {}
        of_maps = self._open_boards()
        spaces = [space for board in self.boards.values() for space in board.objects()]
        unread = ids["board"].keys() - self.boards.keys()
        known: dict[str, Collection[str]] = {**ids, "kind": ids["space"]}
        known["space"] = _SpaceIds(spaces, unread)
        known["place"] = _SpaceIds([*spaces, *ids["space"]], unread)
        self.tables: dict[str, dict[str, Any]] = {
            kind: self._read(kind, struct, known) for kind, struct in DEFINITIONS.items()
        }
        self._check()
        survey = Survey(self.boards.values(), known)
        self.spaces = survey.spaces(self.tables["space"], self.tables["region"])
        self.whole = not unread and len(self.spaces) == len(spaces)
        """Whether every space has been read."""
        problems += merger.problems + self._own_faults()
        if not problems:
            problems += [Problem(str(self.mods[-1].folder), "", m) for m in self._shortfalls()]
        self.problems = list(dict.fromkeys(problems + of_maps + survey.problems))

    def origin(self, where: Where) -> tuple[Path, Mod]:
        """The file and mod that gave a definition, or one of its fields."""
        return self.drafts[where[0]][where[1]].origin(where[2] if len(where) > 2 else "")

    def _open_boards(self) -> list[Problem]:
        problems: list[Problem] = []
        for name, board in self._read("board", BoardDef, {}).items():
            try:
                file = self.origin(("board", name, "map"))[0]
                self.boards[name] = open_board(board, self.mods, str(file))
            except BadFile as error:
                problems += error.problems
        return problems

    def _read(
        self, kind: str, struct: type[S], known: Mapping[str, Collection[str]]
    ) -> dict[str, S]:
        decoder = Decoder(known, self._report, self._picture, self._removed)
        found = {}
        for name, draft in self.drafts[kind].items():
            if read := decoder.read(struct, {**draft.fields, "id": name}, (kind, name)):
                found[name] = read
        return found

    def _check(self) -> None:
        loops, tables = Loops(), self.tables
        order = {mod.folder: number for number, mod in enumerate(self.mods)}
        ids = [(kind, name) for kind, table in tables.items() for name in table]
        for kind, name in sorted(ids, key=lambda where: order[self.origin(where)[1].folder]):
            thing = tables[kind][name]
            for field, message in (*faults(tables, kind, thing), *loops.add(kind, thing)):
                # It shows only beside other fields, so whoever last changed any of them is named.
                where = (kind, name, field) if field else (kind, name)
                self._faults.setdefault((where, message), self.origin((kind, name))[0])
        for kind, name, message in loops.too_involved():
            self._report((kind, name), message)

    def _shortfalls(self) -> Iterable[str]:
        yield from missing_roles(self.tables)
        if (copies := sum(card.copies for card in self.tables["card"].values())) > MAX_COPIES:
            yield f"the decks would hold {copies} cards, and the limit is {MAX_COPIES}"

    def _report(self, where: Where, message: str) -> None:
        self._faults.setdefault((where, message), self.origin(where)[0])

    def _own_faults(self) -> list[Problem]:
        """A fault that a definition has from its model is said once, of the model."""
        return [
            Problem(str(file), dotted((kind, name, *rest)), message)
            for ((kind, name, *rest), message), file in self._faults.items()
            if ((kind, self.drafts[kind][name].model, *rest), message) not in self._faults
        ]

    def _picture(self, where: Where, name: str) -> str:
        path, fault = self.artwork.path(self.origin(where)[1], name)
        if fault:
            self._report(where, fault)
        return path
