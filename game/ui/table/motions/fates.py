"""The great moments: a new Character, the Toad, prison, death and the Crown."""

from dataclasses import dataclass
from math import sin

import pygame
from pygame import FRect, Vector2

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.lair.dens import DenWon
from game.rules.terms import Source
from game.ui import theme
from game.ui.table import vignette
from game.ui.table.brush import Brush, paint, swell
from game.ui.table.motion import Banner, Cue, Motion, ease, ease_out, motion_for, spring
from game.ui.table.motions.endings import Engulfing
from game.ui.table.vignette import Sky, draw_vignette, presence

TURNS_AT = 0.4
"""The share of its time after which a Fate has befallen."""
_SIDE, _GROUND = 128, 24
_SLIME = (176, 224, 130)


@dataclass
class Fate(Motion):
    """A seat's piece, shown large, goes from its `old` shape to its `new` one."""

    seat: int
    old: Source
    new: Source
    words: str

    pose = 0.8
    grand = True


class Advent(Fate):
    pass


class Puff(Fate):
    pass


class Death(Fate):
    pass


class Jailing(Fate):
    pass


class Triumph(Fate):
    pass


class Crowning(Fate):
    pass


def _fate(kind: type[Fate], seconds: float, seat: int, cue: Cue) -> Fate:
    return kind(seconds, seat, *cue.shapes(seat), cue.told, lands=TURNS_AT)


@motion_for.register
def _toaded(event: e.Toaded | e.Restored, cue: Cue) -> Motion:
    return _fate(Puff, 2.2, event.seat, cue)


@motion_for.register
def _died(event: e.Died, cue: Cue) -> Motion:
    if event.cause.startswith("ending:"):
        return Engulfing(3.2, event.seat, cue.shapes(event.seat)[0], event.cause, cue.told)
    return _fate(Death, 2.6, event.seat, cue)


@motion_for.register
def _jailed(event: Jailed, cue: Cue) -> Motion:
    return _fate(Jailing, 1.8, event.seat, cue)


@motion_for.register
def _den_won(event: DenWon, cue: Cue) -> Motion:
    return _fate(Triumph, 1.8, event.seat, cue)


@motion_for.register
def _crown_reached(event: e.CrownReached, cue: Cue) -> Motion:
    return _fate(Triumph, 2.6, event.seat, cue)


@motion_for.register
def _ended(event: e.GameEnded, cue: Cue) -> Motion:
    return _fate(Crowning, 3, event.winners[0], cue) if event.winners else Banner(2, cue.told)


def set_stage(fate: Fate, brush: Brush, sky: Sky) -> tuple[FRect, Vector2]:
    """The words wait for the moment that they tell of, but their room is kept."""
    brush.alpha = presence(fate)
    frame = draw_vignette(brush, sky, 440, 220, fate.words, said=fate.landed)
    return frame.inflate(-4, -4), Vector2(frame.centerx, frame.bottom - 92)


def shine(fate: Fate, brush: Brush, frame: FRect, at: Vector2, colour: theme.Colour) -> None:
    with brush.canvas.within(FRect(frame.topleft, (frame.w, frame.h - _GROUND))):
        grown = ease_out(fate.during(fate.lands - 0.1, fate.lands + 0.25))
        brush.lay(brush.light("rays", 400, colour), at, grown)
        brush.sparks(at, 200, colour, fate.during(fate.lands, 0.95), 22)


@paint.register
def _advent(fate: Advent, brush: Brush) -> None:
    frame, at = set_stage(fate, brush, vignette.DUSK)
    shine(fate, brush, frame, at, theme.BRIGHT_GOLD)
    risen = fate.during(0, fate.lands)
    brush.lay(
        brush.piece(fate.seat, fate.new, _SIDE),
        at + Vector2(0, 30 * (1 - ease(risen))),
        spring(risen),
    )


