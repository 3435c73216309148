"""A line that the player types."""

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.lettering import printable

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def typed(text: str, event: pygame.Event, longest: int) -> str:
    if event.type == pygame.TEXTINPUT:
        return (text + printable(event.text))[:longest]
    return text[:-1] if event.key == pygame.K_BACKSPACE else text


def draw_field(canvas: Canvas, box: FRect, text: str, blank: str, *, typing: bool = True) -> None:
    """`blank` is shown faintly while there is no text."""
    canvas.box(box, theme.NIGHT, theme.GOLD if typing else theme.HOVERED, 6)
    words = box.inflate(-20, 0)
    width = canvas.text(text or blank, words, 18, theme.PAPER if text else theme.MUTED)
    if typing:
        caret = FRect(words.x + (width + 1 if text else -4), words.y + 9, 2, words.h - 18)
        canvas.box(caret, theme.GOLD, radius=1)
