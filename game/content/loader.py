"""The one way in for content: sets and mods become a Catalogue and its boards."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.boards import Board
from game.content.house_rules import recorded
from game.content.mods import Mod
from game.content.problems import BadFile
from game.content.reading import Reading
from game.rules.catalogue import Catalogue
from game.rules.definitions import SWITCH, OptionDef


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
    reading = Reading(sets, mods, options)
    if reading.problems:
        raise BadFile(reading.problems)
    tables = reading.tables
    offered: dict[str, OptionDef] = tables["option"]
    catalogue = Catalogue(
        cards=tables["card"],
        printed=tables["printed"],
        characters=tables["character"],
        statuses=tables["status"],
        regions=tables["region"],
        decks=tables["deck"],
        routines=tables["routine"],
        rules=tables["rule"],
        spaces=reading.spaces,
        divinities=tables["divinity"],
        options=reading.chosen,
        endings=tables["ending"],
    )
    options = recorded(offered, reading.chosen)
    switches = {name: rule for name, rule in offered.items() if rule.values == SWITCH}
    return Content(catalogue, reading.boards, tuple(reading.mods), switches, options, offered)
