"""Spells: the card leaves its caster's hand, and its light goes to the target."""

from dataclasses import dataclass
from math import sin

from pygame import Vector2

from game.rules import events as e
from game.ui import theme
from game.ui.table.brush import WHITE, Brush, arc, paint, swell
from game.ui.table.motion import FOCUS, Cue, Flight, Float, Motion, ease, motion_for
from game.ui.table.motions.cards import TO_FOCUS, Shatter, draw_flight

_TAIL = 12


@dataclass
class Cast(Flight):
    """With no `victim` and no `target`, the Spell falls on its caster."""

    seat: int = 0
    victim: int | None = None
    target: str = ""
    divine: bool = False
    """Whether the caster is only the vessel of a Divinity."""

    pose = 0.85


@motion_for.register
def _cast(event: e.SpellCast, cue: Cue) -> Motion:
    hand = f"seat:{event.seat if event.by is None else event.by}"
    deck = cue.view.catalogue.spell_deck
    aim = event.seat, event.victim, event.target, event.by is not None
    return Cast(1.8, event.spell, hand, FOCUS, deck, *aim, lands=TO_FOCUS)


@motion_for.register
def _countered(event: e.SpellCountered, _: Cue) -> Motion:
    return Shatter(1.1, event.spell, theme.MAGIC)


@motion_for.register
def _turned(event: e.SpellTurned, _: Cue) -> Motion:
    return Float(1.2, event.seat, "Turns the Spell back", theme.MAGIC, "motion/shield", lands=0.3)


def _target(cast: Cast, brush: Brush) -> Vector2:
    if cast.victim is None and cast.target:
        anchors = (f"{kind}:{cast.target}" for kind in ("fighter", "card", "space"))
        return Vector2(brush.find(*anchors, FOCUS).center)
    return Vector2(brush.where(cast.seat if cast.victim is None else cast.victim).center)


@paint.register
def _spell(cast: Cast, brush: Brush) -> None:
    start, end = Vector2(brush.where(cast.seat).center), _target(cast, brush)
    gathered = cast.during(0, 0.55)
    if cast.divine:
        brush.shine_down(start, theme.MAGIC, 1.6 * swell(cast.during(0, 0.95)))
    brush.glow(start, 130, theme.MAGIC, swell(cast.during(0, 0.7)))
    for number in range(6 if gathered < 1 else 0):
        way = Vector2(62 * (1 - gathered**2), 0).rotate(60 * number + 260 * gathered)
        brush.lay(brush.light("spark", 26, WHITE), start + way, ease(min(1, 3 * gathered)))
    height = 40 + start.distance_to(end) / 5
    for number in reversed(range(_TAIL)):
        along = cast.during(0.5 + number * 0.007, 0.76 + number * 0.007)
        if 0 < along < 1 and not brush.calm:
            at, size = arc(start, end, ease(along), height), 1 - number / (_TAIL + 2)
            brush.lay(brush.light("glow", 76, theme.MAGIC), at, size)
            wander = Vector2(0, sin(number * 2.4 + along * 9) * number * 1.2)
            brush.lay(brush.light("spark", 40, WHITE), at + wander, size**2)
    struck = cast.during(0.75, 1)
    brush.glow(end, 170, theme.MAGIC, swell(struck))
    brush.ring(end, 150, theme.MAGIC, struck)
    brush.sparks(end, 80, theme.MAGIC, struck, 14)
    draw_flight(cast, brush)
