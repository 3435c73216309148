"""The names of options, as a command or a scenario gives them."""

from game.content.decoding import keyword
from game.content.drafts import merge
from game.content.loader import Content
from game.content.mods import open_all
from game.content.problems import did_you_mean


def unknown_option(content: Content, name: str) -> str:
    """Why `name` is no option, or nothing. That of a set which is not in play is still known."""
    if keyword(name) in content.switches:
        return ""
    known = sorted({*content.switches, *merge(open_all(None, ()), {})["option"]})
    if keyword(name) in known:
        return ""
    hint = did_you_mean(keyword(name), known) or f"; the options are {', '.join(known)}"
    return f'there is no option "{name}"{hint}'
