"""What the source says of a class and its fields, put as a modder should read it."""

import ast
import inspect
import re
from functools import cache

from game.rules.words import sentence

_RULE_ID = r"[A-Z]{1,2}-\d+"
_CITATION = re.compile(rf" \({_RULE_ID}(?:(?:, | to ){_RULE_ID})*\)")


def _plain(text: str) -> str:
    return _CITATION.sub("", " ".join(text.split())).replace("<", "&lt;")


def summary(kind: type) -> str:
    """Its own docstring, never an inherited one."""
    return _plain(vars(kind).get("__doc__") or "")


def remark(kind: type, name: str) -> str:
    """The comment beside a field or member, or the docstring below it."""
    for owner in kind.__mro__:
        if name in vars(owner) and name in (found := _remarks(owner)):
            return sentence(_plain(found[name])) if found[name] else ""
    return ""


@cache
def _remarks(kind: type) -> dict[str, str]:
    source = inspect.getsource(kind)
    lines, found, name = source.encode().splitlines(), {}, ""
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.ClassDef)
    for node in definition.body:
        match node:
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                rest = lines[(node.end_lineno or node.lineno) - 1][node.end_col_offset :]
                found[name] = rest.decode().partition("#")[2].strip()
            case ast.Expr(value=ast.Constant(value=str(text))) if name:
                found[name] = text
    return found
