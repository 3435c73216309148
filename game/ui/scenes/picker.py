"""Choosing a Character, with the whole card of whichever the mouse is on."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot, around, columns, take_bottom, take_right, take_top
from game.ui.lettering import Face
from game.ui.stage import Scene, Stage
from game.ui.widgets.buttons import Button, Scroll
from game.ui.widgets.cards import face, tile

_ACROSS, _HEIGHT = 6, 146


class PickerScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, current: str, taken: Collection[str], pick: Callable[[str], None]
    ) -> None:
        super().__init__(stage)
        self.shown, self.taken, self.pick = current, taken, pick
        self.scroll = Scroll("characters")

    def _choose(self, character: str) -> None:
        self.stage.pop()
        self.pick(character)

    def draw(self, canvas: Canvas) -> None:
        gallery = self.stage.gallery
        characters = gallery.catalogue.playable
        canvas.veil()
        panel = around(canvas.rect.center, 1160, 640)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-44, -40)
        preview = take_right(inside, 400, 22)
        canvas.text("Pick a Character", take_top(inside, 36, 10), 24, theme.GOLD, Face.TITLE)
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
        canvas.blit(face(canvas, gallery, f"character:{self.shown or characters[0]}", place), place)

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
            canvas.text("Taken", place, 17, theme.MUTED, Face.ITALIC, "centre")
        elif character == self.shown:
            canvas.box(place, None, theme.BRIGHT_GOLD, 9, 3)
