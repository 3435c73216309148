"""Every house rule that the sets and mods offer, each explained, with its values to pick from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.definitions import SWITCH, OptionDef
from game.rules.words import capital, spaced
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_right, take_top
from game.ui.endings.agreement import PRESET, Agreement
from game.ui.endings.goal import ENDING
from game.ui.endings.terms_row import draw_presets
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.scroll import Scroll

_ACROSS, _PICK, _NAME, _TEXT, _GAP, _PAD, _BAR = 3, 30, 18, 15.5, 6, 10, 16


class HouseRulesScene(Scene):
    """`adopt` is called as it closes, since loading after every click would be felt."""

    overlay = True

    def __init__(self, stage: Stage, agreement: Agreement, adopt: Callable[[], None]) -> None:
        super().__init__(stage)
        self.agreement, self.adopt = agreement, adopt
        self.scroll = Scroll("house_rules")

    def back(self) -> None:
        self.stage.pop()
        self.adopt()

    def draw(self, canvas: Canvas) -> None:
        agreement = self.agreement
        canvas.veil()
        panel = around(canvas.rect.center, 1250, 704)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-36, -24)
        heading = take_top(inside, 36, 8)
        draw_presets(canvas, take_right(heading, 440), agreement, {}, 0)
        canvas.text("House rules", heading, 28, theme.GOLD, Face.TITLE)
        reset, close = columns(around(take_bottom(inside, 40, 8).center, 460, 40), 2, 14)
        clear = agreement.clear if agreement.entries else None
        Button("defaults", "Use no house rules", clear).draw(canvas, reset)
        Button("close", "Done", self.back, primary=True).draw(canvas, close)
        cells, usual = self._lay_out(canvas, inside.w - _BAR), agreement.usual
        tall = max((cell.bottom for _, cell in cells), default=0)
        with self.scroll.showing(canvas, inside, tall) as whole:
            for rule, cell in cells:
                self._draw_rule(canvas, cell.move(whole.topleft), rule, usual[rule.id])

    def _lay_out(self, canvas: Canvas, width: float) -> list[tuple[OptionDef, FRect]]:
        """In order, down columns of about the same height."""
        rules = [r for r in self.agreement.offered.values() if r.id not in (PRESET, ENDING)]
        wide = (width - _GAP * (_ACROSS - 1)) / _ACROSS
        heights = [_height(canvas, rule, wide - 2 * _PAD) + 2 * _PAD + _GAP for rule in rules]
        cells, done, feet = [], 0.0, [0.0] * _ACROSS
        for rule, height in zip(rules, heights, strict=True):
            column = int((done + height / 2) / sum(heights) * _ACROSS)
            cells.append((rule, FRect(column * (wide + _GAP), feet[column], wide, height - _GAP)))
            done, feet[column] = done + height, feet[column] + height
        return cells

    def _draw_rule(self, canvas: Canvas, cell: FRect, rule: OptionDef, usual: str) -> None:
        """One that differs from the preset is framed."""
        current, change = self.agreement.values[rule.id], partial(self.agreement.set, rule.id)
        canvas.box(cell, theme.NIGHT, theme.EDGE if current == usual else theme.GOLD)
        cell = cell.inflate(-2 * _PAD, -2 * _PAD)
        rows, heading = _rows(canvas, rule, cell.w), take_top(cell, _PICK, 2)
        places = [take_bottom(cell, _PICK, 4) for _ in rows][::-1]
        if rule.values == SWITCH:
            on = current != SWITCH[0]
            flip = partial(change, SWITCH[not on])
            switch = Button(f"switch:{rule.id}", capital(current), flip, on=on, repeats=True)
            switch.draw(canvas, take_right(heading, 64, 6))
        elif not rows:
            rows, places = [rule.values], [take_right(heading, _width(canvas, rule), 6)]
        canvas.text(rule.name, heading, _NAME, theme.GOLD, Face.BOLD)
        canvas.prose(rule.text, cell, _TEXT)
        for values, row in zip(rows, places, strict=True):
            for value, place in zip(values, columns(row, len(values), 3), strict=True):
                name, label = f"rule:{rule.id}:{value}", capital(spaced(value))
                pick = Button(name, label, partial(change, value), on=value == current, size=15)
                pick.draw(canvas, place)


def _width(canvas: Canvas, rule: OptionDef) -> float:
    """Of all its values in a row."""
    widest = max(canvas.measure(capital(spaced(value)), 15, Face.BOLD) for value in rule.values)
    return (widest + 20) * len(rule.values)


def _rows(canvas: Canvas, rule: OptionDef, room: float) -> list[tuple[str, ...]]:
    """Its values, unless they fit beside its name."""
    width = _width(canvas, rule)
    if rule.values == SWITCH or width + canvas.measure(rule.name, _NAME, Face.BOLD) + 8 <= room:
        return []
    across = max(1, int(room / width * len(rule.values)))
    return [rule.values[first : first + across] for first in range(0, len(rule.values), across)]


def _height(canvas: Canvas, rule: OptionDef, room: float) -> float:
    picks = len(_rows(canvas, rule, room)) * (_PICK + 4)
    return _PICK + 2 + canvas.room_for(rule.text, room, _TEXT) + picks
