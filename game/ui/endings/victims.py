"""The cards in Pandora's Box, and the rivals on whom a card is loosed or a duel is forced."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.flow import Decision, Option
from game.rules.queries import shape
from game.rules.state import Mortal
from game.rules.terms import Card
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, columns, take_bottom, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.playback import Playback
from game.ui.table.seats import hero_tip
from game.ui.table.stats import draw_stats
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.pieces import draw_piece

ONE_ROW = 7
_TILE, _GAP, _RIVAL = (78, 100), 6, 190


def uses_of(view: View, decision: Decision | None, card: Card) -> list[Option]:
    """The legal ones first. Copies of a card share their options."""
    options = decision.options + decision.barred if decision and card else ()
    return [o for o in options if view.is_card(o.source) and view.card(o.source) is view.card(card)]


def draw_box(
    canvas: Canvas,
    gallery: Gallery,
    playback: Playback,
    room: FRect,
    picked: Card,
    pick: Callable[[Card], None],
    look: Callable[[Card], None],
) -> None:
    view, cards = playback.view, playback.view.state.box
    rows = (
        [cards] if len(cards) <= ONE_ROW else [cards[: len(cards) // 2], cards[len(cards) // 2 :]]
    )
    tall = min(_TILE[1] * 1.3, (room.h - _GAP) / len(rows))
    wide = min(tall * _TILE[0] / _TILE[1], room.w / max(1, len(rows[-1])) - _GAP)
    for line, row in enumerate(rows):
        y = room.centery + (line - (len(rows) - 1) / 2) * (tall + _GAP)
        for number, card in enumerate(row):
            x = room.centerx + (number - (len(row) - 1) / 2) * (wide + _GAP)
            place, uses = around((x, y), wide, tall), uses_of(view, playback.decision, card)
            usable = any(not option.barred for option in uses)
            about = tip_for(view.catalogue, card)
            why = "" if usable else uses[0].barred if uses else "It cannot be used now."
            tip = Tip(about.title, about.text, card, why * bool(playback.decision))
            click = partial(pick, card) if usable else None
            spot = Spot(f"box:{card}", place, click, tip, partial(look, card), docked=True)
            if (canvas.spot(spot) and usable) or card == picked:
                canvas.box(place.inflate(7, 7), theme.BRIGHT_GOLD, radius=8)
            canvas.anchors[f"hand:{card}"] = place
            canvas.blit(tile(canvas, gallery, card, place), place)
            if playback.decision and not usable:
                canvas.box(place, (20, 16, 21, 160), radius=5)


def draw_rivals(
    canvas: Canvas,
    gallery: Gallery,
    playback: Playback,
    row: FRect,
    rivals: list[Mortal],
    options: list[Option],
    note: Callable[[Option], str],
) -> None:
    """One who is the target of just one of the `options` is clicked to choose it."""
    view = playback.view
    row = around(row.center, min(row.w, _RIVAL * len(rivals)), row.h)
    for rival, cell in zip(rivals, columns(row, len(rivals), _GAP) if rivals else (), strict=True):
        aimed = [option for option in options if option.seat == rival.seat]
        legal = [option for option in aimed if not option.barred]
        click = partial(playback.answer, legal[0].key) if len(legal) == 1 else None
        tip = partial(hero_tip, view, rival)
        hovered = canvas.spot(Spot(f"rival:{rival.seat}", cell.copy(), click, tip, docked=True))
        fill = theme.HOVERED if hovered and click else theme.RAISED if click else theme.NIGHT
        canvas.box(cell, fill, theme.BRIGHT_GOLD if click else theme.EDGE, line=2 if click else 1)
        inside = cell.inflate(-8, -10)
        words = note((legal or aimed)[0]) if aimed and len(legal) < 2 else ""
        ink = theme.BRIGHT_GOLD if click else theme.MUTED
        canvas.prose(words, take_bottom(inside, 34), 14.5, ink, Face.BOLD, "centre", 9)
        figures = around(
            take_bottom(inside, 18, 2).center, min(inside.w, 150), min(18, inside.w / 7.4)
        )
        draw_stats(canvas, view, rival, figures, f"rival:{rival.seat}")
        for spot in canvas.spots[-4:]:
            spot.click = click
        canvas.text(
            view.title(rival.seat), take_bottom(inside, 20), 15, face=Face.BOLD, align="centre"
        )
        side = min(inside.h, inside.w, 96)
        piece = around(take_top(inside, inside.h).center, side)
        canvas.anchors[f"piece:{rival.seat}"] = piece
        draw_piece(canvas, gallery, rival.seat, shape(view, rival), piece)
