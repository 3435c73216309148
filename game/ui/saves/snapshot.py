"""A save's picture. It is of a board and its pieces alone, so it can give nothing away."""

from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect

from game.content.problems import BadFile
from game.rules.queries import shape
from game.rules.view import View
from game.ui import theme
from game.ui.board.pictures import stated_size
from game.ui.canvas import Canvas, around
from game.ui.gallery import Gallery, bounds_of
from game.ui.table.scenery import frame_of
from game.ui.widgets.pieces import draw_piece

_SIDE, _PIECE, _FANNED = 216, 44, 20
_LARGEST_SIDE = 1024


def snapshot(gallery: Gallery, view: View) -> bytes:
    """A JPEG of the board on which the viewer stands, or else whoever is next to move."""
    mortals = view.mortals()
    hero = view.me or next(iter(mortals), None)
    board = view.space_of(hero).board if hero else next(iter(gallery.content.boards))
    canvas = Canvas(pygame.Surface((_SIDE, _SIDE), 0, 32), 1)
    canvas.surface.fill(theme.NIGHT)
    frame, tiled = frame_of(gallery, board, canvas.rect), gallery.content.boards[board].map
    if painting := gallery.easel.painted(tiled):
        canvas.blit(pygame.transform.smoothscale(painting, canvas.pixels(frame).size), frame)
    outlines, zoom = gallery.outlines(board), frame.w / tiled.width
    for mortal in (mortal for mortal in reversed(mortals) if mortal.space in outlines):
        here = [other for other in mortals if other.space == mortal.space]
        x, y = bounds_of(outlines[mortal.space]).center
        row = around((frame.x + x * zoom, frame.y + y * zoom), _PIECE)
        row = row.inflate(_FANNED * (len(here) - 1), 0).clamp(canvas.rect)
        place = FRect(row.x + _FANNED * here.index(mortal), row.y, _PIECE, _PIECE)
        draw_piece(canvas, gallery, mortal.seat, shape(view, mortal), place)
    file = BytesIO()
    pygame.image.save(canvas.surface, file, "snapshot.jpg")
    return file.getvalue()


def developed(picture: bytes, size: tuple[int, int]) -> pygame.Surface | None:
    """Nothing, if a save's picture is missing or is no small bitmap."""
    try:
        if max(stated_size(Path(), picture)) > _LARGEST_SIDE:
            return None
        decoded = pygame.image.load(BytesIO(picture))
    except (BadFile, pygame.error):
        return None
    opaque = pygame.Surface(decoded.size, 0, 32)
    opaque.blit(decoded, (0, 0))
    return pygame.transform.smoothscale(opaque, size)
