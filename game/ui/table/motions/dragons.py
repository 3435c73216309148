"""A Dragon rising and breathing: in a person's den scene, or on the board for a computer."""

import pygame
from pygame import FRect, Vector2

from game.rules.lair.dens import DragonBreathed, DragonRose
from game.rules.terms import Source
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.table.brush import Brush, paint, swell
from game.ui.table.motion import Cue, Motion, Rise, Sweep, ease, motion_for, spring
from game.ui.table.vignette import FIRE, draw_vignette, presence

TABLEAU = "tableau"
"""The anchor of a den scene's own picture."""
CAVE: art.Crop = (0.5, 0.7, 1)
_FIGURE = 300 / 220
_MOUTH, _NOZZLE = (0.24, 0.34), 0.88
"""Where a Dragon's jaws are, and how far across a breath starts, as shares of their pictures."""


@motion_for.register
def _rose(event: DragonRose, _: Cue) -> Motion:
    return Rise(1.5, event.dragon, event.might, lands=0.4)


@motion_for.register
def _breathed(event: DragonBreathed, _: Cue) -> Motion:
    return Sweep(1.8, event.dragon, event.breath, lands=0.5)


def body_in(frame: FRect, motion: Motion | None) -> FRect:
    """Where the Dragon stands, rearing up or drawing back to breathe."""
    body = FRect(0, 0, (frame.h - 14) * _FIGURE, frame.h - 14)
    body.bottomright = frame.right + 6, frame.bottom - 2
    if isinstance(motion, Rise):
        body.y -= 14 * swell(motion.during(0, 0.6))
    if isinstance(motion, Sweep):
        body.x += 16 * swell(motion.during(0, 0.25))
    return body


def lay(canvas: Canvas, figure: pygame.Surface, rect: FRect) -> None:
    canvas.surface.blit(figure, canvas.pixels(rect), None, pygame.BLEND_PREMULTIPLIED)


def draw_breath(canvas: Canvas, picture: str, frame: FRect, motion: Motion | None) -> None:
    grown = ease(motion.during(0.15, 0.55)) if isinstance(motion, Sweep) else 1
    x, y = _mouth(frame)
    wide = (x - frame.x) * 1.3
    figure = art.figure(picture, canvas.pixels(FRect(0, 0, wide, wide / _FIGURE)).size)
    wide *= grown
    rect = FRect(x - wide * _NOZZLE, y - wide / _FIGURE / 2, wide, wide / _FIGURE)
    if grown < 1:
        figure = pygame.transform.smoothscale(figure, canvas.pixels(rect).size)
    lay(canvas, figure, rect)


def _mouth(frame: FRect) -> Vector2:
    body = body_in(frame, None)
    return Vector2(body.x + body.w * _MOUTH[0], body.y + body.h * _MOUTH[1])


def _den(brush: Brush, motion: Motion, dragon: Source) -> FRect:
    if frame := brush.canvas.anchors.get(TABLEAU):
        return frame
    brush.alpha = presence(motion)
    frame = draw_vignette(brush, FIRE, 440, 220).inflate(-4, -4)
    body, beast = body_in(frame, motion), brush.gallery.catalogue.things[dragon]

    def cave(own: Canvas) -> None:
        backdrop = art.figure(beast.backdrop, own.surface.size, CAVE)
        own.blit(art.masked(backdrop, own.px(12)), own.rect)

    brush.lay(brush.sprite(("cave", dragon), *frame.size, cave), Vector2(frame.center))
    figure = art.figure(beast.art, brush.canvas.pixels(body).size)
    if brush.alpha < 1:
        figure = figure.copy()
        figure.fill([round(255 * brush.alpha)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    with brush.canvas.within(frame):
        lay(brush.canvas, figure, body)
    return frame


@paint.register
def _rise(rise: Rise, brush: Brush) -> None:
    frame = _den(brush, rise, rise.dragon)
    with brush.canvas.within(frame):
        for late in (0, 0.12, 0.24):
            brush.ring(_mouth(frame), 200, theme.BAD, rise.during(0.15 + late, 0.6 + late))
    if TABLEAU not in brush.canvas.anchors:
        might = brush.pill(f"Might {rise.might}", theme.BAD, 24)
        brush.lay(might, Vector2(frame.x + 84, frame.centery), spring(rise.during(rise.lands, 0.6)))


@paint.register
def _sweep(sweep: Sweep, brush: Brush) -> None:
    frame = _den(brush, sweep, sweep.dragon)
    mouth, canvas = _mouth(frame), brush.canvas
    with canvas.within(frame):
        if TABLEAU not in canvas.anchors and (brush.alpha == 1 or sweep.progress < 0.5):
            draw_breath(canvas, brush.gallery.catalogue.things[sweep.breath].art, frame, sweep)
        brush.glow(mouth, 110, theme.BRIGHT_GOLD, swell(sweep.during(0, 0.4)))
        for number in range(16):
            gone = sweep.during(0.2 + number * 0.03, 0.5 + number * 0.03)
            way = Vector2(frame.x - mouth.x, 0).rotate(number * 23 % 50 - 30)
            brush.lay(brush.light("spark", 24, theme.BRIGHT_GOLD), mouth + way * gone, swell(gone))
