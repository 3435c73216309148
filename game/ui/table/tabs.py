"""A tab for each board, with the pieces that are on it and how many of its spaces are lit."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.flow import Option
from game.rules.queries import shape
from game.rules.words import capital, counted, listed
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_left
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.camera import Camera
from game.ui.widgets.pieces import draw_piece

_WIDEST, _PIECE, _PILL = 182, 22, 38
_SMALL_PIECE, _LEAST_STEP = 14, 6


def draw_tabs(
    canvas: Canvas,
    gallery: Gallery,
    camera: Camera,
    offered: Sequence[Option],
    room: FRect,
    *,
    counting: bool = False,
) -> None:
    """With `counting`, even the only board with anything lit says how much."""
    view, boards = camera.playback.view, gallery.content.boards
    wanted = {option.space for option in offered if option.space}
    width = min(_WIDEST, room.w / len(boards) - 4)
    for board in boards.values():
        rect, spaces = take_left(room, width, 4), camera.spaces[board.id]
        shown = board.id == camera.board
        here = [mortal for mortal in view.mortals(0) if mortal.space in spaces]
        lit = len(wanted & spaces)
        if not (counting or camera.split(offered)) and (
            shown or wanted <= camera.spaces[camera.board]
        ):
            lit = 0  # there is nothing to look for on another board
        text = f"{capital(listed(map(view.who, here)))}." if here else "Nobody is there."
        tip = Tip(board.name, text + f"\nYou may pick from {counted(lit, 'space')}." * bool(lit))
        spot = Spot(f"board:{board.id}", rect, partial(camera.pin, board.id), tip, repeats=True)
        hovered = canvas.spot(spot)
        fill = theme.GOLD if shown else theme.HOVERED if hovered else theme.RAISED
        edge = theme.BRIGHT_GOLD if shown or lit or hovered else theme.HOVERED
        canvas.box(rect, fill, edge, 6, 2 if lit else 1.2)
        inside = rect.inflate(-14, 0)
        ink = theme.INK if shown else theme.PAPER
        label = inside.copy()
        label.w -= _PILL * bool(lit)
        take_left(inside, canvas.text(board.name, label, 16, ink, Face.BOLD), 4)
        if lit:
            pill = take_left(inside, _PILL - 2, 2).inflate(0, -12)
            canvas.box(pill, theme.BRIGHT_GOLD, theme.INK, 9)
            canvas.text(f"{lit} lit", pill, 13, theme.INK, Face.BOLD, "centre")
        for mortal, place in zip(
            reversed(here), piece_places(rect, inside, len(here)), strict=True
        ):
            draw_piece(canvas, gallery, mortal.seat, shape(view, mortal), place)


def piece_places(tab: FRect, free: FRect, count: int) -> list[FRect]:
    """From the right. Where the words leave too little room, they stand small along the foot."""
    side, y, room = _PIECE, tab.centery, tab.right - 4 - free.x
    if room < side + _LEAST_STEP * (count - 1):
        side, y, room = _SMALL_PIECE, tab.bottom - 1, tab.w - 8
    step = min(side + 1, (room - side) / max(1, count - 1))
    return [around((tab.right - 4 - side / 2 - n * step, y), side) for n in range(count)]
