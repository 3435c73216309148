"""Makes docs/screenshot.png: `python -m tests.ui.screenshots`."""

import os
import tempfile
from pathlib import Path

import pygame

from game.rules.flow import Question
from game.session.session import PERSON, Place, Session
from tests.ui.driver import LARGE, Driver, base_content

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
    return view.state.round >= ROUND and len(view.me.objects + view.me.followers) > 2 and enemy


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TALISMAN_HOME"] = home
        driver = Driver.at(Session.start(base_content(), PLACES, SEED), LARGE)
        while not worth_showing(driver):
            driver.play_on()
        driver.send(pygame.WINDOWLEAVE)
        driver.draw()
    # Fewer levels of each colour look the same, and make a much smaller file.
    levels = bytes(round(level / 5) * 5 for level in range(256))
    pixels = pygame.image.tobytes(driver.surface, "RGB").translate(levels)
    pygame.image.save(
        pygame.image.frombytes(pixels, LARGE, "RGB"),
        Path(__file__).parents[2] / "docs" / "screenshot.png",
    )


if __name__ == "__main__":
    main()
