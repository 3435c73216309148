"""The panel of the Divinity at the screen: its Power, and its hand fanned out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.rules.divine.costs import cost, printed_cost
from game.rules.divine.power import gathering, is_talisman
from game.rules.divine.terms import MOST_CARDS, MOST_POWER, DivineQuestion
from game.rules.state import Divinity
from game.rules.terms import HIDDEN, Card, Source
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around, take_bottom, take_left, take_right, take_top
from game.ui.divine.aim import Aim
from game.ui.divine.panels import held_cards, role_tip
from game.ui.divine.power import VIOLET, draw_pips, draw_price
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.motions.divine import Strike
from game.ui.widgets.card_words import kind_of
from game.ui.widgets.cards import PROPORTIONS, back, face

_CARD, _LARGE, _LIFT = (76, 108), 214, 10
_TILT = 2.2  # degrees from one card to the next


@dataclass
class Fan:
    """Another's hand is all backs, but for what it is summoning."""

    canvas: Canvas
    gallery: Gallery
    aim: Aim
    divinity: Divinity
    look: Callable[[Source], None]

    def draw(self, rect: FRect, *, carrying: bool) -> None:
        canvas, inside = self.canvas, rect.inflate(-20, -14)
        cards = held_cards(self.divinity)
        self._draw_heading(take_top(inside, 28, 2), len(cards))
        if not cards:
            canvas.box(inside, None, theme.RAISED, 6)
            canvas.text("No cards yet.", inside, 14, theme.DIM, Face.ITALIC, "centre")
        step = min(_CARD[0] + 4, (inside.w - _CARD[0] - 6) / max(1, len(cards) - 1))
        raised, motion = [], self.aim.playback.motion
        for number, (card, deck) in enumerate(cards):
            off = number - (len(cards) - 1) / 2
            place = around((inside.centerx + off * step, inside.centery + 0.7 * off**2), *_CARD)
            shown = _CARD[0] if number == len(cards) - 1 else min(_CARD[0], step)
            hovered = self._mark(card, place) and not carrying
            if isinstance(motion, Strike) and motion.card == card:
                continue
            if card == self.aim.card:
                # It keeps its place in the fan, so that the costs of the others stay in sight.
                self._lift(card, deck, place.move(0, -_LIFT), round(shown))
            elif hovered:
                raised.append((card, deck, place.move(0, -_LIFT)))
            else:
                canvas.blit(self._picture(card, deck, round(shown), -off * _TILT), place)
        for card, deck, place in raised:
            self._lift(card, deck, place, _CARD[0])
            self._enlarge(card, place)

    def _lift(self, card: Card, deck: str, place: FRect, shown: int) -> None:
        self.canvas.box(place.inflate(6, 6), theme.BRIGHT_GOLD, radius=9)
        self.canvas.blit(self._picture(card, deck, shown, 0), place)

    def _draw_heading(self, strip: FRect, held: int) -> None:
        canvas, aim, divinity = self.canvas, self.aim, self.divinity
        spending = min(MOST_POWER, cost(aim.view, divinity, aim.card)) if aim.card else 0
        pips = take_right(strip, 25 * MOST_POWER, 8)
        draw_pips(canvas, aim.view, divinity, pips, f"hand:{divinity.seat}", spending)
        tip = partial(role_tip, aim.view, divinity)
        look = partial(self.look, aim.view.figurehead(divinity.seat))
        canvas.spot(Spot("hero", strip.copy(), tip=tip, look=look, docked=True))
        count = take_right(strip, 66)
        canvas.text(f"{held} of {MOST_CARDS} cards", count, 13, theme.MUTED, align="right")
        canvas.text(aim.view.title(divinity.seat), strip, 17, face=Face.TITLE)

    def _mark(self, card: Card, place: FRect) -> bool:
        if card == HIDDEN:
            return False
        aim = self.aim
        spot = Spot(f"hand:{card}", place.inflate(0, _LIFT), look=partial(self.look, card))
        if aim.usable(card):
            spot.click = partial(aim.touch, card)
            if not aim.asks(DivineQuestion.DISCARD):
                spot.drag, spot.repeats = partial(aim.carry, card), True
        self.canvas.anchors[spot.name] = place
        return self.canvas.spot(spot)

    def _picture(self, card: Card, deck: str, shown: int, angle: float) -> pygame.Surface:
        """Its name keeps to the part that is `shown`."""
        canvas, gallery, aim = self.canvas, self.gallery, self.aim
        whole, hidden = FRect((0, 0), _CARD), card == HIDDEN
        price = 0 if hidden else cost(aim.view, self.divinity, card)
        met = min(price, MOST_POWER) <= self.divinity.power
        asking = aim.decision and not aim.asks(DivineQuestion.DRAW)
        idle = bool(asking and not hidden and not aim.usable(card))
        tag = "New" * (card == aim.playback.drawn)
        if card in self.divinity.paid:
            tag = f"{price} to pay"

        def make() -> pygame.Surface:
            own = Canvas(art.clear(canvas.pixels(whole).size), canvas.scale)
            if hidden:
                own.blit(back(own, gallery, deck, whole), whole)
                own.box(whole, None, theme.NIGHT, 5, 1.5)
            else:
                _draw_small(own, gallery, card, shown, tag)
                own.box(whole, (*theme.NIGHT[:3], 110 * idle), radius=6)
                draw_price(own, price, (14, 14), 24, met=met)
            canvas.shortened += own.shortened
            return _tilted(own.surface, angle) if angle else own.surface

        key = "fanned", card, deck, shown, angle, price, met, idle, tag, canvas.scale
        return gallery.keep(key, make)

    def _enlarge(self, card: Card, small: FRect) -> None:
        canvas, (words, colour) = self.canvas, self._remark(card)
        tall = canvas.room_for(words, _LARGE - 16, 14.5, Face.BOLD) + 10
        whole = FRect(0, 0, _LARGE, _LARGE / PROPORTIONS + tall + 3)
        whole.midbottom = small.centerx, small.y - 8
        whole = whole.clamp(canvas.rect.inflate(-20, -20))
        canvas.box(whole.inflate(12, 12), (6, 4, 8, 225), radius=16)
        strip = take_bottom(whole, tall, 3)
        canvas.blit(face(canvas, self.gallery, card, whole), whole)
        canvas.box(strip, theme.PANEL, colour, 8, 1.5)
        canvas.prose(words, strip.inflate(-16, -10), 14.5, colour, Face.BOLD, "centre")

    def _remark(self, card: Card) -> tuple[str, theme.Colour]:
        """What a click on it would do, or why none would."""
        aim, divinity = self.aim, self.divinity
        price, paid = cost(aim.view, divinity, card), divinity.paid.get(card)
        words = f"It costs {price} Power" + ", paid in parts" * (price > MOST_POWER) + "."
        if paid:
            words = f"Summoning: {paid} of {printed_cost(aim.view.card(card))} Power is paid."
        if aim.asks(DivineQuestion.DISCARD) and aim.usable(card):
            label = gathering(aim.view, divinity).label
            then = f", and {label[0].lower()}{label[1:]}" * (not aim.plays_on)
            if is_talisman(aim.view, card):
                then = " for full Power"
            return f"{words}\nClick to discard it{then}.", theme.BAD
        if aim.usable(card):
            return f"{words}\nClick it, or drag it.", theme.BRIGHT_GOLD
        return aim.refusal(card) or words, theme.MUTED


