"""The parts of a fight that every scene of one shows: a side's dice, and the odds or verdict."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.table.bout import Bout
from game.ui.table.focus import draw_odds
from game.ui.table.motion import Motion, Tumble
from game.ui.table.playback import Playback
from game.ui.table.shares import percent
from game.ui.table.wagers import sources
from game.ui.widgets.pieces import draw_dice


def draw_tray(canvas: Canvas, tray: FRect, bout: Bout, number: int, motion: Motion | None) -> None:
    corner, side = bout.corners[number], min(50, tray.h - 12)
    canvas.box(tray, theme.NIGHT, theme.EDGE)
    base, dice, score = columns(tray, 3, 0)
    canvas.text(f"{corner.base} +", base, 26, face=Face.TITLE, align="centre")
    rolling = isinstance(motion, Tumble) and motion.seat == corner.seat and not bout.scores
    settled = motion.settled if isinstance(motion, Tumble) and rolling else 1
    if len(corner.dice) > 1:
        remark = take_bottom(tray.copy(), 15)
        canvas.text("the highest counts", remark, 12, theme.MUTED, Face.ITALIC, "centre")
        side, dice = min(side - 12, 76 / len(corner.dice)), dice.move(0, -5)
    if corner.dice:
        draw_dice(canvas, corner.dice, dice.center, side, settled, corner.seat is None)
    elif bout.scores:
        canvas.text("no die", dice, 15, theme.DIM, Face.ITALIC, "centre")
    else:
        canvas.box(around(dice.center, side), None, theme.EDGE, 10, 1.5)
    if bout.scores or (corner.dice and settled == 1):
        total = bout.scores[number] if bout.scores else corner.base + max(corner.dice)
        canvas.text(f"= {total}", score, 28, theme.BRIGHT_GOLD, Face.TITLE, "centre")


def draw_outcome(canvas: Canvas, foot: FRect, bout: Bout, viewer: int | None) -> None:
    ours = bout.side_of(viewer)
    if bout.scores:
        if bout.upset:
            remark = take_bottom(foot, 18)
            canvas.text(bout.upset, remark, 14.5, theme.MUTED, Face.ITALIC, "centre")
        canvas.text(bout.verdict, foot, 26, theme.BRIGHT_GOLD, Face.TITLE, "centre")
        return
    when = " before the dice" * any(corner.dice for corner in bout.corners)
    caption, save = f"The {bout.corners[ours].name}'s chances{when}.", bout.corners[ours].save
    if save and not bout.prison and not (bout.shot and ours == 0):
        caption += f" If you lose, armour saves the Life {percent(save)} of the time."
    canvas.text(caption, take_top(foot, 20, foot.h - 52), 14.5, theme.MUTED, align="centre")
    draw_odds(canvas, columns(foot, 3, 24), bout.odds_for(ours))


def draw_sides(
    canvas: Canvas, room: FRect, playback: Playback, bout: Bout, whence: str = ""
) -> None:
    """A whole fight, beneath a picture of it. `whence` explains a foe's one figure."""
    draw_outcome(canvas, take_bottom(room, 54, 5), bout, playback.viewer)
    for number, column in enumerate(columns(room, 2, 50)):
        corner = bout.corners[number]
        draw_tray(canvas, take_bottom(column, 54, 3), bout, number, playback.motion)
        canvas.text(corner.name, take_top(column, 22), 16, face=Face.TITLE, align="centre")
        terms = sources(playback.view, corner.terms)
        if corner.seat is None and len(corner.terms) == 1:
            terms = f"{bout.stat.title()} {corner.base}{whence}"
        canvas.prose(terms, column, 14.5, theme.MUTED, align="centre", least=9)
    canvas.icon(theme.STAT_ICONS[bout.stat], (room.centerx, room.bottom - 27), 32)
