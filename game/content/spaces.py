"""The boards' spaces and links, read from the `space` objects of their maps."""

import re
from collections.abc import Collection, Iterator, Mapping

from game.content.boards import Board
from game.content.problems import Problem, did_you_mean
from game.content.spelling import keyword
from game.content.tiled import MapObject, ObjectRef
from game.rules.definitions import RegionDef, Space, SpaceKind
from game.rules.words import listed

LINK = re.compile(r"(road|facing|onward|face_[1-6](?=$))(_\d+)?")
_FACES = range(1, 7)


def problem_with(board: Board, item: MapObject, message: str) -> Problem:
    return Problem(str(board.map.path), f'space "{item.name}" (object {item.id})', message)


class Survey:
    """`known` has the ids of every "space", "kind" and "region", even those that have faults."""

    def __init__(self, boards: Collection[Board], known: Mapping[str, Collection[str]]) -> None:
        self.problems: list[Problem] = []
        self._boards, self._known = boards, known
        self._links: dict[tuple[str, str], set[str]] = {}
        """For a space and a kind of link, the spaces at the other end."""
        for board in boards:
            self.problems += [Problem(str(board.map.path), "", m) for m in self._unshared(board)]
            self.problems += [problem_with(board, *fault) for fault in self._read_links(board)]

    def spaces(
        self, kinds: Mapping[str, SpaceKind], regions: Mapping[str, RegionDef]
    ) -> dict[str, Space]:
        """Those whose kind and Region are sound."""
        spaces = {}
        for board in self._boards:
            for space, item in board.objects().items():
                given = {keyword(name): keyword(str(v)) for name, v in item.properties.items()}
                kind = kinds.get(given.get("kind", ""))
                region = regions.get(given.get("region", ""))
                faults = self._faults(space, item, given, region)
                self.problems += [problem_with(board, item, fault) for fault in faults]
                if kind and region:
                    faces = tuple(min(self._ends(space, f"face_{n}"), default="") for n in _FACES)
                    spaces[space] = Space(
                        id=space,
                        kind=kind,
                        region=region,
                        outline=item.outline,
                        roads=self._ends(space, "road"),
                        facing=self._ends(space, "facing"),
                        onward=self._ends(space, "onward"),
                        back=self._ends(space, "back"),
                        faces=faces if all(faces) else (),
                    )
        return spaces

    def _ends(self, space: str, way: str) -> tuple[str, ...]:
        return tuple(sorted(self._links.get((space, way), ())))

    def _unshared(self, board: Board) -> Iterator[str]:
        spaces = self._known["space"]
        for name, space in board.shares.items():
            if space not in board.shared():
                yield f'it needs an object of class "link" named "{name}", to stand for "{space}"'
            if space not in spaces:
                hint = did_you_mean(space, spaces)
                yield f'its link "{name}" stands for "{space}", and there is no such space{hint}'

    def _read_links(self, board: Board) -> Iterator[tuple[MapObject, str]]:
        """Add a board's links, and give what is wrong with any."""
        objects = board.objects() | board.shared()
        names = {item.id: space for space, item in objects.items()}
        for item in board.map.objects:
            if keyword(item.cls) == "space" and (item.id not in names or not item.name.strip()):
                yield item, "give it a name that no other space has"
                names[item.id] = f"{board.id}/{keyword(item.name)}"
        for space, item in objects.items():
            for name, value in item.properties.items():
                if not (link := LINK.fullmatch(keyword(name))):
                    continue
                other = names.get(value.id) if isinstance(value, ObjectRef) else None
                if other is None or (other == space and value == ObjectRef(item.id)):
                    # Noted with no end, so that it is not reported as missing too.
                    for way in link[1], "any":
                        self._links.setdefault((space, way), set())
                    yield item, f'its "{name}" {_misdirected(board, item, value)}'
                else:
                    self._join(space, link[1], other)

    def _join(self, space: str, way: str, other: str) -> None:
        ways = [(space, way, other)]
        if way.startswith("face_"):
            ways += [(space, "road", other), (other, "road", space)]
        else:
            ways.append((other, "back" if way == "onward" else way, space))
        for start, kind, end in ways:
            self._links.setdefault((start, kind), set()).add(end)

    def _faults(
        self, space: str, item: MapObject, given: dict[str, str], region: RegionDef | None
    ) -> Iterator[str]:
        for key, what in (("kind", "kind of space"), ("region", "region")):
            if not (name := given.get(key)):
                yield f'give it a "{key}" property, naming its {what}'
            elif name not in self._known[key]:
                yield f'there is no {what} "{name}"{did_you_mean(name, self._known[key])}'
        if len(set(item.outline)) < 3:
            yield "it has no area to click: draw it as a rectangle, ellipse or polygon"
        ways = self._links
        if region and region.movement.word == "face":
            if blank := [n for n in _FACES if (space, f"face_{n}") not in ways]:
                wanted = listed(f'"face_{n}"' for n in blank)
                yield f"a roll of {listed(map(str, blank), 'or')} leads nowhere: give it a {wanted}"
        elif not any((space, way) in ways for way in ("road", "onward", "back", "any")):
            yield 'nothing leads to it or from it: give it a "road"'


def _misdirected(board: Board, item: MapObject, value: object) -> str:
    mend = "must be an object property that points at another space"
    if not isinstance(value, ObjectRef) or value.id == item.id:
        return mend
    target = next((other for other in board.map.objects if other.id == value.id), None)
    if target is None:
        return f"leads nowhere, as object {value.id} is gone; in Tiled, point it at a space"
    if keyword(target.cls) == "link":
        return f'leads to the link "{target.name}", which is missing from the board\'s "shares"'
    return f'leads to "{target.name}" (object {target.id}), whose class must be "space"'
