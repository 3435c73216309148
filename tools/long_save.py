"""`python -m tools.long_save`: what a 1,000-round game, and a long list of saves, cost on screen.

Each figure is the median of five, in CPU time, from the click to the end of the frame that follows.
"""

import os
import time
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import count
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from game.content.loader import Content, load_content
from game.rules.flow import RESIGN
from game.session.named_saves import every_save
from game.session.saves import Autosave
from game.session.session import PERSON, Place, Session
from game.ui.scenes.title import TitleScene, sit_down
from game.ui.scenes.victory import VictoryScene
from game.ui.stage import Stage

ROUNDS, SAVES, REPEATS = 1000, 500, 5
SEATS = [Place(name, "random") for name in "ABCD"]


def long_game(content: Content, rounds: int) -> Session:
    """The first that lasts so long, at a question for a person."""
    for seed in count():
        session = Session.start(content, SEATS, seed)
        session.record()
        while session.round < rounds and session.step():
            pass
        session.advance()
        if decision := session.decision:
            session.players[decision.seat] = PERSON
            break
    return session


class Screen:
    def __init__(self, content: Content) -> None:
        self.stage, self.surface = Stage(content), pygame.Surface((1920, 1080), 0, 32)

    def title(self) -> None:
        self.stage.show(TitleScene(self.stage))
        self.stage.draw(self.surface)

    def click(self, *names: str) -> None:
        for name in names:
            spots = self.stage.canvas.spots if self.stage.canvas else []
            next(spot.click for spot in spots if spot.name == name and spot.click)()
            self.stage.update(0)
            self.stage.draw(self.surface)

    def time(self, what: str, before: Callable[[], object], act: Callable[[], object]) -> None:
        taken = []
        for _ in range(REPEATS):
            before()
            self.stage.gallery.finish()
            start = time.process_time()
            act()
            taken.append(time.process_time() - start)
        print(f"{what}: {median(taken) * 1000:.1f} ms")


def measure(content: Content, rounds: int, saves: int) -> None:
    session, autosave, screen = long_game(content, rounds), Autosave(), Screen(content)
    autosave.write(session)
    size = autosave.path.stat().st_size
    print(f"round {session.round}: {len(session.journal)} Events, {size / 1e6:.1f} MB")
    screen.time("an autosave", lambda: None, lambda: autosave.write(session))
    screen.time("Continue", screen.title, lambda: screen.click("continue"))

    def type_a_name() -> None:
        screen.click("save")
        screen.stage.top.key(pygame.Event(pygame.TEXTINPUT, text=str(len(every_save()))))

    screen.click("menu")
    screen.time("a named save", type_a_name, lambda: screen.click("accept"))
    model = every_save()[0]
    for number in range(saves - len(every_save())):
        model.with_stem(f"save-{number}").hardlink_to(model)  # copies would take a gigabyte
    screen.time(f"a named save, beside {saves} others", type_a_name, lambda: screen.click("accept"))
    screen.time(f"the list of {saves} saves", screen.title, lambda: screen.click("load"))

    while session.decision:
        session.answer(RESIGN)
        session.advance()

    def crown() -> None:
        sit_down(screen.stage, session)
        screen.stage.gallery.finish()
        while not isinstance(screen.stage.top, VictoryScene):
            screen.stage.update(1)
            screen.stage.gallery.finish()
        screen.stage.draw(screen.surface)

    screen.time("the story", crown, lambda: screen.click("story"))
    screen.click("point:0")
    screen.time("a jump in the replay", lambda: None, lambda: screen.click("round_back"))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder:
        os.environ["TALISMAN_HOME"] = folder
        measure(load_content(), rounds, SAVES)
