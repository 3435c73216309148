"""All that is wrong with one mod, as a list that scrolls."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.cautions import cautions
from game.content.loader import Content
from game.content.problems import Problem
from game.content.reading import Reading
from game.rules.words import capital
from game.session.lineup import shortened
from game.ui import theme
from game.ui.board.painter import pictures_of
from game.ui.canvas import Canvas, take_top
from game.ui.lettering import Face
from game.ui.proofing import drawing_problems
from game.ui.widgets.scroll import Scroll

_TEXT, _PAD, _GAP, _BAR = 16, 10, 6, 16


class Finding(NamedTuple):
    place: str
    message: str
    grave: bool  # it keeps the mod out of play


def examine(path: Path, content: Content, shelf: list[Path]) -> Iterator[list[Finding]]:
    """A few at a time, as it would be among the mods of `content`. A clash is told of both mods."""

    def told(problems: Iterable[Problem], *, grave: bool = False) -> list[Finding]:
        return [
            Finding(
                " · ".join(filter(None, (shortened(problem.file, shelf), problem.where))),
                capital(shortened(problem.message, shelf)),
                grave,
            )
            for problem in problems
        ]

    mods = [mod for mod in shelf if mod == path or mod in content.mod_folders]
    read = partial(Reading, content.sets, options=content.options)
    reading = read(mods[: mods.index(path) + 1])
    yield told(reading.problems, grave=True)
    if reading.problems or path == mods[-1]:
        mods = mods[: mods.index(path) + 1]
    else:
        reading = read(mods)
        yield []
    if doubts := cautions(reading):
        yield []
        without = cautions(read([mod for mod in mods if mod != path]))
        yield told(doubt for doubt in doubts if doubt not in without)
    pictures = [*map(Path, reading.artwork.found)]
    pictures += [file for board in reading.boards.values() for file in pictures_of(board.map)]
    for folder in (mod.folder for mod in reading.mods if mod.source == path):
        roots = folder.absolute(), folder.resolve()
        for file in sorted({file for file in pictures if any(map(file.is_relative_to, roots))}):
            yield told(drawing_problems([str(file)], []))


def draw_findings(canvas: Canvas, room: FRect, scroll: Scroll, findings: list[Finding]) -> None:
    width = room.w - _BAR - 2 * _PAD
    heights = [
        (
            canvas.room_for(f.place, width, _TEXT, Face.BOLD),
            canvas.room_for(f.message, width, _TEXT),
        )
        for f in findings
    ]
    tall = sum(place + message + 2 * _PAD + _GAP for place, message in heights) - _GAP
    with scroll.showing(canvas, room, tall) as whole:
        for finding, (place, message) in zip(findings, heights, strict=True):
            box = take_top(whole, place + message + 2 * _PAD, _GAP)
            if box.colliderect(room):
                colour = theme.BAD if finding.grave else theme.GOLD
                canvas.box(box, theme.NIGHT, colour, 6)
                inside = box.inflate(-2 * _PAD, -2 * _PAD)
                canvas.prose(finding.place, take_top(inside, place), _TEXT, colour, Face.BOLD)
                canvas.prose(finding.message, inside, _TEXT)
