"""A card, space or Character at full size, with the cards that go with it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.rules.terms import HIDDEN, Source
from game.rules.wording import rules_text
from game.ui import art, theme
from game.ui.book.linking import linked
from game.ui.canvas import GO_ON, Canvas, Spot, Tip, around, take_bottom, take_left, take_top
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.scenes.rules import BOOK_KEYS, RulesScene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_face import WIDTH, draw_face
from game.ui.widgets.card_words import split_text, tip_for
from game.ui.widgets.cards import back, tile
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.tables import draw_table

_CARD, _SIDE, _TILE = (400, 560), 460, (78, 104)
_HIDDEN = "Only its holder knows which it is."


class CloseUpScene(Scene):
    """A deck among the `cards` stands for one of its cards, face down."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        source: Source,
        cards: Sequence[Source] = (),
        heading: str = "",
        figures: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(stage)
        self.source, self.cards, self.heading = source, list(cards), heading
        self.figures = figures
        self.scroll = Scroll("cards")

    def draw(self, canvas: Canvas) -> None:
        gallery = self.stage.gallery
        canvas.veil()
        canvas.spot(Spot("outside", canvas.rect, self.stage.pop))
        thing = gallery.catalogue.things.get(self.source)
        rows = split_text(rules_text(gallery.catalogue, thing))[1] if thing else []
        beside = bool(rows or self.cards or not thing)
        # A card's text is printed on it, so the card itself grows.
        zoom = min(canvas.growth**0.5, (canvas.rect.h - 68) / _CARD[1])
        width = _CARD[0] * zoom * bool(thing) + (_SIDE * canvas.growth + 16) * beside
        room = around(canvas.rect.center, width, _CARD[1] * zoom + 56)
        self._draw_buttons(canvas, take_bottom(room, 40, 16), has_page=bool(thing))
        if thing:
            self._draw_card(canvas, take_left(room, _CARD[0] * zoom, 16))
        if beside:
            canvas.spot(Spot("beside", room))
            canvas.panel(room)
            inside = room.inflate(-36, -28)
            if rows:
                canvas.text("The roll", take_top(inside, 26, 6), 17, theme.GOLD, Face.TITLE)
                place = take_top(inside, 290, 10) if self.cards else inside
                with linked(canvas, self.stage, but=self.source):
                    draw_table(canvas, place, rows, size=19)
            if self.cards or not thing:
                self._draw_cards(canvas, inside)

    def _draw_card(self, canvas: Canvas, place: FRect) -> None:
        """It is not a kept picture, since its words are links."""
        size, zoom = canvas.pixels(place).size, place.w / WIDTH
        own = Canvas(art.clear(size), size[0] / WIDTH, canvas.settings)
        own.hovered = canvas.hovered
        with linked(own, self.stage, but=self.source):
            draw_face(own, self.stage.gallery, self.source, False, self.figures)
        canvas.blit(own.surface, place)
        canvas.shortened += own.shortened
        for spot in own.spots:
            spot.rect = FRect([side * zoom for side in spot.rect]).move(place.topleft)
            canvas.spot(spot)

    def _draw_buttons(self, canvas: Canvas, row: FRect, *, has_page: bool) -> None:
        buttons = [Button("close", "Close", self.stage.pop, keys=GO_ON)]
        if has_page:
            buttons.insert(0, Button("look_up", "Look it up", self._look_up, keys=BOOK_KEYS))
        row = around(row.center, 190 * len(buttons) - 10, row.h)
        for button in buttons:
            button.draw(canvas, take_left(row, 180, 10))

    def _look_up(self) -> None:
        RulesScene(self.stage).open_at(self.source)

    def _draw_cards(self, canvas: Canvas, inside: FRect) -> None:
        gallery = self.stage.gallery
        canvas.text(self.heading, take_top(inside, 26, 6), 17, theme.GOLD, Face.TITLE)
        if not self.cards:
            canvas.text("There are none.", take_top(inside, 24), 17, theme.MUTED, Face.ITALIC)
        wide, tall = (side * canvas.growth for side in _TILE)
        across = int((inside.w - 12) // (wide + 4))
        with self.scroll.showing(
            canvas, inside, ceil(len(self.cards) / across) * (tall + 5)
        ) as whole:
            for number, card in enumerate(self.cards):
                row, column = divmod(number, across)
                place = FRect(whole.x + column * (wide + 4), whole.y + row * (tall + 5), wide, tall)
                if place.colliderect(inside) and card.startswith("deck:"):
                    tip = Tip(f"A hidden {gallery.catalogue.name(card)} card", _HIDDEN)
                    canvas.spot(Spot(f"card:{number}", place, tip=tip))
                    canvas.blit(back(canvas, gallery, card.removeprefix("deck:"), place), place)
                elif place.colliderect(inside):
                    click = None if card == HIDDEN else partial(self._open, card)
                    canvas.spot(
                        Spot(
                            f"card:{number}",
                            place,
                            click,
                            partial(tip_for, gallery.catalogue, card),
                            look=click,
                        )
                    )
                    canvas.blit(tile(canvas, gallery, card, place), place)

    def _open(self, card: Source) -> None:
        self.stage.push(CloseUpScene(self.stage, card))
