"""Proves that the content's pictures can be drawn, and pulls proofs of them, with no display."""

from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pygame

from game.content.boards import Board
from game.content.loader import Content
from game.content.problems import BadFile, Problem
from game.content.tiled.model import Picture
from game.rules.terms import Source
from game.ui import art
from game.ui.board.painter import paint_map, pictures_of
from game.ui.board.pictures import Pictures
from game.ui.canvas import Canvas
from game.ui.gallery import Gallery, bounds_of
from game.ui.table.scenery import UNITS_ACROSS, draw_name
from game.ui.table.signposts import draw_signs
from game.ui.widgets.cards import back, face

_PICTURE_PIXELS = 32
_BOARD_PIXELS = 400
_CARD_PROOF, _BOARD_PROOF = (750, 1050), 2000


def _problems_of(files: Iterable[str]) -> list[Problem]:
    problems: list[Problem] = []
    for file in sorted(set(files) - {""}):
        try:
            picture = Pictures()[Picture(Path(file))]
            picture.draw((0, 0, *picture.size), (_PICTURE_PIXELS, _PICTURE_PIXELS))
        except BadFile as error:
            problems += error.problems
    return problems


def drawing_problems(files: Iterable[str], boards: Iterable[Board]) -> list[Problem]:
    problems = _problems_of(files)
    for board in boards:
        try:
            paint_map(board.map, _BOARD_PIXELS / max(board.map.width, board.map.height))
        except BadFile as error:
            # Painting stops at the first bad picture.
            problems += [*error.problems, *_problems_of(map(str, pictures_of(board.map)))]
    return list(dict.fromkeys(problems))


def pictures_among(content: Content, edited: Iterable[Path]) -> set[Path]:
    """Those of the files that the content shows, each by its true path."""
    files = {file.resolve() for file in edited if file.suffix.lower() not in (".toml", ".tmx")}
    if not files:
        return files
    things = content.catalogue.things.values()
    shown = {Path(file) for file in {f for thing in things for f in (thing.art, thing.backdrop)}}
    shown.update(file for board in content.boards.values() for file in pictures_of(board.map))
    names = {file.name for file in files}
    return files & {file.resolve() for file in shown if file.name in names}


def card_proof(content: Content, source: Source) -> bytes:
    """A PNG. A picture that play would leave blank raises BadFile."""
    thing = content.catalogue.things[source]
    if problems := _problems_of([thing.art, thing.backdrop]):
        raise BadFile(problems)
    gallery, canvas = Gallery(content), Canvas(art.clear(_CARD_PROOF), 1)
    if source.startswith("deck:"):
        return _png(back(canvas, gallery, source.removeprefix("deck:"), canvas.rect))
    face(canvas, gallery, source, canvas.rect)
    gallery.finish()
    return _png(face(canvas, gallery, source, canvas.rect))


def board_proof(content: Content, board: str) -> bytes:
    gallery, tiled = Gallery(content), content.boards[board].map
    scale = _BOARD_PROOF / max(tiled.width, tiled.height)
    canvas, unit = Canvas(paint_map(tiled, scale), scale), tiled.width / UNITS_ACROSS
    places = {space: bounds_of(outline) for space, outline in gallery.outlines(board).items()}
    for space, place in places.items():
        draw_name(canvas, gallery, space, place, unit)
    for space in places:
        draw_signs(canvas, content.catalogue.spaces[space], places, unit)
    return _png(canvas.surface)


def _png(surface: pygame.Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
