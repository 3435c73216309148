"""Proves that every picture of the content can be drawn. It needs no display."""

from pathlib import Path

from game.content.loader import Content
from game.content.problems import BadFile, Problem
from game.content.tiled.model import Picture
from game.ui.board.painter import paint_map
from game.ui.board.pictures import Pictures

_PICTURE_PIXELS = 32
_BOARD_PIXELS = 400


def picture_problems(content: Content) -> list[Problem]:
    things = content.catalogue.things.values()
    problems: list[Problem] = []
    for file in sorted({file for thing in things for file in (thing.art, thing.backdrop) if file}):
        try:
            picture = Pictures()[Picture(Path(file))]
            picture.draw((0, 0, *picture.size), (_PICTURE_PIXELS, _PICTURE_PIXELS))
        except BadFile as error:
            problems += error.problems
    for board in content.boards.values():
        try:
            paint_map(board.map, _BOARD_PIXELS / max(board.map.width, board.map.height))
        except BadFile as error:
            problems += error.problems
    return list(dict.fromkeys(problems))
