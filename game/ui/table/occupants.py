"""What lies and stands on the spaces of a board: cards, Gold and pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.city.tethering import tethered
from game.rules.queries import shape
from game.rules.state import Mortal
from game.rules.terms import Source
from game.ui import theme
from game.ui.canvas import Canvas, Point, Tip, around
from game.ui.divine.bonds import draw_seal, laid_by
from game.ui.endings.goal import in_place_of
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.crowd import MOST_CARDS, fan_out, is_crowded, packed_card, packed_piece
from game.ui.table.dens import conquerors
from game.ui.table.hints import space_tip
from game.ui.table.motion import Flight, Walk
from game.ui.table.playback import Playback
from game.ui.table.seats import hero_tip
from game.ui.table.signposts import HEADROOM
from game.ui.table.standing import draw_badges
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.pieces import draw_piece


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
        fanned = next((space for space in self.places if self._is_fanned(space)), "")
        for space, place in self.places.items():
            self.canvas.anchors[f"place:{space}"] = place
            self._draw_cards(space, [] if space == fanned else self._cards(space))
            self._draw_marks(space)
        self._draw_waiting()
        for mortal in reversed(self.playback.view.mortals()):
            self._place_piece(mortal, fanned)
        if fanned:
            self._draw_fan(fanned)
        elif (pause := self.playback.pause) and not self.playback.attention.rolled:
            self._point_out(pause.seat)

    def _cards(self, space: str) -> list[Source]:
        view, motion = self.playback.view, self.playback.motion
        flying = motion.card if isinstance(motion, Flight) and not motion.landed else ""
        cards = [card for card in view.cards_on(space) if card != flying]
        cards += self._ending_on(space)
        return cards + [f"status:{one.status}" for one in view.state.lasting if one.space == space]

    def _ending_on(self, space: str) -> list[Source]:
        shown = in_place_of(self.playback.view, space)
        return [shown] if shown.startswith("ending:") else []

    def _standing(self, space: str) -> list[Mortal]:
        return [mortal for mortal in self.playback.view.mortals(0) if mortal.space == space]

    def _is_fanned(self, space: str) -> bool:
        """The mouse opens a crowd by resting on one of it, but not while pieces may be moving."""
        hovered = self.canvas.hovered
        if not (hovered.startswith(("fan:", "card:", "piece:")) and self.playback.waiting):
            return False
        cards, mortals = self._cards(space), self._standing(space)
        names = [f"card:{space}:{card}" for card in cards] + [f"piece:{m.seat}" for m in mortals]
        return hovered in (f"fan:{space}", *names) and is_crowded(len(cards), len(mortals))

    def _draw_fan(self, space: str) -> None:
        canvas, cards, mortals = self.canvas, self._cards(space), self._standing(space)
        first, *others = self.places.values()
        in_sight = FRect([side / canvas.scale for side in canvas.surface.get_clip()])
        fan = fan_out(
            self.places[space], first.unionall(others).clip(in_sight), len(cards), len(mortals)
        )
        tip = partial(space_tip, self.playback.view, space)
        self.mark(space, f"fan:{space}", fan.tray, tip, partial(self.look, space))
        canvas.box(fan.tray, (20, 14, 22, 236), theme.GOLD, 12, 1.5)
        for card, rect in zip(cards, fan.cards, strict=True):
            if canvas.hovered == f"card:{space}:{card}":
                canvas.box(rect.inflate(7, 7), theme.BRIGHT_GOLD, radius=7)
            self._draw_card(space, card, rect, fanned=True)
        for mortal, rect in zip(mortals, fan.pieces, strict=True):
            self._draw_piece(mortal, rect, lit=canvas.hovered == f"piece:{mortal.seat}")

    def _draw_card(self, space: str, card: Source, rect: FRect, *, fanned: bool = False) -> None:
        canvas, view = self.canvas, self.playback.view
        canvas.anchors[f"card:{card}"] = rect
        tip, look = (
            partial(tip_for, view.catalogue, card, laid_by(view, card)),
            card if fanned else space,
        )
        self.mark(space, f"card:{space}:{card}", rect, tip, partial(self.look, look))
        canvas.box(rect.inflate(3, 3), (0, 0, 0, 150), radius=5)
        canvas.blit(tile(canvas, self.gallery, card, rect, named=fanned), rect)
        if (layer := view.state.laid.get(card)) is not None:
            draw_seal(canvas, layer, (rect.x + 3, rect.y + 3), 17 * self.unit)
        face = view.catalogue.faces.get(card)
        if figure := view.state.counters.get(card) or (face.might if face and face.is_enemy else 0):
            centre = (rect.right - 9, rect.y + 9) if fanned else rect.midbottom
            self._badge(str(figure), centre, theme.FRAMES[face.type] if face else theme.RAISED)

    def _draw_cards(self, space: str, cards: list[Source]) -> None:
        canvas, view = self.canvas, self.playback.view
        place, unit = self.places[space], self.unit
        if view.catalogue.spaces[space].faces:
            place = place.inflate(-12 * unit, 0).move(0, (HEADROOM - 7) * unit)
        for number, card in enumerate(cards[:MOST_CARDS]):
            self._draw_card(space, card, packed_card(place, unit, number))
        if len(cards) > MOST_CARDS:
            corner = place.right - 11 * unit, place.y + 10 * unit
            self._badge(f"+{len(cards) - MOST_CARDS}", corner, theme.RAISED)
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
        seats = sorted({mortal.seat, *(other.seat for other in self._standing(space))})
        number, cards = seats.index(mortal.seat), len(self.playback.view.cards_on(space))
        cards += len(self._ending_on(space))
        return packed_piece(self.places[space], self.unit, number, len(seats), cards)

    def _place_piece(self, mortal: Mortal, fanned: str) -> None:
        """One that is on its way is drawn with its Motion, between these anchors."""
        motion = self.playback.motion
        if isinstance(motion, Walk) and motion.seat == mortal.seat:
            for space in self.places.keys() & motion.spaces:
                self.canvas.anchors[f"stand:{space}"] = self._stand(mortal, space)
        elif mortal.space in self.places and mortal.space != fanned:
            lit = self.playback.view.in_own_turn(mortal)
            self._draw_piece(mortal, self._stand(mortal, mortal.space), lit=lit)

    def _draw_piece(self, mortal: Mortal, rect: FRect, *, lit: bool) -> None:
        view, name = self.playback.view, f"piece:{mortal.seat}"
        self.canvas.anchors[name] = rect
        look = partial(self.look_at_seat, mortal.seat)
        self.mark(mortal.space, name, rect, partial(hero_tip, view, mortal), look)
        halo = (255, 236, 170, 210) if lit else (0, 0, 0, 110)
        self.canvas.box(rect.inflate(7, 7), halo, radius=rect.w)
        draw_piece(self.canvas, self.gallery, mortal.seat, shape(view, mortal), rect)
        draw_badges(self.canvas, view, mortal, rect)

    def _point_out(self, seat: int) -> None:
        """Before their move, a person should not have to hunt for their piece."""
        if piece := self.canvas.anchors.get(f"piece:{seat}"):
            pill = around((piece.centerx, piece.y - 8), 38, 19)
            self.canvas.box(pill, theme.BRIGHT_GOLD, theme.INK, 9)
            self.canvas.text("You", pill, 14, theme.INK, Face.BOLD, "centre")
