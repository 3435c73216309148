"""The animations that are drawn over everything else: flying cards, dice, rising words, banners."""

from math import cos, pi, sin

import pygame
from pygame import FRect, Vector2

from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motion import FOCUS, Banner, Flight, Float, Motion, Tumble, Walk, ease
from game.ui.widgets.cards import PROPORTIONS, back, face
from game.ui.widgets.pieces import draw_dice, draw_piece


def draw_motion(
    canvas: Canvas, gallery: Gallery, motion: Motion | None, board: FRect, *, dice: bool = True
) -> None:
    match motion:
        case Walk():
            _draw_walk(canvas, gallery, motion, board)
        case Flight():
            _draw_flight(canvas, gallery, motion, board)
        case Tumble() if dice:
            width = max(
                96 + 70 * len(motion.dice), canvas.measure(motion.caption, 17, Face.BOLD) + 30
            )
            tray = around(board.center, width, 124)
            canvas.box(tray, theme.SHADE, theme.GOLD, 14)
            caption = FRect(tray.x + 8, tray.bottom - 34, tray.w - 16, 26)
            canvas.text(motion.caption, caption, 17, face=Face.BOLD, align="centre")
            centre = tray.centerx, tray.y + 50
            draw_dice(canvas, motion.dice, centre, 60, motion.settled, motion.seat is None)
        case Float():
            anchors = canvas.anchors
            for anchor in filter(
                None, [anchors.get(f"piece:{motion.seat}") or anchors.get(f"seat:{motion.seat}")]
            ):
                centre = anchor.centerx, anchor.y - 4 - 26 * ease(motion.progress)
                pill = around(centre, canvas.measure(motion.words, 19, Face.BOLD) + 20, 28).clamp(
                    canvas.rect
                )
                canvas.box(pill, theme.NIGHT, motion.colour, 14, 2)
                canvas.text(motion.words, pill, 19, motion.colour, Face.BOLD, "centre")
        case Banner():
            draw_banner(canvas, motion.words, board, ease(min(1, motion.progress * 8)))


def draw_banner(canvas: Canvas, words: str, board: FRect, opened: float = 1) -> None:
    room = board.w - 110
    tall = min(200, canvas.height(words, room, 22, Face.TITLE))
    strip = around(board.center, board.w - 60, tall + 44)
    with canvas.within(around(strip.center, strip.w, max(1, strip.h * opened))):
        canvas.box(strip, (20, 14, 22, 236), theme.GOLD, 12, 2)
        canvas.prose(
            words, around(strip.center, room, tall), 22, theme.BRIGHT_GOLD, Face.TITLE, "centre"
        )


def _draw_flight(canvas: Canvas, gallery: Gallery, flight: Flight, board: FRect) -> None:
    """One bound for the focus arrives in half its time, and rests there to be read."""
    progress = flight.progress * 2 if flight.end == FOCUS else flight.progress
    if progress >= 1:
        return
    start, end = (
        canvas.anchors.get(name, around(board.center, 40)) for name in (flight.start, flight.end)
    )
    along = ease(progress)
    middle = Vector2(board.center) if flight.deck else Vector2(start.center).lerp(end.center, 0.5)
    centre = Vector2(start.center).lerp(middle, along).lerp(middle.lerp(end.center, along), along)
    height = start.h + (end.h - start.h) * along + 4 * along * (1 - along) * 70
    model = canvas.anchors[FOCUS]
    turn = cos(along * pi) if flight.deck else -1
    if turn > 0:
        surface = back(canvas, gallery, flight.deck, model)
    else:
        surface = face(canvas, gallery, flight.card, model, table=False)
    rect = around((centre.x, centre.y), max(1, height * PROPORTIONS * abs(turn)), height)
    canvas.blit(pygame.transform.smoothscale(surface, canvas.pixels(rect).size), rect)


def _draw_walk(canvas: Canvas, gallery: Gallery, walk: Walk, board: FRect) -> None:
    step, within = walk.step
    found = (canvas.anchors.get(f"stand:{space}") for space in walk.spaces[step : step + 2])
    if ends := [end for end in found if end]:
        start, end = Vector2(ends[0].center), Vector2(ends[-1].center)
        x, y = start.lerp(end, ease(within))
        hop = sin(within * pi) * min(60, 8 + start.distance_to(end) / 9)
        canvas.anchors[f"piece:{walk.seat}"] = rect = around((x, y - hop), ends[-1].w)
        with canvas.within(board):
            draw_piece(canvas, gallery, walk.seat, walk.shape, rect)
