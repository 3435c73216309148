"""Buttons, and the keys that press them."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_left, take_top
from game.ui.lettering import Face
from game.ui.theme import Colour

_CHIP, _GAP, _MARK, _ROOMY = 26, 5, 17, 32
_DIGITS = [(getattr(pygame, f"K_{n}"), getattr(pygame, f"K_KP{n}")) for n in range(10)]
PASS_KEYS = _DIGITS[0]


@dataclass
class Button:
    """With no `click` it is greyed out, and its note or tip should say why."""

    name: str
    label: str
    click: Callable[[], object] | None
    note: str = ""
    tip: Tip | Callable[[], Tip] | None = None
    primary: bool = False
    """Space and Enter press it, if it is the scene's only one and is not alarming."""
    alarming: bool = False
    repeats: bool = False
    size: float = 16
    docked: bool = False
    on: bool = False
    """A switch that is on, or the chosen one of several."""
    numbered: bool = False
    """It takes the next number key that is free, if it is in sight."""
    keys: tuple[int, ...] | None = None
    """In place of those that it would be given."""
    flush: bool = False
    """Its label is at the left even with no note, to line up with those that have one."""

    @property
    def marks(self) -> float:
        """The width of its number and its warning sign."""
        return _MARK * (self.numbered + self.alarming) if self.click else 0

    def fits(self, canvas: Canvas, width: float) -> bool:
        room, size = width - 14 - self.marks, canvas.grown(self.size)
        label = canvas.fits(self.label, room, size - 1.5 * bool(self.note), Face.BOLD)
        return label and canvas.fits(self.note, room, size - 3.5)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        spot = Spot(self.name, rect, self.click, self.tip, repeats=self.repeats, docked=self.docked)
        if self.click:
            self._give_keys(canvas, spot)
        fill, edge, ink, faint = self._colours(hovered=canvas.spot(spot))
        canvas.box(rect, fill, edge, 6, 1.2)
        if self.on:
            rise = 1.25 if self.note or rect.h < _ROOMY else 3.5  # clear of the words
            canvas.box(around((rect.centerx, rect.bottom - rise), rect.w / 3, 2.5), ink, radius=1)
        inside = rect.inflate(-14, -4)
        if spot.keys in _DIGITS:
            cap = around(take_left(inside, _MARK - 4, 4).move(-1, 0).center, 14, 17)
            canvas.box(cap, theme.NIGHT, radius=3)
            digit = str(_DIGITS.index(spot.keys))
            canvas.text(digit, cap, 13, theme.MUTED, Face.BOLD, "centre")
        if self.alarming and self.click:
            canvas.icon("warning", take_left(inside, _MARK - 3, 3).center, 14)
        self._write(canvas, inside, ink, faint)

    def _give_keys(self, canvas: Canvas, spot: Spot) -> None:
        if self.keys is not None:
            spot.keys = self.keys
        elif self.primary and not self.alarming:
            canvas.lead(spot)
        elif self.numbered and canvas.in_sight(spot.rect.center):
            taken = {marked.keys for marked in canvas.spots}
            spot.keys = next((keys for keys in _DIGITS[1:] if keys not in taken), ())

    def _colours(self, *, hovered: bool) -> tuple[Colour, Colour, Colour, Colour]:
        """Of its fill, its edge, its label and its note."""
        if not self.click:
            return theme.PANEL, theme.RAISED, theme.DIM, theme.DIM
        if (self.primary or self.on) and not self.alarming:
            fill = theme.BRIGHT_GOLD if hovered else theme.GOLD
            return fill, theme.BRIGHT_GOLD, theme.INK, theme.INK
        fill, edge = (theme.HOVERED, theme.GOLD) if hovered else (theme.RAISED, theme.HOVERED)
        if self.alarming:
            ink = theme.PAPER if self.note else theme.BAD
            return fill, edge if hovered else theme.BAD, ink, theme.BAD
        return fill, edge, theme.PAPER, theme.MUTED

    def _write(self, canvas: Canvas, inside: FRect, ink: Colour, faint: Colour) -> None:
        if not self.note:
            canvas.text(
                self.label, inside, self.size, ink, Face.BOLD, "left" if self.flush else "centre"
            )
            return
        small = self.size - 2.5
        label = canvas.measure(self.label, canvas.grown(self.size), Face.BOLD)
        if label + canvas.measure(self.note, canvas.grown(small)) + 12 < inside.w:
            canvas.text(self.label, inside, self.size, ink, Face.BOLD)
            canvas.text(self.note, inside, small, faint, align="right")
        else:
            upper = take_top(inside, inside.h * 0.54)
            canvas.text(self.label, upper, self.size - 1.5, ink, Face.BOLD)
            canvas.text(self.note, inside, small - 1, faint)


def flow(canvas: Canvas, chips: list[Button], width: float) -> list[FRect]:
    """Small buttons laid out like words."""
    places, x, y = [], 0.0, 0.0
    tall = _CHIP + canvas.grown(14) - 14
    for chip in chips:
        chip.size = 14
        words = canvas.measure(chip.label, canvas.grown(chip.size), Face.BOLD)
        wide = min(width, words + chip.marks + 22)
        if x + wide > width:
            x, y = 0, y + tall + _GAP
        places.append(FRect(x, y, wide, tall))
        x += wide + _GAP
    return places
