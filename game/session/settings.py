"""How the player likes the game to look, move and sound."""

from enum import StrEnum

from msgspec import Struct


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


class Settings(Struct):
    speed: Speed = Speed.NORMAL
    computer_speed: Speed = Speed.NORMAL
    volume: int = 70
    """Out of 100."""
    muted: bool = False
    text_size: TextSize = TextSize.NORMAL
    reduced_motion: bool = False
    full_screen: bool = False
