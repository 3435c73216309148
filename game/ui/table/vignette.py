"""A small landscape in the middle of the board, on which the great moments are played."""

import pygame
from pygame import FRect, Vector2

from game.ui import art, theme
from game.ui.canvas import Canvas, around
from game.ui.lettering import Face
from game.ui.table.brush import Brush
from game.ui.table.motion import Motion, ease
from game.ui.theme import Colour

Sky = tuple[Colour, Colour]
DUSK: Sky = (106, 74, 134), (247, 176, 112)
FIRE: Sky = (42, 12, 24), (224, 83, 42)
NIGHT: Sky = (29, 35, 72), (127, 143, 184)
MAGIC: Sky = (28, 16, 48), (138, 74, 140)
MARSH: Sky = (20, 44, 48), (150, 190, 110)

_FADING = 0.16  # seconds
_WORDS = 20


def presence(motion: Motion) -> float:
    """It fades in, and out again."""
    return ease(
        max(0, min(1, motion.elapsed / _FADING, (motion.seconds - motion.elapsed) / _FADING))
    )


def draw_vignette(
    brush: Brush, sky: Sky, width: float, height: float, words: str = "", *, said: bool = True
) -> FRect:
    """Gives where its picture is. The words go beneath that, once they are `said`."""
    room = width - 36
    tall = min(150, brush.canvas.room_for(words, room, _WORDS, Face.TITLE))
    foot = tall + 20 if words else 0

    def draw(own: Canvas) -> None:
        size = own.pixels(FRect(0, 0, width, height)).size
        stops = art.clear((1, 3))
        for row, colour in enumerate((sky[0], sky[1], sky[1])):
            stops.set_at((0, row), colour)
        whole = art.clear(own.surface.size)
        whole.fill(theme.NIGHT)
        whole.blit(
            pygame.transform.smoothscale(stops, (size[0], size[1] * 3 // 2)), (0, 0), (0, 0, *size)
        )
        ridges = art.figure(art.interface_path("motion/ridges"), size, (0.5, 1, 1))
        whole.blit(ridges, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
        own.surface.blit(art.masked(whole, own.px(14)), (0, 0))
        own.box(own.rect, None, theme.GOLD, 14, 2)
        if words and said:
            place = around((width / 2, height + foot / 2 - 4), room, tall)
            own.prose(words, place, _WORDS, theme.BRIGHT_GOLD, Face.TITLE, "centre")

    rect = around(brush.board.center, width, height + foot)
    brush.lay(brush.sprite(("vignette", sky, words, said), *rect.size, draw), Vector2(rect.center))
    return FRect(rect.topleft, (width, height))
