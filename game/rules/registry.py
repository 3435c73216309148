"""The whole vocabulary, by name. Only this module may list what an expansion adds.

The lists are written out because a frozen build cannot scan folders.
"""

from types import ModuleType
from typing import TypeVar

from game.rules import events, movement
from game.rules.city import arrests, law, snakebite, stables, tethering
from game.rules.conditions import cards as on_cards
from game.rules.conditions import character, circumstances, fights, figures, logic, others, places
from game.rules.divine import calling
from game.rules.divine import events as divine_events
from game.rules.divine.invariants import divine_faults
from game.rules.effects import (
    becoming,
    branching,
    cards,
    choices,
    commerce,
    decks,
    dice,
    fighting,
    fortunes,
    holdings,
    lasting,
    magic,
    moving,
    rerolls,
    shooting,
    shops,
    teleporting,
    turns,
)
from game.rules.endings import belt, bouts, box, crown
from game.rules.endings import events as ending_events
from game.rules.heroes import compulsion, dealings, feats
from game.rules.house import head_start, luck
from game.rules.lair import dens, entrances, finds, terms, tunnels
from game.rules.terms import Moment, Query
from game.rules.vocabulary import Calling, Condition, Effect, Movement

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
        becoming,
        branching,
        cards,
        choices,
        commerce,
        shops,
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
        decks,
        rerolls,
        shooting,
        dens,
        entrances,
        finds,
        dealings,
        feats,
        belt,
        bouts,
        box,
        crown,
        head_start,
        luck,
    )
}
CONDITIONS = {
    condition.word: condition
    for condition in _defined(
        Condition,
        circumstances,
        figures,
        character,
        fights,
        logic,
        on_cards,
        others,
        places,
        law,
        tethering,
    )
}
MOVEMENTS = {way.word: way for way in _defined(Movement, movement, tunnels, compulsion)}
CALLINGS = {way.word: way for way in _defined(Calling, calling)}
CHECKS = [divine_faults]
"""The expansions' own invariants."""
EVENTS = [
    kind
    for kind in _defined(
        events.Event, events, dens, finds, snakebite, arrests, law, divine_events, ending_events
    )
    if not kind.__subclasses__()
]
MOMENTS = [moment.value for moment in (*Moment, *law.CityMoment)]
QUERIES = [query.value for query in (*Query, *law.CityQuery, *terms.LairQuery)]
