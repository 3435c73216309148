"""A board on the table: its painting, cards and pieces, and the spaces that may be picked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules.flow import Option, Verb
from game.rules.terms import Source
from game.ui import art, theme
from game.ui.canvas import Canvas, Point, Spot, Tip, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.cautions import alarm
from game.ui.table.hints import option_tip, space_tip
from game.ui.table.motion import Walk
from game.ui.table.occupants import Occupants
from game.ui.table.playback import Playback
from game.ui.table.question import QuestionPanel
from game.ui.table.signposts import HEADROOM, draw_signs

_MOST_LABELLED = 14


@dataclass
class Land:
    """One frame's drawing of one board."""

    canvas: Canvas
    gallery: Gallery
    playback: Playback
    question: QuestionPanel
    board: str
    look: Callable[[Source], None]
    look_at_seat: Callable[[int], None]

    def draw(self, room: FRect) -> None:
        canvas, board = self.canvas, self.gallery.content.boards[self.board]
        self.rect = FRect(0, 0, board.map.width, board.map.height).fit(room)
        self.unit = self.rect.w / 670
        zoom = self.rect.w / board.map.width
        self.outlines = {
            space: [(self.rect.x + x * zoom, self.rect.y + y * zoom) for x, y in outline]
            for space, outline in self.gallery.outlines(self.board).items()
        }
        self.places = {space: _bounds(outline) for space, outline in self.outlines.items()}
        self.lit = {o.space: o for o in reversed(self.question.offered()) if o.space in self.places}
        canvas.box(self.rect.inflate(8, 8), theme.NIGHT, theme.PLAIN_FRAME, 7, 2)
        self._draw_painting()
        for other in self.gallery.content.boards.values():
            # Painted ahead of need, so that a move never waits at the edge of a board.
            whole = FRect(0, 0, other.map.width, other.map.height).fit(room)
            self.gallery.board(other.id, canvas.pixels(whole).w)
        for space, place in self.places.items():
            canvas.anchors[f"space:{space}"] = around(place.center, 30, 42)
            self._mark(
                space,
                f"space:{space}",
                place,
                partial(space_tip, self.playback.view, space),
                partial(self.look, space),
            )
        self._draw_glow()
        self._draw_signs()
        Occupants(
            canvas,
            self.gallery,
            self.playback,
            self.places,
            self.unit,
            self._mark,
            self.look,
            self.look_at_seat,
        ).draw()
        view = self.playback.view
        mover = view.mortal(view.state.turn.seat)
        if mover and mover.space in self.places and not isinstance(self.playback.motion, Walk):
            draw_signs(canvas, view.space_of(mover), self.places, self.unit, lit=True)
        self._draw_labels()

    def _mark(
        self, space: str, name: str, rect: FRect, tip: Callable[[], Tip], look: Callable[[], None]
    ) -> None:
        """A click anywhere on a lit space picks it, or the very target that was clicked."""
        click = None
        outline = self.outlines[space] if name == f"space:{space}" else None
        targets = (
            o
            for o in self.question.offered()
            if o.space == space and name in (f"card:{space}:{o.card}", f"piece:{o.seat}")
        )
        if space in self.lit and (option := next(targets, self.lit[space])):
            click = partial(self.playback.answer, option.key)
            tip = partial(option_tip, self.playback.view, option) if outline else tip
        self.canvas.spot(Spot(name, rect, click, tip, look, outline=outline, docked=True))

    def _draw_painting(self) -> None:
        size = self.canvas.pixels(self.rect).size
        painting = self.gallery.board(self.board, size[0])
        if painting is None:
            self.canvas.text(
                "Unfolding the board…", self.rect, 18, theme.DIM, Face.ITALIC, "centre"
            )
            return

        def named() -> pygame.Surface:
            own = Canvas(pygame.transform.smoothscale(painting, size), self.canvas.scale)
            for space, place in self.places.items():
                place = place.move(-self.rect.x, -self.rect.y)
                name, points = self.gallery.catalogue.name(space), 12.5 * self.unit
                width = min(place.w - 1, own.measure(name, points, Face.BOLD) + 10)
                pill = around(
                    (place.centerx, place.bottom - 9.5 * self.unit), width, 15 * self.unit
                )
                own.box(pill, (16, 12, 18, 190), radius=7)
                own.text(name, pill.inflate(-4, 0), points, face=Face.BOLD, align="centre")
            self.canvas.shortened += own.shortened
            return own.surface

        self.canvas.blit(self.gallery.keep_board(self.board, size, named), self.rect)

    def _draw_signs(self) -> None:
        """A layer of their own, so that neither the glow nor its shade hides them."""
        size = self.canvas.pixels(self.rect).size
        spaces = [self.gallery.catalogue.spaces[space] for space in self.places]

        def signed() -> pygame.Surface:
            own = Canvas(art.clear(size), self.canvas.scale)
            places = {s: at.move(-self.rect.x, -self.rect.y) for s, at in self.places.items()}
            for space in spaces:
                draw_signs(own, space, places, self.unit)
            return own.surface

        if any(space.faces for space in spaces):
            layer = self.gallery.keep_board(f"{self.board}/signs", size, signed)
            self.canvas.blit(layer, self.rect)

    def _pointed_at(self) -> Option | None:
        hovered = self.canvas.hovered
        return next(
            (
                o
                for o in self.question.offered()
                if o.space and hovered in (f"space:{o.space}", f"option:{o.key}")
            ),
            None,
        )

    def _colour(self, option: Option) -> theme.Colour:
        return theme.BAD if alarm(self.playback.view, option) else theme.BRIGHT_GOLD

    def _draw_glow(self) -> None:
        canvas, pointed = self.canvas, self._pointed_at()
        if len(self.lit) > 1 or any(option.path for option in self.question.offered()):
            shade = art.rounded(canvas.pixels(self.rect).size, 0, (10, 6, 14, 84)).copy()
            corner = Vector2(self.rect.topleft)
            for space in self.lit:
                points = [
                    (Vector2(point) - corner) * canvas.scale for point in self.outlines[space]
                ]
                pygame.draw.polygon(shade, (0, 0, 0, 0), points)
            canvas.blit(shade, self.rect)
        for option in self.lit.values():
            place = self.places[option.space]
            colour = self._colour(option)
            canvas.box(place.inflate(7, 7), None, (*colour[:3], 90), 10, 8)
            canvas.box(place, (*colour[:3], 60) if option is pointed else None, colour, 7, 3)
        for step in pointed.path[:-1] if pointed else ():
            if step in self.places:
                canvas.box(
                    around(self.places[step].center, 14), theme.BRIGHT_GOLD, theme.INK, 7, 1.5
                )

    def _draw_labels(self) -> None:
        pointed = self._pointed_at()
        for option in self.lit.values():
            words = self.question.note(option)
            here = [o for o in self.question.offered() if o.space == option.space]
            if option.verb is Verb.ATTACK and len(here) > 1:
                words = f"{len(here)} targets"
            few = len(self.lit) <= _MOST_LABELLED
            if words and (few or option is pointed or alarm(self.playback.view, option)):
                place = self.places[option.space]
                if self.gallery.catalogue.spaces[option.space].faces:
                    place = place.move(0, HEADROOM * self.unit)
                size = 12.5 * self.unit
                room = place.w * (1.9 if option is pointed or len(self.lit) < 3 else 1.06)
                if self.canvas.measure(words, size, Face.BOLD) > room - 10:
                    words = words.replace(" · ", "\n").replace(": ", ":\n")
                tall = self.canvas.height(words, room - 10, size, Face.BOLD)
                wide = min(room, self.canvas.measure(words, size, Face.BOLD) + 12)
                pill = around((place.centerx, place.y + tall / 2 + 2), wide, tall + 3).clamp(
                    self.rect
                )
                colour = self._colour(option)
                self.canvas.box(pill, colour, theme.INK, 8)
                self.canvas.prose(
                    words,
                    around(pill.center, room - 10, tall),
                    size,
                    theme.INK,
                    Face.BOLD,
                    "centre",
                )


def _bounds(outline: list[Point]) -> FRect:
    xs, ys = zip(*outline, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
