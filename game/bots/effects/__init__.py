"""The worth of each kind of effect. A module takes part by being imported here."""

from game.bots.effects import branching, fighting, fortunes, holdings, magic, moving, statuses, town

__all__ = ["branching", "fighting", "fortunes", "holdings", "magic", "moving", "statuses", "town"]
