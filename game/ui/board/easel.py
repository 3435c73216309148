"""Paints the boards, and close views of them, a little in each frame."""

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.tiled.model import TiledMap
from game.ui.board.painter import Painter, Steps
from game.ui.shelf import MEGABYTE, Shelf

_SECONDS_A_FRAME = 0.003
_SECONDS_FOR_PANES = 0.009
"""The player is looking at a blurred board, and would rather have it sharp than time to spare."""
PANES = "panes"


class _Job(NamedTuple):
    painter: Painter
    width: int  # of the whole map
    window: tuple[int, int, int, int] | None = None


class Easel:
    def __init__(self) -> None:
        self._painters: dict[str, Painter] = {}
        self._boards: dict[Painter, pygame.Surface] = {}
        self._parts = Shelf(24 * MEGABYTE)
        self._jobs: dict[_Job, Steps] = {}
        self._orders: dict[str, list[_Job]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def painted(self, tiled: TiledMap) -> pygame.Surface | None:
        return self._boards.get(self._painter(tiled))

    def unfolding(self, tiled: TiledMap) -> bool:
        """Whether it has been asked for, and there is nothing yet to show of it."""
        painter = self._painter(tiled)
        return painter not in self._boards and any(job.painter is painter for job in self._jobs)

    def board(self, tiled: TiledMap, width: int) -> pygame.Surface | None:
        """The last finished painting, which is of another width until `paint` has caught up."""
        painting = self.painted(tiled)
        done = painting and painting.width == width
        self._order(str(tiled.path), [] if done else [_Job(self._painter(tiled), width)])
        return painting

    def parts(
        self, purpose: str, tiled: TiledMap, width: int, windows: Sequence[Rect]
    ) -> list[pygame.Surface | None]:
        """Those that are ready. The others take the place of the last order for that purpose."""
        painter = self._painter(tiled)
        jobs = [_Job(painter, width, (each.x, each.y, each.w, each.h)) for each in windows]
        # With less room than this, finishing one part would throw out another that is in sight.
        self._parts.room = max(self._parts.room, 6 * sum(each.w * each.h for each in windows))
        ready = [self._parts.get(job) for job in jobs]
        self._order(purpose, [job for job, part in zip(jobs, ready, strict=True) if not part])
        return ready

    def paint(self) -> bool:
        """Work for part of a frame. Gives whether a painting has been finished."""
        if not self._jobs:
            return False
        job, steps = next(reversed(self._jobs.items()))
        urgent = job in self._orders.get(PANES, [])
        until = perf_counter() + (_SECONDS_FOR_PANES if urgent else _SECONDS_A_FRAME)
        try:
            next(steps)
            while perf_counter() < until:
                next(steps)
        except StopIteration as finished:
            del self._jobs[job]
            if job.window:
                self._parts.put(job, finished.value)
            else:
                self._boards[job.painter] = finished.value
            return True
        return False

    def _order(self, purpose: str, jobs: list[_Job]) -> None:
        """The latest order is painted first."""
        begun = {job: self._jobs.pop(job, None) for job in self._orders.pop(purpose, [])}
        for job in reversed(jobs):
            scale, window = job.width / job.painter.tiled.width, job.window and Rect(job.window)
            self._jobs[job] = begun.get(job) or job.painter.steps(scale, window)
        if jobs:
            self._orders[purpose] = jobs

    def _painter(self, tiled: TiledMap) -> Painter:
        """Content is read again for each game, and a map that is the same keeps its paintings."""
        painter = self._painters.get(str(tiled.path))
        if painter and (painter.tiled is tiled or painter.tiled == tiled):
            painter.tiled = tiled
            return painter
        if painter:
            self._boards.pop(painter, None)
        self._painters[str(tiled.path)] = painter = Painter(tiled)
        return painter
