"""How a house rule is written in saves, scenarios and commands: `name=value`, or `name` if on."""

from collections.abc import Mapping, Sequence

from game.content.decoding import keyword
from game.rules.definitions import OptionDef


def parted(entry: str) -> tuple[str, str]:
    name, equals, value = entry.partition("=")
    return keyword(name), keyword(value) if equals else "on"


def written(name: str, value: str) -> str:
    return name if value == "on" else f"{name}={value}"


def value_of(name: str, values: Sequence[str], entries: Sequence[str]) -> str:
    """The last value that `entries` give an option, or else its first."""
    given = dict(map(parted, entries)).get(name)
    return given if given is not None and given in values else values[0]


def settled(offered: Mapping[str, OptionDef], entries: Sequence[str]) -> dict[str, str]:
    """The value of every option. What is named outranks what a preset implies (H-11, H-16)."""
    named = {name for name, _ in map(parted, entries)}
    implied = [
        entry
        for name, option in offered.items()
        for entry in option.implies.get(value_of(name, option.values, entries), ())
        if (rule := offered.get(parted(entry)[0])) and named.isdisjoint(rule.excludes)
    ]
    return {
        name: value_of(name, option.values, [*implied, *entries])
        for name, option in offered.items()
    }


def recorded(offered: Mapping[str, OptionDef], chosen: Mapping[str, str]) -> tuple[str, ...]:
    """Entries that give these values again, even once a later release has retuned a preset."""
    changed = [name for name in chosen if chosen[name] != offered[name].values[0]]
    names = chosen if any(offered[name].implies for name in changed) else changed
    unused = [other for name in changed for other in offered[name].excludes if other not in changed]
    return tuple(written(name, chosen[name]) for name in sorted(names) if name not in unused)


def clash(offered: Mapping[str, OptionDef], entries: Sequence[str]) -> str:
    """Why two of the options named cannot both be."""
    given = dict(map(parted, entries))
    for name, option in offered.items():
        if given.get(name, option.values[0]) != option.values[0]:
            for other in filter(given.__contains__, option.excludes):
                return f"{name} and {other} cannot both be named"
    return ""
