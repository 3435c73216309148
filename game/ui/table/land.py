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
from game.ui.divine import targets
from game.ui.divine.marks import mark_pieces, show_placing
from game.ui.gallery import Gallery, bounds_of
from game.ui.lettering import Face
from game.ui.spots import Drag
from game.ui.table.cautions import alarm
from game.ui.table.hints import option_tip, space_tip
from game.ui.table.lens import Lens
from game.ui.table.motion import Walk
from game.ui.table.occupants import Occupants
from game.ui.table.playback import Playback
from game.ui.table.question import QuestionPanel
from game.ui.table.scenery import UNITS_ACROSS, draw_name, draw_painting, frame_of, unfold
from game.ui.table.signposts import HEADROOM, draw_signs
from game.ui.table.sparing import LABEL

_MOST_LABELLED = 14


@dataclass
class Land:
    """One frame's drawing of one board."""

    canvas: Canvas
    gallery: Gallery
    playback: Playback
    question: QuestionPanel
    board: str
    lens: Lens
    mouse: Callable[[], Point]
    look: Callable[[Source], None]
    look_at_seat: Callable[[int], None]

    def draw(self, room: FRect) -> None:
        canvas, gallery = self.canvas, self.gallery
        self.frame = frame_of(gallery, self.board, room)
        self.rect = self.lens.spread(self.frame)
        """The whole board, which reaches beyond the frame when it is zoomed."""
        self.unit = self.rect.w / UNITS_ACROSS
        zoom = self.rect.w / gallery.content.boards[self.board].map.width
        self.outlines = {
            space: [(self.rect.x + x * zoom, self.rect.y + y * zoom) for x, y in outline]
            for space, outline in gallery.outlines(self.board).items()
        }
        self.places = {space: bounds_of(outline) for space, outline in self.outlines.items()}
        self.aim = aim = self.question.aim
        self.offered = targets.spaces(aim) if aim.decision else self.question.offered()
        self.lit = {o.space: o for o in reversed(self.offered) if o.space in self.places}
        # Drawn as a line, since a box would be blended over the whole board.
        rim = canvas.pixels(self.frame.inflate(8, 8))
        pygame.draw.rect(canvas.surface, theme.PLAIN_FRAME, rim, canvas.px(2), canvas.px(4))
        unfold(canvas, gallery, room)
        first = len(canvas.spots)
        with canvas.within(self.frame):
            canvas.spot(Spot("land", self.frame, wheel=self._zoom))
            draw_painting(canvas, gallery, self.board, self.frame, self.rect)
            self._draw_spaces()
            show_placing(canvas, gallery, aim, self.frame)
            mark_pieces(canvas, aim, self.frame)
        for spot in canvas.spots[first:]:
            spot.drag = spot.drag or self._pan
        if self.lens.zoomed:
            self._keep_in_sight()

    def _zoom(self, clicks: int) -> None:
        self.lens.zoom(clicks, self.frame, self.mouse())

    def _pan(self, drag: Drag) -> None:
        self.lens.pan(drag.step, self.frame)

    def _keep_in_sight(self) -> None:
        """What flies to a place out of sight leaves by the nearest edge."""
        anchors = self.canvas.anchors
        for name in anchors:
            if name.startswith(("space:", "piece:")):
                anchors[name] = anchors[name].clamp(self.frame)

    def _draw_spaces(self) -> None:
        canvas = self.canvas
        for space, place in self.places.items():
            canvas.anchors[f"space:{space}"] = around(place.center, 30, 42)
            if not place.colliderect(self.frame):
                continue
            draw_name(canvas, self.gallery, space, place, self.unit)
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
        if not self.aim.card:
            self._draw_labels()

    def _mark(
        self, space: str, name: str, rect: FRect, tip: Callable[[], Tip], look: Callable[[], None]
    ) -> None:
        """A click anywhere on a lit space picks it, or the very target that was clicked."""
        click = None
        outline = self.outlines[space] if name == f"space:{space}" else None
        clicked = (
            o
            for o in self.offered
            if o.space == space and name in (f"card:{space}:{o.card}", f"piece:{o.seat}")
        )
        if space in self.lit and (option := next(clicked, self.lit[space])):
            click = partial(self.playback.answer, option.key)
            tip = (
                partial(option_tip, self.playback.view, option, self.playback.decision)
                if outline
                else tip
            )
        if self.aim.card and (outline or not click or option.verb is Verb.PLACE):
            tip = partial(targets.aimed_space_tip, self.aim, space)
        self.canvas.spot(Spot(name, rect, click, tip, look, outline=outline, docked=True))

    def _draw_signs(self) -> None:
        """After the glow, so that neither that nor its shade hides them."""
        for space in self.places:
            signed = self.gallery.catalogue.spaces[space]
            draw_signs(self.canvas, signed, self.places, self.unit)

    def _pointed_at(self) -> Option | None:
        hovered = self.canvas.hovered
        return next(
            (
                o
                for o in self.offered
                if o.space and hovered in (f"space:{o.space}", f"option:{o.key}")
            ),
            None,
        )

    def _colour(self, option: Option) -> theme.Colour:
        return theme.BAD if alarm(self.playback.view, option) else theme.BRIGHT_GOLD

    def _draw_glow(self) -> None:
        canvas, pointed = self.canvas, self._pointed_at()
        if len(self.lit) > 1 or any(option.path for option in self.offered):
            shade = art.rounded(canvas.pixels(self.frame).size, 0, (10, 6, 14, 84)).copy()
            corner = Vector2(self.frame.topleft)
            for space in self.lit:
                points = [
                    (Vector2(point) - corner) * canvas.scale for point in self.outlines[space]
                ]
                pygame.draw.polygon(shade, (0, 0, 0, 0), points)
            canvas.blit(shade, self.frame)
        for option in self.lit.values():
            place = self.places[option.space]
            colour = self._colour(option)
            if self.aim.card and len(self.lit) > _MOST_LABELLED and option is not pointed:
                canvas.box(place.inflate(-4, -4), None, colour, 7, 2)  # haloes would run together
                continue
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
            here = [o for o in self.offered if o.space == option.space]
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
                self.canvas.anchors[LABEL + option.space] = pill
                self.canvas.box(pill, colour, theme.INK, 8)
                self.canvas.prose(
                    words,
                    around(pill.center, room - 10, tall),
                    size,
                    theme.INK,
                    Face.BOLD,
                    "centre",
                )
