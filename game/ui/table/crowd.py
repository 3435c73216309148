"""Where things go on a space: packed as they usually are, or fanned out under the mouse."""

from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.ui.canvas import around

MOST_CARDS = 4
_CARD, _PIECE, _MARGIN = (54, 74), 48, 8
_CARDS_A_ROW = 7


def is_crowded(cards: int, pieces: int) -> bool:
    """Whether some of them would lie over others."""
    return cards > 1 or pieces > 2


def packed_card(place: FRect, unit: float, number: int) -> FRect:
    corner = place.right - (34 + 13 * number) * unit, place.y + (7 + 2 * number) * unit
    return FRect(corner, (29 * unit, 39 * unit))


def packed_piece(place: FRect, unit: float, number: int, pieces: int, cards: int) -> FRect:
    # A second row would hide the cards, which matter more to whoever may land there.
    across = pieces if pieces < 4 or cards else ceil(pieces / 2)
    row, column = divmod(number, across)
    side = (44 if pieces < 3 else 34 if across < 4 else 28) * unit
    step = min(side, (place.w - side - 4) / max(1, across - 1))
    x = place.centerx + (column - (across - 1) / 2) * step
    if pieces == 1 and cards:
        x -= 16 * unit
    return around((x, place.bottom - 19 * unit - side / 2 - row * side * 0.9), side)


@dataclass(frozen=True)
class Fan:
    tray: FRect
    cards: list[FRect]
    pieces: list[FRect]


def fan_out(place: FRect, bounds: FRect, cards: int, pieces: int) -> Fan:
    """The tray covers `place`, so the mouse that opened it is still on it."""
    counts = [min(_CARDS_A_ROW, cards - first) for first in range(0, cards, _CARDS_A_ROW)]
    rows = [(count, *_CARD) for count in counts] + [(pieces, _PIECE, _PIECE)] * bool(pieces)
    width = max(count * (wide + 4) for count, wide, _ in rows) + 2 * _MARGIN
    height = sum(tall + _MARGIN for *_, tall in rows) + _MARGIN + 4
    shrunk = min(1, bounds.h / height)
    within = around(place.center, width * shrunk, height * shrunk).clamp(bounds)
    spread, y = [], within.y + _MARGIN * shrunk
    for count, wide, tall in rows:
        for number in range(count):
            off = number - (count - 1) / 2
            dip = 5 * (2 * off / count) ** 2
            centre = within.centerx + off * (wide + 4) * shrunk, y + (tall / 2 + dip) * shrunk
            spread.append(around(centre, wide * shrunk, tall * shrunk))
        y += (tall + _MARGIN) * shrunk
    return Fan(within.union(place.clip(bounds)), spread[:cards], spread[cards:])
