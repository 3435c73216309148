"""A shop: its wares, their prices, and what the buyer can afford and carry."""

from functools import partial
from math import ceil

from pygame import FRect

from game.rules.flow import Option, Question, Verb
from game.rules.queries import load, object_limit
from game.rules.words import counted
from game.ui import theme
from game.ui.canvas import Canvas, Spot, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.flourishes import draw_motion
from game.ui.table.hints import option_tip
from game.ui.widgets.buttons import Button, Scroll
from game.ui.widgets.cards import PROPORTIONS, face


class ShopScene(OverTable):
    _wares: tuple[Option, ...] = ()
    _name = ""
    _scroll: Scroll | None = None

    def draw(self, canvas: Canvas) -> None:
        playback, decision = self.playback, self.playback.decision
        if decision and decision.question is Question.SHOP:
            wares = [o for o in decision.options + decision.barred if o.verb is Verb.BUY]
            self._wares = tuple(sorted(wares, key=lambda ware: (ware.cost, ware.key)))
            self._name = playback.view.name(decision.source)
        board = self.table.draw_panels(canvas, elsewhere=Verb.BUY)
        if not self.aiming_at_board:
            self._draw_shop(canvas, self.cover(canvas, board, 654))
        draw_motion(canvas, self.stage.gallery, playback.motion, board)

    def _draw_shop(self, canvas: Canvas, inside: FRect) -> None:
        view = self.playback.view
        heading = take_top(inside, 30, 6)
        canvas.text(self._name, heading, 22, theme.GOLD, Face.TITLE)
        if me := view.me:
            limit = object_limit(view, me)
            room = "room for any number of Objects"
            if limit is not None:
                free = limit - load(view, me)
                room = f"room for {counted(free, 'more Object')}" if free > 0 else "your hands full"
            canvas.text(f"You have {me.gold} Gold, and {room}.", heading, 15, align="right")
        across = 3 if len(self._wares) <= 6 else 4
        height = 288
        self._scroll = self._scroll or Scroll("wares")
        with self._scroll.showing(
            canvas, inside, ceil(len(self._wares) / across) * (height + 8) - 8
        ) as whole:
            for number, ware in enumerate(self._wares):
                row = FRect(whole.x, whole.y + number // across * (height + 8), whole.w, height)
                self._draw_ware(canvas, columns(row, across, 10)[number % across], ware)

    def _draw_ware(self, canvas: Canvas, cell: FRect, ware: Option) -> None:
        playback = self.playback
        click = (
            partial(playback.answer, ware.key) if playback.decision and not ware.barred else None
        )
        tip = partial(option_tip, playback.view, ware)
        remark = ware.barred or next(iter(ware.warnings), f"{ware.amount} left")
        colour = theme.BAD if ware.warnings and not ware.barred else theme.MUTED
        canvas.prose(remark, take_bottom(cell, 28, 2), 13, colour, align="centre")
        Button(f"option:{ware.key}", f"Buy for {ware.cost} Gold", click, tip=tip, docked=True).draw(
            canvas, take_bottom(cell, 30, 5)
        )
        tall = min(cell.h, cell.w / PROPORTIONS)
        place = around(cell.center, tall * PROPORTIONS, tall)
        canvas.spot(
            Spot(
                f"ware:{ware.card}",
                place,
                tip=tip,
                look=partial(self.table.look, ware.card),
                docked=True,
            )
        )
        canvas.blit(face(canvas, self.stage.gallery, ware.card, place), place)
        if ware.barred:
            canvas.box(place, (20, 16, 21, 130))
