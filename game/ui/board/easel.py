"""Paints the boards, and close views of them, a little in each frame."""

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.problems import BadFile
from game.content.tiled.model import TiledMap
from game.ui import theme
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
        self._earlier: dict[str, pygame.Surface] = {}
        """By map, the painting from before an edit, which stands in until the new one is done."""
        self._spoilt: set[Painter] = set()
        self.faults: list[BadFile] = []
        """Why boards cannot be painted, for whoever tells the player to take."""

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def look_again(self) -> None:
        for painter in [p for p in self._painters.values() if p.outdated or p in self._spoilt]:
            self._renew(painter.tiled)

    def painted(self, tiled: TiledMap) -> pygame.Surface | None:
        return self._boards.get(self._painter(tiled))

    def unfolding(self, tiled: TiledMap) -> bool:
        """Whether it has been asked for, and there is nothing yet to show of it."""
        painter = self._painter(tiled)
        blank = painter not in self._boards and str(tiled.path) not in self._earlier
        return blank and any(job.painter is painter for job in self._jobs)

    def board(self, tiled: TiledMap, width: int) -> pygame.Surface | None:
        """The last finished painting, which is of another width until `paint` has caught up."""
        painting = self.painted(tiled)
        done = painting and painting.width == width
        self._order(str(tiled.path), [] if done else [_Job(self._painter(tiled), width)])
        return painting or self._earlier.get(str(tiled.path))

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
        urgent = job in self._orders.get(PANES, []) or str(job.painter.tiled.path) in self._earlier
        until = perf_counter() + (_SECONDS_FOR_PANES if urgent else _SECONDS_A_FRAME)
        try:
            next(steps)
            while perf_counter() < until:
                next(steps)
        except StopIteration as finished:
            self._finish(job, finished.value)
            return True
        except BadFile as error:
            self._finish(job, self._make_do(job, error))
            return True
        return False

    def _finish(self, job: _Job, painting: pygame.Surface) -> None:
        del self._jobs[job]
        if job.window:
            self._parts.put(job, painting)
        else:
            self._boards[job.painter] = painting
            self._earlier.pop(str(job.painter.tiled.path), None)

    def _make_do(self, job: _Job, error: BadFile) -> pygame.Surface:
        """A board with a bad picture looks as it last did, or else bare, and play goes on."""
        painter, tiled = job.painter, job.painter.tiled
        if painter not in self._spoilt:
            self._spoilt.add(painter)
            self.faults.append(error)
        whole = painter.whole(job.width / tiled.width)
        plain = pygame.Surface(job.window[2:] if job.window else whole.size, 0, 32)
        plain.fill(theme.RAISED)
        last = self._earlier.get(str(tiled.path))
        return pygame.transform.smoothscale(last, plain.size) if last and not job.window else plain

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
        return self._renew(tiled)

    def _renew(self, tiled: TiledMap) -> Painter:
        painter = Painter(tiled)
        if old := self._painters.get(str(tiled.path)):
            painter.learn_from(old)
            self._spoilt.discard(old)
            if painting := self._boards.pop(old, None):
                self._earlier[str(tiled.path)] = painting
        self._painters[str(tiled.path)] = painter
        return painter
