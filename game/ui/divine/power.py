"""Power, as six pips, and as the price on a card."""

from pygame import FRect

from game.rules.divine.power import gathering
from game.rules.divine.terms import MOST_POWER
from game.rules.state import Divinity
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, columns
from game.ui.lettering import Face
from game.ui.spots import Point

VIOLET: theme.Colour = (122, 62, 204)


def draw_pips(
    canvas: Canvas, view: View, divinity: Divinity, rect: FRect, name: str, spending: int = 0
) -> None:
    """Those that it is `spending` are ringed."""
    text = "It pays for cards. A turn in which no card is played gathers more."
    if divinity.power < MOST_POWER:
        text += f"\nThe next such turn brings {gathering(view, divinity).amount}."
    tip = Tip(f"Power {divinity.power} of {MOST_POWER}", text)
    canvas.spot(Spot(f"{name}:power", rect, tip=tip))
    for number, cell in enumerate(columns(rect, MOST_POWER, 1)):
        canvas.anchors[f"{name}:power:{number}"] = pip = around(cell.center, min(cell.size))
        if number >= divinity.power:
            canvas.box(pip.inflate(-2, -2), theme.NIGHT, theme.HOVERED, pip.w, 1.2)
            continue
        canvas.icon("power", pip.center, pip.w)
        if number >= divinity.power - spending:
            canvas.box(pip.inflate(3, 3), None, theme.BRIGHT_GOLD, pip.w, 2)


def draw_price(canvas: Canvas, price: int, centre: Point, side: float, *, met: bool = True) -> None:
    gem = around(centre, side)
    fill, edge = (VIOLET, theme.PAPER) if met else (theme.NIGHT, theme.DIM)
    canvas.box(gem, fill, edge, side, side / 15)
    canvas.text(str(price), gem, side * 0.68, theme.PAPER, Face.BOLD, "centre")
