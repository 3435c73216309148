"""What all may see of a Divinity on its seat's panel: its Power, its cards' backs, its Servant."""

from functools import partial

from pygame import FRect

from game.rules.divine.costs import cost
from game.rules.divine.terms import MOST_POWER
from game.rules.queries import shape
from game.rules.state import Divinity
from game.rules.terms import HIDDEN, Card, Source
from game.rules.view import View
from game.rules.words import listed
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_left, take_right
from game.ui.divine.power import draw_pips, draw_price
from game.ui.gallery import Gallery
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import back, tile
from game.ui.widgets.pieces import draw_piece

_BACK = 15


def held_cards(divinity: Divinity) -> list[tuple[Card, str]]:
    """Each with its deck."""
    return [(card, deck) for deck, cards in divinity.hand.items() for card in cards]


def on_show(divinity: Divinity) -> list[Source]:
    """Its hand, with a deck in place of each card of which only the back is seen."""
    return [f"deck:{deck}" if card == HIDDEN else card for card, deck in held_cards(divinity)]


def _holdings(view: View, divinity: Divinity) -> str:
    counts = [
        f"{len(cards)} {view.name(f'deck:{d}')}" for d, cards in divinity.hand.items() if cards
    ]
    return f"Cards in hand: {listed(counts)}." if counts else "It holds no cards."


def role_tip(view: View, divinity: Divinity) -> Tip:
    role = view.role_of(divinity)
    lines = [f"Played by {view.state.seats[divinity.seat].name}.", role.text]
    if divinity.servant is not None:
        lines.append(f"Its Servant is the {view.title(divinity.servant)}.")
    lines.append(_holdings(view, divinity))
    return Tip(role.name, "\n".join(lines), view.figurehead(divinity.seat))


def draw_servant(
    canvas: Canvas, gallery: Gallery, view: View, divinity: Divinity, heading: FRect
) -> None:
    """Its piece, cut off the right of the `heading`."""
    if servant := view.mortal(divinity.servant):
        cell = take_right(heading, 42, 2)
        tip = Tip(f"Patron of {view.who(servant)}", "They win and lose together.")
        canvas.spot(Spot(f"seat:{divinity.seat}:servant", cell.copy(), tip=tip))
        canvas.icon("patron", take_left(cell, 16, 2).center, 16)
        draw_piece(canvas, gallery, servant.seat, shape(view, servant), around(cell.center, 24))


def draw_means(
    canvas: Canvas, gallery: Gallery, view: View, divinity: Divinity, row: FRect
) -> None:
    """Backs even for its own player, since the panel is what the others know."""
    name = f"seat:{divinity.seat}"
    draw_pips(canvas, view, divinity, take_left(row, 15 * MOST_POWER, 6), name)
    canvas.spot(Spot(f"{name}:hand", row, tip=Tip("Its hand", _holdings(view, divinity))))
    cards = sorted(held_cards(divinity), key=lambda held: held[0] in divinity.paid)
    step = min(_BACK + 1, (row.w - _BACK) / max(1, len(cards) - 1))
    for number, (card, deck) in enumerate(cards):
        place = FRect(row.right - _BACK - step * (len(cards) - 1 - number), row.y, _BACK, row.h)
        canvas.box(
            place.inflate(2, 2), theme.MAGIC if card in divinity.paid else theme.NIGHT, radius=2
        )
        if card not in divinity.paid:
            canvas.blit(back(canvas, gallery, deck, place), place)
            continue
        left = cost(view, divinity, card)
        tip = partial(
            tip_for, view.catalogue, card, f"Being summoned: {left} Power is left to pay."
        )
        canvas.spot(Spot(f"{name}:summoning:{card}", place, tip=tip))
        canvas.blit(tile(canvas, gallery, card, place, named=False), place)
        draw_price(canvas, left, (place.centerx, place.y - 3), 14)
