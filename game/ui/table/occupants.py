"""What lies and stands on the spaces of a board: cards, Gold and pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect

from game.rules.queries import shape
from game.rules.state import Mortal
from game.rules.terms import Source
from game.ui import theme
from game.ui.canvas import Canvas, Point, Tip, around
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.dens import conquerors
from game.ui.table.motion import Flight, Walk
from game.ui.table.playback import Playback
from game.ui.table.seats import hero_tip
from game.ui.table.signposts import HEADROOM
from game.ui.table.standing import draw_badges, tethered
from game.ui.widgets.cards import tile, tip_for
from game.ui.widgets.pieces import draw_piece

_MOST_CARDS = 4


@dataclass
class Occupants:
    """`mark` makes a Spot of something on a space. `unit` grows with the board."""

    canvas: Canvas
    gallery: Gallery
    playback: Playback
    places: dict[str, FRect]
    unit: float
    mark: Callable[[str, str, FRect, Callable[[], Tip], Callable[[], None]], None]
    look: Callable[[Source], None]
    look_at_seat: Callable[[int], None]

    def draw(self) -> None:
        for space, place in self.places.items():
            self.canvas.anchors[f"place:{space}"] = place
            self._draw_cards(space)
            self._draw_marks(space)
        self._draw_waiting()
        self._draw_pieces()

    def _draw_cards(self, space: str) -> None:
        canvas, view, motion = self.canvas, self.playback.view, self.playback.motion
        flying = motion.card if isinstance(motion, Flight) and not motion.landed else ""
        cards = [card for card in view.cards_on(space) if card != flying]
        cards += [
            f"status:{lasting.status}" for lasting in view.state.lasting if lasting.space == space
        ]
        place, unit = self.places[space], self.unit
        if view.catalogue.spaces[space].faces:
            place = place.inflate(-12 * unit, 0).move(0, (HEADROOM - 7) * unit)
        for number, card in enumerate(cards[:_MOST_CARDS]):
            rect = FRect(
                place.right - (34 + 13 * number) * unit,
                place.y + (7 + 2 * number) * unit,
                29 * unit,
                39 * unit,
            )
            self.mark(
                space,
                f"card:{space}:{card}",
                rect,
                partial(tip_for, view.catalogue, card),
                partial(self.look, space),
            )
            canvas.box(rect.inflate(3, 3), (0, 0, 0, 150), radius=5)
            canvas.blit(tile(canvas, self.gallery, card, rect, named=False), rect)
            badge = view.catalogue.faces.get(card)
            if figure := view.state.counters.get(card) or (
                badge.might if badge and badge.is_enemy else 0
            ):
                self._badge(
                    str(figure), rect.midbottom, theme.FRAMES[badge.type] if badge else theme.RAISED
                )
        if len(cards) > _MOST_CARDS:
            self._badge(
                f"+{len(cards) - _MOST_CARDS}",
                (place.right - 11 * unit, place.y + 10 * unit),
                theme.RAISED,
            )
        if gold := view.state.loose_gold.get(space):
            coin = around((place.x + 13 * unit, place.y + 14 * unit), 21 * unit)
            canvas.box(coin, theme.GOLD, theme.INK, 20, 1.5)
            canvas.text(str(gold), coin, 12 * unit, theme.INK, Face.TITLE, "centre")

    def _draw_marks(self, space: str) -> None:
        """The emblem of each seat that has won this den."""
        place, unit = self.places[space], self.unit
        for number, mortal in enumerate(conquerors(self.playback.view, space)):
            centre = place.x + (15 + 13 * number) * unit, place.bottom - 29 * unit
            draw_piece(self.canvas, self.gallery, mortal.seat, "", around(centre, 20 * unit))

    def _draw_waiting(self) -> None:
        """Tethered and boarded cards, each framed in its owner's colour."""
        view, unit = self.playback.view, self.unit
        stables = view.catalogue.space_with_role("stables")
        waiting: dict[str, list[tuple[Mortal, Source, str]]] = {}
        for owner in view.mortals(0):
            for card in tethered(view, owner):
                waiting.setdefault(view.space_of(owner).outside, []).append(
                    (owner, card, "Tethered")
                )
            for card in owner.stowed:
                waiting.setdefault(stables, []).append((owner, card, "Boarded"))
        for space in waiting.keys() & self.places.keys():
            place = self.places[space]
            step = min(31, 62 / max(1, len(waiting[space]) - 1))
            for number, (owner, card, how) in enumerate(waiting[space]):
                rect = around(
                    (place.x + 18 * unit, place.y + (22 + step * number) * unit), 27 * unit
                )
                tip = partial(tip_for, view.catalogue, card, f"{how} here by {view.who(owner)}.")
                self.mark(space, f"waiting:{card}", rect, tip, partial(self.look, card))
                self.canvas.box(rect.inflate(5, 5), theme.SEATS[owner.seat], theme.NIGHT, 6)
                self.canvas.blit(tile(self.canvas, self.gallery, card, rect, named=False), rect)

    def _badge(self, words: str, centre: Point, colour: theme.Colour) -> None:
        rect = around(centre, (9 + 6 * len(words)) * self.unit, 15 * self.unit)
        self.canvas.box(rect, colour, theme.NIGHT, 8)
        self.canvas.text(words, rect, 10.5 * self.unit, (255, 255, 255), Face.TITLE, "centre")

    def _stand(self, mortal: Mortal, space: str) -> FRect:
        """Where a piece stands on a space, among those already there."""
        view, place = self.playback.view, self.places[space]
        seats = sorted({mortal.seat, *(m.seat for m in view.mortals() if m.space == space)})
        # A second row would hide the cards, which matter more to whoever may land there.
        one_row = len(seats) < 4 or bool(view.cards_on(space))
        across = len(seats) if one_row else ceil(len(seats) / 2)
        row, column = divmod(seats.index(mortal.seat), across)
        side = (44 if len(seats) < 3 else 34 if across < 4 else 28) * self.unit
        step = min(side, (place.w - side - 4) / max(1, across - 1))
        x = place.centerx + (column - (across - 1) / 2) * step
        if len(seats) == 1 and view.cards_on(space):
            x -= 16 * self.unit
        y = place.bottom - 19 * self.unit - side / 2 - row * side * 0.9
        return around((x, y), side)

    def _draw_pieces(self) -> None:
        view, motion = self.playback.view, self.playback.motion
        for mortal in reversed(view.mortals()):
            if isinstance(motion, Walk) and motion.seat == mortal.seat:
                for space in self.places.keys() & motion.spaces:
                    self.canvas.anchors[f"stand:{space}"] = self._stand(mortal, space)
                continue
            if mortal.space not in self.places:
                continue
            name, rect = f"piece:{mortal.seat}", self._stand(mortal, mortal.space)
            self.canvas.anchors[name] = rect
            look = partial(self.look_at_seat, mortal.seat)
            self.mark(mortal.space, name, rect, partial(hero_tip, view, mortal), look)
            halo = (255, 236, 170, 210) if view.in_own_turn(mortal) else (0, 0, 0, 110)
            self.canvas.box(rect.inflate(7, 7), halo, radius=rect.w)
            draw_piece(self.canvas, self.gallery, mortal.seat, shape(view, mortal), rect)
            draw_badges(self.canvas, view, mortal, rect)
        pause = self.playback.pause
        if pause and not self.playback.attention.rolled:
            self._point_out(pause.seat)

    def _point_out(self, seat: int) -> None:
        """Before their move, a person should not have to hunt for their piece."""
        if piece := self.canvas.anchors.get(f"piece:{seat}"):
            pill = around((piece.centerx, piece.y - 8), 38, 19)
            self.canvas.box(pill, theme.BRIGHT_GOLD, theme.INK, 9)
            self.canvas.text("You", pill, 14, theme.INK, Face.BOLD, "centre")
