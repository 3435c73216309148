"""The worth of each kind of effect. A module takes part by being imported here."""

from game.bots.effects import (
    branching,
    dice,
    feats,
    fighting,
    fortunes,
    holdings,
    lair,
    luck,
    magic,
    moving,
    statuses,
    town,
)

__all__ = [
    "branching",
    "dice",
    "feats",
    "fighting",
    "fortunes",
    "holdings",
    "lair",
    "luck",
    "magic",
    "moving",
    "statuses",
    "town",
]
