"""The computer players, by level."""

from collections.abc import Callable

from game.bots.easy import play_easily
from game.bots.expert import play_expertly
from game.bots.normal import play_normally
from game.rules.chance import Chance
from game.rules.flow import Decision, Option
from game.rules.view import View

Bot = Callable[[Decision, Callable[[], View], Chance], Option]
"""Picks an option, given a way to look at its own View and some luck of its own.

If that way is the seat's `Eyes`, it may also look ahead. A bot remembers nothing between Decisions,
so a saved game plays on just as it would have.
"""


def at_random(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    return decision.options[luck.below(len(decision.options))]


LEVELS: dict[str, Bot] = {
    "random": at_random,
    "easy": play_easily,
    "normal": play_normally,
    "expert": play_expertly,
}
