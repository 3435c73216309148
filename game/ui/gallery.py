"""The pictures of one game's content: its boards at the size shown, and its cards."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from time import perf_counter

import pygame
from pygame import FRect, Rect

from game.content.loader import Content
from game.rules.definitions import Space, Thing
from game.rules.terms import Source
from game.ui import art
from game.ui.board.easel import Easel
from game.ui.shelf import MEGABYTE, Shelf

_MOST_BEHIND = 60
"""Frames, after which one is finished regardless: more may be in sight than can be kept."""
_BLUR_BORNE = 1.15
"""How far a piece of a board's painting may be enlarged before it is worth painting anew."""


class Gallery:
    def __init__(self, content: Content, easel: Easel | None = None) -> None:
        self.content, self.catalogue = content, content.catalogue
        self.easel = easel or Easel()
        self._shelf = Shelf(32 * MEGABYTE)
        self._stand_ins = 0
        """Counts the pictures handed out in place of one that is still being painted."""
        self._provisional: list[Hashable] = []
        self._until, self._made, self._owing = inf, False, False
        self._behind = 0
        self._side_by_side = False

    @property
    def busy(self) -> bool:
        return self._owing or self.easel.busy

    @contextmanager
    def rationed(self, seconds: float) -> Iterator[None]:
        """After this long, new pictures wait for the next frame. The first one never does."""
        self._until = perf_counter() + seconds if self._behind < _MOST_BEHIND else inf
        self._made = False
        yield
        self._until, self._behind = inf, (self._behind + 1) * self._owing

    @contextmanager
    def side_by_side(self) -> Iterator[None]:
        """Every space that is asked for meanwhile is painted, and not just the last of a size."""
        self._side_by_side = True
        yield
        self._side_by_side = False

    def look_again(self) -> None:
        """Forget what is kept of picture files that have been edited."""
        self._shelf = Shelf(self._shelf.room)
        art.look_again()
        self.easel.look_again()

    def _put_off(self) -> bool:
        late = self._made and perf_counter() > self._until
        self._made, self._owing = True, self._owing or late
        self._stand_ins += late
        return late

    def keep(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (found := self._shelf.get(key)) is not None:
            return found
        stand_ins, made = self._stand_ins, make()
        if stand_ins != self._stand_ins:
            self._provisional.append(key)
        return self._shelf.put(key, made)

    def keep_soon(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface | None:
        """As `keep`, for what may be missing from a frame that has run out of time."""
        missing = self._shelf.get(key) is None
        return None if missing and self._put_off() else self.keep(key, make)

    def board(self, board: str, width: int) -> pygame.Surface | None:
        return self.easel.board(self.content.boards[board].map, width)

    def outlines(self, board: str) -> dict[str, tuple[tuple[float, float], ...]]:
        """The spaces that a board shows, in its map's pixels."""
        own = {s.id: s.outline for s in self.catalogue.spaces.values() if s.board == board}
        return own | {s: link.outline for s, link in self.content.boards[board].shared().items()}

    def loose_picture(self, name: str, size: art.Size) -> pygame.Surface:
        """A picture that belongs to no card, from the last set or mod that has one of that name."""
        found = (mod.find("art", name) for mod in reversed(self.content.mods))
        file = str(next(filter(None, found), ""))
        return art.picture(Thing(id=name, name=name, art=file), size)

    def paint(self) -> bool:
        """Paint for part of a frame. Gives whether there is something new to show."""
        finished, self._owing = self._owing or self.easel.paint(), False
        while finished and self._provisional:
            self._shelf.drop(self._provisional.pop())
        return finished

    def finish(self) -> None:
        """Paint all that has been asked for, however long it takes."""
        while self.busy:
            self.paint()

    def picture(self, source: Source, size: art.Size, crop: art.Crop = art.WHOLE) -> pygame.Surface:
        """A space with no picture of its own is shown as it looks on its board."""
        thing, space = self.catalogue.things[source], self.catalogue.spaces.get(source)
        if space and not thing.art and (view := self._view_of(space, size)):
            return view
        if not art.is_drawn(thing, size, crop) and self._put_off():
            return art.backdrop("", size)
        return art.picture(thing, size, crop)

    def rounded(self, source: Source, size: art.Size, radius: int) -> pygame.Surface:
        """Its picture, with the corners rounded off."""
        key = "rounded", source, size, radius
        return self.keep(key, lambda: art.masked(self.picture(source, size), radius))

    def _view_of(self, space: Space, size: art.Size) -> pygame.Surface | None:
        tiled, bounds = self.content.boards[space.board].map, bounds_of(space.outline)
        window = FRect((0, 0), size).fit(bounds)
        if not window:
            return None
        window.y -= (window.y - bounds.y) / 3
        width, board = round(tiled.width * size[0] / window.w), self.easel.painted(tiled)
        if not board or width > board.width * _BLUR_BORNE:
            part = Rect([round(side * width / tiled.width) for side in window.topleft], size)
            purpose = f"view {size[0]}" + space.id * self._side_by_side
            if sharp := self.easel.parts(purpose, tiled, width, [part])[0]:
                return sharp
            self._stand_ins += 1
        if not board:
            return None
        area = Rect([round(n * board.width / tiled.width) for n in window]).clip(board.get_rect())
        return pygame.transform.smoothscale(board.subsurface(area), size) if area else None


def bounds_of(outline: Sequence[tuple[float, float]]) -> FRect:
    xs, ys = zip(*outline, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
