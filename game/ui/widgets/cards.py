"""Anything drawn as a card: a whole face, a small tile, or a back."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.rules.terms import HIDDEN, Source
from game.ui import art, theme
from game.ui.canvas import Canvas, take_bottom
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.card_face import WIDTH, draw_face
from game.ui.widgets.card_words import kind_of

PROPORTIONS = 5 / 7


def _kept(
    canvas: Canvas,
    gallery: Gallery,
    key: object,
    rect: FRect,
    draw: Callable[[Canvas], None],
    width: float,
) -> pygame.Surface:
    """Drawn once for each size, on a canvas of its own that is `width` units across."""
    size = canvas.pixels(rect).size

    def make() -> pygame.Surface:
        own = Canvas(art.clear(size), size[0] / width, canvas.settings)
        draw(own)
        canvas.shortened += own.shortened
        return own.surface

    return gallery.keep((key, size, canvas.growth), make)


def face(
    canvas: Canvas,
    gallery: Gallery,
    source: Source,
    rect: FRect,
    *,
    table: bool = True,
    figures: tuple[int, int] | None = None,
) -> pygame.Surface:
    """With `table` off, the caller shows the card's dice table beside it.

    `figures` are its Strength and Craft as they stand, in place of the printed ones.
    """
    if source == HIDDEN:
        return back(canvas, gallery, gallery.catalogue.spell_deck, rect)
    return _kept(
        canvas,
        gallery,
        ("face", source, table, figures),
        rect,
        lambda own: draw_face(own, gallery, source, table, figures),
        WIDTH,
    )


def tile(
    canvas: Canvas, gallery: Gallery, source: Source, rect: FRect, *, named: bool = True
) -> pygame.Surface:
    """A small card: its picture in its frame, and perhaps its name."""
    if source == HIDDEN:
        return back(canvas, gallery, gallery.catalogue.spell_deck, rect)

    def draw(own: Canvas) -> None:
        own.box(own.rect, theme.NIGHT, radius=5)
        inside = own.rect.inflate(-3, -3)
        if named:
            name = gallery.catalogue.name(source)
            lines = len(own.lines(name, inside.w - 2, 8, Face.BOLD))
            label = take_bottom(inside, 24 if lines < 3 else 33).inflate(-2, 0)
            size = 11.5 if own.measure(name, 11.5, Face.BOLD) <= label.w else 10
            if " " in name and own.measure(name, size, Face.BOLD) > label.w:
                own.prose(name, label, size, face=Face.BOLD, align="centre", least=7.5)
            else:
                own.text(name, label, size, face=Face.BOLD, align="centre")
        own.blit(gallery.picture(source, own.pixels(inside).size), inside)
        own.box(own.rect, None, kind_of(gallery.catalogue, source)[1], 5, 2)

    return _kept(canvas, gallery, ("tile", source, named), rect, draw, min(rect.w, 62))


def back(canvas: Canvas, gallery: Gallery, deck: str, rect: FRect) -> pygame.Surface:
    size = canvas.pixels(rect).size
    return gallery.keep(
        ("back", deck, size),
        lambda: art.masked(gallery.picture(f"deck:{deck}", size), size[0] // 14),
    )
