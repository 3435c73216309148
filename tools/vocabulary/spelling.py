"""Python's types and defaults, as they are written in TOML."""

import json
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import NODEFAULT
from msgspec.structs import FieldInfo

from game.rules.terms import Between, Ref
from game.rules.vocabulary import Action, Calling, Condition, Effect, Movement, Row, Trait
from game.rules.words import listed, slug, spaced

_PLAIN = {int: "number", str: "text", bool: "`true` or `false`"}
_CHAPTERS = {
    Effect: "[effects](#effects)",
    Condition: "[conditions](#conditions)",
    Trait: "[traits](#traits)",
    Action: "[actions](#action)",
    Row: "[dice table](#how-to-read-it)",
    Movement: "[movement](#movements)",
    Calling: "[way of playing](#ways-of-playing)",
}
_IDS = {
    "moment": "[moment](#moments)",
    "query": "[query](#queries)",
    "picture": "file in `art`",
    "place": "space id or kind",
}
_FEW_WORDS = 5


class Speller:
    """Remembers the word lists and inner tables that it links to, which the page must then give."""

    def __init__(self) -> None:
        self.linked: list[type] = []

    def takes(self, kind: Any) -> str:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return _marked(args[1])
        if origin in (Union, UnionType):
            return ", or ".join(self.takes(arg) for arg in args if arg is not NoneType)
        if origin is tuple:
            return _CHAPTERS.get(args[0]) or f"list: {self.takes(args[0])}"
        if origin is dict:
            return f"{{ {self.takes(args[0])} = {self.takes(args[1])} }}"
        if known := _PLAIN.get(kind) or _CHAPTERS.get(kind):
            return known
        if kind not in self.linked:
            self.linked.append(kind)
        label = title(kind).lower()
        if issubclass(kind, StrEnum):
            few = len(kind) <= _FEW_WORDS
            label = listed((f"`{word}`" for word in kind), "or") if few else label.removesuffix("s")
        return f"[{label}](#{anchor(title(kind))})"


def _marked(mark: Ref | Between) -> str:
    if isinstance(mark, Between):
        return f"{mark.low} to {mark.high}"
    return _IDS.get(mark.kind, f"{mark.kind} id")


def title(kind: type) -> str:
    """`CardType` gives "Card type words", and `Guard` "Guard table"."""
    name = spaced(slug("".join(f" {c}" if c.isupper() else c for c in kind.__name__)))
    return f"{name.capitalize()} {'words' if issubclass(kind, StrEnum) else 'table'}"


def anchor(heading: str) -> str:
    return heading.lower().replace(" ", "-")


def default(field: FieldInfo) -> str:
    """Nothing, where leaving the field out plainly means none."""
    if field.required:
        return "**needed**"
    value = field.default
    if value is NODEFAULT or value in (None, "", ()):
        return ""
    return f"`{json.dumps(value, ensure_ascii=False)}`"
