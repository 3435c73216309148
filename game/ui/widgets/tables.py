"""A dice table: its rolls, their results and, where they are known, their chances."""

from collections.abc import Sequence

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, TableRow, take_left, take_right, take_top
from game.ui.lettering import Face

_LEAST = 9


def _lay_out(
    canvas: Canvas, width: float, rows: Sequence[TableRow], size: float
) -> tuple[float, float, list[float]]:
    """The widths of the first and last columns, and each row's height."""
    lead = max(canvas.measure(row.roll, size, Face.BOLD) for row in rows) + 8
    tail = max(canvas.measure(row.chance, size, Face.BOLD) for row in rows)
    tail += 4 * bool(tail)
    return lead, tail, [canvas.height(row.result, width - lead - tail, size) + 2 for row in rows]


def table_height(canvas: Canvas, width: float, rows: Sequence[TableRow], size: float) -> float:
    return sum(_lay_out(canvas, width, rows, size)[2]) if rows else 0


def draw_table(
    canvas: Canvas,
    rect: FRect,
    rows: Sequence[TableRow],
    lit: str = "",
    size: float = 15,
    *,
    on_paper: bool = False,
) -> None:
    """The row for the roll `lit` is picked out."""
    size = canvas.grown(size)
    while size > _LEAST and table_height(canvas, rect.w, rows, size) > rect.h + 0.5:
        size -= 0.5
    lead, tail, heights = _lay_out(canvas, rect.w, rows, size)
    if sum(heights) > rect.h + 6:
        canvas.shortened.append(rows[-1].result)
    spare = min(5, max(0, (rect.h - sum(heights)) / len(rows)))
    rest = rect.copy()
    for row, height in zip(rows, heights, strict=True):
        line = take_top(rest, height, spare)
        if row.roll == lit:
            canvas.box(line.inflate(8, spare).move(0, -1), theme.GOLD, radius=4)
        inked = on_paper or row.roll == lit
        strong, plain = (theme.INK, theme.INK) if inked else (theme.GOLD, theme.PAPER)
        if row.chance == "0%" and row.roll != lit:
            strong = plain = theme.DIM
        canvas.prose(row.roll, take_left(line, lead), size, strong, Face.BOLD, least=size)
        canvas.prose(row.chance, take_right(line, tail), size, strong, Face.BOLD, "right", size)
        canvas.prose(row.result, line, size, plain, least=size)
