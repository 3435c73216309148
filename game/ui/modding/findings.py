"""All that is wrong with one mod, as a list that scrolls."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.content.listing import files_below, is_inside
from game.content.mods import open_mod
from game.content.problems import BadFile, Problem
from game.rules.words import capital
from game.session import mod_shelf
from game.session.lineup import shortened
from game.ui import theme
from game.ui.canvas import Canvas, take_top
from game.ui.lettering import Face
from game.ui.proofing import drawing_problems
from game.ui.widgets.scroll import Scroll

PICTURE_TYPES = (".svg", ".png", ".jpg", ".jpeg")
_TEXT, _PAD, _GAP, _BAR = 16, 10, 6, 16


class Finding(NamedTuple):
    place: str
    message: str
    grave: bool  # it keeps the mod out of play


def examine(path: Path, sets: list[str], mods: list[Path]) -> list[Finding]:
    """Files are named from the folder of whichever of `mods` they are in."""
    grave, lesser = mod_shelf.problems(path, sets), mod_shelf.cautions_about(path, sets)
    with suppress(BadFile):  # which is among the grave ones
        folder = open_mod(path).folder
        pictures = [file for file in files_below(folder) if file.lower().endswith(PICTURE_TYPES)]
        lesser += drawing_problems([p for p in pictures if is_inside(folder, Path(p))], [])

    def finding(problem: Problem) -> Finding:
        place = " · ".join(filter(None, (shortened(problem.file, mods), problem.where)))
        return Finding(place, capital(shortened(problem.message, mods)), problem in grave)

    return [finding(problem) for problem in dict.fromkeys(grave + lesser)]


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
