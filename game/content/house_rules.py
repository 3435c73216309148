"""How a house rule is written in saves, scenarios and commands: `name=value`, or `name` if on."""

from collections.abc import Sequence

from game.content.decoding import keyword


def parted(entry: str) -> tuple[str, str]:
    name, equals, value = entry.partition("=")
    return keyword(name), keyword(value) if equals else "on"


def written(name: str, value: str) -> str:
    return name if value == "on" else f"{name}={value}"


def value_of(name: str, values: Sequence[str], entries: Sequence[str]) -> str:
    """The last value that `entries` give an option, or else its first."""
    given = dict(map(parted, entries)).get(name)
    return given if given is not None and given in values else values[0]
