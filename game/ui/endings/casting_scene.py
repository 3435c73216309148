"""A person picks their Character, from a few whole cards or from all that are free."""

from functools import partial
from math import ceil

from pygame import FRect

from game.rules.flow import Option
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around, columns, take_bottom, take_right, take_top
from game.ui.endings.prospects import legacy
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import PROPORTIONS, face, tile
from game.ui.widgets.scroll import Scroll

_FEW, _ACROSS, _TILE, _GAP = 3, 9, 106, 6


class CastingScene(OverTable):
    _shown = ""
    _scroll: Scroll | None = None

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        canvas.veil()
        if not (decision := self.playback.decision):
            return
        view, room = self.playback.view, around(canvas.rect.center, 1220, 690)
        heading = take_top(room, 44)
        Button("menu", "Menu", self.back, size=14).draw(
            canvas, FRect(heading.right - 80, heading.y, 80, 30)
        )
        self.table.aids.draw(canvas, FRect(heading.x, heading.y + 16, 132, 0))
        name = f"{view.state.seats[decision.seat].name}: " * (len(self.playback.people) > 1)
        canvas.text(
            name + decision.prompt, heading.inflate(-270, 0), 32, theme.GOLD, Face.BOLD, "centre"
        )
        others = [
            view.name(f"character:{seat.character}")
            for number, seat in enumerate(view.state.seats)
            if seat.character and number != decision.seat and not seat.out
        ]
        remark = f"In play: {', '.join(others)}." * bool(others)
        if inherited := legacy(view, decision.seat):
            remark = f"Whoever you pick inherits {inherited}."
        canvas.text(remark, take_top(room, 26, 10), 18, align="centre")
        if len(decision.options) > _FEW:
            self._draw_many(canvas, room, sorted(decision.options, key=lambda option: option.label))
            return
        row = around(room.center, 400 * len(decision.options), room.h)
        for option, cell in zip(
            decision.options, columns(row, len(decision.options), 20), strict=True
        ):
            pick = partial(self.playback.answer, option.key)
            button = Button(
                f"option:{option.key}", f"Be the {option.label}", pick, size=19, numbered=True
            )
            button.draw(canvas, take_bottom(cell, 48, 12))
            self._draw_card(canvas, cell, option)

    def _draw_card(self, canvas: Canvas, cell: FRect, option: Option) -> None:
        pick = partial(self.playback.answer, option.key)
        tall = min(cell.h, cell.w / PROPORTIONS)
        place = around(cell.center, tall * PROPORTIONS, tall)
        if canvas.spot(Spot(f"whole:{option.key}", place, pick)):
            canvas.box(place.inflate(10, 10), theme.BRIGHT_GOLD, radius=24)
        canvas.blit(face(canvas, self.stage.gallery, option.card, place), place)

    def _draw_many(self, canvas: Canvas, room: FRect, options: list[Option]) -> None:
        preview = take_right(room, 388, 20)
        self._scroll = self._scroll or Scroll("characters")
        step = _TILE + _GAP
        with self._scroll.showing(canvas, room, ceil(len(options) / _ACROSS) * step) as whole:
            for number, option in enumerate(options):
                row = FRect(whole.x, whole.y + number // _ACROSS * step, whole.w, _TILE)
                place = columns(row, _ACROSS, _GAP)[number % _ACROSS]
                pick = partial(self.playback.answer, option.key)
                if canvas.spot(Spot(f"option:{option.key}", place, pick)):
                    self._shown = option.key
                canvas.blit(tile(canvas, self.stage.gallery, option.card, place), place)
                if option.key == self._shown:
                    canvas.box(place, None, theme.BRIGHT_GOLD, 7, 3)
        shown = next((option for option in options if option.key == self._shown), options[0])
        advice = "Rest the mouse on one to read it. Click to pick."
        canvas.text(advice, take_bottom(preview, 30, 30), 17, theme.MUTED, Face.ITALIC, "centre")
        self._draw_card(canvas, preview, shown)
