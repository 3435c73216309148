"""The layout of a whole card, on a Canvas of its own that is WIDTH units across."""

import pygame
from pygame import FRect

from game.rules.definitions import CardDef, CharacterDef, Thing
from game.rules.terms import CardType, Source, Stat
from game.ui import art, theme
from game.ui.canvas import LEADING, Align, Canvas, around, take_bottom, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.theme import Colour
from game.ui.widgets.card_words import kind_of, split_text, text_of

WIDTH = 250
_LEAST_PICTURE, _LEAST_PAPER, _PAPER_MARGINS = 96, 96, 26
_TEXT, _LARGEST_TEXT, _SMALLEST_TEXT = 17, 21, 11
_NARROW = 150
"""A picture less tall than this is cut from higher up, where a figure's head is."""


def draw_face(
    canvas: Canvas, gallery: Gallery, source: Source, table: bool, figures: tuple[int, int] | None
) -> None:
    catalogue = gallery.catalogue
    thing = catalogue.things[source]
    kind, colour = kind_of(catalogue, source)
    text = text_of(catalogue, source)
    text = text if table else split_text(text)[0]
    canvas.box(canvas.rect, _darkened(colour), colour, 14, 4)
    inside = canvas.rect.inflate(-20, -20)
    title = take_top(inside, 30, 3)
    if canvas.measure(thing.name, 16, Face.TITLE) <= title.w:
        canvas.text(thing.name, title, 21, face=Face.TITLE, align="centre")
    else:
        canvas.text(thing.name, title, 20, face=Face.BOLD, align="centre")

    room, most = inside.w - 18, inside.h - _LEAST_PICTURE
    needed = canvas.room_for(text, room, _TEXT) + _PAPER_MARGINS
    flavour = canvas.height(thing.flavour, room, _TEXT, Face.ITALIC)
    flavour *= needed + flavour <= most  # it is no rule, so it gives way to the rules
    paper = take_bottom(inside, min(max(needed + flavour, _LEAST_PAPER), most), 2)
    upper = isinstance(thing, CharacterDef) or (inside.h < _NARROW and _is_somebody(thing))
    size = canvas.pixels(inside).size
    canvas.blit(gallery.picture(source, size, art.UPPER if upper else art.WHOLE), inside)
    canvas.box(paper, theme.PAPER, radius=7)
    label = around(
        paper.midtop, max(120, canvas.measure(kind, canvas.grown(16), Face.BOLD) + 26), 25
    )
    canvas.box(label, colour, theme.NIGHT, 12, 1.5)
    canvas.text(kind, label, 16, (255, 250, 240), Face.BOLD, "centre")

    words = FRect(paper.x + 9, paper.y + 17, room, paper.h - 22)
    if flavour:
        below = take_bottom(words, flavour + 3)
        canvas.prose(thing.flavour, below, _TEXT, theme.FADED_INK, Face.ITALIC, "centre")
    _draw_rules(canvas, text, words)
    _draw_badges(canvas, thing, inside, figures)


def _darkened(colour: Colour) -> Colour:
    red, green, blue, _ = pygame.Color(theme.NIGHT).lerp(colour, 0.22)
    return red, green, blue


def _is_somebody(thing: Thing) -> bool:
    if isinstance(thing, CardDef):
        return thing.is_enemy or thing.type in (CardType.STRANGER, CardType.FOLLOWER)
    return "office" in thing.tags


def _draw_rules(canvas: Canvas, text: str, box: FRect) -> None:
    """As large as fills the box, and in the middle of it."""
    size = canvas.grown(_LARGEST_TEXT)
    while size > _SMALLEST_TEXT and canvas.height(text, box.w, size) > box.h + 1:
        size -= 0.5
    tall = min(box.h, len(canvas.lines(text, box.w, size)) * size * LEADING)
    align: Align = "centre" if "\n" not in text and len(text) < 150 else "left"
    canvas.prose(text, around(box.center, box.w, tall), size, theme.INK, align=align, least=size)


def _draw_badges(
    canvas: Canvas, thing: object, picture: FRect, figures: tuple[int, int] | None
) -> None:
    stats: list[tuple[Stat, int]] = []
    if isinstance(thing, CharacterDef):
        strength, craft = figures or (thing.strength, thing.craft)
        stats = [(Stat.STRENGTH, strength), (Stat.CRAFT, craft)]
    elif isinstance(thing, CardDef):
        # A breath has no figure of its own, only that of the Dragon that breathes it.
        might = max(figures) if figures else thing.might * ("breath" not in thing.tags)
        stats = [(thing.fights_with, might)] if thing.is_enemy and might else []
        if thing.number and thing.deck:
            badge = around((picture.x + 19, picture.y + 19), 28)
            canvas.box(badge, (*theme.NIGHT[:3], 210), theme.MUTED, 5)
            canvas.text(str(thing.number), badge, 18, theme.PAPER, Face.TITLE, "centre")
    for number, (stat, value) in enumerate(stats):
        badge = FRect(picture.right - 62, picture.y + 5 + 35 * number, 57, 31)
        canvas.box(badge, (*theme.NIGHT[:3], 225), theme.STATS[stat], 15, 2)
        canvas.icon(theme.STAT_ICONS[stat], (badge.x + 18, badge.centery), 19)
        canvas.text(
            str(value),
            FRect(badge.x + 28, badge.y, 23, badge.h),
            19,
            face=Face.TITLE,
            align="centre",
        )
