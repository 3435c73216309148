"""Makes the pictures in docs/: `python -m tests.ui.screenshots`."""

import os
import tempfile
from pathlib import Path

import pygame

from game.rules.flow import Question
from game.session.session import PERSON, Place, Session
from tests.session.story.games import recorded, to_the_end
from tests.ui.divine.positions import PANTHEON
from tests.ui.driver import LARGE, Driver, all_content
from tests.ui.positions import CITY_LIFE, DRAGON, LAIR_LIFE

SEED, ROUND = 5, 14
PLACES = [
    Place("Player 1", PERSON, "warrior"),
    *(Place("Computer", "normal", character) for character in ("wizard", "elf", "troll")),
]


def worth_showing(driver: Driver) -> bool:
    """A move in mid-game, with cards in hand and an Enemy waiting on one of the lit spaces."""
    decision, view = driver.playback.decision, driver.playback.view
    if not (decision and decision.question is Question.MOVE and view.me):
        return False
    enemy = any("win" in driver.table.question.note(option) for option in decision.options)
    laden = len(view.me.objects + view.me.followers) > 2
    return view.state.round >= ROUND and laden and enemy and driver.table.camera.board == "main"


def save(driver: Driver, name: str) -> None:
    driver.send(pygame.WINDOWLEAVE)
    driver.draw()
    # Fewer levels of each colour look the same, and make a much smaller file.
    levels = bytes(round(level / 5) * 5 for level in range(256))
    pixels = pygame.image.tobytes(driver.surface, "RGB").translate(levels)
    pygame.image.save(
        pygame.image.frombytes(pixels, LARGE, "RGB"), Path(__file__).parents[2] / "docs" / name
    )


def story() -> None:
    driver = Driver.at(to_the_end(recorded(PLACES, SEED, sets=None), 200), LARGE)
    driver.click("story")
    save(driver, "story.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TALISMAN_HOME"] = home
        driver = Driver.at(Session.start(all_content(), PLACES, SEED), LARGE)
        while not worth_showing(driver):
            driver.play_on()
        save(driver, "screenshot.png")
        driver = Driver.scenario(Path(home), CITY_LIFE, LARGE)
        driver.click("option:pass", "option:pass")
        save(driver, "city.png")
        driver = Driver.scenario(Path(home), LAIR_LIFE, LARGE)
        while not ((decision := driver.playback.decision) and decision.question is Question.MOVE):
            driver.play_on()
        save(driver, "lair.png")
        driver = Driver.scenario(Path(home), DRAGON, LARGE)
        while not driver.playback.bout:
            driver.play_on()
        save(driver, "dragon.png")
        driver = Driver.scenario(Path(home), PANTHEON, LARGE)
        driver.click("option:draw:adventure", "then:play", "hand:wolf#1", "hand:giant#1")
        save(driver, "divine.png")
        story()


if __name__ == "__main__":
    main()
