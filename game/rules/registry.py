"""The whole vocabulary, by name. Only this module may list what an expansion adds.

The lists are written out because a frozen build cannot scan folders.
"""

from types import ModuleType
from typing import TypeVar

from game.rules import events, movement
from game.rules.city import arrests, law, snakebite, stables, tethering
from game.rules.conditions import cards as on_cards
from game.rules.conditions import character, fights, logic, others
from game.rules.effects import (
    branching,
    cards,
    choices,
    commerce,
    dice,
    fighting,
    fortunes,
    holdings,
    lasting,
    magic,
    moving,
    teleporting,
    turns,
)
from game.rules.terms import Moment, Query
from game.rules.vocabulary import Condition, Effect, Movement

T = TypeVar("T")


def _defined(base: type[T], *modules: ModuleType) -> list[type[T]]:
    """The subclasses of `base` that these modules define."""
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, base)
        and found.__module__ == module.__name__
    ]


EFFECTS = {
    effect.word: effect
    for effect in _defined(
        Effect,
        branching,
        cards,
        choices,
        commerce,
        dice,
        fighting,
        fortunes,
        holdings,
        lasting,
        magic,
        moving,
        teleporting,
        turns,
        arrests,
        law,
        snakebite,
        stables,
        tethering,
    )
}
CONDITIONS = {
    condition.word: condition
    for condition in _defined(Condition, character, fights, logic, on_cards, others, law, tethering)
}
MOVEMENTS = {way.word: way for way in _defined(Movement, movement)}
EVENTS = [
    kind
    for kind in _defined(events.Event, events, snakebite, arrests, law)
    if not kind.__subclasses__()
]
MOMENTS = [moment.value for moment in (*Moment, *law.CityMoment)]
QUERIES = [query.value for query in (*Query, *law.CityQuery)]
