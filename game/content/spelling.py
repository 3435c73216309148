"""Which of a mod's words mean the same however they are typed."""

from typing import Any

_KEYWORDS = frozenset(
    {"id", "role", "tags", "tamed_tags", "sold_by", "shares", "group", "values", "keeps_out"}
    | {"discards", "playing", "board", "role_exists", "status", "about", "player", "deed.name"}
    | {"character_tag", "space_tag", "card_tag"}
)
_MARKS = frozenset({"mark.name", "marked", "marks", "plus_marks", "shows"})
"""A mark's name may be several words."""


def keyword(text: str) -> str:
    """Ids and keywords mean the same in any letter case, and with stray spaces."""
    return "_".join(text.lower().split()).replace("_/", "/").replace("/_", "/")


def respelt(effect: str, field: str, value: Any) -> Any:
    """A field's value as the rules compare it. Text that is only shown is left alone."""
    for name in (field, f"{effect}.{field}"):
        if name in _KEYWORDS or name in _MARKS:
            return _plainly(value, "_" if name in _KEYWORDS else " ")
    return value


def _plainly(value: Any, gap: str) -> Any:
    if type(value) is str:
        return keyword(value) if gap == "_" else gap.join(value.lower().split())
    if type(value) is tuple:
        return tuple(_plainly(item, gap) for item in value)
    if type(value) is dict:
        return {_plainly(key, gap): _plainly(item, gap) for key, item in value.items()}
    return value
