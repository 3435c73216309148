"""The house rules as the players are settling them. Content is loaded only once they have."""

import re
from collections.abc import Mapping

from game.content.house_rules import recorded, settled, written
from game.content.loader import Content
from game.rules.definitions import OptionDef
from game.rules.words import capital, spaced
from game.ui.endings.goal import ENDING

PRESET = "preset"


class Agreement:
    def __init__(self, content: Content) -> None:
        self.offered: Mapping[str, OptionDef] = content.house_rules
        self.values = settled(self.offered, content.options)

    @property
    def entries(self) -> tuple[str, ...]:
        return recorded(self.offered, self.values)

    def offer(self, content: Content) -> None:
        """Keep what has been settled, as far as other sets and mods still have it."""
        entries, self.offered = self.entries, content.house_rules
        self.values = settled(self.offered, entries)

    def clear(self) -> None:
        self.values = settled(self.offered, ())

    def set(self, name: str, value: str) -> None:
        """A preset resets every other rule, but for an ending that it has room for."""
        if self.offered[name].implies:
            ending, self.values = self.values.get(ENDING), self.of_preset(value, name)
            if ending and not any(map(self._in_force, self.rivals_of(ENDING))):
                self.values[ENDING] = ending
            return
        self.values[name] = value
        if name == ENDING or self._in_force(name):
            self.values |= {other: self.offered[other].values[0] for other in self.rivals_of(name)}

    def _in_force(self, name: str) -> bool:
        return self.values[name] != self.offered[name].values[0]

    def rivals_of(self, name: str) -> list[str]:
        """The rules that cannot be in force beside it."""
        own = self.offered[name].excludes
        return [key for key, rule in self.offered.items() if name in rule.excludes or key in own]

    def of_preset(self, preset: str, name: str = PRESET) -> dict[str, str]:
        return settled(self.offered, [written(name, preset)])

    @property
    def usual(self) -> dict[str, str]:
        """The values that the chosen preset would give."""
        return self.of_preset(self.values.get(PRESET, ""))

    def words(self, name: str, value: str) -> str:
        return self.offered[name].name + f": {spaced(value)}" * (value != "on")

    def explained(self, name: str) -> str:
        """Of a text that goes through the values in turn, only the chosen one's part is given."""
        rule, value = self.offered[name], self.values[name]
        labels = "|".join(re.escape(capital(spaced(other))) for other in rule.values)
        part = re.search(
            rf"{re.escape(capital(spaced(value)))}: (.*?)(?= (?:{labels}): |$)", rule.text
        )
        return f"{self.words(name, value)}. {capital(part[1]) if part else rule.text}".strip()

    @property
    def explanations(self) -> list[str]:
        """Of each rule in force."""
        names = (name for name in self.values if name not in (PRESET, ENDING))
        return [self.explained(name) for name in names if self._in_force(name)]

    def changes(self, values: Mapping[str, str], since: Mapping[str, str]) -> list[str]:
        """The preset and the ending are shown in their own right."""
        shown = PRESET, ENDING
        return [
            self.words(name, value)
            for name, value in values.items()
            if value != since[name] and name not in shown
        ]

    @property
    def departures(self) -> list[str]:
        return self.changes(self.values, self.usual)

    @property
    def in_force(self) -> list[str]:
        return self.changes(self.values, settled(self.offered, ()))
