"""A shop: its wares and prices, what the buyer can afford and carry, and what it buys."""

from functools import partial
from math import ceil

from pygame import FRect

from game.rules.burdens import load, object_limit
from game.rules.effects.shops import Shop
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Context
from game.rules.queries import granted
from game.rules.table_odds import ahead
from game.rules.terms import Query
from game.rules.view import View
from game.rules.wording import rules_text
from game.rules.words import counted, listed, titled
from game.ui import theme
from game.ui.book.linking import linked
from game.ui.canvas import Canvas, Spot, columns, take_bottom, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.flourishes import draw_motion
from game.ui.table.hints import option_tip
from game.ui.widgets.buttons import Button, flow
from game.ui.widgets.card_words import split_text
from game.ui.widgets.cards import tile
from game.ui.widgets.scroll import Scroll

_WARE, _ROOMY_WARE, _GAP = 116, 150, 6


class ShopScene(OverTable):
    _asked: Decision | None = None
    """The last one, so that the shelves stay while a purchase is being shown."""
    _scroll: Scroll | None = None

    def draw(self, canvas: Canvas) -> None:
        decision = self.playback.decision
        if decision and decision.question is Question.SHOP:
            self._asked = decision
        board = self.table.draw_panels(canvas, elsewhere=(Verb.BUY, Verb.SELL))
        if self._asked and not self.aiming_at_board:
            self._draw_shop(canvas, board, self._asked)
        draw_motion(canvas, self.stage.gallery, self.playback.motion, board)

    def _draw_shop(self, canvas: Canvas, board: FRect, decision: Decision) -> None:
        view, options = self.playback.view, decision.options + decision.barred
        wares = sorted((o for o in options if o.verb is Verb.BUY), key=lambda o: (o.cost, o.key))
        sales = [
            self._button(o, f"Sell {view.name(o.card)} for {o.amount} Gold")
            for o in options
            if o.verb is Verb.SELL
        ]
        inside = self.cover(canvas, board, 654)
        heading = take_top(inside, 30, 6)
        name = view.name(decision.source)
        take_left(heading, canvas.text(name, heading, 22, theme.GOLD, Face.TITLE), 12)
        canvas.text(_means(view), heading, 15, align="right")
        notices = "\n".join(self._notices(decision, selling=bool(sales)))
        places = flow(canvas, sales, inside.w - 16)
        rows = ceil(len(wares) / 2)
        tall = (_ROOMY_WARE if rows < 4 else _WARE) * canvas.growth
        words = canvas.room_for(notices, inside.w - 16, 14.5)
        height = rows * (tall + _GAP) + words + (places[-1].bottom + 4 if places else 0)
        self._scroll = self._scroll or Scroll("wares")
        with self._scroll.showing(canvas, inside, height) as whole:
            for row in range(rows):
                cells = columns(take_top(whole, tall, _GAP), 2, _GAP)
                for ware, cell in zip(wares[2 * row :], cells, strict=False):
                    self._draw_ware(canvas, cell, ware)
            canvas.prose(notices, take_top(whole, words, 4), 14.5, theme.MUTED)
            for sale, place in zip(sales, places, strict=True):
                sale.draw(canvas, place.move(whole.topleft))

    def _notices(self, decision: Decision, *, selling: bool) -> list[str]:
        view = self.playback.view
        me, space = view.me, view.catalogue.spaces.get(decision.source)
        effects = ahead(view, Context.of(me, space.id), space.kind.on_visit) if me and space else ()
        if not (me and space and (shop := next((e for e in effects if isinstance(e, Shop)), None))):
            return []
        lines = []
        if favour := granted(view, me, Query.HALF_PRICE, topics=shop.tags):
            lines.append(f"{view.name(favour)}: you pay half the usual prices, rounded up.")
        if shop.needs_roll:
            needs = listed(f"{n}+ for the {view.name(w)}" for w, n in shop.needs_roll.items())
            lines.append(f"Today's stock hung on a die: {needs}.")
        goods = [(gold, view.name(ware)) for ware, gold in shop.buys.items()]
        goods += [(gold, f"any {titled(kind)}") for kind, gold in shop.buys_any.items()]
        prices = [
            f"{price} Gold for {listed((name for gold, name in goods if gold == price), 'or')}"
            for price in sorted({gold for gold, _ in goods})
        ]
        if prices:
            lines.append(f"It pays {'; '.join(prices)}." + " You have none." * (not selling))
        if me.stowed and space.kind.role == "stables":
            lines.append(f"Boarded here for you: {listed(map(view.name, me.stowed))}.")
        return lines

    def _button(self, option: Option, label: str) -> Button:
        playback = self.playback
        live = playback.decision and not option.barred
        click = partial(playback.answer, option.key) if live else None
        tip = partial(option_tip, playback.view, option)
        name = f"option:{option.key}"
        return Button(name, label, click, tip=tip, size=15, docked=True, numbered=True)

    def _draw_ware(self, canvas: Canvas, cell: FRect, ware: Option) -> None:
        view, button = self.playback.view, self._button(ware, f"Buy for {ware.cost} Gold")
        look = partial(self.table.look, ware.card)
        canvas.spot(Spot(f"ware:{ware.card}", cell, tip=button.tip, look=look, docked=True))
        canvas.box(cell, theme.NIGHT, theme.EDGE)
        inside = cell.inflate(-10, -10)
        picture = take_left(inside, 76 if cell.h < _ROOMY_WARE * canvas.growth - 1 else 92, 7)
        canvas.blit(tile(canvas, self.stage.gallery, ware.card, picture, named=False), picture)
        if ware.barred:
            canvas.box(picture, (20, 16, 21, 130), radius=5)
        button.draw(canvas, take_bottom(inside, 11 + canvas.grown(15), 1))
        if remark := ware.barred or next(iter(ware.warnings), ""):
            colour = theme.MUTED if ware.barred else theme.BAD
            tall = min(30 * canvas.growth, canvas.room_for(remark, inside.w, 12, Face.BOLD))
            canvas.prose(remark, take_bottom(inside, tall, 1), 12, colour, Face.BOLD)
        name, heading = view.name(ware.card), take_top(inside, 19 * canvas.growth, 1)
        if canvas.fits(name, heading.w - 36, 16, Face.BOLD):
            canvas.text(
                f"{ware.amount} left", take_right(heading, 36), 13, theme.MUTED, align="right"
            )
        text = split_text(rules_text(view.catalogue, view.card(ware.card)))[0]
        with linked(canvas, self.stage):
            canvas.text(name, heading, 16, theme.BRIGHT_GOLD, Face.BOLD)
            canvas.prose(text, inside, 14)


def _means(view: View) -> str:
    if not (me := view.me):
        return ""
    room = "room for any number of Objects"
    if (limit := object_limit(view, me)) is not None:
        free = limit - load(view, me)
        room = f"room for {counted(free, 'more Object')}" if free > 0 else "your hands full"
    return f"You have {me.gold} Gold, and {room}."
