import pytest

from game.session.settings import TextSize
from game.ui.modding.trial import try_out
from tests.ui.driver import Driver
from tests.ui.proofreader import Proofreader


@pytest.mark.parametrize("text_size", [TextSize.NORMAL, TextSize.LARGEST])
def test_the_banner_of_a_trial_leaves_the_fights_heading_in_sight(monkeypatch, text_size):
    driver = Driver()
    driver.stage.settings.text_size = text_size
    try_out(driver.stage, "wolf")
    banner = driver.stage.banner
    heading, text = banner.heading, banner.text
    driver.settle()
    while driver.scene != "Fight":
        driver.play_on()
    reader = Proofreader(monkeypatch)
    banner.clear()
    driver.draw()
    inks = [line.ink for line in reader._lines[driver.canvas] if line.text == "Combat"]
    banner.say(heading, text)
    driver.draw()
    assert (heading, bool(inks)) == ("Trying: Wolf", True)
    assert not reader._boxes[driver.canvas][-1].collidelistall(inks)
