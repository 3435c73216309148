"""Every house rule that the sets and mods offer, each explained, with its values to pick from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.house_rules import parted, value_of, written
from game.content.loader import Content
from game.rules.definitions import SWITCH, OptionDef
from game.rules.words import capital, spaced
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_right, take_top
from game.ui.lettering import Face
from game.ui.stage import Scene, Stage
from game.ui.widgets.buttons import Button, Scroll

_PICKS, _ACROSS, _PICK, _TEXT, _GAP, _PAD, _BAR = 330, 3, 38, 15, 6, 12, 16


def summary(content: Content) -> str:
    """Those that are not at their defaults."""
    return "; ".join(
        content.house_rules[name].name + f": {spaced(value)}" * (value != "on")
        for name, value in map(parted, content.options)
    )


class HouseRulesScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, adopt: Callable[[list[str]], None]) -> None:
        super().__init__(stage)
        self.adopt = adopt
        self.scroll = Scroll("house_rules")

    def _set(self, name: str, value: str) -> None:
        others = [entry for entry in self.stage.content.options if parted(entry)[0] != name]
        self.adopt([*others, written(name, value)])

    def draw(self, canvas: Canvas) -> None:
        content, width = self.stage.content, 940
        rules = list(content.house_rules.values())
        words = width - 48 - _BAR - _PICKS - 3 * _PAD
        heights = [self._height(canvas, rule, words) for rule in rules]
        tall = sum(heights) + _GAP * (len(rules) - 1)
        canvas.veil()
        panel = around(canvas.rect.center, width, min(680, tall + 146))
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -36)
        canvas.text("House rules", take_top(inside, 40, 12), 28, theme.GOLD, Face.TITLE, "centre")
        reset, close = columns(around(take_bottom(inside, 44, 14).center, 460, 44), 2, 14)
        clear = partial(self.adopt, []) if content.options else None
        Button("defaults", "Use no house rules", clear).draw(canvas, reset)
        Button("close", "Done", self.stage.pop, primary=True).draw(canvas, close)
        with self.scroll.showing(canvas, inside, tall) as whole:
            for rule, height in zip(rules, heights, strict=True):
                self._draw_rule(canvas, take_top(whole, height, _GAP), rule)

    def _height(self, canvas: Canvas, rule: OptionDef, width: float) -> float:
        rows = -(-len(rule.values) // _ACROSS)
        text = canvas.grown(18) + 8 + canvas.room_for(rule.text, width, _TEXT)
        return max(text, rows * (_PICK + 4)) + 2 * _PAD

    def _draw_rule(self, canvas: Canvas, row: FRect, rule: OptionDef) -> None:
        current = value_of(rule.id, rule.values, self.stage.content.options)
        canvas.box(row, theme.NIGHT, theme.EDGE if current == rule.values[0] else theme.GOLD)
        row = row.inflate(-2 * _PAD, -2 * _PAD)
        picks = take_right(row, _PICKS, _PAD)
        canvas.text(rule.name, take_top(row, canvas.grown(18) + 8), 18, theme.GOLD, Face.BOLD)
        canvas.prose(rule.text, row, _TEXT)
        if rule.values == SWITCH:
            on = current != SWITCH[0]
            flip = partial(self._set, rule.id, SWITCH[not on])
            Button(f"switch:{rule.id}", capital(current), flip, on=on).draw(
                canvas, take_top(picks, _PICK)
            )
            return
        for first in range(0, len(rule.values), _ACROSS):
            values = rule.values[first : first + _ACROSS]
            cells = columns(take_top(picks, _PICK, 4), len(values), 4)
            for value, cell in zip(values, cells, strict=True):
                name, pick = f"rule:{rule.id}:{value}", partial(self._set, rule.id, value)
                Button(name, capital(spaced(value)), pick, on=value == current).draw(canvas, cell)
