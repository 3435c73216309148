"""Choosing what waits on the Crown, each by its picture and its text."""

from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.content.loader import Content
from game.rules.terms import Source
from game.rules.wording import rules_text
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, Tip, around, columns, take_bottom, take_left, take_top
from game.ui.endings.agreement import Agreement
from game.ui.endings.goal import ENDING, its_table
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.scroll import Scroll

_ROW, _GAP = 134, 8


class Goal(NamedTuple):
    option: str
    value: str
    name: str
    text: str
    picture: Source
    chosen: bool


def goals(content: Content, agreement: Agreement) -> list[Goal]:
    """Every ending, and then each house rule that does without one."""
    if not (rule := agreement.offered.get(ENDING)):
        return []
    catalogue, values = content.catalogue, agreement.values
    endings = [catalogue.endings[value] for value in rule.values if value in catalogue.endings]
    instead = [
        Goal(one.id, value, one.name, one.text, f"ending:{endings[0].id}", values[one.id] == value)
        for one in (agreement.offered[name] for name in agreement.rivals_of(ENDING) if endings)
        for value in one.values[1:]
    ]
    current = "" if any(goal.chosen for goal in instead) else values[ENDING]
    return [
        Goal(ENDING, e.id, e.name, rules_text(catalogue, e), f"ending:{e.id}", e.id == current)
        for e in endings
    ] + instead


class EndingPickerScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, agreement: Agreement) -> None:
        super().__init__(stage)
        self.agreement, self.scroll = agreement, Scroll("endings")

    def _pick(self, goal: Goal) -> None:
        self.agreement.set(goal.option, goal.value)
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 1220, 696)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-44, -28)
        heading = take_top(inside, 42, 8)
        canvas.text("What waits on the Crown?", heading, 28, theme.GOLD, Face.TITLE, "centre")
        place = around(take_bottom(inside, 42, 10).center, 220, 42)
        Button("close", "Cancel", self.stage.pop).draw(canvas, place)
        found = goals(self.stage.content, self.agreement)
        tall = ceil(len(found) / 2) * (_ROW + _GAP) - _GAP
        with self.scroll.showing(canvas, inside, tall) as whole:
            for number, goal in enumerate(found):
                row = FRect(whole.x, whole.y + number // 2 * (_ROW + _GAP), whole.w, _ROW)
                self._draw_goal(canvas, columns(row, 2, _GAP)[number % 2], goal)

    def _draw_goal(self, canvas: Canvas, cell: FRect, goal: Goal) -> None:
        name = f"rule:{goal.option}:{goal.value}"
        catalogue = self.stage.content.catalogue
        table = its_table(catalogue, catalogue.endings.get(goal.value))
        tip = Tip(goal.name, table) if table else None
        hovered = canvas.spot(Spot(name, cell, partial(self._pick, goal), tip))
        edge = theme.BRIGHT_GOLD if goal.chosen else theme.GOLD if hovered else theme.EDGE
        canvas.box(cell, theme.RAISED if hovered else theme.NIGHT, edge, line=1 + 2 * goal.chosen)
        inside = cell.inflate(-14, -14)
        frame = take_left(inside, inside.h * 1.36, 12)
        picture = self.stage.gallery.picture(goal.picture, canvas.pixels(frame).size)
        canvas.blit(art.masked(picture, canvas.px(6)), frame)
        heading = take_top(inside, 26, 2)
        if goal.chosen:
            heading.w -= canvas.text("Chosen", heading, 15, theme.BRIGHT_GOLD, Face.ITALIC, "right")
        canvas.text(goal.name, heading, 19, theme.GOLD, Face.TITLE)
        canvas.prose(goal.text, inside, 16.5)
