"""How `expert` stops a rival's run for the Crown, and saves up to be able to."""

import pytest

from game.bots.city.heists import heist_lures, stocking_up
from game.bots.kit import keeping
from tests.bots.test_expert import outlook
from tests.bots.test_habits import CROWN, pick, played
from tests.table import elf, priest, troll, warrior

FULL_HANDS = ["talisman", "ring", "magic_belt", "solomons_crown"]


def runner(at, **changes):
    return troll(**{"at": f"main/{at}", "gained_strength": 4, "objects": ["talisman"], **changes})


@pytest.mark.parametrize("at", ["castle", "plain_of_peril", "dice_with_death"])
def test_it_lets_a_rival_go_on_while_the_way_may_yet_stop_them(table, at):
    hero = priest(objects=["talisman"], spells=["acquisition"])
    assert played(table(hero, runner(at), begin="end"), "expert").troll.objects == ["talisman"]


@pytest.mark.parametrize("at", ["werewolf_den", "pits"])
@pytest.mark.parametrize("objects", [[], FULL_HANDS])
def test_it_takes_the_talisman_one_step_from_the_valley(table, at, objects):
    hero = priest(objects=objects, spells=["acquisition"])
    game = table(hero, runner(at, objects=["holy_grail", "talisman"]), begin="end")
    assert played(game, "expert").troll.objects == ["holy_grail"]


def test_it_does_so_in_the_rivals_own_turn_too(table):
    game = table(runner("werewolf_den"), priest(spells=["acquisition"]))
    while game.decision.seat == 0:
        game.answer("pass")
    assert pick(game, "expert").startswith("cast:acquisition")


def test_it_lets_a_rival_through_to_fight_one_who_is_on_the_crown(table):
    hero = priest(objects=FULL_HANDS, spells=["acquisition"])
    game = table(hero, runner("werewolf_den"), elf(at=CROWN), begin="end")
    assert played(game, "expert").troll.objects == ["talisman"]


@pytest.mark.parametrize(("strength", "kept"), [(4, ["acquisition"]), (0, [])])
def test_it_forgoes_a_lesser_prize_while_a_rival_is_ready(table, strength, kept):
    hero = priest(objects=["talisman"], spells=["acquisition"])
    rival = warrior(gained_strength=strength, objects=["talisman", "magic_belt"])
    assert played(table(hero, rival, begin="end"), "expert").priest.spells == kept


@pytest.mark.parametrize(
    ("spells", "talismans", "waits"), [([], 1, True), (["acquisition"], 1, False), ([], 2, False)]
)
def test_it_puts_off_its_run_to_buy_the_spell(city, spells, talismans, waits):
    hero = warrior(at="city/mint_street", gained_strength=5, objects=["talisman"], spells=spells)
    seen = outlook(city(hero, runner("castle", objects=["talisman"] * talismans)))
    assert seen.ready
    assert stocking_up(seen) == waits


@pytest.mark.parametrize(("at", "borrows"), [("crypt", True), ("castle", False)])
def test_it_borrows_the_price_only_when_a_rival_is_on_the_last_stretch(city, at, borrows):
    game = city(warrior(at="city/bank", gold=1), runner(at), begin="encounter")
    assert (heist_lures(outlook(game))[0][0] == "city/bank") == borrows
    assert (played(game, "expert").warrior.gold == 4) == borrows


@pytest.mark.parametrize(("held", "bought"), [([], ["sword"]), (["ring"], [])])
def test_it_does_not_fritter_away_what_it_is_saving(city, held, bought):
    game = city(warrior(at="city/armoury", gold=2), elf(objects=held), begin="encounter")
    assert played(game, "expert").warrior.objects == bought


def test_a_hireling_is_worth_most_to_one_who_will_try_the_crypt(table):
    heroes = warrior(), priest(gained_craft=2)
    strong, crafty = (keeping(outlook(table(hero, elf())), "mercenary") for hero in heroes)
    assert strong > 2 * crafty
