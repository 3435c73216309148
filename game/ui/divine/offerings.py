"""Choices that are shown as cards: the decks to draw from, and the roles to take."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Option
from game.rules.words import counted
from game.ui import theme
from game.ui.canvas import GO_ON, Canvas, Spot, Tip, around, columns, take_bottom
from game.ui.divine.aim import Aim
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.cards import PROPORTIONS, back, face

_ROLE = 230


def draw_decks_on_offer(
    canvas: Canvas, gallery: Gallery, aim: Aim, options: Sequence[Option], room: FRect
) -> None:
    """In the order of the bar, whichever can be afforded, so that each keeps its place."""
    view = aim.view
    order = [f"deck:{deck}" for deck in view.catalogue.decks]
    options = sorted(options, key=lambda option: (option.power, order.index(option.source)))
    room = around(room.center, min(room.w, 118 * len(options)), min(room.h, 190))
    cells = columns(room, len(options), 6)
    for number, (option, cell) in enumerate(zip(options, cells, strict=True)):
        deck = option.source.removeprefix("deck:")
        left = counted(len(view.state.decks[deck].cards), "card")
        tip = Tip(option.label, f"{left} left. Only you see what you draw.", warning=option.barred)
        click = None if option.barred else partial(aim.choose, option)
        keys = (pygame.K_1 + number, *GO_ON * bool(aim.playback.pause))
        spot = Spot(aim.name_of(option), cell.copy(), click, tip, docked=True, keys=keys)
        hovered = canvas.spot(spot) and bool(click)
        price, name = take_bottom(cell, 19), take_bottom(cell, 20, 6)
        wide = min(cell.w - 8, (cell.h - 8) * PROPORTIONS)
        card = around(
            (cell.centerx - 2, cell.bottom - wide / PROPORTIONS / 2 - 2), wide, wide / PROPORTIONS
        )
        for depth in (4, 2):
            canvas.box(card.move(depth, depth), theme.RAISED, theme.NIGHT, 6)
        card.y -= 5 * hovered
        if click:
            canvas.box(card.inflate(5, 5), theme.BRIGHT_GOLD if hovered else theme.GOLD)
        canvas.blit(back(canvas, gallery, deck, card), card)
        if not click:
            canvas.box(card, (*theme.NIGHT[:3], 160), radius=5)
        ink = theme.PAPER if click else theme.DIM
        canvas.text(view.name(option.source), name, 16, ink, Face.BOLD, "centre")
        ink = theme.DIM if option.barred else theme.MAGIC if option.power else theme.MUTED
        words = f"{option.power} Power" if option.power else "Free"
        canvas.text(words, price, 14, ink, Face.BOLD if option.power else Face.TEXT, "centre")


def draw_roles(canvas: Canvas, gallery: Gallery, aim: Aim, board: FRect) -> None:
    """Over the middle of the board, which leaves the Mortals in sight at its edge."""
    if not (aim.decision and aim.asks(DivineQuestion.ROLE)):
        return
    options = aim.decision.options
    wide = min(_ROLE, (board.w - 190) / len(options) - 16)
    row = around(board.center, (wide + 16) * len(options) - 16, wide / PROPORTIONS)
    canvas.box(row.inflate(28, 28), theme.SHADE, theme.GOLD, 14, 1.5)
    for option, card in zip(options, columns(row, len(options), 16), strict=True):
        hovered = canvas.spot(Spot(f"role:{option.key}", card, partial(aim.choose, option)))
        if hovered or canvas.hovered == f"option:{option.key}":
            canvas.box(card.inflate(10, 10), theme.BRIGHT_GOLD, radius=17)
        canvas.blit(face(canvas, gallery, option.source, card), card)
