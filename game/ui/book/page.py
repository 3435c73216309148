"""One entry, written on paper, with its links."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.rules.terms import Source
from game.ui import theme
from game.ui.book.book import Book
from game.ui.book.entries import Division, Entry, Key, Section
from game.ui.book.pen import RUBRIC, Pen, tip_of
from game.ui.canvas import Canvas, Spot, take_left, take_right, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.buttons import Button, flow
from game.ui.widgets.cards import PROPORTIONS, back, face, tile
from game.ui.widgets.scroll import Scroll

_CARD, _PLATE, _TILE, _GAP = 350, 210, (88, 106), 8
_TEXT, _BAR = 18, 16
_RULED, _BANDED = (206, 186, 146), (230, 215, 182)


class Page:
    """Each part is laid down from the top of the room that it is given, which keeps the rest."""

    def __init__(
        self, canvas: Canvas, gallery: Gallery, book: Book, entry: Entry, go: Callable[[Key], None]
    ) -> None:
        self.canvas, self.gallery, self.book, self.entry, self.go = canvas, gallery, book, entry, go
        self.pen = Pen(canvas, book, entry, go)
        self.size = canvas.grown(_TEXT)

    def draw(self, rect: FRect, scroll: Scroll) -> None:
        self.canvas.box(rect, theme.PAPER, theme.GOLD, 10, 1.5)
        room = rect.inflate(-40, -28).move(6, 0)
        self._draw_title(take_top(room, 44, 12))
        self._draw_plate(room)
        width = room.w - _BAR
        with self.pen.lifted():
            height = self._lay_out(FRect(0, 0, width, 0)).y
        with scroll.showing(self.canvas, room, height) as whole:
            self._lay_out(FRect(whole.topleft, (width, 0)))

    def _draw_title(self, row: FRect) -> None:
        canvas, entry = self.canvas, self.entry
        canvas.box(FRect(row.x, row.bottom, row.w - 8, 1.5), _RULED, radius=1)
        kind = entry.group if entry.division is Division.RULES else entry.kind
        wide = min(row.w / 2, canvas.measure(kind, canvas.grown(17), Face.ITALIC) + 14)
        canvas.text(kind, take_right(row, wide, 10), 17, theme.FADED_INK, Face.ITALIC)
        canvas.text(entry.name, row, 28, theme.INK, Face.TITLE)

    def _draw_plate(self, room: FRect) -> None:
        """A chapter's pictures are in its sections."""
        canvas, entry = self.canvas, self.entry
        if entry.is_card:
            place = take_top(take_left(room, _CARD, 22), _CARD / PROPORTIONS)
            canvas.blit(face(canvas, self.gallery, entry.picture, place, table=False), place)
        elif entry.division is not Division.RULES and self.book.entry(entry.picture):
            place = take_top(take_left(room, _PLATE, 22), _PLATE / PROPORTIONS)
            if entry.picture.startswith("deck:"):
                deck = entry.picture.removeprefix("deck:")
                canvas.blit(back(canvas, self.gallery, deck, place), place)
            else:
                canvas.blit(tile(canvas, self.gallery, entry.picture, place, named=False), place)

    def _lay_out(self, room: FRect) -> FRect:
        for section in self.entry.sections:
            self._section(section, room)
        if self.entry.facts:
            self._section(Section("At a glance", rows=self.entry.facts), room)
        if related := self.book.related(self.entry):
            self._heading("See also", room)
            self._chips(related, room)
        if mentions := self.book.mentions(self.entry):
            self._section(Section("Mentioned by", pictures=mentions), room)
        return room

    def _heading(self, words: str, room: FRect) -> None:
        self.pen.write(words, take_top(room, self.canvas.grown(19) + 11, 2), 19, RUBRIC, Face.TITLE)

    def _section(self, section: Section, room: FRect) -> None:
        column, foot = room.copy(), room.y
        if self.book.entry(section.picture):
            place = FRect((take_right(column, _TILE[0], 18).x, room.y + 6), _TILE)
            self._tile(section.picture, place)
            foot = place.bottom
        if section.heading:
            self._heading(section.heading, column)
        for paragraph in section.text.splitlines():
            take_top(column, self.pen.prose(paragraph, column, self.size), 6)
        self._table(section.rows, column)
        self._tiles([source for source in section.pictures if self.book.entry(source)], column)
        room.y = max(column.y, foot) + 10

    def _table(self, rows: Sequence[tuple[str, str]], room: FRect) -> None:
        leads = (self.canvas.measure(lead, self.size, Face.BOLD) for lead, _ in rows)
        wide = min(max(leads, default=0) + 16, room.w / 2)
        for number, (lead, text) in enumerate(rows):
            cell = FRect(room.x + 8, room.y + 3, room.w - 16, 0)
            first = take_left(cell, wide)
            with self.pen.lifted():
                band = take_top(room, self.pen.prose(text, cell, self.size) + 6)
            if self.pen.reaches(band) and not number % 2:
                self.canvas.box(band, _BANDED, radius=5)
            self.pen.prose(lead, first, self.size, Face.BOLD)
            self.pen.prose(text, cell, self.size)

    def _tiles(self, sources: Sequence[Source], room: FRect) -> None:
        across, (wide, tall) = max(1, int((room.w + _GAP) // (_TILE[0] + _GAP))), _TILE
        for number, source in enumerate(sources):
            row, column = divmod(number, across)
            corner = room.x + column * (wide + _GAP), room.y + row * (tall + _GAP)
            self._tile(source, FRect(corner, _TILE))
        take_top(room, ceil(len(sources) / across) * (tall + _GAP))

    def _tile(self, source: Source, place: FRect) -> None:
        canvas, entry = self.canvas, self.book.entry(source)
        if entry and self.pen.reaches(place):
            click, tip = partial(self.go, entry.key), partial(tip_of, self.book, entry)
            hovered = canvas.spot(Spot(f"picture:{entry.key}", place.copy(), click, tip))
            canvas.blit(tile(canvas, self.gallery, source, place), place)
            if hovered:
                canvas.box(place, None, theme.GOLD, 7, 3)

    def _chips(self, entries: Sequence[Entry], room: FRect) -> None:
        chips = [
            Button(
                f"see:{entry.key}",
                entry.name + f" ({entry.kind})" * (entry.name == self.entry.name),
                partial(self.go, entry.key),
            )
            for entry in entries
        ]
        places = flow(self.canvas, chips, room.w)
        corner = take_top(room, places[-1].bottom, 14).topleft
        for chip, place in zip(chips, places, strict=True):
            if self.pen.reaches(place.move(corner)):
                chip.draw(self.canvas, place.move(corner))
