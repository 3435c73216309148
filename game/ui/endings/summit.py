"""The picture of an audience: the ending, whoever meets it, and each side's Lives."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.terms import Source
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around
from game.ui.endings.audience import Audience
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motions.dragons import CAVE, lay
from game.ui.table.motions.endings import HEART, SUMMIT, Engulfing, Wounding
from game.ui.table.motions.fights import lunge, mark_fighter
from game.ui.table.playback import Playback
from game.ui.table.stats import draw_stats
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.pieces import draw_piece

_FIGURE, _HEART, _MOST_HEARTS = 300 / 220, 28, 6


def draw_summit(
    canvas: Canvas, gallery: Gallery, playback: Playback, audience: Audience, frame: FRect
) -> None:
    view, motion, thing = playback.view, playback.motion, gallery.catalogue.things[audience.picture]
    tip = partial(tip_for, view.catalogue, f"ending:{audience.ending.id}")
    canvas.spot(Spot("ending", frame, tip=tip, docked=True))
    duel, side = audience.rival is not None, min(124, frame.h * 0.5)
    tall = frame.h * 0.6 if duel else frame.h - 6
    body = FRect(0, frame.y + 4 + 24 * duel, tall * _FIGURE, tall)
    body.centerx = frame.centerx if duel else max(frame.centerx, frame.right - body.w / 2 - 4)
    if frame.h < 250:
        body.centerx = frame.centerx + 40
    ours = around((frame.x + 98, frame.bottom - 46 - side / 2), side)
    theirs = around((frame.right - 98, ours.centery), side) if duel else body.scale_by(0.5)
    canvas.anchors[SUMMIT], canvas.anchors[f"{SUMMIT}:figure"] = frame, body
    if bout := playback.bout:
        for corner, place in enumerate((ours, theirs)):
            mark_fighter(canvas, bout, corner, place)
    with canvas.within(frame):
        lay(canvas, art.figure(thing.backdrop, canvas.pixels(frame).size, CAVE), frame)
        figure = art.figure(thing.art, canvas.pixels(body).size)
        if audience.siege and not audience.left:
            figure = figure.copy()
            figure.fill((96, 86, 96), special_flags=pygame.BLEND_RGB_MULT)
        lay(canvas, figure, body.move(50 * lunge(motion, 1) * (not duel), 0))
    canvas.box(frame, None, theme.GOLD, 3, 2)
    title = FRect(frame.x + 8, frame.y + 8, canvas.measure(thing.name, 20, Face.TITLE) + 22, 32)
    canvas.box(title, theme.SHADE)
    canvas.text(thing.name, title, 20, theme.BRIGHT_GOLD, Face.TITLE, "centre")
    if siege := audience.siege:
        left = motion.left if isinstance(motion, Wounding) else audience.left
        _draw_hearts(canvas, frame, left, siege.lives)
    gone = not view.mortal(audience.seat) and audience.ending.id in view.state.past_endings
    if not (gone or isinstance(motion, Engulfing)):
        _draw_side(canvas, gallery, playback, audience.seat, audience.shape, ours, 0)
    if audience.rival is not None:
        _draw_side(canvas, gallery, playback, audience.rival, audience.rival_shape, theirs, 1)


def _draw_hearts(canvas: Canvas, frame: FRect, left: int, lives: int) -> None:
    step = _HEART * min(1, _MOST_HEARTS / lives) + 4
    strip = FRect(0, 0, step * (lives - 1) + _HEART + 20, _HEART + 10)
    strip.bottomright = frame.right - 8, frame.bottom - 8
    canvas.box(strip, theme.NIGHT, theme.BAD, strip.h / 2, 2)
    for number in range(lives):
        centre = strip.x + 10 + _HEART / 2 + step * number, strip.centery
        canvas.anchors[f"{HEART}:{number}"] = around(centre, _HEART)
        canvas.icon("life", centre, _HEART, None if number < left else (70, 70, 80))


def _draw_side(
    canvas: Canvas,
    gallery: Gallery,
    playback: Playback,
    seat: int,
    shape: Source,
    piece: FRect,
    corner: int,
) -> None:
    canvas.anchors[f"piece:{seat}"] = piece
    moved = piece.move(110 * lunge(playback.motion, corner), 0)
    draw_piece(canvas, gallery, seat, shape, moved)
    if mortal := playback.view.mortal(seat):
        strip = around((piece.centerx, piece.bottom + 23), 182, 30)
        canvas.box(strip, theme.SHADE)
        draw_stats(canvas, playback.view, mortal, strip.inflate(-10, -10), f"summit:{corner}")
    else:
        canvas.box(moved, (20, 14, 22, 170), radius=piece.w)
        canvas.icon("motion/grave", moved.center, piece.w * 0.7)
