"""The picture of a visit: the Dragon over its den, the visitor, and the breath between them."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.lair.dens import Dragon
from game.rules.queries import shape
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motion import Rise, Sweep, ease
from game.ui.table.motions.dragons import CAVE, TABLEAU, body_in, draw_breath, lay
from game.ui.table.motions.fights import lunge, mark_fighter
from game.ui.table.playback import Playback
from game.ui.table.stats import draw_stats
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.pieces import draw_piece


def draw_tableau(
    canvas: Canvas, gallery: Gallery, playback: Playback, dragon: Dragon, frame: FRect
) -> None:
    view, visit, motion = playback.view, playback.visit, playback.motion
    beast = view.card(dragon.source)
    tip = partial(tip_for, view.catalogue, dragon.source)
    canvas.spot(Spot("dragon", frame, tip=tip, docked=True))
    canvas.anchors[TABLEAU], body = frame, body_in(frame, motion)
    piece = around((frame.x + 88, frame.bottom - 108), 124)
    for corner, place in enumerate((piece, body.scale_by(0.5))):
        if playback.bout:
            mark_fighter(canvas, playback.bout, corner, place)
    body.x += 50 * lunge(motion, 1)
    with canvas.within(frame):
        lay(canvas, art.figure(beast.backdrop, canvas.pixels(frame).size, CAVE), frame)
        figure = art.figure(beast.art, canvas.pixels(body).size)
        if visit.won:
            figure = figure.copy()
            figure.fill((96, 86, 96), special_flags=pygame.BLEND_RGB_MULT)
        lay(canvas, figure, body)
        if breath := motion.breath if isinstance(motion, Sweep) else visit.breath:
            draw_breath(canvas, view.card(breath).art, frame, motion)
    canvas.box(frame, None, theme.GOLD, 3, 2)
    title = FRect(frame.x + 8, frame.y + 8, canvas.measure(beast.name, 20, Face.TITLE) + 22, 32)
    canvas.box(title, theme.SHADE)
    canvas.text(beast.name, title, 20, theme.BRIGHT_GOLD, Face.TITLE, "centre")
    swell = 1.0
    if isinstance(motion, Rise) and motion.landed:
        swell += 0.5 * (1 - ease(motion.during(motion.lands, 1)))
    badge = around((frame.right - 76, frame.bottom - 28), 136, 40)
    badge = badge.scale_by(swell).clamp(frame)
    canvas.box(badge, theme.NIGHT, theme.BAD, 20, 2)
    might = visit.might or f"{beast.strength} + ?"
    canvas.text(
        f"Might {might}", badge.inflate(-16, 0), 20 * swell, face=Face.TITLE, align="centre"
    )

    seat = view.state.turn.seat
    visitor = view.mortal(seat)
    canvas.anchors[f"piece:{seat}"] = piece
    piece = piece.move(110 * lunge(motion, 0), 0)
    draw_piece(canvas, gallery, seat, shape(view, visitor) if visitor else "", piece)
    if visitor:
        strip = FRect(frame.x + 8, frame.bottom - 38, 196, 30)
        canvas.box(strip, theme.SHADE)
        draw_stats(canvas, view, visitor, strip.inflate(-12, -8), "visitor")
