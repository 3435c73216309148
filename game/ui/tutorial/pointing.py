"""Showing what the coach is talking about: rings, an arrow, and shade over all the rest."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import takewhile

import pygame
from pygame import FRect, Vector2

from game.rules.flow import Option
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot
from game.ui.table.prompts import PROMPT
from game.ui.table.sparing import LABEL
from game.ui.tutorial.words import BLUE

_ARROW = ((0, 0), (-19, -16), (-19, -7), (-38, -7), (-38, 7), (-19, 7), (-19, 16))
_KEPT_CLEAR = ("piece:", "card:", "hand:", "held:", "act:", "board:", "option:", "group:")
_REACH, _MARGIN = 56, 4
_SHADE = (8, 6, 12, 140)


def sights(canvas: Canvas, patterns: Sequence[str]) -> list[FRect]:
    """A rectangle around the Spots of each pattern, and one around any of those that touch."""
    merged: list[FRect] = []
    for pattern in patterns:
        if rects := [spot.rect for spot in canvas.spots if fnmatchcase(spot.name, pattern)]:
            whole = rects[0].unionall(rects)
            near = [rect for rect in merged if rect.inflate(12, 12).colliderect(whole)]
            merged = [rect for rect in merged if rect not in near] + [whole.unionall(near)]
    return merged


def ways_to(canvas: Canvas, options: Sequence[Option], picked: str) -> list[Spot]:
    """What to click next, to come to one of `options`. `picked` is the card in a god's hand."""
    live = {spot.name: spot for spot in canvas.spots if spot.click}
    found: dict[str, Spot] = {}
    for option in options:
        button = f"option:{option.key}"
        if picked and picked != option.source:
            continue
        if button in live or picked:
            names = [f"space:{option.space}", f"vessel:{option.vessel}", button]
        elif f"group:{option.group}" in live:
            names = [f"group:{option.group}"]
        else:
            names = [f"hand:{option.source}", f"pick:{option.source}", f"space:{option.space}"]
        found |= {name: live[name] for name in names if name in live}
    # Another list is open, or this one has been scrolled away.
    lost = [live[name] for name in ("back", "options:up", "options:down") if name in live]
    return list(found.values()) or (lost[:1] if "back" in live else lost)


def shade(canvas: Canvas, clear: Sequence[FRect]) -> None:
    veil = art.rounded(canvas.surface.size, 0, _SHADE).copy()
    for rect in clear:
        hole = canvas.pixels(rect.inflate(2 * _MARGIN, 2 * _MARGIN))
        pygame.draw.rect(veil, (0, 0, 0, 0), hole, border_radius=canvas.px(8))
    canvas.surface.blit(veil, (0, 0))


def ring(canvas: Canvas, rect: FRect, colour: theme.Colour) -> None:
    canvas.box(rect.inflate(2 * _MARGIN + 5, 2 * _MARGIN + 5), None, theme.NIGHT, 11, 6)
    canvas.box(rect.inflate(2 * _MARGIN + 2, 2 * _MARGIN + 2), None, colour, 10, 3.5)


def arrow(canvas: Canvas, rect: FRect, others: Sequence[FRect], back: float) -> None:
    """From the first side on which it hides none of the `others`, and `back` from its mark."""
    uppermost = takewhile(lambda spot: spot.name != "covered", reversed(canvas.spots))
    others = [*others, *(s.rect for s in uppermost if s.name.startswith(_KEPT_CLEAR))]
    others += [rect for name, rect in canvas.anchors.items() if name.startswith((LABEL, PROMPT))]
    sides = {0: rect.midleft, 180: rect.midright, 90: rect.midtop, 270: rect.midbottom}
    for angle, edge in sides.items():
        way = Vector2(1, 0).rotate(angle)
        lane = FRect((0, 0), (_REACH - 10, 32) if way.x else (32, _REACH - 10))
        lane.center = edge - way * (_REACH / 2 + 4)
        if canvas.rect.contains(lane) and lane.collidelist(others) < 0:
            tip = edge - way * (_MARGIN + 5 + back)
            points = [(tip + Vector2(point).rotate(angle)) * canvas.scale for point in _ARROW]
            pygame.draw.polygon(canvas.surface, BLUE, points)
            pygame.draw.lines(canvas.surface, theme.NIGHT, True, points, canvas.px(2))
            pygame.draw.aalines(canvas.surface, theme.NIGHT, True, points)
            return
