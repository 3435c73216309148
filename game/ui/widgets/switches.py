"""The set-up's switches: a row for the sets, and one for the options that they offer."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.loader import Content
from game.content.mods import Mod
from game.ui import theme
from game.ui.canvas import Canvas, Tip, columns, take_left, take_top
from game.ui.widgets.buttons import Button

_MOST_EXPLAINED = 2
Flip = Callable[[str], None]


def draw_switches(
    canvas: Canvas,
    room: FRect,
    content: Content,
    sets: Sequence[Mod],
    flip_set: Flip,
    flip_option: Flip,
) -> None:
    """They are cut off the top of `room`, and take the same height whatever is on."""
    for mod, cell in zip(sets, columns(take_top(room, 38, 7), len(sets), 8), strict=True):
        tip = Tip(mod.manifest.name, mod.manifest.description)
        _switch(f"set:{mod.id}", tip, mod.id in content.sets, partial(flip_set, mod.id)).draw(
            canvas, cell
        )
    row, options = take_top(room, 48, 10), content.switches
    for option, cell in zip(options.values(), columns(row, len(options) or 1, 8), strict=False):
        tip, on = Tip(option.name, option.text), option.id in content.options
        if len(options) <= _MOST_EXPLAINED:
            words, cell = cell, take_left(cell, 196, 8)
            take_top(words, max(0, (words.h - canvas.room_for(option.text, words.w, 13.5)) / 2))
            canvas.prose(option.text, words, 13.5, theme.MUTED)
        button = _switch(f"switch:{option.id}", tip, on, partial(flip_option, option.id))
        button.draw(canvas, cell.inflate(0, -10))


def _switch(name: str, tip: Tip, on: bool, click: Callable[[], None]) -> Button:
    return Button(name, f"{tip.title}: {'on' if on else 'off'}", click, tip=tip, on=on)
