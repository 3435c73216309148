"""The lower right of the table: the Character or the hand of whoever is at the screen."""

from collections.abc import Callable

from pygame import FRect

from game.rules.terms import Source
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.divine.aim import Aim
from game.ui.divine.fan import Fan
from game.ui.endings.prospects import legacy
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.focus import seat_in_hand
from game.ui.table.hero import draw_hero
from game.ui.widgets.pieces import figure_of


def draw_player(
    canvas: Canvas,
    gallery: Gallery,
    aim: Aim,
    place: FRect,
    look: Callable[[Source], None],
    *,
    carrying: bool,
) -> None:
    """It is drawn last, since a card may rise from it."""
    playback, view = aim.playback, aim.view
    seat = seat_in_hand(view)
    canvas.panel(place)
    if (divinity := view.divinity(seat)) and figure_of(view, seat):
        fan = Fan(canvas, gallery, aim, divinity, look)
        fan.draw(place, carrying=carrying)
    elif hero := view.mortal(seat):
        draw_hero(canvas, gallery, view, hero, place, look)
    elif view.state.round and not playback.finished:
        out = view.state.seats[view.state.turn.seat].out
        fate = "This death is for good." if out else "A new Character comes at the next turn."
        fate = "This Divinity has left the game." if divinity else fate
        if inherited := legacy(view, seat):
            fate += f"\nThey inherit {inherited}."
        words = around(place.center, place.w - 24, canvas.room_for(fate, place.w - 24, 17))
        canvas.prose(fate, words, 17, theme.MUTED, Face.ITALIC, "centre")
