"""From TOML tables to the rules' structs, by their type annotations.

msgspec could convert them, but it stops at the first fault and suggests no mend.
"""

import itertools
import re
from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from game.content.problems import did_you_mean
from game.content.spelling import keyword as keyword
from game.content.spelling import respelt
from game.rules import registry
from game.rules.terms import Between, Ref
from game.rules.vocabulary import (
    Action,
    Calling,
    Condition,
    Effect,
    Grant,
    Modifier,
    Movement,
    Row,
    Trait,
    Trigger,
)

S = TypeVar("S", bound=Struct)
Where = tuple[str, ...]
Removed = dict[tuple[str, str], Path]
"""The file that removed each kind and id."""

MAX_DEPTH = 60
_FEW = 12  # so few choices are worth listing
_TRAITS = {"modify": Modifier, "grant": Grant, "on": Trigger, "action": Action}
_SPAN = re.compile(r"(\d{1,3})(?:\s*[-–]\s*(\d{1,3})|(\+))?")
_KINDS = {dict: "a table", list: "a list", str: "text", bool: "true or false", int: "a number"}


class Fault(Exception):
    """A value cannot be used. With no text, the cause has been reported already."""


class Decoder:
    """`known` holds the ids of each kind of Ref, and `picture` turns a name into a path."""

    def __init__(
        self,
        known: Mapping[str, Collection[str]],
        report: Callable[[Where, str], None],
        picture: Callable[[Where, str], str] = lambda _, name: name,
        removed: Removed | None = None,
    ) -> None:
        self.known = {"moment": registry.MOMENTS, "query": registry.QUERIES, **known}
        self.report = report
        self.picture = picture
        self.removed = removed or {}

    def read(self, kind: type[S], raw: object, where: Where = ()) -> S | None:
        """None if it has faults, each of which has been reported."""
        try:
            value: S = self._at(kind, raw, where)
        except Fault:
            return None
        return value

    def _at(self, kind: Any, raw: object, where: Where) -> Any:
        try:
            if len(where) > MAX_DEPTH:
                raise Fault("it is nested too deeply")
            return self._value(kind, raw, where)
        except Fault as fault:
            if fault.args:
                self.report(where, fault.args[0])
            raise Fault from None

    def _all(self, items: list[tuple[Any, object, Where]]) -> list[Any]:
        """Read every item before giving up, so that all their faults are reported."""
        values, failed = [], False
        for kind, raw, where in items:
            try:
                values.append(self._at(kind, raw, where))
            except Fault:
                failed = True
        if failed:
            raise Fault
        return values

    def _value(self, kind: Any, raw: object, where: Where) -> Any:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._checked(args[1], self._value(args[0], raw, where), where)
        if origin in (Union, UnionType):
            ways = [arg for arg in args if arg is not NoneType]
            numeric = not isinstance(raw, str) or _is_number(raw)
            return self._value(ways[0] if numeric else ways[-1], raw, where)
        if origin is tuple:
            return self._sequence(args[0], raw, where)
        if origin is dict:
            table = _expect(dict, raw)
            pairs = [
                (k, v, (*where, key))
                for key in table
                for k, v in zip(args, (key, table[key]), strict=True)
            ]
            flat = self._all(pairs)
            return dict(zip(flat[::2], flat[1::2], strict=True))
        if kind is Condition:
            assert isinstance(raw, tuple)
            return self._condition(raw[0], raw[1], where)
        if issubclass(kind, Struct):
            return self._struct(kind, _keyed(raw), where)
        if issubclass(kind, StrEnum):
            return kind(_one_of(_expect(str, raw), [member.value for member in kind], "word"))
        return _plain(kind, raw)

    def _checked(self, mark: Ref | Between, value: Any, where: Where) -> Any:
        if isinstance(mark, Between):
            if not mark.low <= value <= mark.high:
                raise Fault(f"it must be from {mark.low} to {mark.high}, not {value}")
            return value
        if not value:
            raise Fault(f"it must name a {mark.kind}")
        if mark.kind == "picture":
            return self.picture(where, value)
        if file := self.removed.get((mark.kind, keyword(value))):
            raise Fault(f'it needs the {mark.kind} "{value}", which {file} removes')
        return _one_of(value, self.known[mark.kind], mark.kind)

    def _sequence(self, kind: Any, raw: object, where: Where) -> tuple[Any, ...]:
        if kind is Condition:
            table = _keyed(raw)
            return tuple(self._all([(Condition, pair, where) for pair in table.items()]))
        if kind is Row:
            return self._table(_expect(dict, raw), where)
        listed = raw if isinstance(raw, list) else [raw]
        return tuple(
            self._all([(kind, item, (*where, f"[{n + 1}]")) for n, item in enumerate(listed)])
        )

    def _condition(self, word: str, raw: object, where: Where) -> Condition:
        kind: Any = registry.CONDITIONS[_one_of(word, registry.CONDITIONS, "condition")]
        value = self._at(_fields(kind)["value"].type, raw, (*where, word))
        condition: Condition = kind(respelt("", word, value))
        return condition

    def _table(self, table: dict[str, Any], where: Where) -> tuple[Row, ...]:
        effects = self._all([(tuple[Effect, ...], table[key], (*where, key)) for key in table])
        rows = sorted(
            (Row(*_span(key), row) for key, row in zip(table, effects, strict=True)),
            key=lambda r: r.low,
        )
        for row, following in itertools.pairwise(rows):
            if row.covers(following.low):
                raise Fault(f"two rows both cover a roll of {following.low}")
        return tuple(rows)

    def _struct(self, kind: Any, table: dict[str, Any], where: Where) -> Any:
        if kind is Effect:
            kind = _tagged(table, "do", registry.EFFECTS, "effect")
        elif kind is Movement:
            kind = _tagged(table, "by", registry.MOVEMENTS, "movement")
        elif kind is Calling:
            kind = _tagged(table, "by", registry.CALLINGS, "way of playing")
        elif kind is Trait:
            kind = next((_TRAITS[key] for key in _TRAITS if key in table), None)
            if kind is None:
                raise Fault(f"a trait needs one of these fields: {', '.join(_TRAITS)}")
        known = _fields(kind)
        unknown = [key for key in table if key not in known]
        hints = [did_you_mean(key, known) for key in unknown]
        for key, hint in zip(unknown, hints, strict=True):
            others = f"; the fields are {', '.join(known)}" if len(known) < _FEW else ""
            self.report((*where, key), f'there is no field "{key}"{hint or others}')
        given = [key for key in table if key in known]
        missing = [key for key, field in known.items() if field.required and key not in table]
        for key in missing:
            if not any(f'"{key}"' in hint for hint in hints):
                self.report(where, f'the field "{key}" is missing')
        values = self._all([(known[key].type, table[key], (*where, key)) for key in given])
        if unknown or missing:
            raise Fault
        word = getattr(kind, "word", "")
        return kind(**{k: respelt(word, k, v) for k, v in zip(given, values, strict=True)})


