"""The pictures of one game's content: its boards at the size shown, and its cards."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable
from time import perf_counter

import pygame

from game.content.loader import Content
from game.rules.definitions import Thing
from game.rules.terms import Source
from game.ui import art
from game.ui.board.painter import paint_steps

_KEPT = 400
_PAINTING_SECONDS = 0.012  # of each frame


class Gallery:
    def __init__(self, content: Content) -> None:
        self.content, self.catalogue = content, content.catalogue
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._boards: dict[str, pygame.Surface] = {}
        self._finished: dict[str, pygame.Surface] = {}
        self._widths: dict[str, int] = {}
        self._painting: dict[str, Generator[None, None, pygame.Surface]] = {}

    def keep(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key not in self._kept:
            self._kept[key] = make()
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
        self._kept.move_to_end(key)
        return self._kept[key]

    def keep_board(
        self, board: str, size: art.Size, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface:
        """As `keep`, but a board is large, so only its latest size is kept."""
        if board not in self._finished or self._finished[board].size != size:
            self._finished[board] = make()
        return self._finished[board]

    def board(self, board: str, width: int) -> pygame.Surface | None:
        """The last finished painting, which is of another width until `paint` has caught up."""
        if self._widths.get(board) != width:
            self._widths[board] = width
            tiled = self.content.boards[board].map
            self._painting[board] = paint_steps(tiled, width / tiled.width)
        return self._boards.get(board)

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
        """Paint for part of a frame, so that the window never stalls. Gives whether it did."""
        if not self._painting:
            return False
        board, steps = next(iter(self._painting.items()))
        # With nothing yet to show, a longer stint is the quicker way to a picture.
        until = perf_counter() + _PAINTING_SECONDS * (1 if board in self._boards else 5)
        try:
            while perf_counter() < until:
                next(steps)
        except StopIteration as finished:
            self._boards[board] = finished.value
            del self._painting[board]
            self._finished.pop(board, None)
            self._kept.clear()
        return True

    def picture(self, source: Source, size: art.Size, crop: art.Crop = art.WHOLE) -> pygame.Surface:
        """A space with no picture of its own is shown as it looks on its board."""
        thing = self.catalogue.things[source]
        space = self.catalogue.spaces.get(source)
        if thing.art or not space or space.board not in self._boards:
            return art.picture(thing, size, crop)
        board = self._boards[space.board]
        scale = board.width / self.content.boards[space.board].map.width
        xs, ys = zip(*space.outline, strict=True)
        bounds = pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        window = pygame.FRect((0, 0), size).fit(bounds)
        window.y -= (window.y - bounds.y) / 3
        area = pygame.Rect([round(side * scale) for side in window]).clip(board.get_rect())
        return (
            pygame.transform.smoothscale(board.subsurface(area), size)
            if area
            else art.picture(thing, size)
        )
