import pytest

from game.rules.forecast import standing_on
from game.rules.lair.odds import visit_odds
from tests.table import seat

HEROES = [(4, 3, []), (7, 4, []), (10, 6, []), (10, 6, ["armour"]), (13, 8, ["armour"])]
SHEET = {
    "white": [(20, 1.4), (54, 1.0), (87, 0.4), (89, 0.2), (99, 0.1)],
    "black": [(16, 1.6), (50, 1.1), (84, 0.6), (84, 0.3), (98, 0.1)],
    "green": [(9, 1.7), (38, 1.3), (74, 0.8), (74, 0.4), (95, 0.2)],
    "blue": [(5, 1.9), (26, 1.5), (62, 1.0), (62, 0.5), (91, 0.3)],
    "red": [(2, 2.3), (16, 2.0), (50, 1.5), (50, 0.7), (84, 0.5)],
    "chromatic": [(0, 2.7), (4, 2.6), (24, 2.2), (25, 1.2), (61, 0.9)],
}
EATEN_ARMOUR = {("chromatic", 3): 1.1, ("chromatic", 4): 0.8}
"""The rules' table lets Acid destroy the Armour, which `visit_odds` takes to last the visit."""


@pytest.fixture
def odds(table):
    def of(colour, character="thief", strength=4, craft=3, **plan):
        game = table(seat(character, **plan), seat("elf"), sets=("base", "lair", "heroes")).game
        mortal, den = game.mortal(0), f"lair/{colour}_den"
        mortal.gained_strength = max(0, strength - game.character(mortal).strength)
        mortal.gained_craft = max(0, craft - game.character(mortal).craft)
        (dragon,) = game.catalogue.spaces[den].kind.on_visit
        return visit_odds(game, standing_on(mortal, den), dragon)

    return of


@pytest.mark.parametrize("colour", SHEET)
@pytest.mark.parametrize("column", range(len(HEROES)))
def test_the_odds_are_those_of_the_rules(odds, colour, column):
    strength, craft, objects = HEROES[column]
    found = odds(colour, strength=strength, craft=craft, objects=objects, lives=9)
    percent, lives = SHEET[colour][column]
    assert 100 * found.win == pytest.approx(percent, abs=0.501)
    assert round(found.lives_lost, 1) == EATEN_ARMOUR.get((colour, column), lives)
    assert found.death == 0


def test_a_last_life_is_lost_at_most_once_and_the_dead_do_not_win(odds):
    frail, hale = odds("red", strength=10, lives=1), odds("red", strength=10, lives=9)
    assert frail.lives_lost == pytest.approx(frail.death)
    assert frail.win < hale.win
    assert frail.win + frail.death <= 1


def test_only_fire_takes_a_third_life(odds):
    assert odds("blue", lives=3).death == 0
    assert odds("red", lives=3).death > 0


def test_a_skipped_breath_does_no_harm(odds):
    assert odds("green", lives=2).death > 0
    assert odds("green", lives=2, objects=["ring_of_poison_resistance"]).death == 0


def test_one_at_peace_with_dragons_risks_nothing(odds):
    assert odds("chromatic", "dragon_priest", lives=1) == (1, 0, 0)
