"""Small news of one Character: counters that tick, and words that rise from their piece."""

from dataclasses import dataclass

from pygame import Vector2

from game.rules import events as e
from game.rules.terms import Stat
from game.rules.words import amount, counted
from game.ui import theme
from game.ui.table.brush import Brush, arc, paint, swell
from game.ui.table.motion import Banner, Cue, Float, Motion, ease, ease_out, motion_for, spring

_MOST_TOKENS = 5
_TICKS = 0.55


@dataclass
class Tick(Float):
    """Tokens fly to a seat's figure, or from it to its piece or a `space`."""

    stat: Stat = Stat.GOLD
    by: int = 0
    space: str = ""


@dataclass
class Beckon(Motion):
    """Rings draw the eye to a seat, and to its piece if it has one."""

    seat: int

    pose = 0.4


@motion_for.register
def _changed(event: e.Changed | e.GoldLeft, _: Cue) -> Motion:
    if isinstance(event, e.Changed):
        stat, by, space = event.stat, event.by, ""
    else:
        stat, by, space = Stat.GOLD, -event.gold, event.space
    words = ("+" if by > 0 else "−") + amount(abs(by), stat)
    colour = theme.STATS[stat] if by > 0 else theme.BAD
    return Tick(0.85, event.seat, words, colour, "", stat, by, space, lands=_TICKS)


@motion_for.register
def _turn_began(event: e.TurnBegan, _: Cue) -> Motion:
    return Beckon(0.3, event.seat, lands=0)


@motion_for.register
def _acted(event: e.Acted, _: Cue) -> Motion:
    return Beckon(0.35, event.seat, lands=0)


@motion_for.register
def _halted(event: e.Halted, cue: Cue) -> Motion:
    return Banner(3, cue.told, event.source, lands=0.2)


def _float(seat: int, words: str, colour: theme.Colour, emblem: str = "") -> Float:
    return Float(0.85, seat, words, colour, emblem, lands=0.3)


@motion_for.register
def _turns(event: e.TurnMissed | e.TurnsOwed | e.TurnsGained, _: Cue) -> Motion:
    if isinstance(event, e.TurnsGained):
        words = counted(event.count, "more turn")
        return _float(event.seat, words, theme.GOOD, "motion/hourglass")
    if isinstance(event, e.TurnsOwed):
        words = f"Must miss {counted(event.count, 'turn')}"
        return _float(event.seat, words, theme.BAD, "motion/hourglass")
    return _float(event.seat, "Misses a turn", theme.MUTED, "motion/hourglass")


@motion_for.register
def _aligned(event: e.Aligned, _: Cue) -> Motion:
    return _float(event.seat, event.alignment.title(), theme.MAGIC)


@motion_for.register
def _spared(event: e.Spared, _: Cue) -> Motion:
    return _float(event.seat, "Saved", theme.GOOD, "motion/shield")


@motion_for.register
def _evaded(event: e.Evaded, _: Cue) -> Motion:
    return _float(event.seat, "Evades", theme.GOOD, "motion/cloud")


@motion_for.register
def _status(event: e.StatusBegan | e.StatusEnded, cue: Cue) -> Motion | None:
    status, began = cue.view.catalogue.statuses[event.status], isinstance(event, e.StatusBegan)
    if not cue.told:
        return None
    # Becoming wanted, or taking an Office, changes how everyone should treat them.
    notable = status.role == "warrant" or "office" in status.tags
    if event.seat is None or (began and notable):
        return Banner(1.6 if began else 1, cue.told, f"status:{event.status}", lands=0.2)
    if began:
        return _float(event.seat, status.name, theme.MAGIC)
    return _float(event.seat, f"Ended: {status.name}", theme.MUTED)


@paint.register
def _rise(words: Float, brush: Brush) -> None:
    piece = brush.where(words.seat)
    at, fading = Vector2(piece.center), 1 - words.during(0.85, 1)
    grown, side = spring(words.during(0, 0.3)), min(90, piece.h * 1.2)
    brush.ring(at, side * 2, words.colour, words.during(0, 0.6))
    if words.emblem:
        brush.lay(brush.icon(words.emblem, side), at, grown, fading)
    above = at - (0, side / 2 + 8 + 18 * ease_out(words.phase))
    brush.label(words.words, above, words.colour, grown, fading)


@paint.register
def _tick(tick: Tick, brush: Brush) -> None:
    seat = f"seat:{tick.seat}"
    figure = Vector2(brush.find(f"{seat}:{tick.stat}", seat).center)
    holder = brush.find(f"space:{tick.space}") if tick.space else brush.where(tick.seat)
    piece, count = Vector2(holder.center), min(_MOST_TOKENS, abs(tick.by))
    token = brush.icon(theme.STAT_ICONS[tick.stat], 36)
    if tick.stat is Stat.LIVES and tick.by < 0:
        _draw_broken_heart(tick, brush, piece)
    else:
        start, end = (piece, figure) if tick.by > 0 else (figure, piece)
        for number in range(count):
            late = 0.2 * number / count
            along = tick.during(late, tick.lands - 0.2 * (count - 1) / count + late)
            if 0 < along < 1:
                at = arc(start, end, ease(along), 36 + 9 * number)
                brush.glow(at, 60, theme.STATS[tick.stat], 0.7)
                brush.lay(token, at, 0.5 + 0.5 * swell(along))
    _rise(tick, brush)
    after = tick.during(tick.lands, 1)
    brush.ring(figure, 64, tick.colour, after)
    brush.sparks(figure, 30, tick.colour, after, 7)


def _draw_broken_heart(tick: Tick, brush: Brush, at: Vector2) -> None:
    heart = brush.icon(theme.STAT_ICONS[Stat.LIVES], 48)
    grown, apart, half = spring(tick.during(0, 0.25)), tick.during(0.35, 1), heart.width // 2
    brush.glow(at, 120, (220, 40, 30), swell(tick.phase))
    for number, way in enumerate((-1, 1)):
        part = heart.subsurface(number * half, 0, half, heart.height)
        place = at + Vector2(way * (12 * grown + 20 * ease_out(apart)), 36 * apart**2)
        brush.lay(part, place, grown, 1 - apart**3, -way * 40 * apart)


@paint.register
def _beckon(beckon: Beckon, brush: Brush) -> None:
    for name in (f"seat:{beckon.seat}", f"piece:{beckon.seat}"):
        if (rect := brush.canvas.anchors.get(name)) and rect is brush.find(name):
            brush.ring(Vector2(rect.center), rect.h * 2.6, theme.SEATS[beckon.seat], beckon.phase)
