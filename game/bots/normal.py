"""The `normal` computer player."""

from collections.abc import Callable

from game.rules.chance import Chance
from game.rules.flow import Decision, Option, Verb
from game.rules.view import View

_EAGER = (Verb.CASH, Verb.TAKE_ALL, Verb.TAKE, Verb.EXPLORE)


def play_normally(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    for verb in _EAGER:
        for option in decision.options:
            if option.verb is verb:
                return option
    options = [o for o in decision.options if not o.free and o.verb is not Verb.RETREAT]
    options = options or list(decision.options)
    return options[luck.below(len(options))]
