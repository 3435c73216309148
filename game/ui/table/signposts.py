"""Signs on a board where the die picks the way: which faces lead along each way out."""

from collections.abc import Mapping
from itertools import groupby

import pygame
from pygame import FRect, Vector2

from game.rules.definitions import Space
from game.ui import art, lettering, theme
from game.ui.canvas import Canvas, around
from game.ui.lettering import Face
from game.ui.shelf import shelved
from game.ui.spots import Point

HEADROOM = 14
"""How far down a space the signs at its top reach."""

_PLAIN: theme.Colour = (226, 214, 190)


def signs(space: Space) -> dict[str, str]:
    """The faces that lead to each neighbour, in runs. Nobody rolls to leave a den."""
    found = {}
    for to in () if space.kind.hoard else dict.fromkeys(space.faces):
        faces = enumerate(space.faces, 1)
        runs = [[n for n, _ in run] for way, run in groupby(faces, lambda f: f[1]) if way == to]
        found[to] = ", ".join(f"{run[0]}" + f"–{run[-1]}" * (len(run) > 1) for run in runs)
    return found


def draw_signs(
    canvas: Canvas, space: Space, places: Mapping[str, FRect], unit: float, *, lit: bool = False
) -> None:
    for to, words in signs(space).items():
        if to not in places or to == space.id:
            continue
        start, end = Vector2(places[space.id].center), Vector2(places[to].center)
        way = (end - start).normalize() if end != start else Vector2(1, 0)
        # The two signs of a passage stand side by side, clear of names, cards and pieces.
        if abs(way.x) > abs(way.y):
            offset = Vector2(-6 * way.x, 19 - 9 * way.x)
        else:
            offset = Vector2(-17 * way.y, 7)
        centre = start.lerp(end, 0.5) + offset * unit
        heading = round(way.x, 2), round(way.y, 2)
        sign = _sign(words, heading, unit * canvas.scale * (1.15 if lit else 1), lit)
        canvas.blit(sign, around((centre.x, centre.y), 1))


@shelved(4)
def _sign(words: str, heading: Point, scale: float, lit: bool) -> pygame.Surface:
    fill, ink = (theme.BRIGHT_GOLD, theme.INK) if lit else (theme.NIGHT, _PLAIN)
    wide = lettering.width(words, Face.BOLD, max(1, round(13 * scale)))
    canvas = Canvas(art.clear((wide + round(15 * scale), round(15 * scale))), scale)
    sign, way = canvas.rect, Vector2(heading)
    canvas.box(sign, fill, theme.INK if lit else theme.PLAIN_FRAME, 4)
    leftwards = way.x < -abs(way.y)
    arrow = Vector2(sign.x + 6 if leftwards else sign.right - 6, sign.centery)
    points = [(arrow + way.rotate(turn) * 4.2) * scale for turn in (0, 125, -125)]
    pygame.draw.polygon(canvas.surface, ink if lit else theme.GOLD, points)
    pygame.draw.aalines(canvas.surface, ink if lit else theme.GOLD, True, points)
    canvas.text(words, sign.move(4.5 if leftwards else -4.5, 0), 13, ink, Face.BOLD, "centre")
    return canvas.surface
