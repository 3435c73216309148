"""What ties a Patron to its Servant, and a card to the Divinity that laid it, as all can see."""

from pygame import FRect

from game.rules.terms import Source
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.spots import Point


def draw_seal(canvas: Canvas, seat: int, centre: Point, side: float) -> None:
    """A seat's emblem, on its colour."""
    canvas.box(around(centre, side), theme.SEATS[seat], theme.NIGHT, side, 1.2)
    canvas.icon(f"emblem_{seat + 1}", centre, side * 0.66, theme.NIGHT)


def draw_halo(canvas: Canvas, view: View, seat: int, piece: FRect) -> None:
    """Over a Servant's piece, with the emblem of each Patron."""
    patrons = view.patrons(seat)
    if patrons:
        canvas.icon("halo", (piece.centerx, piece.y + piece.h * 0.03), piece.w * 0.86)
    for number, patron in enumerate(patrons):
        centre = piece.right - piece.w * (0.13 + 0.26 * number), piece.y + piece.h * 0.2
        draw_seal(canvas, patron.seat, centre, piece.w * 0.38)


def draw_bonds(canvas: Canvas, view: View, panels: list[FRect]) -> None:
    """A cord in the margin, from each Patron's panel to its Servant's."""
    bonds = [(d.seat, d.servant) for d in view.divinities(0) if d.servant is not None]
    for number, (patron, servant) in enumerate(bonds):
        left, colour = panels[patron].x - 4 - 3 * (number % 2), theme.SEATS[patron]
        ends = sorted(panels[seat].y + 27 + 6 * number for seat in (patron, servant))
        canvas.surface.fill(colour, canvas.pixels(FRect(left, ends[0], 2, ends[1] - ends[0])))
        for y in ends:
            canvas.surface.fill(
                colour, canvas.pixels(FRect(left, y - 1, panels[patron].x - left, 2))
            )
            canvas.box(around((panels[patron].x + 1, y), 7), colour, theme.NIGHT, 4)


def laid_by(view: View, card: Source) -> str:
    seat = view.state.laid.get(card)
    if seat is None:
        return ""
    return f"Put here by the {view.title(seat)} ({view.state.seats[seat].name})."
