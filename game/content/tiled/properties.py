"""Custom properties, as typed values."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from game.content.tiled.limits import MAX_PROPERTIES
from game.content.tiled.model import ObjectRef, Properties, Value
from game.content.tiled.node import Node, quoted
from game.content.tiled.project import Project, alpha_last

_UNSET = ObjectRef(0)
_TYPES = ("string", "int", "float", "bool", "color", "file", "object", "list")


class PropertyReader:
    def __init__(self, map_folder: Path, project: Project) -> None:
        self._map_folder = map_folder
        self._project = project

    def written(self, node: Node) -> Properties:
        """What `node` itself says. Unset references stay, as they cancel inherited ones."""
        found: Properties = {}
        for entry in node.children("properties/property"):
            name = entry.text("name")
            placed = entry.within(f"property {quoted(name)}")
            if entry.text("type") == "class":
                members = self._project.defaults(entry.text("propertytype")) | self.written(placed)
                found |= {f"{name}.{member}": value for member, value in members.items()}
            else:
                found[name] = self._value(placed)
            if len(found) > MAX_PROPERTIES:
                node.refuse(f"has more than {MAX_PROPERTIES} properties; remove some in Tiled")
        return found

    def complete(self, cls: str, written: Properties) -> Properties:
        """`written` on top of the defaults of its class, less the references that are unset."""
        merged = self._project.defaults(cls) | written
        return {name: value for name, value in merged.items() if value != _UNSET}

    def _value(self, node: Node) -> Value:
        # Text of several lines is written inside the element.
        text = node.text("value", node.element.text or "")
        match node.choice("type", _TYPES, "string"):
            case "int":
                return node.whole("value", -(2**63), 2**63)
            case "float":
                return node.number("value", -sys.float_info.max, sys.float_info.max)
            case "bool":
                return node.choice("value", ("true", "false", "1", "0"), "") in ("true", "1")
            case "object":
                return ObjectRef(node.whole("value", 0, 2**31, 0))
            case "color":
                return alpha_last(text)
            case "list":
                items = (self._value(item) for item in node.children("item"))
                return [item for item in items if item != _UNSET]
            case "file" if text and node.folder != self._map_folder:
                with suppress(ValueError):  # no relative path leads to another drive
                    return Path(os.path.relpath(node.folder / text, self._map_folder)).as_posix()
        return text
