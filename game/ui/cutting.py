"""Cutting a rectangle up into the places of a layout."""

from pygame import FRect

from game.ui.spots import Point


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    rect = FRect(0, 0, width, width if height is None else height)
    rect.center = centre
    return rect


def take_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    """Cut a strip off `rect`, which keeps the rest."""
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.y, rect.h = rect.y + height + gap, rect.h - height - gap
    return strip


def take_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.bottom - height, rect.w, height)
    rect.h -= height + gap
    return strip


def take_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.x, rect.w = rect.x + width + gap, rect.w - width - gap
    return strip


def take_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.right - width, rect.y, width, rect.h)
    rect.w -= width + gap
    return strip


def columns(rect: FRect, count: int, gap: float) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + n * (width + gap), rect.y, width, rect.h) for n in range(count)]
