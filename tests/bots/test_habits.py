"""Habits that would make a watcher laugh, and that no level has."""

import pytest

from game.bots.eyes import Eyes
from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.engine import without_copies
from game.rules.events import Moved
from game.rules.lair.entrances import DEN_MARK
from game.rules.view import thaw
from game.session.session import Session
from tests.table import content, dragon_priest, elf, priest, warrior, wizard

CROWN, PORTAL = "main/crown_of_command", "main/portal_of_power"
every_level = pytest.mark.parametrize("level", ["easy", "normal", "expert"])


def pick(game, level):
    decision = game.decision
    return without_copies(LEVELS[level](decision, Eyes(game.engine, decision.seat), Chance(1)).key)


def played(game, level):
    while game.decision:
        game.answer(pick(game, level))
    return game


@every_level
@pytest.mark.parametrize(
    ("start", "step"),
    [("main/sentinel", "main/hills_2"), ("main/city", "city/town_square")],
)
def test_one_too_weak_for_the_bridge_takes_a_poltergeist_to_the_boats(city, level, start, step):
    hero = priest(at=start, followers=["poltergeist"])
    assert pick(city(hero, elf(at="main/chasm"), begin="move"), level) == step


@every_level
@pytest.mark.parametrize("rival", ["main/forest", CROWN])
def test_it_does_not_go_down_into_the_pits_to_certain_death(table, level, rival):
    hero = priest(at="main/vampires_tower", gained_craft=7, lives=2, objects=["talisman"])
    game = table(hero, elf(at=rival), begin="move")
    assert pick(game, level) == "main/mines"


@every_level
def test_even_when_commanded_it_does_not_try_a_crypt_that_it_cannot_pass(table, level):
    hero = warrior(at="main/plain_of_peril", objects=["talisman"])
    assert pick(table(hero, elf(at=CROWN), begin="move"), level) == PORTAL


@every_level
def test_in_a_race_it_does_not_knock_at_the_portal_with_its_worse_figure(table, level):
    hero = warrior(at=PORTAL, gained_strength=2, objects=["talisman"])
    game = table(hero, elf(at=CROWN), dice=[1]).go_on().answer("main/plain_of_peril")
    assert pick(game, level) == "test:strength"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_does_not_buy_what_its_next_purchase_would_push_out(story, level):
    held = ["sword", "talisman", "ring"]
    hero = warrior(at="main/village", gold=5, lives=3, gained_strength=3, objects=held)
    game = story(hero, board={"main/plains_1": ["lair_entrance"]}, begin="encounter")
    left = played(game, level).game.cards_on("main/village")
    assert {without_copies(card) for card in left} <= {*held}
    assert len(game.warrior.objects) == 4


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize("spell", ["divination", "light_fingers"])
def test_it_does_not_hoard_a_spell_that_will_never_do_better(city, level, spell):
    game = city(priest(spells=[spell]), elf(gold=3, spells=["healing"]))
    assert pick(game, level).startswith(f"cast:{spell}")


@every_level
def test_once_it_is_ready_for_the_crown_it_stops_visiting_a_den(story, level):
    kit = ["talisman", "torch", "armour"]
    hero = warrior(at="lair/misty_hollow", gained_strength=10, gained_craft=4, objects=kit)
    game = story(hero, board={"lair/misty_hollow": ["assassins_guild"]}, dice=[3], begin="move")
    assert pick(game, level) == "lair/root_tunnel"


@every_level
def test_one_who_lacks_only_lives_stops_visiting_a_den(story, level):
    kit = ["talisman", "torch", "armour"]
    hero = warrior(at="lair/misty_hollow", gained_strength=30, gained_craft=9, objects=kit, lives=1)
    game = story(hero, board={"lair/misty_hollow": ["assassins_guild"]}, dice=[3], begin="move")
    assert pick(game, level) == "lair/root_tunnel"


def test_the_expert_does_not_stay_underground_for_fear_of_the_void(story):
    kit = ["talisman", "torch", "armour"]
    hero = warrior(at="lair/misty_hollow", gained_strength=10, gained_craft=4, objects=kit)
    board, options = {"lair/misty_hollow": ["assassins_guild"]}, ["ending=black_void"]
    game = story(hero, elf(), board=board, dice=[3], begin="move", options=options)
    assert pick(game, "expert") == "lair/root_tunnel"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_one_who_lacks_only_a_way_over_the_river_does_not_loiter_by_the_sentinel(city, level):
    figures = {"gained_strength": 5, "gained_craft": 7, "gold": 0, "objects": ["talisman"]}
    game = city(priest(at="main/chapel", **figures), elf(at="main/chasm"), dice=[1], begin="move")
    assert pick(game, level) == "main/fields_5"


@every_level
def test_it_does_not_take_an_empty_den_for_a_way_out(story, level):
    marks = {
        f"{DEN_MARK}lair/{den}_den": 1
        for den in ["white", "black", "green", "blue", "red", "chromatic"]
    }
    game = story(
        dragon_priest(at="lair/pitted_tunnel", objects=["torch"], marks=marks),
        board={"lair/pitted_tunnel": ["assassins_guild"]},
        dice=[3],
        begin="move",
    )
    assert pick(game, level) == "lair/stone_bridge"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_poltergeist_does_not_pin_it_between_two_spaces_for_ever(table, level):
    """On its last Life and with no Gold, every way out of the Castle looks worse than pacing."""
    hero = wizard(at="main/castle", lives=1, gold=0, followers=["poltergeist"])
    state = thaw(table(hero, board={PORTAL: ["sorcerer"]}, begin="move").laid_out)
    state.round = 200
    session = Session(content(("base",)), state, [level], 1)
    for _ in session.play_out(260):
        pass
    assert len({event.path[-1] for event in session.journal if isinstance(event, Moved)}) > 4
