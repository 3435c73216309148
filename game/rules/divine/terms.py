"""The figures of a Divinity's game, and the questions that it is asked."""

from enum import StrEnum, auto

MOST_POWER = 6
MOST_CARDS = 6
MOST_SPELLS = 1
SPELL_DRAW_COST = 3
POWER_OPTION = "divine_power"


class DivineQuestion(StrEnum):
    ROLE = auto()
    SERVANT = auto()
    DRAW = auto()
    DISCARD = auto()
    PLAY = auto()  # or gather Power
