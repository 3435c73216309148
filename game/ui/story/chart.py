"""The chart of each hero's rise. A line is told by its emblem as well as its colour."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil

import pygame
from pygame import FRect, Vector2

from game.rules.view import View
from game.session.story.rise import Hero, Yardstick
from game.session.story.story import Story
from game.ui import art, theme
from game.ui.canvas import Canvas, Point, Spot, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.story.scales import Scales
from game.ui.story.telling import fall_tip, point_tip, round_tip
from game.ui.widgets.pieces import draw_piece

_MOST_COLUMNS, _MANY_FALLS = 120, 30
_FINE, _MARGIN, _PIECE, _BADGE, _EMBLEM_GAP = 2, 8, 28, 20, 130


def draw_badge(canvas: Canvas, centre: Point, number: int, *, lit: bool) -> None:
    """A turning point's number, on the chart and in the list."""
    place = around(centre, _BADGE)
    canvas.box(place, theme.BRIGHT_GOLD if lit else theme.GOLD, theme.INK, _BADGE / 2)
    canvas.text(str(number + 1), place.inflate(0, -3), 13, theme.INK, Face.TITLE, "centre")


class Chart:
    """`replay` opens the replay at an Event."""

    def __init__(self, story: Story, view: View, replay: Callable[[int], None]) -> None:
        self.story, self.view, self.replay = story, view, replay
        self._picture: tuple[object, pygame.Surface] | None = None
        self.show(story.yardsticks[0])

    def show(self, yardstick: Yardstick) -> None:
        self.yardstick = yardstick
        heroes = self.story.rise.heroes
        self.lines = [(hero, line) for hero in heroes if (line := hero.line(yardstick))]
        self._highest = max((value for _, line in self.lines for _, value in line), default=1)

    def draw(self, canvas: Canvas, gallery: Gallery, rect: FRect, picked: int | None) -> None:
        """The line of a `picked` seat stands out from the rest."""
        plot = FRect(rect.x + 44, rect.y + 38, rect.w - 92, rect.h - 84)
        scales = Scales(plot, self.story.last_round, self._highest)
        if self.story.recorded_from:
            early = FRect(
                plot.topleft, (scales.at(self.story.recorded_from, 0)[0] - plot.x, plot.h)
            )
            canvas.box(early, (255, 255, 255, 14), radius=0)
        scales.draw(canvas)
        self._draw_rounds(canvas, scales)
        self._draw_turning_points(canvas, scales)
        key, room = (self.yardstick, picked, canvas.scale), plot.inflate(2 * _MARGIN, 2 * _MARGIN)
        if not self._picture or self._picture[0] != key:
            self._picture = key, self._paint(canvas, scales, room, picked)
        canvas.blit(self._picture[1], room)
        self._draw_falls(canvas, scales, picked)
        self._draw_survivors(canvas, gallery, scales)

    def _opening(self, at: int) -> Callable[[], None] | None:
        return partial(self.replay, at) if at >= self.story.first_recorded else None

    def _draw_rounds(self, canvas: Canvas, scales: Scales) -> None:
        story, plot = self.story, scales.plot
        stride = ceil(story.last_round / _MOST_COLUMNS)
        for number in range(story.last_round, -1, -stride):
            x = scales.at(number, 0)[0]
            column = around((x, plot.centery), plot.w * stride / scales.rounds, plot.h)
            click = self._opening(story.rise.rounds.get(number, 0))
            tip = partial(round_tip, story, self.view, self.yardstick, number)
            if canvas.spot(Spot(f"round:{number}", column.clip(plot.inflate(16, 0)), click, tip)):
                canvas.box(FRect(x - 0.5, plot.y, 1.5, plot.h), theme.MUTED, radius=0)

    def _draw_turning_points(self, canvas: Canvas, scales: Scales) -> None:
        points, plot = self.story.turning_points, scales.plot
        true = [scales.at(point.round, 0)[0] for point in points]
        places = spread(true, _BADGE + 2, plot.right + _BADGE)
        for number, (point, x, place) in enumerate(zip(points, true, places, strict=True)):
            centre, tip = (place, plot.y - 15), point_tip(self.story, point)
            spot = Spot(f"mark:{number}", around(centre, _BADGE), self._opening(point.at), tip)
            lit = canvas.spot(spot) or canvas.hovered == f"point:{number}"
            colour = theme.BRIGHT_GOLD if lit else (*theme.GOLD[:3], 70)
            canvas.box(FRect(x - 0.5, plot.y - 4, 1 + lit, plot.h + 4), colour, radius=0)
            canvas.box(FRect(min(x, place), plot.y - 5, abs(x - place), 1), colour, radius=0)
            draw_badge(canvas, centre, number, lit=lit)

    def _paint(
        self, canvas: Canvas, scales: Scales, room: FRect, picked: int | None
    ) -> pygame.Surface:
        """Drawn large and shrunk, since pygame has no smooth thick line."""
        size = canvas.pixels(room).size
        fine = Canvas(art.clear((size[0] * _FINE, size[1] * _FINE)), canvas.scale * _FINE)
        fine.surface.fill((*theme.PANEL[:3], 0))
        seats, winners = len(self.view.state.seats), self.view.state.winners or []
        lines = sorted(self.lines, key=lambda p: (p[0].seat == picked, p[0].seat in winners))
        for hero, line in lines:
            colour = theme.SEATS[hero.seat] if picked in (None, hero.seat) else theme.EDGE
            # Each seat is nudged a little, so that level lines do not hide one another.
            corner = Vector2(room.x, room.y + (hero.seat - (seats - 1) / 2) * 1.1)
            points = [Vector2(scales.at(*each)) - corner for each in line]
            width = 1.4 if scales.rounds > 300 else 3 if hero.seat in winners else 2.2
            _stroke(fine, points, colour, width)
            for centre in _along(points, _EMBLEM_GAP * (hero.seat + 1) / (seats + 1)):
                fine.box(around(centre, 15), colour, theme.NIGHT, 7.5)
                fine.icon(f"emblem_{hero.seat + 1}", centre, 10, theme.NIGHT)
        return pygame.transform.smoothscale(fine.surface, size)

    def _draw_falls(self, canvas: Canvas, scales: Scales, picked: int | None) -> None:
        fallen = [(hero, line[-1]) for hero, line in self.lines if hero.fall is not None]
        side = 18 if len(fallen) < _MANY_FALLS else 10
        taken: dict[tuple[int, int], int] = {}
        for hero, end in fallen:
            taken[end] = taken.get(end, -1) + 1
            place = around(scales.at(*end), side).move(taken[end] * side / 2, 0)
            tip = partial(fall_tip, self.story, self.view, hero)
            spot = Spot(f"fall:{hero.fall}", place, self._opening(hero.fall or 0), tip)
            colour = theme.SEATS[hero.seat] if picked in (None, hero.seat) else theme.EDGE
            canvas.icon("skull", place.center, side + 4 * canvas.spot(spot), colour)

    def _draw_survivors(self, canvas: Canvas, gallery: Gallery, scales: Scales) -> None:
        ends: list[tuple[float, Hero]] = [
            (scales.at(*line[-1])[1], hero) for hero, line in self.lines if hero.fall is None
        ]
        ends.sort(key=lambda end: end[0])
        levels = spread([y for y, _ in ends], _PIECE - 2, scales.plot.bottom)
        for (_, hero), y in zip(ends, levels, strict=True):
            place = around((scales.plot.right + _PIECE / 2 + 6, y), _PIECE)
            draw_piece(canvas, gallery, hero.seat, hero.figure, place)