@cache
def _fields(kind: type[Struct]) -> dict[str, FieldInfo]:
    return {field.name: field for field in fields(kind)}


def _keyed(raw: object) -> dict[str, Any]:
    return {keyword(key): value for key, value in _expect(dict, raw).items()}


def _one_of(text: str, known: Collection[str], what: str) -> str:
    if text in known:
        return text
    if keyword(text) in known:
        return keyword(text)
    hint = did_you_mean(keyword(text), known)
    if not hint and 0 < len(known) < _FEW:
        hint = f"; it can be {', '.join(known)}"
    raise Fault(f'there is no {what} "{text}"{hint}')


def _tagged(table: dict[str, Any], key: str, kinds: Mapping[str, type[S]], what: str) -> type[S]:
    if key not in table:
        raise Fault(f'it needs a "{key}" field naming its {what}')
    return kinds[_one_of(_expect(str, table.pop(key)), kinds, what)]


def _span(key: str) -> tuple[int, int | None]:
    found = _SPAN.fullmatch(key.strip())
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise Fault(f'"{key}" is no roll; write 4, 2-3 or "6+"')
    return int(found[1]), None if found[3] else int(found[2] or found[1])


def _is_number(text: str) -> bool:
    return re.fullmatch(r"[+-]?[0-9]{1,20}", text.strip()) is not None


def _plain(kind: type, raw: object) -> Any:
    if kind is int and isinstance(raw, str) and _is_number(raw):
        return int(raw)
    if kind is int and isinstance(raw, float) and raw.is_integer():
        return int(raw)
    if kind is bool and isinstance(raw, str) and keyword(raw) in ("true", "false"):
        return keyword(raw) == "true"
    if kind is str and type(raw) is int:
        return str(raw)
    if kind is str and isinstance(raw, str) and "\0" in raw:
        raise Fault("it has a character that cannot be shown")
    return _expect(kind, raw)


def _expect(kind: type, raw: object) -> Any:
    if type(raw) is not kind:
        given = _KINDS.get(type(raw), "") if isinstance(raw, dict | list) else f'"{raw}"'
        raise Fault(f"it must be {_KINDS[kind]}, not {given}")
    return raw


def dotted(where: Where) -> str:
    return ".".join(where).replace(".[", "[")
