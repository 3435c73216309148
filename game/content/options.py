"""Checking a house rule, as a command or a scenario gives it."""

from collections.abc import Sequence

from game.content.drafts import Merger
from game.content.house_rules import clash, parted
from game.content.loader import Content
from game.content.mods import open_all
from game.content.problems import did_you_mean
from game.rules.definitions import SWITCH
from game.rules.words import listed


def unknown_option(content: Content, entry: str) -> str:
    """Why `entry` is no house rule, or nothing. That of a set which is not in play is known."""
    name, value = parted(entry)
    known = {option.id: option.values for option in content.house_rules.values()}
    if name not in known:
        shipped = Merger(open_all(None, ())).drafts["option"]
        known = {key: draft.fields.get("values", SWITCH) for key, draft in shipped.items()} | known
    if name not in known:
        names = sorted(known)
        hint = did_you_mean(name, names) or f"; the options are {', '.join(names)}"
        return f'there is no option "{entry.partition("=")[0]}"{hint}'
    if value in known[name]:
        return ""
    values = ("on", "off") if known[name] == SWITCH else known[name]
    quoted = listed((f'"{one}"' for one in values), "or")
    return f'{name} is {quoted}, not "{value}"'


def options_fault(content: Content, entries: Sequence[str]) -> str:
    faults = [unknown_option(content, entry) for entry in entries]
    return next(filter(None, faults), "") or clash(content.house_rules, entries)