@paint.register
def _puff(fate: Puff, brush: Brush) -> None:
    small, gone = brush.where(fate.seat), fate.during(0.15, 0.65)
    brush.smoke(Vector2(small.center), small.h * 1.4, _SLIME, gone)
    _, at = set_stage(fate, brush, vignette.MARSH)
    if fate.landed:
        at.y -= 26 * swell(fate.during(0.6, 0.76)) + 12 * swell(fate.during(0.8, 0.9))
    else:
        at.x += 5 * sin(fate.phase * 120) * fate.during(0, 0.3) * (not fate.calm)
    brush.lay(brush.piece(fate.seat, fate.new if fate.landed else fate.old, _SIDE), at)
    brush.smoke(at, _SIDE * 1.6, _SLIME, gone)
    brush.sparks(at, 150, _SLIME, fate.during(0.35, 0.8), 16)


@paint.register
def _death(fate: Death, brush: Brush) -> None:
    frame, at = set_stage(fate, brush, vignette.NIGHT)
    alive = brush.piece(fate.seat, fate.old, _SIDE)
    pale = brush.gallery.keep(
        ("pale", fate.seat, fate.old, alive.size), lambda: pygame.transform.grayscale(alive)
    )
    fallen, flown = fate.during(0.2, 0.45) ** 2, fate.during(0.45, 1)
    with brush.canvas.within(frame):
        place = at + Vector2(0, 60 * fallen)
        brush.lay(pale, place, 1, 1 - fallen, 50 * fallen)
        brush.lay(alive, place, 1, 1 - fate.during(0.05, 0.2))
        soul = at + Vector2(14 * sin(flown * 8), -20 - 80 * ease_out(flown))
        brush.glow(soul, 110, (152, 236, 255), swell(flown))
        brush.lay(brush.icon("soul", 46), soul, 1, 2 * swell(flown))
        risen = ease_out(fate.during(0.38, 0.6))
        brush.lay(brush.icon("motion/grave", 140), at + Vector2(0, 22 + 140 * (1 - risen)))


@paint.register
def _jailing(fate: Jailing, brush: Brush) -> None:
    frame, at = set_stage(fate, brush, vignette.NIGHT)
    brush.lay(brush.piece(fate.seat, fate.new, _SIDE), at)
    raised = 230 * (1 - fate.during(0.1, TURNS_AT) ** 2) + 12 * swell(fate.during(TURNS_AT, 0.52))
    with brush.canvas.within(frame):
        brush.lay(brush.icon("motion/bars", 200), at - (0, 10 + raised))
        for way in (-1, 1):
            brush.smoke(at + Vector2(80 * way, 80), 70, theme.MUTED, fate.during(TURNS_AT, 0.78))


@paint.register
def _triumph(fate: Triumph, brush: Brush) -> None:
    frame, at = set_stage(fate, brush, vignette.FIRE)
    shine(fate, brush, frame, at, theme.BRIGHT_GOLD)
    leap = 24 * swell(fate.during(0.15, TURNS_AT))
    brush.lay(brush.piece(fate.seat, fate.new, _SIDE), at - (0, leap))
    brush.lay(brush.icon("motion/laurel", 190), at + Vector2(0, 2), spring(fate.during(0.3, 0.55)))


@paint.register
def _crowning(fate: Crowning, brush: Brush) -> None:
    frame, at = set_stage(fate, brush, vignette.FIRE)
    at.y += 16
    shine(fate, brush, frame, at, theme.BRIGHT_GOLD)
    brush.lay(brush.piece(fate.seat, fate.new, _SIDE), at)
    lowered = ease(fate.during(0.03, TURNS_AT))
    crown = at - (0, 84 + 110 * (1 - lowered))
    with brush.canvas.within(frame):
        brush.glow(crown, 170, theme.BRIGHT_GOLD, 0.8)
        brush.lay(
            brush.icon("motion/crown", 104), crown, 1, 1, 9 * sin(lowered * 8) * (1 - lowered)
        )
        brush.ring(crown, 240, theme.BRIGHT_GOLD, fate.during(TURNS_AT, 0.7))
