"""The pieces on a board's tab."""

import pytest
from pygame import FRect

from game.ui.table.tabs import piece_places


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("left", [0, 15, 30, 100])
def test_pieces_keep_within_the_tab_and_off_its_words(count, left):
    tab = FRect(200, 9, 124, 30)
    free = FRect(tab.right - 7 - left, tab.y, left, tab.h)
    words = FRect(tab.x, tab.y + 6, free.x - tab.x, tab.h - 14)
    places = piece_places(tab, free, count)
    assert len({place.x for place in places}) == count
    assert all(tab.left <= place.left and place.right <= tab.right for place in places)
    assert words.collidelist(places) == -1
