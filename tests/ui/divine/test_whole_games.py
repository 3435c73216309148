"""Games as each role, played by synthetic mouse events alone."""

from random import Random

import pytest

from game.rules.divine.events import Smote
from game.session.session import PERSON, Place, Session
from tests.ui.divine.positions import PANTHEON
from tests.ui.driver import Driver, all_content, base_content

MOST_CLICKS = 1500


@pytest.mark.parametrize(
    ("role", "content", "seed"), [("guardian", base_content, 1), ("destroyer", all_content, 2)]
)
def test_a_game_is_played_to_its_end(role, content, seed):
    places = [Place("Ann", PERSON, role=role), Place("Bo", "normal"), Place("Cy", "normal")]
    driver, whim = Driver.at(Session.start(content(), places, seed)), Random(seed)
    for _ in range(MOST_CLICKS):
        if driver.scene == "Victory":
            break
        if (decision := driver.playback.decision) and whim.random() < 0.2:
            driver.choose(whim.choice(decision.options))
        else:
            driver.play_on()
    assert driver.scene == "Victory"
    assert any(isinstance(event, Smote) for event in driver.session.journal)
    assert not driver.shortened


def test_every_option_has_its_button(screen):
    driver = screen(PANTHEON)
    driver.click("option:draw:adventure", "then:play", "hand:wolf#1")
    playback, answered = driver.playback, []
    playback.answer = lambda key, then_gather: answered.append(key)
    # Spaces differ only in their place in a list, so a few stand for all.
    options = [o for n, o in enumerate(playback.decision.options) if not o.space or n % 23 == 0]
    for option in options:
        driver.table.question.aim.pick("")
        driver.draw()
        driver.choose(option)
    assert len({option.verb for option in options}) == 5
    assert answered == [option.key for option in options]
