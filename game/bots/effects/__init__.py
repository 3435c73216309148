"""The worth of each kind of effect. A module takes part by being imported here."""

from game.bots.effects import branching, city, fighting, fortunes, holdings, magic, moving, statuses

__all__ = ["branching", "city", "fighting", "fortunes", "holdings", "magic", "moving", "statuses"]
