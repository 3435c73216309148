"""The animations, by family. Each module registers with `motion_for` and `paint` when imported."""

from game.rules.events import Event
from game.ui.table.motions import (
    banners,
    cards,
    counters,
    dice,
    divine,
    dragons,
    endings,
    fates,
    fights,
    rites,
    spells,
    travel,
)

__all__ = [
    "banners",
    "cards",
    "counters",
    "dice",
    "divine",
    "dragons",
    "endings",
    "fates",
    "fights",
    "rites",
    "spells",
    "travel",
]

UNNOTICED: tuple[type[Event], ...] = ()
"""Events that are left with no animation on purpose."""
