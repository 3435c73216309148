"""The panel of the Character at the screen: their figures, and all that they hold."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.rules.burdens import load, object_limit
from game.rules.city.tethering import tethered
from game.rules.house.luck import rerolls_left
from game.rules.queries import shape
from game.rules.state import Mortal
from game.rules.terms import Source, Stat
from game.rules.trophies import CRAFT_TROPHIES, trophy_points, trophy_price
from game.rules.view import View
from game.rules.words import listed
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, columns, take_bottom, take_left, take_right, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.seats import hero_tip
from game.ui.table.stats import draw_stats
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.pieces import draw_dice

_TILE, _SMALL_TILE = (54, 72), (38, 35)
_ALIGNMENT = "Some places and cards treat the Good, the Neutral and the Evil differently."


def draw_hero(
    canvas: Canvas,
    gallery: Gallery,
    view: View,
    mortal: Mortal,
    rect: FRect,
    look: Callable[[Source], None],
) -> None:
    inside = rect.inflate(-20, -18)
    _draw_cards(canvas, gallery, view, mortal, take_bottom(inside, _TILE[1], 8), look)
    frame, body = take_left(inside, 72, 10), shape(view, mortal)
    size, radius = canvas.pixels(frame).size, canvas.px(6)
    canvas.spot(
        Spot(
            "hero",
            frame,
            tip=partial(hero_tip, view, mortal),
            look=partial(look, body),
            docked=True,
        )
    )
    canvas.blit(gallery.rounded(body, size, radius), frame)
    heading = take_top(inside, 22, 2)
    side = take_right(heading, 56)
    canvas.spot(Spot("hero:alignment", side, tip=Tip(mortal.alignment.title(), _ALIGNMENT)))
    canvas.text(mortal.alignment.title(), side, 15, theme.MUTED, Face.ITALIC, "right")
    _draw_rerolls(canvas, view, mortal.seat, heading)
    name = view.character(mortal).name
    roomy = canvas.fits(name, heading.w, 18, Face.TITLE)
    canvas.text(name, heading, 18, face=Face.TITLE if roomy else Face.BOLD)
    draw_stats(canvas, view, mortal, take_top(inside, 24, 3), "hero")
    _draw_trophies(canvas, view, mortal, inside)


def _draw_rerolls(canvas: Canvas, view: View, seat: int, heading: FRect) -> None:
    if not (allowed := view.catalogue.figure("rerolls", 0)):
        return
    left, cell = rerolls_left(view, seat), take_right(heading, 36, 4)
    text = "For the whole game. One is offered after a roll to move, a fight's die that would not "
    tip = Tip(f"Rerolls: {left} of {allowed} left", text + "win, or a table or test.")
    canvas.spot(Spot("hero:rerolls", cell.copy(), tip=tip, docked=True))
    draw_dice(canvas, (5,), take_left(cell, 17, 3).center, 16)
    canvas.text(str(left), cell, 16, theme.PAPER if left else theme.DIM, Face.TITLE)


def _draw_trophies(canvas: Canvas, view: View, mortal: Mortal, rect: FRect) -> None:
    price, spirits = trophy_price(view.catalogue), view.catalogue.switched_on(CRAFT_TROPHIES)
    stats = [Stat.STRENGTH, Stat.CRAFT][: 1 + spirits]
    points = [trophy_points(view, mortal.trophies, stat) for stat in stats]
    text = f"You keep the Animals, Monsters and Dragons that you kill. Every {price} points of "
    text += "their Strength buy you 1 Strength."
    text += f" Every {price} points of a Spirit's Craft buy you 1 Craft." * spirits
    text += f"\nYou have {listed(map(view.name, mortal.trophies))}."
    canvas.spot(Spot("hero:trophies", rect.copy(), tip=Tip("Trophies", text), docked=True))
    bars = columns(take_bottom(rect, 6, 1), len(stats), 6)
    limit = object_limit(view, mortal)
    carried = f"Objects {load(view, mortal)}" + ("" if limit is None else f" of {limit}")
    rect.w -= canvas.text(carried, rect, 13.5, theme.MUTED, align="right") + 8
    enough = max(points) >= price
    held = f"{points[0]}: enough to cash" if enough else f"{points[0]} of {price}"
    if spirits:
        _draw_piles(canvas, rect, dict(zip(stats, points, strict=True)), price)
    else:
        canvas.text(f"Trophies {held}", rect, 13.5, theme.GOLD if enough else theme.MUTED)
    for stat, bar, count in zip(stats, bars, points, strict=True):
        draw_bar(canvas, bar, count / price, theme.STATS[stat])


def _draw_piles(canvas: Canvas, rect: FRect, points: dict[Stat, int], price: int) -> None:
    """Each has the sign of what it buys."""
    canvas.text("Trophies", take_left(rect, rect.w * 0.34, 3), 13.5, theme.MUTED)
    for (stat, count), cell in zip(points.items(), columns(rect, len(points), 2), strict=True):
        canvas.icon(theme.STAT_ICONS[stat], take_left(cell, 13, 2).center, 13)
        canvas.text(f"{count}/{price}", cell, 13.5, theme.GOLD if count >= price else theme.MUTED)


def draw_bar(canvas: Canvas, rect: FRect, share: float, colour: theme.Colour) -> None:
    canvas.box(rect, theme.RAISED, radius=rect.h / 2)
    if share > 0:
        filled = FRect(rect.topleft, (max(rect.h, rect.w * min(1, share)), rect.h))
        canvas.box(filled, colour, radius=rect.h / 2)


def _draw_cards(
    canvas: Canvas,
    gallery: Gallery,
    view: View,
    mortal: Mortal,
    row: FRect,
    look: Callable[[Source], None],
) -> None:
    """Many cards make two rows. Yet more overlap, and the one under the mouse comes to the top."""
    cards = mortal.spells + mortal.objects + mortal.followers
    if not cards:
        canvas.box(row, None, theme.RAISED, 6)
        canvas.text(
            "Spells, Objects and Followers lie here.", row, 14, theme.DIM, Face.ITALIC, "centre"
        )
    roomy = len(cards) * (_TILE[0] + 2) <= row.w
    size, across = (_TILE, len(cards)) if roomy else (_SMALL_TILE, max(8, ceil(len(cards) / 2)))
    step = min(size[0] + 4, (row.w - size[0]) / max(1, across - 1))
    lifted, outside = [], tethered(view, mortal)
    for number, card in enumerate(cards):
        line, column = divmod(number, across)
        place = FRect((row.x + column * step, row.y + line * (size[1] + 2)), size)
        spot = Spot(
            f"held:{number}",
            place,
            tip=partial(tip_for, view.catalogue, card),
            look=partial(look, card),
            docked=True,
        )
        surface = tile(canvas, gallery, card, place, named=roomy)
        canvas.blit(surface, place)
        if card in outside:
            canvas.box(place, (20, 16, 21, 140), radius=5)
            canvas.text("outside", place.move(0, -8), 13, face=Face.BOLD, align="centre")
        if canvas.spot(spot):
            lifted.append((surface, place))
    for surface, place in lifted:
        canvas.blit(surface, place)
