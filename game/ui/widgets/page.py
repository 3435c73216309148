"""A menu that fills the window, over the title's landscape."""

from pygame import FRect

from game.ui import art, theme
from game.ui.canvas import Canvas, around, take_top
from game.ui.lettering import Face


def draw_page(canvas: Canvas, heading: str) -> FRect:
    """Gives the room below its heading."""
    canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
    panel = around(canvas.rect.center, 1220, 696)
    canvas.box(panel, (24, 18, 28, 235), theme.GOLD, 14, 1.5)
    inside = panel.inflate(-44, -28)
    canvas.text(heading, take_top(inside, 36, 6), 30, theme.GOLD, Face.TITLE, "centre")
    return inside
