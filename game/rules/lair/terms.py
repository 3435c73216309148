"""The questions that the Lair puts to traits."""

from enum import StrEnum, auto


class LairQuery(StrEnum):
    FACE_SHIFT = auto()  # by an aid, up or down; only the best counts
    OWN_FACE_SHIFT = auto()  # by an ability, on top of any aid
    OWN_FACE_RAISE = auto()  # the same, but only up

    BURGLAR = auto()  # you may try to steal from a den in place of a fight
    LIGHT = auto()  # you carry one, which some of the Lair's cards ask about
    PICKS_THE_FIND = auto()  # you choose the Object that you find on beating a Dragon
    POISON_PROOF = auto()  # the Lair's poisons do nothing to you
    SURE_FOOTED = auto()  # you need not roll in a cave-in
