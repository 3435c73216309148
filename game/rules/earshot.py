"""Which queries and moments each thing could answer at all, so that no other is searched for."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from game.rules.listeners import Listeners
from game.rules.terms import Source

Keys = frozenset[str]


class Earshot(Struct, frozen=True):
    every: Keys
    of_source: dict[Source, Keys]  # for whoever holds it, is it or is under it
    on_space: dict[str, Keys]  # for whoever stands there, in whatever circumstances


def earshot_of(
    listeners: Mapping[str, Listeners], spaces: Iterable[str], characters: Iterable[str]
) -> Earshot:
    of_source: dict[Source, set[str]] = {f"character:{name}": set() for name in characters}
    anywhere = {key for key, who in listeners.items() if who.sites or who.foes or who.endings}
    on_space = {space: set(anywhere) for space in spaces}
    for key, who in listeners.items():
        for source in who.traits:
            of_source.setdefault(source, set()).add(key)
        for space, ground in who.grounds.items():
            for trait in (trait for source in ground for trait in who.traits[source]):
                if names := next(filter(None, (c.only_for() for c in trait.when)), ()):
                    for name in names:
                        of_source.setdefault(f"character:{name}", set()).add(key)
                else:
                    on_space[space].add(key)
    return Earshot(
        frozenset(listeners),
        {source: frozenset(keys) for source, keys in of_source.items()},
        {space: frozenset(keys) for space, keys in on_space.items()},
    )
