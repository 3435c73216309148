"""The explanation that appears beside whatever the mouse rests on."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Tip, take_bottom, take_left, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.tables import draw_table, table_height

_WIDTH, _PAD, _SIZE, _FOOT = 290, 10, 14.5, 12


def draw_tip(
    canvas: Canvas,
    gallery: Gallery,
    tip: Tip,
    beside: FRect,
    dock: FRect | None = None,
    foot: str = "",
) -> FRect:
    width = dock.w if dock else _WIDTH * canvas.growth
    room, size = width - 2 * _PAD, canvas.grown(_SIZE)
    head = 62 if tip.source else max(20, canvas.room_for(tip.title, room, 15, Face.TITLE))
    warning = canvas.room_for(tip.warning, room, _SIZE, Face.BOLD)
    table = min(table_height(canvas, room, tip.table, size), 300)
    last = canvas.room_for(foot, room, _FOOT, Face.ITALIC) + 3 * bool(foot)
    rest = head + warning + table + last + 2 * _PAD + 6
    text = min(canvas.room_for(tip.text, room, _SIZE), canvas.rect.h - 8 - rest)
    rect = FRect(beside.right + 8, beside.y, width, rest + text)
    if dock:
        canvas.box(dock, theme.SHADE)
        rect.center = dock.center
        rect.bottom = min(rect.bottom, dock.bottom)  # the question lies beneath
    elif rect.right > canvas.rect.right:
        rect.right = beside.x - 8
    rect = rect.clamp(canvas.rect.inflate(-8, -8))
    canvas.box(rect.inflate(6, 6).move(0, 2), (0, 0, 0, 110), radius=11)
    canvas.box(rect, theme.PAPER, theme.GOLD, line=1.5)
    inside = rect.inflate(-2 * _PAD, -2 * _PAD)
    footer = take_bottom(inside, last - 3, 3) if foot else inside
    heading = take_top(inside, head, 5)
    if tip.source:
        frame = take_left(heading, 84, 10)
        pixels, radius = canvas.pixels(frame).size, canvas.px(5)
        canvas.blit(gallery.rounded(tip.source, pixels, radius), frame)
    tall = min(heading.h, canvas.room_for(tip.title, heading.w, 15, Face.TITLE))
    heading.y += (heading.h - tall) / 2
    canvas.prose(tip.title, heading, 15, theme.INK, Face.TITLE)
    canvas.prose(tip.warning, take_top(inside, warning), _SIZE, (164, 40, 24), Face.BOLD)
    canvas.prose(tip.text, take_top(inside, text), _SIZE, theme.INK)
    if tip.table:
        draw_table(canvas, inside, tip.table, size=_SIZE, on_paper=True)
    canvas.prose(foot, footer, _FOOT, theme.FADED_INK, Face.ITALIC, "right")
    return rect
