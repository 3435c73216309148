"""A person's fight: both sides, where each total comes from, the odds and the dice."""

from functools import partial

from pygame import FRect

from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.bout import Bout
from game.ui.table.chances import percent
from game.ui.table.flourishes import draw_motion
from game.ui.table.focus import draw_odds
from game.ui.table.motion import Tumble
from game.ui.table.stats import term_name
from game.ui.widgets.cards import tip_for
from game.ui.widgets.pieces import draw_dice

_FEW_TERMS, _MOST_TERMS = 4, 7


class FightScene(OverTable):
    def draw(self, canvas: Canvas) -> None:
        board, bout = self.table.draw_panels(canvas), self.playback.bout
        if bout and not self.aiming_at_board:
            self._draw_bout(canvas, self.cover(canvas, board, 600), bout)
        fighting = bool(bout and not bout.scores and any(corner.dice for corner in bout.corners))
        draw_motion(canvas, self.stage.gallery, self.playback.motion, board, dice=not fighting)

    def _draw_bout(self, canvas: Canvas, inside: FRect, bout: Bout) -> None:
        canvas.text(bout.title, take_top(inside, 34, 8), 26, theme.GOLD, Face.TITLE, "centre")
        if bout.prison:
            stake = f"Lose, and you go to the {bout.prison}. No Life is at stake."
            canvas.text(
                stake, take_top(inside, 20, 6).move(0, -6), 17, theme.BAD, Face.BOLD, "centre"
            )
        foot = take_bottom(inside, 58, 10)
        ours = bout.side_of(self.playback.viewer)
        if bout.scores:
            canvas.text(bout.verdict, foot, 26, theme.BRIGHT_GOLD, Face.TITLE, "centre")
        else:
            save = bout.corners[ours].save
            armour = (
                f" If you lose, armour saves the Life {percent(save)} of the time." if save else ""
            )
            caption = f"The {bout.corners[ours].name}'s chances.{'' if bout.prison else armour}"
            canvas.text(caption, take_top(foot, 20, 6), 14.5, theme.MUTED, align="centre")
            draw_odds(canvas, columns(foot, 3, 24), bout.odds_for(ours))
        for number, column in enumerate(columns(inside, 2, 54)):
            self._draw_corner(canvas, column, bout, number)
        canvas.icon(theme.STAT_ICONS[bout.stat], (inside.centerx, inside.y + 92), 38)

    def _draw_corner(self, canvas: Canvas, column: FRect, bout: Bout, number: int) -> None:
        gallery, view, corner = self.stage.gallery, self.playback.view, bout.corners[number]
        few = all(len(each.terms) <= _FEW_TERMS for each in bout.corners)
        frame = take_top(
            column, 184 - 26 * bool(bout.prison) + 22 * (_MOST_TERMS - _FEW_TERMS) * few, 4
        )
        size, radius = canvas.pixels(frame).size, canvas.px(8)
        canvas.spot(
            Spot(f"corner:{number}", frame, tip=partial(tip_for, view.catalogue, corner.picture))
        )
        key = "corner", corner.picture, size
        canvas.blit(
            gallery.keep(key, lambda: art.masked(gallery.picture(corner.picture, size), radius)),
            frame,
        )
        if bout.scores and bout.scores[number] < bout.scores[1 - number]:
            canvas.box(frame, (30, 0, 0, 150))
        canvas.box(
            frame, None, theme.BAD if corner.seat is None else theme.SEATS[corner.seat], line=2.5
        )
        canvas.text(corner.name, take_top(column, 28, 2), 18, face=Face.TITLE, align="centre")

        tray = take_bottom(column, 70, 6)
        lines = [(term_name(view, term), term.amount) for term in corner.terms]
        if len(lines) > _MOST_TERMS:
            rest = sum(amount for _, amount in lines[_MOST_TERMS - 1 :])
            lines[_MOST_TERMS - 1 :] = [("All else", rest)]
        for index, (name, amount) in enumerate(lines):
            line = take_top(column, 22).inflate(-16, 0)
            line.w -= canvas.text(
                f"{amount:+}" if index else str(amount), line, 17, face=Face.BOLD, align="right"
            )
            canvas.text(name, line, 16, theme.MUTED)

        canvas.box(tray, theme.NIGHT, theme.EDGE)
        base, dice, score = columns(tray, 3, 0)
        canvas.text(f"{corner.base} +", base, 26, face=Face.TITLE, align="centre")
        motion = self.playback.motion
        rolling = isinstance(motion, Tumble) and motion.seat == corner.seat and not bout.scores
        settled = motion.settled if isinstance(motion, Tumble) and rolling else 1
        if len(corner.dice) > 1:
            remark = take_bottom(tray.copy(), 15)
            canvas.text("the highest counts", remark, 12, theme.MUTED, Face.ITALIC, "centre")
        if corner.dice:
            draw_dice(
                canvas,
                corner.dice,
                dice.center,
                min(50, 76 / len(corner.dice)),
                settled,
                corner.seat is None,
            )
        elif bout.scores:
            canvas.text("no die", dice, 15, theme.DIM, Face.ITALIC, "centre")
        else:
            canvas.box(around(dice.center, 50), None, theme.EDGE, 10, 1.5)
        if bout.scores or (corner.dice and settled == 1):
            total = corner.base + max(corner.dice, default=0)
            canvas.text(f"= {total}", score, 28, theme.BRIGHT_GOLD, Face.TITLE, "centre")
