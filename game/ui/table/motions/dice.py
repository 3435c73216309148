"""Luck: dice thrown on the board, and the cards of Snakebite."""

from pygame import FRect, Vector2

from game.rules import events as e
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteStopped, SnakebiteTurned
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.lettering import Face
from game.ui.table.brush import Brush, paint
from game.ui.table.motion import Cue, Flip, Float, Motion, Tumble, motion_for
from game.ui.table.vignette import presence
from game.ui.widgets.pieces import draw_dice


@motion_for.register
def _rolled(event: e.Rolled, _: Cue) -> Motion:
    return Tumble(0.85, event.seat, event.dice, event.words, lands=0.6)


@motion_for.register
def _turned(event: SnakebiteTurned, _: Cue) -> Motion:
    seconds = 1.6 if event.snake else 0.5
    return Flip(seconds, lands=0.36 / seconds)


@motion_for.register
def _staked(event: SnakebiteDealt | SnakebiteStopped, _: Cue) -> Motion:
    words = f"Stakes {event.stake} Gold" if isinstance(event, SnakebiteDealt) else "Stops"
    return Float(0.5, event.seat, words, theme.GOLD, lands=0)


@paint.register
def _tumble(tumble: Tumble, brush: Brush) -> None:
    canvas, seat = brush.canvas, tumble.seat
    colour = theme.BAD if seat is None else theme.SEATS[seat]
    width = max(96 + 70 * len(tumble.dice), canvas.measure(tumble.caption, 17, Face.BOLD) + 30)
    tray = around(brush.board.center, width, 128)

    def draw(own: Canvas) -> None:
        own.box(own.rect, (20, 14, 22, 232), colour, 16, 2)
        caption = FRect(8, own.rect.h - 34, own.rect.w - 16, 26)
        own.text(tumble.caption, caption, 17, face=Face.BOLD, align="centre")

    at = Vector2(tray.centerx, tray.y + 52)
    sprite = brush.sprite(("tray", tumble.caption, colour), *tray.size, draw)
    brush.lay(sprite, Vector2(tray.center), alpha=presence(tumble) if tumble.progress < 0.5 else 1)
    brush.glow(at, 120, colour, 0.6 * tumble.settled**4)
    brush.sparks(at, 70, theme.BRIGHT_GOLD, tumble.during(tumble.lands - 0.05, 1), 8)
    draw_dice(canvas, tumble.dice, (at.x, at.y), 60, tumble.settled, seat is None)
