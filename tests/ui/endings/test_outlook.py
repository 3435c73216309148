"""The chance of a whole fight to the death."""

import pytest

from game.rules.endings.outlook import Exchange, outlasting, siege_chance
from game.ui.endings.audience import siege_of
from tests.ui.endings.positions import meeting


@pytest.mark.parametrize(("craft", "percent"), [(11, 16), (12, 50), (13, 84)])
def test_the_odds_against_a_fresh_demon_lord(screen, craft, percent):
    view = screen(meeting("demon_lord", hero=f"gained_craft = {craft - 3}")).playback.view
    siege = siege_of(view, view.ending, "printed:demon_lord")
    assert round(100 * siege_chance(view, siege, view.me)) == percent


def test_armour_and_the_order_of_the_bouts_count():
    sure, hopeless, armoured = Exchange(1, 0, 0), Exchange(0, 1, 0), Exchange(0, 0.5, 0.5)
    assert outlasting([sure, hopeless], 2, 2) == 1
    assert outlasting([hopeless, sure], 2, 2) == 0
    assert outlasting([armoured, sure], 1, 1) == 0.5
    assert outlasting([Exchange(0.5, 0.25, 0.25)], 1, 1) == pytest.approx(2 / 3)
    assert outlasting([Exchange(0, 0, 1)], 1, 1) == 0
