"""A Divinity's great moments: its role, its bond, a summoning, and its leaving."""

from dataclasses import dataclass

from pygame import Vector2

from game.rules import events as e
from game.rules.divine.events import Bonded, Declared, Summoning
from game.rules.terms import Card, Source
from game.ui import theme
from game.ui.canvas import around
from game.ui.table import vignette
from game.ui.table.brush import WHITE, Brush, arc, paint, swell
from game.ui.table.motion import Cue, Motion, ease, ease_out, motion_for, spring
from game.ui.table.motions.fates import TURNS_AT, Advent, Fate, set_stage, shine
from game.ui.widgets.cards import tile

_SIDE, _LINKS = 120, 9


@dataclass
class Bond(Fate):
    servant: int
    body: Source


@dataclass
class Rite(Fate):
    card: Card


class Fading(Fate):
    pass


@motion_for.register
def _declared(event: Declared, cue: Cue) -> Motion | None:
    """A role that was settled beforehand is no news."""
    shapes = cue.shapes(event.seat)
    return Advent(1.8, event.seat, *shapes, cue.told, lands=TURNS_AT) if cue.told else None


@motion_for.register
def _bonded(event: Bonded, cue: Cue) -> Motion:
    shapes, body = cue.shapes(event.seat), cue.shapes(event.servant)[1]
    return Bond(2.2, event.seat, *shapes, cue.told, event.servant, body, lands=TURNS_AT)


@motion_for.register
def _summoning(event: Summoning, cue: Cue) -> Motion:
    return Rite(2.4, event.seat, *cue.shapes(event.seat), cue.told, event.card, lands=TURNS_AT)


@motion_for.register
def _withdrew(event: e.Withdrew, cue: Cue) -> Motion:
    return Fading(2.2, event.seat, *cue.shapes(event.seat), cue.told, lands=TURNS_AT)


@paint.register
def _bond(bond: Bond, brush: Brush) -> None:
    frame, at = set_stage(bond, brush, vignette.DUSK)
    patron, servant = at + Vector2(-120, -42), at + Vector2(110, 4)
    shine(bond, brush, frame, servant, theme.BRIGHT_GOLD)
    for number in range(_LINKS):
        grown = spring(bond.during(0.03 * number, 0.03 * number + 0.14))
        link = arc(patron, servant, (number + 1) / (_LINKS + 1), 34)
        brush.lay(brush.light("spark", 34, WHITE), link, grown)
    brush.lay(brush.piece(bond.seat, bond.new, _SIDE), patron)
    brush.lay(brush.piece(bond.servant, bond.body, _SIDE), servant)
    lowered = ease(bond.during(0.2, TURNS_AT))
    brush.lay(brush.icon("halo", 100), servant - (0, 92 - 32 * lowered), 1, lowered)


@paint.register
def _rite(rite: Rite, brush: Brush) -> None:
    frame, at = set_stage(rite, brush, vignette.FIRE)
    at.y -= 16
    shine(rite, brush, frame, at, theme.MAGIC)
    card = tile(brush.canvas, brush.gallery, rite.card, around((0, 0), 120, 164), named=False)
    risen = ease_out(rite.during(0, TURNS_AT))
    with brush.canvas.within(frame):
        brush.lay(card, at + Vector2(0, 190 * (1 - risen)))
    for number in range(6):
        way = Vector2(1, 0).rotate(60 * number + 200 * rite.phase)
        brush.lay(brush.icon("power", 30), at + Vector2(150 * way.x, 76 * way.y), risen)


@paint.register
def _fading(fading: Fading, brush: Brush) -> None:
    frame, at = set_stage(fading, brush, vignette.NIGHT)
    gone = ease(fading.during(0.2, 1))
    with brush.canvas.within(frame):
        at.y -= 40 * gone
        brush.glow(at, 220, theme.MAGIC, swell(fading.phase))
        brush.lay(brush.piece(fading.seat, fading.old, _SIDE), at, 1, 1 - gone)
        brush.sparks(at, 170, theme.MAGIC, gone, 20)
