"""Keeps the surfaces used most lately, up to a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

MEGABYTE = 2**20
_Given = ParamSpec("_Given")
_LARGEST_HELD = 3
"""On a very large screen a shelf grows to hold this many of its largest surface."""


def weight(surface: pygame.Surface) -> int:
    return surface.height * surface.get_pitch()


class Shelf:
    def __init__(self, room: int) -> None:
        self.room, self.held = room, 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable) -> pygame.Surface | None:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        self.drop(key)
        self._surfaces[key] = surface
        self.held += weight(surface)
        self.room = max(self.room, _LARGEST_HELD * weight(surface))
        while self.held > self.room:
            self.drop(next(iter(self._surfaces)))
        return surface

    def drop(self, key: Hashable) -> None:
        if (surface := self._surfaces.pop(key, None)) is not None:
            self.held -= weight(surface)


def shelved(
    megabytes: int,
) -> Callable[[Callable[_Given, pygame.Surface]], Callable[_Given, pygame.Surface]]:
    """As `lru_cache`, but bounded by memory, since one surface may outweigh a thousand others."""

    def decorate(
        make: Callable[_Given, pygame.Surface],
    ) -> Callable[_Given, pygame.Surface]:
        shelf = Shelf(megabytes * MEGABYTE)

        @wraps(make)
        def kept(*arguments: _Given.args, **named: _Given.kwargs) -> pygame.Surface:
            key = (arguments, *named.items())
            found = shelf.get(key)
            return shelf.put(key, make(*arguments, **named)) if found is None else found

        return kept

    return decorate
