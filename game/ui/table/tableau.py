"""The picture of a visit: the Dragon over its den, the visitor, and the breath between them."""

from functools import partial
from math import pi, sin

import pygame
from pygame import FRect

from game.rules.lair.dens import Dragon
from game.rules.queries import shape
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motion import Rise, Sweep, ease
from game.ui.table.playback import Playback
from game.ui.table.stats import draw_stats
from game.ui.widgets.cards import tip_for
from game.ui.widgets.pieces import draw_piece

_FIGURE = 300 / 220
_MOUTH, _NOZZLE = (0.24, 0.34), 0.88
"""Where a Dragon's jaws are, and how far across a breath starts, as shares of their pictures."""


def draw_tableau(
    canvas: Canvas, gallery: Gallery, playback: Playback, dragon: Dragon, frame: FRect
) -> None:
    view, visit, motion = playback.view, playback.visit, playback.motion
    beast = view.card(dragon.source)
    tip = partial(tip_for, view.catalogue, dragon.source)
    canvas.spot(Spot("dragon", frame, tip=tip, docked=True))
    body = FRect(0, 0, (frame.h - 14) * _FIGURE, frame.h - 14)
    body.bottomright = frame.right + 6, frame.bottom - 2
    if isinstance(motion, Rise):
        body.y -= 14 * sin(pi * min(1, motion.progress * 2))
    with canvas.within(frame):
        _lay(canvas, art.figure(beast.backdrop, canvas.pixels(frame).size, (0.5, 0.7, 1)), frame)
        figure = art.figure(beast.art, canvas.pixels(body).size)
        if visit.won:
            figure = figure.copy()
            figure.fill((96, 86, 96), special_flags=pygame.BLEND_RGB_MULT)
        _lay(canvas, figure, body)
        if visit.breath:
            grown = ease(min(1, motion.progress * 1.8)) if isinstance(motion, Sweep) else 1
            _draw_breath(canvas, view.card(visit.breath).art, frame, body, grown)
    canvas.box(frame, None, theme.GOLD, 3, 2)
    title = FRect(frame.x + 8, frame.y + 8, canvas.measure(beast.name, 20, Face.TITLE) + 22, 32)
    canvas.box(title, theme.SHADE)
    canvas.text(beast.name, title, 20, theme.BRIGHT_GOLD, Face.TITLE, "centre")
    swell = 1 + 0.5 * (1 - ease(motion.progress)) if isinstance(motion, Rise) else 1
    badge = around((frame.right - 76, frame.bottom - 28), 136, 40)
    badge = badge.scale_by(swell).clamp(frame)
    canvas.box(badge, theme.NIGHT, theme.BAD, 20, 2)
    might = visit.might or f"{beast.strength} + ?"
    canvas.text(
        f"Might {might}", badge.inflate(-16, 0), 20 * swell, face=Face.TITLE, align="centre"
    )

    seat = view.state.turn.seat
    visitor = view.mortal(seat)
    canvas.anchors[f"piece:{seat}"] = piece = around((frame.x + 88, frame.bottom - 108), 124)
    draw_piece(canvas, gallery, seat, shape(view, visitor) if visitor else "", piece)
    if visitor:
        strip = FRect(frame.x + 8, frame.bottom - 38, 196, 30)
        canvas.box(strip, theme.SHADE)
        draw_stats(canvas, view, visitor, strip.inflate(-12, -8), "visitor")


def _lay(canvas: Canvas, figure: pygame.Surface, rect: FRect) -> None:
    canvas.surface.blit(figure, canvas.pixels(rect), None, pygame.BLEND_PREMULTIPLIED)


def _draw_breath(canvas: Canvas, picture: str, frame: FRect, body: FRect, grown: float) -> None:
    x, y = body.x + body.w * _MOUTH[0], body.y + body.h * _MOUTH[1]
    wide = (x - frame.x) * 1.3
    whole = art.figure(picture, canvas.pixels(FRect(0, 0, wide, wide / _FIGURE)).size)
    wide *= max(0.05, grown)
    rect = FRect(x - wide * _NOZZLE, y - wide / _FIGURE / 2, wide, wide / _FIGURE)
    _lay(canvas, pygame.transform.smoothscale(whole, canvas.pixels(rect).size), rect)
