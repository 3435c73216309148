"""The computer players, by level."""

from collections.abc import Callable

from game.bots.normal import play_normally
from game.rules.chance import Chance
from game.rules.flow import Decision, Option
from game.rules.view import View

Bot = Callable[[Decision, Callable[[], View], Chance], Option]
"""Picks an option, given a way to look at its own View and some luck of its own.

A bot remembers nothing between Decisions, so a saved game plays on just as it would have.
"""


def at_random(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    return decision.options[luck.below(len(decision.options))]


LEVELS: dict[str, Bot] = {"random": at_random, "normal": play_normally}
