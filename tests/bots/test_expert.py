"""The tricks of an old hand, which `expert` knows and `normal` does not."""

import pytest

from game.bots.city.heists import heist_lures
from game.bots.expert import EXPERT
from game.bots.hunting import quarry
from game.bots.kit import keeping
from game.bots.outlook import Outlook
from tests.bots.test_habits import CROWN, PORTAL, pick, played
from tests.table import elf, priest, troll, warrior

KIT = ["torch", "armour", "sword"]


def both(lay):
    """What `expert` and `normal` pick."""
    return pick(lay(), "expert"), pick(lay(), "normal")


def outlook(game):
    return Outlook(game.game, game.game.mortal(0), EXPERT)


@pytest.mark.parametrize(("gold", "answer"), [(2, "use:mercenary"), (1, "main/plain_of_peril")])
def test_it_pays_a_hireling_for_the_portal_if_it_can_pay_again_in_the_crypt(table, gold, answer):
    hero = warrior(at=PORTAL, gained_strength=3, objects=["talisman"], followers=["mercenary"])
    assert pick(table({**hero, "gold": gold}, elf(), dice=[1]).go_on(), "expert") == answer


def test_it_commands_the_rival_at_the_portal_before_a_dying_bystander(table):
    chaser = warrior(at=PORTAL, gained_strength=2, objects=["talisman"])
    picks = both(lambda: table(troll(at=CROWN), elf(lives=1), chaser, begin="encounter"))
    assert [key.rpartition(":")[2] for key in picks] == ["warrior", "elf"]


@pytest.mark.parametrize(("level", "left"), [("expert", ["guide#1"]), ("normal", [])])
def test_it_marks_the_way_out_of_the_lair(story, level, left):
    hero = warrior(at="main/plains_1", gained_strength=4, gained_craft=2, objects=KIT)
    door = {"main/plains_1": ["lair_entrance"]}
    game = played(story({**hero, "followers": ["guide"]}, board=door, begin="move"), level)
    assert game.warrior.space == "lair/entrance"
    assert [*game.game.cards_on("lair/entrance")] == left


def test_it_leaves_its_marker_lying_at_the_door_of_a_den(story):
    hero = warrior(at="lair/misty_hollow", gained_strength=4, gained_craft=2, objects=KIT)
    board = {"lair/misty_hollow": ["water_bottle"], "lair/entrance": ["helmet"]}
    assert not played(story(hero, board=board, begin="encounter"), "expert").warrior.objects[3:]
    assert played(story(hero, board=board, begin="encounter"), "normal").warrior.objects[3:]


@pytest.mark.parametrize(("follower", "kept"), [("guide", False), ("unicorn", True)])
def test_it_sends_away_a_poor_follower_who_slows_its_horse(city, follower, kept):
    hero = warrior(at="main/plains_1", objects=["horse"], followers=[follower])
    game = played(city(hero, elf(), begin="end"), "expert")
    assert bool(game.warrior.followers) == kept


@pytest.mark.parametrize(("trophies", "cashed"), [(["giant", "ogre"], 0), (["ape", "ogre"], 1)])
def test_it_waits_for_trophies_that_fit(table, trophies, cashed):
    game = played(table(warrior(trophies=trophies), elf(), begin="end"), "expert")
    assert game.warrior.gained_strength == cashed


def test_it_keeps_near_a_weak_rival_who_is_worth_robbing(table):
    rich, poor = (table(troll(), elf(at="main/tavern", objects=o)) for o in (["ring"], ["mule"]))
    near, far = (quarry(outlook(rich), space) for space in ("main/plains_2", "main/chapel"))
    assert near > far > quarry(outlook(poor), "main/plains_2")


def test_a_die_fewer_in_the_mines_is_worth_most_to_the_crafty(table):
    crafty, strong = (keeping(outlook(table(hero, elf())), "gnome") for hero in (priest(), troll()))
    assert crafty > strong + EXPERT.leading_craft


def test_it_picks_up_a_spare_talisman_in_place_of_a_trifle(table):
    hero = warrior(at="main/plains_1", objects=["talisman", "sword", "helmet", "ring"])
    for level, count in (("expert", 2), ("normal", 1)):
        game = table(hero, elf(), board={"main/plains_1": ["talisman"]}, begin="encounter")
        assert played(game, level).warrior.objects.count("talisman") == count


@pytest.mark.parametrize(
    ("held", "spell"),
    [({"objects": ["ring"]}, "acquisition"), ({"followers": ["unicorn"]}, "mesmerism")],
)
def test_it_buys_the_spell_that_robs_a_rival_and_casts_it_when_it_is_no_crime(city, held, spell):
    hero = warrior(at="city/magic_emporium", gold=4)
    game = played(city(hero, elf(**held), begin="encounter"), "expert")
    assert game.warrior.spells == [spell]
    game.engine.advance()
    while game.warrior.spells or game.decision.seat == 0:
        game.answer(pick(game, "expert"))
        assert game.state.turn.seat == 1
    assert {*game.warrior.objects, *game.warrior.followers} == {*next(iter(held.values()))}
    assert not game.warrior.statuses


@pytest.mark.parametrize(
    ("gold", "objects", "lures"),
    [
        (4, ["ring"], ["city/magic_emporium"]),
        (2, ["ring"], ["city/market_street"]),
        (4, ["ring", "amulet"], []),
    ],
)
def test_a_rivals_treasure_draws_it_to_town(city, gold, objects, lures):
    game = city(warrior(gold=gold), elf(objects=objects))
    assert [space for space, _ in heist_lures(outlook(game))] == lures
