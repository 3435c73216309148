"""The questions that the Lair puts to traits."""

from enum import StrEnum, auto


class LairQuery(StrEnum):
    FACE_SHIFT = auto()  # by an aid, up or down; only the best counts
    OWN_FACE_SHIFT = auto()  # by an ability, on top of any aid
    OWN_FACE_RAISE = auto()  # the same, but only up

    BURGLAR = auto()
    LIGHT = auto()
    PICKS_THE_FIND = auto()
    POISON_PROOF = auto()
    SURE_FOOTED = auto()
