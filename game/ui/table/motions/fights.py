"""Blows, and the small stage on which a fight between computers is seen."""

from dataclasses import dataclass
from math import sin

from pygame import FRect, Surface, Vector2

from game.rules import events as e
from game.rules.events import Outcome
from game.rules.terms import Stat
from game.ui import art, theme
from game.ui.canvas import Canvas, around
from game.ui.table.bout import Bout, Corner
from game.ui.table.brush import WHITE, Brush, paint, swell
from game.ui.table.motion import Cue, Motion, Tumble, ease, ease_out, motion_for, spring
from game.ui.table.vignette import DUSK, MAGIC, draw_vignette, presence
from game.ui.widgets.pieces import draw_dice

_STRIKES = 0.22
_SIDE = 104


@dataclass
class Clash(Motion):
    """The two sides square up."""

    pose = 1.0


@dataclass
class Blow(Motion):
    """`struck` is the corner that takes it, or None if it is parried or misses."""

    struck: int | None
    psychic: bool = False
    shot: bool = False

    pose = 0.4


@motion_for.register
def _began(_event: e.FightBegan, _cue: Cue) -> Motion:
    return Clash(0.45, lands=0)


@motion_for.register
def _decided(event: e.FightDecided, cue: Cue) -> Motion:
    fight = cue.view.state.fight
    shot = bool(fight and fight.first.shooting)
    struck = {Outcome.WON: 1, Outcome.LOST: None if shot else 0}.get(event.outcome)
    return Blow(1.4, struck, bool(fight and fight.stat is Stat.CRAFT), shot, lands=_STRIKES)


def lunge(motion: Motion | None, corner: int) -> float:
    """How far a corner's picture has moved to the right, where 1 is a full lunge."""
    forward = -1 if corner else 1
    if isinstance(motion, Clash):
        return -forward * 0.6 * (1 - spring(motion.phase))
    if not isinstance(motion, Blow) or motion.calm:
        return 0
    reeling = motion.during(_STRIKES, 0.6)
    if corner == motion.struck:
        return -forward * (0.3 * swell(reeling) + 0.12 * sin(reeling * 28)) * (1 - reeling)
    if motion.shot:
        return 0
    thrust = motion.during(0.13, _STRIKES) ** 2 * (1 - ease(reeling))
    thrust *= 0.3 if motion.psychic else 0.6 if motion.struck is None else 1
    return forward * (thrust - 0.25 * swell(motion.during(0, 0.18)))


def mark_fighter(canvas: Canvas, bout: Bout, corner: int, rect: FRect) -> None:
    """So that blows, Spells and counters find whoever is fighting there."""
    fighter = bout.corners[corner]
    name = fighter.picture if fighter.seat is None else fighter.seat
    canvas.anchors[f"corner:{corner}"] = canvas.anchors[f"fighter:{name}"] = rect


@paint.register
def _blow(blow: Blow, brush: Brush) -> None:
    first, second = (Vector2(brush.find(f"corner:{n}").center) for n in (0, 1))
    between = first.lerp(second, 0.5)
    at = between if blow.struck is None else (first, second)[blow.struck]
    colour = theme.STATS[Stat.CRAFT] if blow.psychic else theme.BRIGHT_GOLD
    after = blow.during(_STRIKES, 0.7)
    if blow.shot:
        wide = Vector2(70, -70) * (blow.struck is None)
        flown = blow.during(0.08, _STRIKES)
        arrow = brush.icon("motion/arrow", 80)
        brush.lay(arrow, first.lerp(second + wide, flown), 1, 1 - after, 14 * bool(wide))
        if blow.struck is None:
            return
    elif blow.psychic:
        for sender in (place for n, place in enumerate((first, second)) if n != blow.struck):
            for number in range(4):
                along = blow.during(0.03 + number * 0.05, _STRIKES + number * 0.05)
                if 0 < along < 1:
                    wave = brush.light("ring", 120, colour)
                    brush.lay(wave, sender.lerp(at, along**2), 0.4 + 0.6 * along, wide=0.45)
    else:
        cut = ease_out(blow.during(_STRIKES - 0.04, _STRIKES + 0.08))
        for angle in {None: (0, 90), 0: (90,), 1: (0,)}[blow.struck]:
            brush.lay(brush.light("slash", 150, WHITE), at, cut, 1.5 * (1 - after), angle)
    if after:
        brush.glow(at, 170, colour if blow.struck is None else (230, 60, 40), 0.8 * (1 - after))
    brush.ring(at, 170, colour, after)
    brush.sparks(at, 100, colour, after, 14)


def _medallion(brush: Brush, corner: Corner) -> Surface:
    if corner.seat is not None:
        return brush.piece(corner.seat, corner.picture, _SIDE)

    def draw(own: Canvas) -> None:
        size = own.surface.size
        own.blit(art.masked(brush.gallery.picture(corner.picture, size), size[0]), own.rect)
        own.box(own.rect, None, theme.BAD, _SIDE / 2, 6)

    return brush.sprite(("foe", corner.picture), _SIDE, _SIDE, draw)


def draw_duel(brush: Brush, motion: Motion, bout: Bout) -> None:
    if isinstance(motion, Clash if motion.progress < 0.5 else Blow):
        brush.alpha = presence(motion)
    stage = draw_vignette(brush, DUSK if bout.stat is Stat.STRENGTH else MAGIC, 420, 196)
    brush.lay(brush.icon(theme.STAT_ICONS[bout.stat], 36), Vector2(stage.center) - (0, 22))
    for number, corner in enumerate(bout.corners):
        home = Vector2(stage.centerx + (112 if number else -112), stage.y + 76)
        mark_fighter(brush.canvas, bout, number, around((home.x, home.y), _SIDE))
        beaten = isinstance(motion, Blow) and motion.landed and motion.struck == number
        fallen = ease(motion.during(_STRIKES, 0.6)) * beaten
        at = home + Vector2(70 * lunge(motion, number), 8 * fallen)
        brush.lay(
            _medallion(brush, corner), at, 1 - 0.14 * fallen, 1, (-18 if number else 18) * fallen
        )
        _draw_score(brush, motion, bout, number, Vector2(home.x, stage.bottom - 32))


def _draw_score(brush: Brush, motion: Motion, bout: Bout, number: int, at: Vector2) -> None:
    corner = bout.corners[number]
    if bout.scores:
        colour = theme.BAD if bout.loser == number else theme.BRIGHT_GOLD
        brush.lay(brush.pill(str(bout.scores[number]), colour, 26), at)
        return
    wide = 40 * len(corner.dice)
    words = f"{corner.base} +" if corner.dice else str(corner.base)
    brush.lay(brush.pill(words, theme.PAPER, 22), at - (wide / 2, 0))
    rolling = isinstance(motion, Tumble) and motion.seat == corner.seat
    settled = motion.settled if isinstance(motion, Tumble) and rolling else 1
    draw_dice(brush.canvas, corner.dice, (at.x + 32, at.y), 34, settled, corner.seat is None)
