"""A player at the screen: finds Spots by name, and sends real mouse events at their pixels."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Self

import pygame

from game.cli.run import open_session
from game.content.loader import Content, load_content
from game.rules.flow import Option, Verb
from game.session.session import Session
from game.session.settings import Speed
from game.ui.canvas import Canvas, Spot
from game.ui.gallery import Gallery
from game.ui.pointer import DOUBLE_CLICK_SECONDS
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene, sit_down
from game.ui.stage import Stage
from game.ui.table.playback import Playback

SMALL, LARGE = (1280, 720), (1920, 1080)
_MOST_UPDATES = 20_000
_SHARES = (0.5, 0.1, 0.9, 0.3, 0.7, 0.02, 0.98)
_galleries: dict[tuple[object, ...], Gallery] = {}


@cache
def base_content() -> Content:
    return load_content(["base"], [])


@cache
def city_content() -> Content:
    return load_content(["base", "city"], [])


@cache
def all_content() -> Content:
    return load_content(None, [], ["treasure_deck"])


class Driver:
    """Time passes only when it says so, so no test depends on the machine's speed."""

    def __init__(
        self, size: tuple[int, int] = SMALL, seed: int = 1, content: Content | None = None
    ) -> None:
        self.surface = pygame.Surface(size, 0, 32)
        self.stage = Stage(content or base_content(), seed)
        # Painting a board takes longer than most tests, so each size is painted once.
        key = size, tuple(self.stage.content.sets), self.stage.content.options
        self.stage.gallery = _galleries.setdefault(key, self.stage.gallery)
        self.stage.gallery.content = self.stage.content
        self.shortened: set[str] = set()
        self.stage.show(TitleScene(self.stage))
        self.draw()

    @classmethod
    def at(
        cls, session: Session, size: tuple[int, int] = SMALL, pace: Speed = Speed.INSTANT
    ) -> Self:
        driver = cls(size, content=session.content)
        sit_down(driver.stage, session)
        driver.stage.settings.speed = driver.stage.settings.computer_speed = pace
        driver.draw()
        driver.settle()
        return driver

    @classmethod
    def scenario(
        cls, folder: Path, text: str, size: tuple[int, int] = SMALL, pace: Speed = Speed.INSTANT
    ) -> Self:
        file = folder / "scenario.toml"
        sets = "" if text.lstrip().startswith("sets") else 'sets = ["base"]\n'
        file.write_text(sets + text, encoding="utf-8")
        return cls.at(open_session(file, [], None), size, pace)

    @property
    def canvas(self) -> Canvas:
        assert self.stage.canvas
        return self.stage.canvas

    @property
    def table(self) -> TableScene:
        table = self.stage.scenes[0]
        assert isinstance(table, TableScene)
        return table

    @property
    def playback(self) -> Playback:
        return self.table.playback

    @property
    def session(self) -> Session:
        return self.playback.session

    @property
    def scene(self) -> str:
        return type(self.stage.top).__name__.removesuffix("Scene")

    @property
    def names(self) -> list[str]:
        return [spot.name for spot in self.canvas.spots]

    def draw(self, *, afresh: bool = True) -> None:
        """Afresh, since a test may have changed the game behind the screen's back."""
        if afresh:
            self.stage.stir()
        self.stage.draw(self.surface)
        self.shortened.update(self.canvas.shortened)

    def wait(self, seconds: float) -> None:
        self.stage.update(seconds)
        if self.stage.stale:
            self.draw(afresh=False)

    def until(self, reached: Callable[[], object], seconds: float = 0.1) -> None:
        for _ in range(_MOST_UPDATES):
            if reached():
                return self.draw()
            self.stage.update(seconds)
        raise AssertionError("the screen never got there")

    def settle(self) -> None:
        """Let time pass until nothing moves, and until a click would not be a double one."""
        for _ in range(_MOST_UPDATES):
            self.stage.gallery.finish()
            self.stage.stale = False
            self.stage.update(DOUBLE_CLICK_SECONDS + 0.01)
            if not self.stage.stale:
                return self.draw()
        raise AssertionError("the screen never came to rest")

    def spot(self, name: str) -> Spot:
        found = [spot for spot in self.canvas.spots if spot.name == name]
        assert found, f"no {name} among {self.names}"
        return found[-1]

    def pixel(self, name: str) -> tuple[int, int] | None:
        """One at which that Spot is uppermost."""
        scale = self.canvas.scale
        for rect in (spot.rect for spot in self.canvas.spots if spot.name == name):
            for down, across in product(_SHARES, _SHARES):
                x, y = (rect.x + rect.w * across) * scale, (rect.y + rect.h * down) * scale
                point = round(x) / scale, round(y) / scale
                top = next((s for s in reversed(self.canvas.spots) if s.holds(point)), None)
                if top and top.name == name:
                    return round(x), round(y)
        return None

    def send(self, kind: int, **fields: object) -> None:
        self.stage.handle(pygame.Event(kind, fields))

    def hover(self, name: str) -> None:
        self.send(pygame.MOUSEMOTION, pos=self._reached(name))
        self.draw()

    def press(self, pixel: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> None:
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def drag(self, *pixels: tuple[int, int], drop: bool = True) -> None:
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=pygame.BUTTON_LEFT)
        for pixel in pixels[1:]:
            self.send(pygame.MOUSEMOTION, pos=pixel)
            self.wait(0)
        if drop:
            self.send(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=pygame.BUTTON_LEFT)
            self.wait(0)

    def click(self, *names: str, button: int = pygame.BUTTON_LEFT) -> None:
        for name in names:
            self.press(self._reached(name), button)
            self.settle()

    def _reached(self, name: str) -> tuple[int, int]:
        pixel = self.pixel(name) or next(filter(None, (self.pixel(name) for _ in self.pages())), 0)
        assert pixel, f"{name} cannot be reached among {self.names}"
        return pixel

    def pages(self) -> Iterator[None]:
        """Click through each list that scrolls, from its top."""
        for bar in [name.removesuffix(":up") for name in self.names if name.endswith(":up")]:
            for way in ("up", "down"):
                before = None
                while (now := [(s.name, s.rect) for s in self.canvas.spots]) != before:
                    yield
                    before, pixel = now, self.pixel(f"{bar}:{way}")
                    assert pixel
                    self.press(pixel)
                    self.draw()

    def choose(self, option: Option) -> None:
        name = f"option:{option.key}"
        if self.table.question.aim.decision:
            self._choose_as_divinity(option, name)
            return
        self.click(*[f"group:{option.group}"] * bool(option.group and name not in self.names), name)

    def _choose_as_divinity(self, option: Option, name: str) -> None:
        """By the buttons alone. A discard is taken on its own, as the rules ask it."""
        aim, decision = self.table.question.aim, self.playback.decision
        if option.verb is Verb.LOSE:
            self.click("then:play")
        if not option.free and f"pick:{option.source}" in self._every_name():
            self.click(f"pick:{option.source}")
        if aim.vessels():
            self.click(f"vessel:{option.vessel}")
        if option.verb is Verb.PLACE:
            self.click("spaces")
        if self.playback.decision is decision:
            self.click(name)

    def _every_name(self) -> set[str]:
        return {*self.names, *(name for _ in self.pages() for name in self.names)}

    def play_on(self) -> None:
        """One step: lift the curtain, roll, or answer as the normal computer player would."""
        if self.scene == "Curtain":
            self.click("ready")
        elif decision := self.playback.decision:
            self.session.players[decision.seat] = "normal"
            option = self.session.computer_choice(decision)
            self.session.players[decision.seat] = "person"
            self.choose(option)
        else:
            self.click("go_on")
