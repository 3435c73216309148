"""When and how `normal` goes for the Crown, and what it does there."""

import pytest

from tests.table import elf, priest, troll, warrior, wizard

CROWN, PLAIN, PORTAL = "main/crown_of_command", "main/plain_of_peril", "main/portal_of_power"


@pytest.mark.parametrize(
    ("plan", "enters"),
    [
        ({"gained_strength": 6, "objects": ["talisman"]}, True),
        ({"gained_strength": 6}, False),
        ({"objects": ["talisman"]}, False),
        ({"gained_strength": 6, "objects": ["talisman"], "lives": 1}, False),
    ],
)
def test_it_tries_the_portal_only_when_ready(table, choice, plan, enters):
    game = table(warrior(at=PORTAL, **plan), elf(), dice=[1]).go_on()
    assert (choice(game) == PLAIN) is enters


def test_it_takes_a_long_chance_once_a_rival_is_on_the_crown(table, choice):
    hero = warrior(at=PORTAL, gained_strength=2, objects=["talisman"])
    assert choice(table(hero, elf(), dice=[1]).go_on()) != PLAIN
    assert choice(table(hero, elf(at=CROWN), dice=[1]).go_on()) == PLAIN


@pytest.mark.parametrize(
    ("hero", "way"),
    [
        (troll(gained_strength=4), "main/crypt"),
        (priest(gained_strength=3, gained_craft=6), "main/mines"),
    ],
)
def test_it_takes_the_way_that_suits_it(table, choice, hero, way):
    game = table({**hero, "at": PLAIN, "objects": ["talisman"]}, elf()).go_on()
    assert choice(game) == way


def test_it_turns_back_without_a_talisman(table, choice):
    game = table(troll(at="main/crypt", gained_strength=6), elf()).go_on()
    assert choice(game) == PLAIN


def test_it_asks_the_warlock_for_the_talisman_that_it_lacks(table, play):
    game = play(table(troll(at="main/runes_3", gained_strength=4), elf(), dice=[1, 2]))
    assert game.troll.statuses == ["quest_enemy"]


def test_it_commands_the_rival_who_is_closing_in(table, choice):
    chaser = warrior(at="main/crypt", objects=["talisman"])
    game = table(troll(at=CROWN), elf(), chaser, begin="encounter")
    assert choice(game).endswith(":warrior")


def test_it_counters_the_command_spell(table, choice):
    game = table(troll(at=CROWN), priest(spells=["counterspell"]), begin="encounter")
    assert choice(game) == "cast:counterspell"


def test_on_the_crown_it_fights_for_lives_and_not_for_trinkets(table, choice):
    rival = wizard(at=CROWN, objects=["ring"])
    game = table(troll(at=CROWN), rival, dice=[6, 1], begin="encounter")
    assert choice(game) == "take:life"
