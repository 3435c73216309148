"""Every card and Character as it will look, each of which can be tried at once."""

from functools import partial
from math import ceil

import pygame
from pygame import FRect

from game.rules.terms import Source
from game.session.browsing import CardIndex
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    Tip,
    around,
    columns,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.lettering import Face
from game.ui.modding.trial import try_out
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button, flow
from game.ui.widgets.card_words import copies_words
from game.ui.widgets.cards import face, tile
from game.ui.widgets.page import draw_page
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_field import ENTER, draw_field, typed

_ACROSS, _HEIGHT, _GAP, _LONGEST_SEARCH = 6, 108, 8, 30
_FILTERS, _CARD, _HEADING = 250, (370, 518), 26
_TRY = Tip("Try it", "Starts a game with this about to be drawn, or in hand. It is not saved.")
_MISSING = "Cards of sets, mods and house rules that are switched off are not here."


class BrowserScene(Scene):
    def __init__(self, stage: Stage, shown: Source = "") -> None:
        super().__init__(stage)
        self.search, self.shown = "", shown
        self.chosen: dict[str, str] = {}
        self.scroll, self.filters = Scroll("cards"), Scroll("filters")
        self.renew()

    def renew(self) -> None:
        self.index = index = CardIndex(self.stage.content)
        self.chosen = {by: group for by, group in self.chosen.items() if group in index.groups[by]}
        self.found = index.find(self.search, self.chosen)
        if self.shown not in self.found:
            self.shown = next(iter(self.found), "")

    def back(self) -> None:
        self.stage.pop()

    def key(self, event: pygame.Event) -> None:
        if (search := typed(self.search, event, _LONGEST_SEARCH)) != self.search:
            self._narrow(search, self.chosen)

    def _narrow(self, search: str, chosen: dict[str, str]) -> None:
        self.search, self.chosen, self.scroll.offset = search, chosen, 0
        self.found = self.index.find(search, chosen)
        self.shown = next(iter(self.found), "")

    def _flip(self, by: str, group: str) -> None:
        others = {other: name for other, name in self.chosen.items() if other != by}
        self._narrow(self.search, others if self.chosen.get(by) == group else others | {by: group})

    def draw(self, canvas: Canvas) -> None:
        inside = draw_page(canvas, "Cards")
        self._draw_shown(canvas, take_right(inside, _CARD[0], 18))
        left = take_left(inside, _FILTERS, 14)
        Button("back", "Back", self.stage.pop, size=18).draw(canvas, take_bottom(left, 48, 8))
        self._draw_filters(canvas, left)

        row = take_top(inside, 36, 10)
        narrowed = self.search or self.chosen
        everything = partial(self._narrow, "", {}) if narrowed else None
        Button("all", "Show all", everything).draw(canvas, take_right(row, 100, 10))
        count = f"{len(self.found)} of {len(self.index.sources)}"
        canvas.text(count, take_right(row, 90, 6), 16, theme.MUTED, align="right")
        draw_field(canvas, row, self.search, "Type a name, an id or a rule")
        canvas.text(_MISSING, take_bottom(inside, 20, 6), 14, theme.DIM, align="centre")
        if not self.found:
            canvas.text("Nothing fits that.", inside, 19, theme.MUTED, Face.ITALIC, "centre")
        step = _HEIGHT + _GAP
        tall = ceil(len(self.found) / _ACROSS) * step - _GAP
        with self.scroll.showing(canvas, inside, tall) as whole:
            first = int(self.scroll.offset // step)
            for line in range(first, first + ceil(inside.h / step) + 1):
                row = FRect(whole.x, whole.y + line * step, whole.w, _HEIGHT)
                sources = self.found[line * _ACROSS : (line + 1) * _ACROSS]
                for source, place in zip(sources, columns(row, _ACROSS, _GAP), strict=False):
                    self._draw_tile(canvas, place, source)

    def _draw_tile(self, canvas: Canvas, place: FRect, source: Source) -> None:
        show = partial(setattr, self, "shown", source)
        hovered = canvas.spot(Spot(f"card:{source}", place, show, repeats=True))
        canvas.blit(tile(canvas, self.stage.gallery, source, place), place)
        if source == self.shown or hovered:
            canvas.box(place, None, theme.BRIGHT_GOLD, 7, 3 if source == self.shown else 1.5)

    def _draw_filters(self, canvas: Canvas, room: FRect) -> None:
        groups = []
        for by, names in self.index.groups.items():
            chips = [
                Button(
                    f"filter:{by}:{n}", n, partial(self._flip, by, n), on=self.chosen.get(by) == n
                )
                for n in sorted(names)
            ]
            groups.append((by, chips, flow(canvas, chips, room.w - 16)))
        tall = sum(_HEADING + places[-1].bottom + 14 for *_, places in groups if places)
        with self.filters.showing(canvas, room, tall) as whole:
            for by, chips, places in (group for group in groups if group[1]):
                canvas.text(by, take_top(whole, _HEADING), 17, theme.GOLD, Face.BOLD)
                corner = take_top(whole, places[-1].bottom, 14).topleft
                for chip, place in zip(chips, places, strict=True):
                    chip.draw(canvas, place.move(corner))

    def _draw_shown(self, canvas: Canvas, room: FRect) -> None:
        stage, source = self.stage, self.shown
        click = partial(try_out, stage, source) if source else None
        Button("try", "Try it", click, tip=_TRY, primary=True, size=22, keys=ENTER).draw(
            canvas, take_bottom(room, 48, 8)
        )
        if not source:
            return
        place = around(take_top(room, _CARD[1], 6).center, *_CARD)
        canvas.blit(face(canvas, stage.gallery, source, place), place)
        about = f"Id: {stage.gallery.catalogue.things[source].id}"
        if card := stage.gallery.catalogue.cards.get(source):
            about += f" · {copies_words(stage.gallery.catalogue, card)}"
        for line in (about, str(self.index.files.get(source, ""))):
            canvas.text(line, take_top(room, 22), 15, theme.MUTED, align="centre")
