"""The list beside the page: one division of the Book, or what a search has found."""

from functools import partial
from string import ascii_uppercase

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.book.book import Book
from game.ui.book.entries import Division, Entry, Key
from game.ui.book.history import History
from game.ui.canvas import Canvas, Spot, Tip, around, columns, take_left, take_right, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.buttons import Button, flow
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_field import draw_field, typed

_LONGEST_SEARCH, _ROW, _HEADING, _KEYS_ACROSS = 30, 42, 28, 10
_LETTERS = Tip("Letters", "Spell out a search with the mouse.")


class Contents:
    def __init__(self, book: Book, history: History) -> None:
        self.book, self.history = book, history
        self.search, self.division = "", Division.RULES
        self.listed = book.division(self.division)
        self.scroll = Scroll("contents")
        self._letters = False
        self._followed: Key = ""
        """The page that the list was last scrolled to."""

    def key(self, event: pygame.Event) -> None:
        if step := {pygame.K_UP: -1, pygame.K_DOWN: 1}.get(getattr(event, "key", 0)):
            keys, here = [entry.key for entry in self.listed], self.history.here.key
            if 0 <= (at := keys.index(here) + step if here in keys else 0) < len(keys):
                self.history.visit(keys[at], passing=True)
        elif (search := typed(self.search, event, _LONGEST_SEARCH)) != self.search:
            self.seek(search)

    def seek(self, search: str) -> None:
        self.search, self._followed = search[:_LONGEST_SEARCH].lstrip(), ""
        self.listed = self.book.search(search) if self.search else self.book.division(self.division)
        if self.search and self.listed:
            self.history.visit(self.listed[0].key, passing=True)

    def _open(self, division: Division) -> None:
        self.division = division
        self.seek("")
        if self.listed:
            self.history.visit(self.listed[0].key)

    def draw(self, canvas: Canvas, gallery: Gallery, room: FRect, page: Entry) -> None:
        if not self.search and page.division is not self.division:
            self.division, self.listed = page.division, self.book.division(page.division)
        self._draw_search(canvas, take_top(room, 36, 8))
        if self._letters:
            self._draw_letters(canvas, room)
        chips = [
            Button(
                f"division:{division.name.lower()}",
                division.value,
                partial(self._open, division),
                on=division is self.division and not self.search,
            )
            for division in Division
        ]
        places = flow(canvas, chips, room.w)
        corner = take_top(room, places[-1].bottom, 8).topleft
        for chip, place in zip(chips, places, strict=True):
            chip.draw(canvas, place.move(corner))
        self._draw_list(canvas, gallery, room, page)

    def _draw_search(self, canvas: Canvas, row: FRect) -> None:
        flip = partial(setattr, self, "_letters", not self._letters)
        Button("letters", "A–Z", flip, tip=_LETTERS, on=self._letters, size=14).draw(
            canvas, take_right(row, 50, 5)
        )
        if self.search:
            clear = Button("clear", "Clear", partial(self.seek, ""), size=14)
            clear.draw(canvas, take_right(row, 56, 5))
        draw_field(canvas, row, self.search, "Type to search")

    def _draw_letters(self, canvas: Canvas, room: FRect) -> None:
        rows = [take_top(room, 28, 3) for _ in range(3)]
        places = [place for row in rows for place in columns(row, _KEYS_ACROSS, 2)]
        keys = [(letter, self.search + letter.lower()) for letter in ascii_uppercase]
        keys += [("Space", f"{self.search} "), ("Erase", self.search[:-1])]
        places[-4:] = places[-4].union(places[-3]), places[-2].union(places[-1])
        for (label, search), place in zip(keys, places, strict=True):
            click = partial(self.seek, search)
            Button(f"letter:{label}", label, click, repeats=True, size=14).draw(canvas, place)
        take_top(room, 5)

    def _draw_list(self, canvas: Canvas, gallery: Gallery, room: FRect, page: Entry) -> None:
        if not self.listed:
            canvas.text("Nothing fits that.", room, 18, theme.MUTED, Face.ITALIC, "centre")
        rows: list[tuple[FRect, Entry | str]] = []
        rest, group = FRect(0, 0, 0, 0), ""
        for entry in self.listed:
            if group != (group := f"{len(self.listed)} found" if self.search else entry.group):
                rows.append((take_top(rest, _HEADING), group))
            rows.append((take_top(rest, _ROW * canvas.growth**0.8), entry))
            if entry is page and self._followed != page.key:
                self._bring_into_sight(rows[-1][0], room.h)
        self._followed = page.key
        with self.scroll.showing(canvas, room, rest.y) as whole:
            for row, item in rows:
                place = FRect(whole.x, whole.y + row.y, whole.w, row.h)
                if not place.colliderect(room):
                    continue
                if isinstance(item, str):
                    canvas.text(item, place.inflate(-8, 0), 14, theme.GOLD, Face.TITLE)
                else:
                    self._draw_row(canvas, gallery, place, item, chosen=item is page)

    def _bring_into_sight(self, row: FRect, height: float) -> None:
        if not self.scroll.offset <= row.centery <= self.scroll.offset + height:
            self.scroll.offset = row.centery - height / 2

    def _draw_row(
        self, canvas: Canvas, gallery: Gallery, row: FRect, entry: Entry, *, chosen: bool
    ) -> None:
        click = partial(self.history.visit, entry.key)
        if canvas.spot(Spot(f"entry:{entry.key}", row.copy(), click)) or chosen:
            canvas.box(
                row, theme.HOVERED if chosen else theme.RAISED, theme.GOLD if chosen else None
            )
        row = row.inflate(-8, -6)
        frame = take_left(row, row.h * 1.2, 8)
        if self.book.entry(entry.picture):
            size, radius = canvas.pixels(frame).size, canvas.px(5)
            thumb = gallery.rounded(entry.picture, size, radius)
            canvas.blit(thumb, frame)
        else:
            canvas.box(frame, theme.NIGHT, theme.EDGE, 5)
            initial = around(frame.center, frame.h)
            canvas.text(entry.name[:1], initial, 20, theme.GOLD, Face.TITLE, "centre")
        if self.search or entry.division is Division.CARDS:
            canvas.text(entry.name, take_top(row, row.h * 0.55), 16, face=Face.BOLD)
            canvas.text(entry.kind, row, 13, theme.MUTED)
        else:
            canvas.text(entry.name, row, 17, face=Face.BOLD)
