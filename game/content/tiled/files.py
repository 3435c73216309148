"""Opens the files that a map is made of, trusting none of them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.listing import Finder
from game.content.problems import BadFile, Problem
from game.content.tiled.limits import MAX_FILE_BYTES, MAX_NESTING
from game.content.tiled.node import Node

_KINDS = {
    "map": "a Tiled map (.tmx)",
    "tileset": "a Tiled tileset (.tsx)",
    "template": "a Tiled template (.tx)",
    "svg": "an SVG picture",
}


class Folders:
    """The folders from which a map may take files."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = [real_path(root) for root in roots]
        self._finder = Finder()
        self.missing: list[Problem] = []
        """Pictures that are not there. The map can be read to its end without them."""

    def find(self, node: Node, source: str, kind: str) -> Path:
        """The real path of the file that `node` names."""
        path = Path(os.path.normpath(node.folder / source.replace("\\", "/")))
        # The name is judged before links are followed, as even looking at a network path is
        # a request to another computer.
        if not self._holds(path) or not self._holds(path := real_path(path)):
            allowed = " or ".join(str(root) for root in self._roots)
            node.refuse(
                f'the {kind} "{source}" lies outside {allowed}; '
                "copy it in there and choose the copy in Tiled"
            )
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            if other := self._in_another_case(path):
                return other
            message = f'the {kind} "{source}" is missing; restore it or choose another in Tiled'
            if kind != "picture":
                node.refuse(message)
            self.missing.append(Problem(str(node.file), node.where, message))
        return path

    def _in_another_case(self, path: Path) -> Path | None:
        """Windows and macOS find it, so a map that was made there may rely on that."""
        root = next(root for root in self._roots if path.is_relative_to(root))
        found = self._finder.below(root, path.relative_to(root).parts)
        return found and real_path(found)

    def _holds(self, path: Path) -> bool:
        return any(path.is_relative_to(root) for root in self._roots)


def real_path(path: Path) -> Path:
    """`Path.resolve`, except that a loop of links is left to be reported as a missing file."""
    return Path(os.path.realpath(path))


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise BadFile.at(path, "", "is not a file" if path.exists() else "does not exist")
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadFile.at(path, "", f"cannot be read ({error.strerror})") from error
    if len(content) > limit:
        raise BadFile.at(path, "", f"is larger than the limit of {limit // 2**20} MB")
    if not content.strip():
        raise BadFile.at(path, "", "is empty; restore it or save it again")
    return content


def read_xml(path: Path, tag: str) -> Node:
    """The root of an XML file, which must be a `tag` element."""
    content = read_bytes(path)
    kind = _KINDS[tag]
    if tag != "svg" and content.lstrip().startswith(b"{"):
        raise BadFile.at(path, "", f"is JSON; in Tiled, save it as {kind} and use that file")
    try:
        root = _parse(path, content)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        message = f"is damaged or is not {kind} ({cause}); restore it or save it again"
        raise BadFile.at(path, f"line {error.lineno}", message) from error
    except (LookupError, ValueError) as error:
        raise BadFile.at(path, "", "has an unknown text encoding; save it as UTF-8") from error
    if root.tag != tag:
        raise BadFile.at(path, "", f"is not {kind}: it opens with <{root.tag}>")
    return Node(root, path, real_path(path.parent))


def _parse(path: Path, content: bytes) -> Element:
    """Drives expat directly, because ElementTree's own parser always expands entities."""
    parser = expat.ParserCreate()
    builder = TreeBuilder()
    depth = 0

    def refuse(message: str) -> NoReturn:
        raise BadFile.at(path, f"line {parser.CurrentLineNumber}", message)

    def refuse_entity(*_: object) -> None:
        refuse("uses XML entities, which are not read; remove them or save it again without")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > MAX_NESTING:
            refuse(f"is nested more than {MAX_NESTING} deep; use fewer groups inside groups")
        builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    parser.buffer_text = True
    parser.specified_attributes = True  # a DTD's default attributes multiply as entities do
    parser.EntityDeclHandler = refuse_entity
    parser.SkippedEntityHandler = refuse_entity
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.Parse(content, True)
    return builder.close()
