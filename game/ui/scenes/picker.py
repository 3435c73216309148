"""Choosing a Character, with the whole card of whichever the mouse is on."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

import pygame
from pygame import FRect

from game.content.origins import characters_by_mod
from game.rules.definitions import CharacterDef
from game.rules.terms import Alignment
from game.rules.wording import rules_text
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
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import face, tile
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_field import ENTER, typed

_ACROSS, _HEIGHT, _LONGEST_SEARCH = 8, 106, 24
_BENTS: dict[str, Callable[[CharacterDef], bool]] = {
    "Strength": lambda character: character.strength >= character.craft,
    "Craft": lambda character: character.craft >= character.strength,
}


class PickerScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, current: str, taken: Mapping[str, str], pick: Callable[[str], None]
    ) -> None:
        """`taken` says why each of those cannot be had."""
        super().__init__(stage)
        self.shown, self.taken, self.pick = current, taken, pick
        self.scroll = Scroll("characters")
        self.search, self.alignment, self.bent, self.origin = "", "", "", ""
        self.renew()

    def renew(self) -> None:
        content = self.stage.gallery.content
        self.origins = characters_by_mod(content.mods)
        self.origin = self.origin if self.origin in self.origins else ""
        self.shown = self.shown if self.shown in content.catalogue.playable else ""

    def key(self, event: pygame.Event) -> None:
        if (search := typed(self.search, event, _LONGEST_SEARCH)) != self.search:
            self._narrow("search", search)
        elif event.type == pygame.KEYDOWN and event.key in ENTER and self._found:
            self._choose(self.shown)

    @property
    def _found(self) -> bool:
        """Whether the card shown has been searched for, and can be had."""
        return bool(self.search) and self.shown in self.matches() and self.shown not in self.taken

    def _narrow(self, by: str, to: str) -> None:
        setattr(self, by, to)
        self.scroll.offset = 0
        self.shown = next(iter(self.matches()), self.shown)

    def matches(self) -> list[str]:
        """By name, those whose name is searched for first, and then those whose card has it."""
        catalogue, sought = self.stage.gallery.catalogue, self.search.strip().casefold()
        found = [
            character
            for character in (catalogue.characters[name] for name in catalogue.playable)
            if self.alignment in ("", character.alignment.title())
            and (not self.origin or character.id in self.origins[self.origin])
            and (not self.bent or _BENTS[self.bent](character))
            and (
                not sought
                or sought in f"{character.name} {rules_text(catalogue, character)}".casefold()
            )
        ]
        found.sort(key=lambda one: (sought not in one.name.casefold(), one.name))
        return [character.id for character in found]

    def _draw_filters(self, canvas: Canvas, row: FRect) -> None:
        box = take_left(row, 220, 12)
        canvas.box(box, theme.NIGHT, theme.GOLD, 6)
        if self.search:
            clear = partial(self._narrow, "search", "")
            Button("clear", "×", clear).draw(canvas, take_right(box, box.h).inflate(-6, -6))
        ink = theme.PAPER if self.search else theme.DIM
        canvas.text(self.search or "Type a name or an ability", box.inflate(-16, 0), 17, ink)
        filters = [("alignment", alignment.title(), "") for alignment in Alignment]
        filters += [("bent", bent, f"Those whose {bent} is their best figure.") for bent in _BENTS]
        for (by, label, text), cell in zip(filters, columns(row, len(filters), 5), strict=True):
            on = getattr(self, by) == label
            click, tip = partial(self._narrow, by, "" if on else label), Tip(label, text)
            button = Button(
                f"filter:{label.lower()}", label, click, tip=tip if text else None, on=on
            )
            button.draw(canvas, cell)

    def _draw_origins(self, canvas: Canvas, place: FRect) -> None:
        """One button goes round them all, since there may be any number of mods."""
        names = ["", *self.origins]
        click = partial(self._narrow, "origin", names[(names.index(self.origin) + 1) % len(names)])
        tip = Tip("Set", "Click to show the Characters of each set in turn.")
        label, on = self.origin or "Every set", bool(self.origin)
        Button("filter:set", label, click, tip=tip, on=on, repeats=True).draw(canvas, place)

    def _choose(self, character: str) -> None:
        self.stage.pop()
        self.pick(character)

    def draw(self, canvas: Canvas) -> None:
        gallery = self.stage.gallery
        characters = self.matches()
        canvas.veil()
        panel = around(canvas.rect.center, 1160, 640)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-44, -40)
        preview = take_right(inside, 400, 22)
        heading = take_top(inside, 32, 6)
        if len(self.origins) > 1:
            self._draw_origins(canvas, take_right(heading, 200, 12))
        canvas.text("Pick a Character", heading, 24, theme.GOLD, Face.TITLE)
        count = f"{len(characters)} of {len(gallery.catalogue.playable)}"
        canvas.text(count, heading, 16, theme.MUTED, align="right")
        self._draw_filters(canvas, take_top(inside, 34, 10))
        if not characters:
            canvas.text("Nobody fits that.", inside, 19, theme.MUTED, Face.ITALIC, "centre")
        dealt, cancel = columns(take_bottom(inside, 42, 12), 2, 12)
        Button("dealt", "Deal one at random", partial(self._choose, "")).draw(canvas, dealt)
        Button("cancel", "Cancel", self.stage.pop).draw(canvas, cancel)
        with self.scroll.showing(
            canvas, inside, ceil(len(characters) / _ACROSS) * (_HEIGHT + 8) - 8
        ) as whole:
            for number, character in enumerate(characters):
                row = FRect(whole.x, whole.y + number // _ACROSS * (_HEIGHT + 8), whole.w, _HEIGHT)
                self._draw_character(canvas, columns(row, _ACROSS, 8)[number % _ACROSS], character)
        place = around(preview.center, 400, 560)
        if shown := self.shown or next(iter(characters), ""):
            canvas.blit(face(canvas, gallery, f"character:{shown}", place), place)

    def _draw_character(self, canvas: Canvas, place: FRect, character: str) -> None:
        taken = character in self.taken
        if canvas.spot(
            Spot(
                f"character:{character}", place, None if taken else partial(self._choose, character)
            )
        ):
            self.shown = character
        canvas.blit(tile(canvas, self.stage.gallery, f"character:{character}", place), place)
        if taken:
            canvas.box(place, theme.SHADE)
            why, words = self.taken[character], place.inflate(-8, -40)
            words.y += (words.h - min(words.h, canvas.room_for(why, words.w, 16, Face.ITALIC))) / 2
            canvas.prose(why, words, 16, theme.PAPER, Face.ITALIC, "centre")
        elif character == self.shown:
            canvas.box(place, None, theme.BRIGHT_GOLD, 9, 3)
