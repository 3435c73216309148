"""Playing pieces and dice."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.rules.queries import shape
from game.rules.terms import Source
from game.rules.view import View
from game.ui import art, theme
from game.ui.canvas import Canvas, Point, around
from game.ui.gallery import Gallery
from game.ui.theme import Colour

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def figure_of(view: View, seat: int) -> Source:
    """What a seat's piece shows. It is empty while the seat has nobody in the game."""
    if mortal := view.mortal(seat):
        return shape(view, mortal)
    return view.figurehead(seat) if view.divinity(seat) and not view.state.seats[seat].out else ""


def draw_piece(canvas: Canvas, gallery: Gallery, seat: int, character: Source, rect: FRect) -> None:
    canvas.blit(piece(gallery, seat, character, canvas.px(rect.w)), rect)


def piece(gallery: Gallery, seat: int, character: Source, side: int) -> pygame.Surface:
    """A seat is told by its emblem as well as its colour."""

    def make() -> pygame.Surface:
        own = Canvas(art.clear((side, side)), side / 100)
        colour = theme.SEATS[seat]
        own.box(own.rect, theme.NIGHT, radius=50)
        portrait = around((50, 50), 88)
        size = own.pixels(portrait).size
        if character:
            own.blit(art.masked(gallery.picture(character, size, art.HEAD), size[0]), portrait)
            own.box(around((50, 50), 94), None, colour, 47, 7)
            own.box(around((80, 80), 40), colour, theme.NIGHT, 20, 3)
            own.icon(f"emblem_{seat + 1}", (80, 80), 25, theme.NIGHT)
        else:
            own.box(around((50, 50), 94), theme.RAISED, colour, 47, 7)
            own.icon(f"emblem_{seat + 1}", (50, 50), 48, colour)
        return own.surface

    return gallery.keep(("piece", seat, character, side), make)


@lru_cache(maxsize=64)
def _die(value: int, side: int, colour: Colour) -> pygame.Surface:
    own = Canvas(art.clear((side, side)), side / 100)
    red, green, blue = (part * 3 // 4 for part in colour[:3])
    own.box(own.rect, (red, green, blue), theme.INK, 20, 3)
    own.box(FRect(4, 4, 89, 88), colour, radius=17)
    for x, y in _PIPS[value]:
        own.box(around((49 + 24 * x, 48 + 24 * y), 19), theme.INK, radius=10)
    return own.surface


def draw_dice(
    canvas: Canvas,
    dice: tuple[int, ...],
    centre: Point,
    side: float,
    settled: float = 1,
    foe: bool = False,
) -> None:
    """Until `settled` reaches 1 they bounce in, spinning through other faces."""
    wild = (1 - min(1, settled)) ** 1.5
    for number, value in enumerate(dice):
        x = centre[0] + (number - (len(dice) - 1) / 2) * side * 1.18
        shown = (int(wild * 11) * 5 + number * 2) % 6 + 1 if settled < 1 else value
        surface = _die(shown, canvas.px(side), (236, 160, 140) if foe else theme.PAPER)
        bounce = abs(pygame.Vector2(1, 0).rotate(wild * 540).y) * wild * side
        if wild:
            surface = pygame.transform.rotozoom(surface, wild * (500 + 130 * number), 1)
        canvas.blit(surface, around((x - wild * side * 1.5, centre[1] - bounce), side))
