"""A person's fight: both sides, where each total comes from, the odds and the dice."""

from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.book.linking import linked
from game.ui.canvas import Canvas, Spot, Tip, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.bout import Bout
from game.ui.table.flourishes import draw_motion
from game.ui.table.motions.fights import lunge, mark_fighter
from game.ui.table.stats import term_name
from game.ui.table.wagers import sources
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.corners import draw_outcome, draw_tray

_FEW_TERMS, _MOST_TERMS = 4, 7


class FightScene(OverTable):
    def draw(self, canvas: Canvas) -> None:
        board, bout = self.table.draw_panels(canvas), self.playback.bout
        if bout and not self.aiming_at_board:
            with linked(canvas, self.stage):
                self._draw_bout(canvas, self.cover(canvas, board, 600), bout)
        fighting = bool(bout and bout.rolling)
        draw_motion(canvas, self.stage.gallery, self.playback.motion, board, dice=not fighting)

    def _draw_bout(self, canvas: Canvas, inside: FRect, bout: Bout) -> None:
        canvas.text(bout.title, take_top(inside, 34, 8), 26, theme.GOLD, Face.TITLE, "centre")
        if stake := _stake(bout):
            colour = theme.BAD if bout.prison else theme.GOOD
            canvas.text(stake, take_top(inside, 20, 6).move(0, -6), 17, colour, Face.BOLD, "centre")
        draw_outcome(canvas, take_bottom(inside, 58, 10), bout, self.playback.viewer)
        for number, column in enumerate(columns(inside, 2, 54)):
            self._draw_corner(canvas, column, bout, number)
        canvas.icon(theme.STAT_ICONS[bout.stat], (inside.centerx, inside.y + 92), 38)

    def _draw_corner(self, canvas: Canvas, column: FRect, bout: Bout, number: int) -> None:
        gallery, view, corner = self.stage.gallery, self.playback.view, bout.corners[number]
        few = all(len(each.terms) <= _FEW_TERMS for each in bout.corners)
        frame = take_top(
            column, 184 - 26 * bool(_stake(bout)) + 22 * (_MOST_TERMS - _FEW_TERMS) * few, 4
        )
        size, radius = canvas.pixels(frame).size, canvas.px(8)
        tip = partial(tip_for, view.catalogue, corner.picture)
        look = partial(self.table.look, corner.picture)
        canvas.spot(Spot(f"corner:{number}", frame, tip=tip, look=look))
        mark_fighter(canvas, bout, number, frame)
        frame = frame.move(36 * lunge(self.playback.motion, number), 0)
        canvas.blit(gallery.rounded(corner.picture, size, radius), frame)
        if bout.loser == number and not (bout.shot and number == 0):
            canvas.box(frame, (30, 0, 0, 150))
        canvas.box(
            frame, None, theme.BAD if corner.seat is None else theme.SEATS[corner.seat], line=2.5
        )
        canvas.text(corner.name, take_top(column, 28, 2), 18, face=Face.TITLE, align="centre")

        tray = take_bottom(column, 70, 6)
        sums = Tip(f"{corner.name} {corner.base}", f"{sources(view, corner.terms)}.")
        canvas.spot(Spot(f"terms:{number}", column.copy(), tip=sums, docked=True))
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

        draw_tray(canvas, tray, bout, number, self.playback.motion)


def _stake(bout: Bout) -> str:
    if bout.prison:
        return f"Lose, and you go to the {bout.prison}. No Life is at stake."
    return f"A miss costs the {bout.corners[0].name} nothing." * bout.shot
