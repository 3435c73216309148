"""A piece on its way: hopping, sailing, teleporting, or first coming into the game."""

from dataclasses import dataclass
from math import sin

from pygame import FRect, Vector2

from game.rules import events as e
from game.rules.terms import Source, Travel
from game.ui import theme
from game.ui.canvas import around
from game.ui.endings.prospects import legacy
from game.ui.table.brush import WHITE, Brush, arc, paint, swell
from game.ui.table.motion import Cue, Motion, Walk, ease, ease_out, motion_for, spring
from game.ui.table.motions.fates import Advent

_FOAM = (214, 240, 255)


@dataclass
class Sail(Walk):
    vessel: str = "boat"


@dataclass
class Teleport(Walk):
    pass


@dataclass
class Arrival(Motion):
    seat: int
    space: str
    shape: Source

    pose = 1.0


@motion_for.register
def _moved(event: e.Moved, cue: Cue) -> Motion:
    looks, ends = cue.shapes(event.seat)[1], (event.start, event.path[-1])
    match event.by:
        case Travel.RAFT | Travel.FERRY:
            return Sail(1.3, event.seat, ends, looks, "raft" if event.by is Travel.RAFT else "boat")
        case Travel.TELEPORT:
            return Teleport(1.1, event.seat, ends, looks)
        case Travel.ESCORT:
            return Walk(0.8, event.seat, ends, looks)
    seconds = min(1.8, 0.12 + 0.18 * len(event.path))
    return Walk(seconds, event.seat, (event.start, *event.path), looks)


@motion_for.register
def _entered(event: e.Entered, cue: Cue) -> Motion:
    view, looks = cue.view, f"character:{event.character}"
    if event.seat == view.seat:
        words = f"You are the {view.name(looks)}, and set out from the {view.name(event.space)}."
        if inherited := legacy(view, event.seat):
            return Advent(
                4, event.seat, looks, looks, f"{words} You inherit {inherited}.", lands=0.2
            )
        return Advent(2.5, event.seat, looks, looks, words, lands=0.3)
    if view.state.round:
        return Advent(2, event.seat, looks, looks, cue.told, lands=0.3)
    return Arrival(0.5, event.seat, event.space, looks)


def _ends(walk: Walk, brush: Brush) -> tuple[FRect, FRect] | None:
    """Of this step. Between two boards, the one end that is on show stands for both."""
    step = walk.step[0]
    found = (brush.canvas.anchors.get(f"stand:{space}") for space in walk.spaces[step : step + 2])
    ends = [end for end in found if end]
    return (ends[0], ends[-1]) if ends else None


def _stand(
    walk: Walk, brush: Brush, at: Vector2, side: float, scale: float = 1, wide: float = 1
) -> None:
    brush.canvas.anchors[f"piece:{walk.seat}"] = around((at.x, at.y), side)
    brush.lay(brush.piece(walk.seat, walk.shape, side), at, scale, wide=wide)


@paint.register
def _walk(walk: Walk, brush: Brush) -> None:
    if not (ends := _ends(walk, brush)):
        return
    (step, within), side = walk.step, max(end.w for end in ends)
    start, end = (Vector2(each.center) for each in ends)
    along, lift, feet = (within + ease(within)) / 2, swell(within), Vector2(0, side * 0.42)
    with brush.canvas.within(brush.board):
        for space in walk.spaces[step + 1 :]:
            if ahead := brush.canvas.anchors.get(f"stand:{space}"):
                brush.glow(Vector2(ahead.center), side * 0.9, theme.BRIGHT_GOLD, 0.9)
        if step and not brush.calm:
            brush.smoke(start + feet, side * 0.6, theme.PAPER, 0.45 + 0.55 * within)
        shadow = brush.light("glow", side * 0.7, theme.NIGHT)
        brush.lay(shadow, start.lerp(end, along) + feet, 1 - 0.3 * lift, 0.9, wide=2)
        at = arc(start, end, along, min(70, side * 0.35 + start.distance_to(end) / 7))
        size = (ends[0].w + (ends[1].w - ends[0].w) * along) / side
        brush.glow(at, side * 1.9, theme.BRIGHT_GOLD, 0.8)
        _stand(walk, brush, at, side, size * (1 + 0.2 * lift), 1 - 0.07 * lift)


@paint.register
def _sail(sail: Sail, brush: Brush) -> None:
    if not (ends := _ends(sail, brush)):
        return
    start, end, side = Vector2(ends[0].center), Vector2(ends[1].center), ends[1].w
    along = ease(sail.during(0.12, 0.88))
    afloat = ease(min(sail.during(0, 0.15), 1 - sail.during(0.85, 1)))
    at, rock = start.lerp(end, along), sin(sail.phase * 13) * afloat
    keel = Vector2(0, side * 0.55)
    with brush.canvas.within(brush.board):
        for number in range(4):
            age = (sail.phase * 2.5 + number / 4) % 1
            behind = start.lerp(end, max(0, along - age * 0.45)) + keel
            brush.lay(
                brush.light("ring", side, _FOAM),
                behind,
                0.3 + 0.6 * age,
                afloat * (1 - age),
                wide=2.4,
            )
        _stand(sail, brush, at + Vector2(0, 2 * rock - side * 0.1 * afloat), side)
        vessel = brush.icon(f"motion/{sail.vessel}", side * 2.5)
        brush.lay(vessel, at + Vector2(0, 2 * rock - side * 0.3), 1, afloat, 4 * rock)


def _beam(brush: Brush, at: Vector2, side: float, colour: theme.Colour, gone: float) -> None:
    if 0 < gone < 1:
        brush.glow(at, side * 3, colour, swell(gone))
        for tint, wide in ((colour, 1), (WHITE, 0.4)):
            beam = brush.light("beam", side * 3.4, tint)
            brush.lay(beam, at - (0, side * 1.1), 1, 1.3 * swell(gone), wide=wide * swell(gone))
        brush.ring(at, side * 2.8, colour, gone)
        brush.sparks(at, side * 1.4, colour, gone)


@paint.register
def _teleport(jump: Teleport, brush: Brush) -> None:
    if not (ends := _ends(jump, brush)):
        return
    start, end, side = Vector2(ends[0].center), Vector2(ends[1].center), ends[1].w
    leaving, coming = jump.during(0, 0.45), jump.during(0.55, 1)
    with brush.canvas.within(brush.board):
        _beam(brush, start, side, theme.MAGIC, leaving)
        _beam(brush, end, side, theme.MAGIC, coming)
        for number in range(8):
            along = jump.during(0.28 + number * 0.012, 0.62 + number * 0.012)
            if 0 < along < 1:
                mote = brush.light("spark", side * 0.8, theme.MAGIC if number else WHITE)
                brush.lay(mote, arc(start, end, ease(along), 50), 1 - number / 10)
        if coming:
            _stand(jump, brush, end, side, spring(coming), ease_out(coming))
        else:
            gone = ease(leaving)
            _stand(jump, brush, start - (0, side * gone**2), side, 1, 1 - gone)


@paint.register
def _arrival(arrival: Arrival, brush: Brush) -> None:
    at = Vector2(brush.find(f"space:{arrival.space}", f"seat:{arrival.seat}").center)
    _beam(brush, at, 44, theme.SEATS[arrival.seat], arrival.phase)
    fallen = ease_out(arrival.phase)
    brush.lay(brush.piece(arrival.seat, arrival.shape, 44), at - (0, 70 * (1 - fallen)), 1, fallen)
