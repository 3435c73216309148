"""Keeping the labels of lit spaces readable, when rings are drawn over the table."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.canvas import Canvas

LABEL = "label:"
"""With a space's id, the anchor of its label."""


@contextmanager
def sparing_labels(canvas: Canvas) -> Iterator[None]:
    """What is drawn within seems to pass beneath them."""
    surface = canvas.surface
    areas = [
        canvas.pixels(rect.inflate(-4, 0)).clip(surface.get_rect())
        for name, rect in canvas.anchors.items()
        if name.startswith(LABEL)
    ]
    kept = [(surface.subsurface(area).copy(), area) for area in areas if area]
    yield
    surface.blits(kept)
