"""One mod's row on the Mods screen."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.session.mod_shelf import Shelved
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, columns, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.widgets.buttons import Button

ROW_HEIGHT = 62
_ORDER = "Mods load from the top down. Where two disagree, the lower one wins."


@dataclass
class ModRow:
    mod: Shelved
    select: Callable[[], object]
    flip: Callable[[], object]
    up: Callable[[], object] | None
    down: Callable[[], object] | None

    def draw(self, canvas: Canvas, row: FRect, *, selected: bool, left_out: bool) -> None:
        mod, file = self.mod, self.mod.path.name
        hovered = canvas.spot(Spot(f"mod:{file}", row.copy(), self.select))
        fill = theme.RAISED if hovered and not selected else theme.PANEL
        canvas.box(row, fill, theme.GOLD if selected else theme.EDGE, line=1 + selected)
        row = row.inflate(-20, -20)
        Button(f"switch:{file}", "On" if mod.on else "Off", self.flip, on=mod.on).draw(
            canvas, take_left(row, 60, 12)
        )
        moves = ("Up", self.up), ("Down", self.down)
        for (way, click), cell in zip(moves, columns(take_right(row, 124, 8), 2, 4), strict=True):
            tip = Tip("Order", _ORDER)
            Button(f"{way.lower()}:{file}", way, click, tip=tip, size=14).draw(canvas, cell)
        row = row.inflate(0, 6)
        ink = theme.PAPER if mod.on else theme.MUTED
        canvas.text(mod.name, take_top(row, 27), 19, ink, Face.BOLD)
        if left_out or mod.faults:
            canvas.icon("warning", take_left(row, 16, 4).center, 14)
            state = "Left out: it has problems" if mod.on else "It has problems"
            canvas.text(state, row, 15, theme.BAD)
        elif mod.on:
            canvas.text("Used in new games", row, 15, theme.GOOD)
        else:
            canvas.text("Not used", row, 15, theme.DIM)
