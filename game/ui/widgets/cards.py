"""Anything drawn as a card: a whole face, a small tile, or a back."""

import re
from collections.abc import Callable

import pygame
from pygame import FRect

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, StatusDef
from game.rules.terms import HIDDEN, Source, Stat
from game.rules.wording import rules_text, type_name
from game.ui import art, theme
from game.ui.canvas import Canvas, TableRow, Tip, around, take_bottom, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.theme import Colour

PROPORTIONS = 5 / 7
_WIDTH = 250
_ROW = re.compile(r"((?:Over by )?[\d–+]+): (.*)")


def split_text(text: str) -> tuple[str, list[TableRow]]:
    """Rules text as its prose, and the rolls and results of its table, if it has just one."""
    found = [(line, _ROW.fullmatch(line)) for line in text.splitlines()]
    rows = [TableRow(row[1], row[2]) for _, row in found if row]
    highest = {row.roll.rpartition("–")[2] for row in rows}
    prose = [line for line, row in found if not row and not line.endswith(":")]
    return "\n".join(prose), rows * (len(highest) == len(rows))


def _text_of(catalogue: Catalogue, source: Source) -> str:
    """The rows of several tables would run together, so they are left to the prose."""
    text = rules_text(catalogue, catalogue.things[source])
    prose, rows = split_text(text)
    return text if rows else prose


def kind_of(catalogue: Catalogue, source: Source) -> tuple[str, Colour]:
    thing = catalogue.things[source]
    if isinstance(thing, CardDef):
        return type_name(thing), theme.FRAMES[thing.type]
    if isinstance(thing, CharacterDef):
        return "Curse" if thing.role else thing.alignment.title(), theme.PLAIN_FRAME
    if space := catalogue.spaces.get(source):
        return space.region.name, theme.PLAIN_FRAME
    return "In force" if isinstance(thing, StatusDef) else "Deck", theme.PLAIN_FRAME


def tip_for(catalogue: Catalogue, source: Source, more: str = "") -> Tip:
    if source == HIDDEN:
        return Tip("A hidden Spell", "Only its holder knows which it is.")
    thing = catalogue.things[source]
    lines = [f"{kind_of(catalogue, source)[0]}.", _text_of(catalogue, source), more]
    return Tip(thing.name, "\n".join(filter(None, lines)), source)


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
        own = Canvas(art.clear(size), size[0] / width)
        draw(own)
        canvas.shortened += own.shortened
        return own.surface

    return gallery.keep((key, size), make)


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
        lambda own: _draw_face(own, gallery, source, table, figures),
        _WIDTH,
    )


def _draw_face(
    canvas: Canvas, gallery: Gallery, source: Source, table: bool, figures: tuple[int, int] | None
) -> None:
    catalogue = gallery.catalogue
    thing = catalogue.things[source]
    kind, colour = kind_of(catalogue, source)
    text = _text_of(catalogue, source)
    text = text if table else split_text(text)[0]
    canvas.box(canvas.rect, theme.NIGHT, colour, 14, 4)
    inside = canvas.rect.inflate(-20, -20)
    title = take_top(inside, 30, 3)
    if canvas.measure(thing.name, 16, Face.TITLE) <= title.w:
        canvas.text(thing.name, title, 21, face=Face.TITLE, align="centre")
    else:
        canvas.text(thing.name, title, 20, face=Face.BOLD, align="centre")

    room = inside.w - 18
    flavour = canvas.height(thing.flavour, room, 17, Face.ITALIC)
    needed = canvas.height(text, room, 17) + flavour + 26
    paper = take_bottom(inside, min(max(needed, 96), inside.h - 96), 2)
    crop = art.UPPER if isinstance(thing, CharacterDef) else art.WHOLE
    canvas.blit(gallery.picture(source, canvas.pixels(inside).size, crop), inside)
    canvas.box(paper, theme.PAPER, radius=7)
    label = around(paper.midtop, max(120, canvas.measure(kind, 16, Face.BOLD) + 30), 25)
    canvas.box(label, colour, theme.NIGHT, 12, 1.5)
    canvas.text(kind, label, 16, (255, 250, 240), Face.BOLD, "centre")

    words = FRect(paper.x + 9, paper.y + 17, room, paper.h - 22)
    if flavour and needed <= paper.h:
        canvas.prose(
            thing.flavour,
            take_bottom(words, flavour + 3),
            17,
            theme.FADED_INK,
            Face.ITALIC,
            "centre",
        )
    size = 20 if canvas.height(text, room, 20) <= words.h else 17
    take_top(words, max(0, (words.h - canvas.height(text, room, size)) / 2))
    brief = text.count("\n") < 2 and len(text) < 150
    canvas.prose(text, words, size, theme.INK, align="centre" if brief else "left", least=11)
    _draw_badges(canvas, thing, inside, figures)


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
            badge = around((picture.x + 15, picture.y + 15), 22)
            canvas.box(badge, (*theme.NIGHT[:3], 210), theme.MUTED, 5)
            canvas.text(str(thing.number), badge, 13, theme.PAPER, Face.TITLE, "centre")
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
