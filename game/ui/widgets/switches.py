"""The set-up's switches for the sets."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.loader import Content
from game.content.mods import Mod
from game.ui.canvas import Canvas, Tip, columns
from game.ui.widgets.buttons import Button


def draw_switches(
    canvas: Canvas, row: FRect, content: Content, sets: Sequence[Mod], flip: Callable[[str], None]
) -> None:
    for mod, cell in zip(sets, columns(row, len(sets), 8), strict=True):
        tip, on = Tip(mod.manifest.name, mod.manifest.description), mod.id in content.sets
        label = f"{tip.title}: {'on' if on else 'off'}"
        Button(f"set:{mod.id}", label, partial(flip, mod.id), tip=tip, on=on).draw(canvas, cell)
