"""Plays a six-seat game on a surface that nobody sees, and times each frame."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import pygame

from game.content.loader import Content
from game.session.saves import Autosave
from game.session.session import PERSON, Place, Session
from game.session.settings import Speed
from game.ui.canvas import LEAST_SIZE, Canvas
from game.ui.frames import keep_time, run_frame
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from game.ui.stage import Stage

SIZE = (1920, 1080)
SEATS, LEVEL = 6, "normal"
_FRAME = 1 / 60
_FRAMES_A_YARDSTICK, _FRAMES_A_BOARD = 100, 400


class Frame(NamedTuple):
    seconds: float
    painting: bool  # it had pictures to finish


class Bench:
    """The first seat is a person's, so that questions, fights and shops are on screen too."""

    def __init__(
        self, content: Content, seed: int, save: Path, clock: Callable[[], float] = perf_counter
    ) -> None:
        self.clock = clock
        self.blits: list[float] = []
        self._players = [PERSON, *[LEVEL] * (SEATS - 1)]
        places = [Place(f"Seat {n}", player) for n, player in enumerate(self._players, 1)]
        self.session = Session.start(content, places, seed)
        self._surface, self._spare = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
        self.stage, autosave = Stage(content, seed), Autosave(save)
        keep_time(self.stage)
        TitleScene(self.stage).draw(Canvas(self._surface, SIZE[0] / LEAST_SIZE[0]))
        self.stage.session, self.session.on_decision = self.session, autosave.write
        self.table = TableScene(self.stage, self.session, autosave, self.stage.quit)
        self.stage.show(self.table)

    def animate(self, rounds: int) -> list[Frame]:
        """Each board is turned to, whoever is on it."""
        frames: list[Frame] = []
        boards, end = list(self.session.content.boards), max(1, self.session.round) + rounds
        for number in count():
            if self.session.round >= end or self.session.over:
                break
            if number % _FRAMES_A_YARDSTICK == 0:
                self._time_blits()
            if number % _FRAMES_A_BOARD == 0 and boards:
                self.table.camera.pin(boards.pop())
                self.stage.stir()
            painting, began = self.stage.gallery.busy, self.clock()
            if run_frame(self.stage, _FRAME, self._surface) or painting or self.stage.thinking:
                frames.append(Frame(self.clock() - began, painting))
            self._answer(LEVEL)
        return frames

    def skip_to(self, round_: int) -> None:
        """Played at random, since better players would have won by then."""
        settings, session = self.stage.settings, self.session
        settings.speed = settings.computer_speed = Speed.INSTANT
        session.players[1:] = ["random"] * (SEATS - 1)
        while session.round < round_ and not session.over:
            self.stage.update(_FRAME)
            self._answer("random")
        session.players[:] = self._players
        settings.speed = settings.computer_speed = Speed.NORMAL

    def _answer(self, level: str) -> None:
        playback, players = self.table.playback, self.session.players
        if decision := playback.decision:
            players[decision.seat] = level
            option = self.session.computer_choice(decision)
            players[decision.seat] = PERSON
            playback.answer(option.key)
        elif playback.pause:
            playback.go_on()
        else:
            return
        self.stage.stir()

    def _time_blits(self) -> None:
        """All through the run, so that the yardstick slows down when the computer does."""
        for _ in range(5):
            began = self.clock()
            self._spare.blit(self._surface, (0, 0))
            self.blits.append(self.clock() - began)
