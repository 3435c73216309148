"""What never changes on a board: its painting, and the names of its spaces."""

from itertools import product

import pygame
from pygame import FRect, Rect

from game.ui import art, theme
from game.ui.board.easel import PANES
from game.ui.canvas import Canvas, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face

UNITS_ACROSS = 670
"""What lies on a board is measured in units of which it has this many."""
_PANE = 320
"""A zoomed board is painted in squares of this many pixels, and only those in sight."""


def frame_of(gallery: Gallery, board: str, room: FRect) -> FRect:
    tiled = gallery.content.boards[board].map
    return FRect(0, 0, tiled.width, tiled.height).fit(room)


def unfold(canvas: Canvas, gallery: Gallery, room: FRect) -> None:
    """Have every board painted ahead of need, so that a move never waits at the edge of one."""
    for board in reversed(gallery.content.boards):
        gallery.board(board, canvas.pixels(frame_of(gallery, board, room)).w)


def draw_painting(canvas: Canvas, gallery: Gallery, board: str, frame: FRect, whole: FRect) -> None:
    """`frame` shows a part of the board, which covers `whole`."""
    window, spread = canvas.pixels(frame), canvas.pixels(whole)
    painting, tiled = gallery.board(board, window.w), gallery.content.boards[board].map
    zoomed = painting is not None and spread.w > window.w
    panes = _panes(window.move(-spread.x, -spread.y), spread.size) if zoomed else []
    parts = gallery.easel.parts(PANES, tiled, spread.w, panes)
    if painting is None:
        canvas.text("Unfolding the board…", frame, 18, theme.DIM, Face.ITALIC, "centre")
        return
    if not zoomed and painting.width == window.w:
        canvas.surface.blit(painting, window)
    elif not (parts and all(parts)):
        shrink = painting.width / spread.w
        seen = [round(side * shrink) for side in window.move(-spread.x, -spread.y)]
        rough = painting.subsurface(Rect(seen).clamp(painting.get_rect()).clip(painting.get_rect()))
        canvas.surface.blit(pygame.transform.smoothscale(rough, window.size), window)
    for pane, part in zip(panes, parts, strict=True):
        if part:
            canvas.surface.blit(part, pane.move(spread.topleft))


def _panes(seen: Rect, size: art.Size) -> list[Rect]:
    """From the middle outwards, since that is where the player is looking."""
    whole = Rect((0, 0), size)
    corners = product(range(0, whole.w, _PANE), range(0, whole.h, _PANE))
    panes = [Rect(corner, (_PANE, _PANE)).clip(whole) for corner in corners]
    middle = pygame.Vector2(seen.center)
    return sorted(filter(seen.colliderect, panes), key=lambda pane: middle.distance_to(pane.center))


def draw_name(canvas: Canvas, gallery: Gallery, space: str, place: FRect, unit: float) -> None:
    # Any taller, and it would be under the pieces.
    name, tall = gallery.catalogue.name(space), unit * min(canvas.growth, 1.16)
    points = 12.5 * tall
    if canvas.measure(name, points, Face.BOLD) > place.w - 5:
        points = 12.5 * unit
    width = min(place.w - 1, canvas.measure(name, points, Face.BOLD) + 10 * unit)
    pill = around((place.centerx, place.bottom - 9.5 * unit), width, 15 * tall)
    size = canvas.pixels(pill).size

    def make() -> pygame.Surface:
        own = Canvas(art.clear(size), canvas.scale)
        own.box(own.rect, (16, 12, 18, 190), radius=7 * unit)
        own.text(name, own.rect.inflate(-4, 0), points, face=Face.BOLD, align="centre")
        canvas.shortened += own.shortened
        return own.surface

    if plaque := gallery.keep_soon(("name", name, size), make):
        canvas.blit(plaque, pill)
