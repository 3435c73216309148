"""The defaults of custom classes, which Tiled keeps in the project file and never in a map."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.problems import BadFile
from game.content.tiled.files import Folders, read_bytes
from game.content.tiled.limits import MAX_NESTING, MAX_PROPERTIES
from game.content.tiled.model import ObjectRef, Properties, Value
from game.content.tiled.node import Node, quoted


class _Member(Struct, rename="camel"):
    name: str
    type: str = "string"
    property_type: str = ""
    value: object = None


class _CustomType(Struct):
    name: str
    members: list[_Member] = []


class _ProjectFile(Struct, rename="camel"):
    property_types: list[_CustomType] = []


class Project:
    """The custom classes of the .tiled-project beside a map; none if there is no such file."""

    def __init__(self, map_node: Node) -> None:
        self._members: dict[str, list[_Member]] = {}
        self._defaults: dict[str, Properties] = {}
        names = sorted(path.name for path in map_node.folder.glob("[!.]*.tiled-project"))
        if len(names) > 1:
            map_node.refuse(f"its folder has several Tiled projects ({', '.join(names)}); keep one")
        if names:
            self._path = Folders([map_node.folder]).find(map_node, names[0], "project")
            self._members = {kind.name: kind.members for kind in _read_types(self._path)}

    def defaults(self, cls: str, depth: int = 0) -> Properties:
        """The members of `cls` that have a value. Empty text counts as none, like no object."""
        if cls not in self._members:
            return {}
        if cls not in self._defaults:
            if depth > MAX_NESTING:
                raise self._fault(cls, "contains itself or is nested too deeply")
            found: Properties = {}
            for member in self._members[cls]:
                if member.type == "class":
                    inner = self.defaults(member.property_type, depth + 1)
                    found |= {f"{member.name}.{key}": value for key, value in inner.items()}
                self._assign(found, member.name, member, member.value, cls)
                if len(found) > MAX_PROPERTIES:
                    raise self._fault(cls, f"has more than {MAX_PROPERTIES} members")
            self._defaults[cls] = found
        return self._defaults[cls]

    def _assign(
        self, found: Properties, key: str, member: _Member, value: object, cls: str
    ) -> None:
        if member.type == "class" and isinstance(value, dict):
            for inner in self._members.get(member.property_type, ()):
                if inner.name in value:
                    self._assign(found, f"{key}.{inner.name}", inner, value[inner.name], cls)
        elif value in (None, "", []) or (member.type == "object" and value == 0):
            found.pop(key, None)
        else:
            found[key] = self._value(member, value, cls)

    def _value(self, member: _Member, value: object, cls: str) -> Value:
        match member.type, value:
            case "object", int(target):
                return ObjectRef(target)
            case ("int", int(plain)) | ("bool", bool(plain)):
                return plain
            case "float", int(number) | float(number) if abs(number) < 1e300:
                return float(number)
            case "color", str(text):
                return alpha_last(text)
            case "string" | "file", str(text):
                return text
        raise self._fault(cls, f"the default of {quoted(member.name)} cannot be read")

    def _fault(self, cls: str, cause: str) -> BadFile:
        message = f"{cause}; change it in Tiled's Custom Types Editor"
        return BadFile.at(self._path, f"class {quoted(cls)}", message)


def alpha_last(colour: str) -> str:
    """Tiled's #AARRGGBB as the #RRGGBBAA that pygame and SVG expect."""
    return f"#{colour[3:]}{colour[1:3]}" if len(colour) == len("#AARRGGBB") else colour


def _read_types(path: Path) -> list[_CustomType]:
    try:
        return msgspec.json.decode(read_bytes(path), type=_ProjectFile).property_types
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = f"is damaged or is not a Tiled project ({error}); restore it or remove it"
        raise BadFile.at(path, "", message) from error