def _tilted(card: pygame.Surface, angle: float) -> pygame.Surface:
    """With a clear margin, since only what lies inside a picture is smoothed as it turns."""
    margined = art.clear((card.width + 4, card.height + 4))
    margined.blit(card, (2, 2))
    return pygame.transform.rotozoom(margined, angle, 1)


def _draw_small(own: Canvas, gallery: Gallery, card: Card, shown: int, tag: str) -> None:
    own.box(own.rect, theme.NIGHT, radius=6)
    inside = own.rect.inflate(-4, -4)
    label = take_left(take_bottom(inside, 31), shown - 4).inflate(-2, -2)
    own.blit(gallery.picture(card, own.pixels(inside).size), inside)
    name, size = gallery.catalogue.name(card), 13.0
    while size > 8 and max(own.measure(word, size, Face.BOLD) for word in name.split()) > label.w:
        size -= 0.5
    tall = min(label.h, own.height(name, label.w, size, Face.BOLD))
    own.prose(
        name, around(label.center, label.w, tall), size, face=Face.BOLD, align="centre", least=7
    )
    own.box(own.rect, None, kind_of(gallery.catalogue, card)[1], 6, 2)
    if tag:
        wide = min(shown - 2, own.measure(tag, 12, Face.BOLD) + 10)
        pill = FRect(1, inside.bottom - 16, wide, 16)
        own.box(pill, VIOLET, theme.PAPER, 5)
        own.text(tag, pill.inflate(-4, 0), 12, face=Face.BOLD, align="centre")