def spread(places: list[float], gap: float, limit: float) -> list[float]:
    """Ascending places, moved until they are `gap` apart and none is past `limit`."""
    moved = list(places)
    for n in range(1, len(moved)):
        moved[n] = max(moved[n], moved[n - 1] + gap)
    for n in reversed(range(len(moved))):
        moved[n] = limit = min(moved[n], limit)
        limit -= gap
    return moved


def _stroke(canvas: Canvas, points: list[Vector2], colour: theme.Colour, width: float) -> None:
    pixels, radius = [point * canvas.scale for point in points], width * canvas.scale / 2
    for start, end in pairwise(pixels):
        side = (end - start).rotate(90).normalize() * radius
        corners = [start + side, end + side, end - side, start - side]
        pygame.draw.polygon(canvas.surface, colour, corners)
    for pixel in pixels:
        pygame.draw.circle(canvas.surface, colour, pixel, radius + 0.5)


def _along(points: list[Vector2], first: float) -> list[Point]:
    """Points of a line, evenly spaced across the chart from `first`."""
    found = []
    for start, end in pairwise(points):
        x = first + _EMBLEM_GAP * ceil((start.x - first) / _EMBLEM_GAP)
        while x < min(end.x, points[-1].x - 14):
            found.append((x, start.lerp(end, (x - start.x) / (end.x - start.x)).y))
            x += _EMBLEM_GAP
    return found
