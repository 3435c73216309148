"""Buttons in one or two columns, and small ones laid out like words, scrolling if they must."""

from math import ceil

from pygame import FRect

from game.ui.canvas import Canvas, columns, take_top
from game.ui.widgets.buttons import Button, flow
from game.ui.widgets.scroll import Scroll

_ROW, _LOW_ROW, _GAP, _BAR = 36, 32, 5, 16


def draw_list(
    canvas: Canvas,
    scroll: Scroll,
    rect: FRect,
    rows: list[Button],
    chips: list[Button],
    chips_matter: bool,
) -> float:
    """Gives the height left over. If `chips_matter`, it is the rows that scroll out of sight."""
    places = flow(canvas, chips, rect.w - _BAR)
    chips_height = places[-1].bottom if places else 0

    # A note may need a line of its own, so those rows grow twice as much.
    noted = any(row.note for row in rows)
    growth = (canvas.grown(15) - 15) * (2 if noted else 1)

    def overflows(deep: int) -> bool:
        return deep * (_ROW + growth + _GAP) + chips_height > rect.h + _GAP

    half = (rect.w - _BAR - _GAP) / 2
    crowded = len(rows) > 2 and overflows(len(rows))
    across = 2 if crowded and all(row.fits(canvas, half) for row in rows) else 1
    deep = ceil(len(rows) / across)
    tall = (_LOW_ROW if overflows(deep) else _ROW) + growth
    rows_height = deep * (tall + _GAP)
    height = rows_height + chips_height - (0 if chips else _GAP)
    chips_first = bool(chips) and chips_matter and height > rect.h
    if scroll.sought:
        above = chips_first * (chips_height + _GAP)
        tops = {row.name: above + n // across * (tall + _GAP) for n, row in enumerate(rows)}
        for chip, place in zip(chips, places, strict=True):
            tops[chip.name] = place.y + rows_height * (not chips_first)
        if scroll.sought in tops:
            scroll.offset = tops[scroll.sought] - (rect.h - tall) / 2
        scroll.sought = ""
    with scroll.showing(canvas, rect, height) as whole:
        top = max(whole.y + rows_height, rect.bottom - chips_height if height < rect.h else 0)
        if chips_first:
            top = take_top(whole, chips_height, _GAP).y
        for number, button in enumerate(rows):
            line = FRect(whole.x, whole.y + number // across * (tall + _GAP), whole.w, tall)
            button.flush = noted
            button.draw(canvas, columns(line, across, _GAP)[number % across])
        for chip, place in zip(chips, places, strict=True):
            chip.draw(canvas, place.move(whole.x, top))
    return rect.h - height
