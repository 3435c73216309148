import pytest

from game.content.problems import BadFile
from game.rules.burdens import object_limit
from game.rules.flow import Question
from tests.rules.options.summit import FIELDS, rule, ruled
from tests.table import dwarf, priest, thief, troll


def finding(options, objects, card):
    game = ruled(options, troll(at=FIELDS, objects=objects), begin="encounter", top=[card])
    return game.answer(f"take:{card}")


def shedding(game):
    return game.decision is not None and game.decision.question is Question.SHED


@rule("H-03")
@pytest.mark.parametrize("carrier", ["mule", "horse_and_cart", "leather_backpack"])
def test_nothing_carries_a_fifth_oversize_object(carrier):
    beasts = ["horse"] * 3 + ["warhorse"] * (carrier == "leather_backpack")
    held = [carrier, "axe", *beasts]
    assert not shedding(finding("", held, "found_mule"))
    game = finding("oversize_limit", held, "found_mule")
    assert shedding(game)
    assert "drop:axe" not in game.options
    assert not shedding(game.answer("drop:horse"))


@rule("H-03")
def test_four_mules_still_carry_anything_else_and_a_raft_takes_no_place():
    game = finding("oversize_limit", ["mule"] * 4 + ["axe", "helmet"], "found_raft")
    assert (shedding(game), len(game.troll.objects)) == (False, 7)
    with pytest.raises(BadFile, match="cannot carry"):
        ruled("oversize_limit", troll(objects=["mule"] * 4 + ["found_mule"]))


@rule("H-04")
@pytest.mark.parametrize(
    ("carriers", "limit"),
    [(["mule"], 12), (["found_mule"], 12), (["horse_and_cart"], 12), (["mule", "mule"], 20)],
)
def test_each_carrier_takes_eight_objects(carriers, limit):
    for options, expected in (("mule_capacity=8", limit), ("", None)):
        game = ruled(options, troll(objects=carriers))
        assert object_limit(game.game, game.troll.mortal) == expected
        assert ("8" in game.game.card(carriers[0]).text) == bool(expected)


@rule("H-04")
def test_a_thirteenth_object_is_one_too_many_for_one_mule():
    load = ["mule", *["helmet", "shield", "water_bottle"] * 3, "axe"]
    assert not shedding(finding("mule_capacity=8", load, "ring"))
    assert shedding(finding("mule_capacity=8", [*load, "sword"], "ring"))


@rule("H-07")
@pytest.mark.parametrize(
    ("price", "trophy", "gain"), [(7, "ape", 0), (6, "ape", 1), (6, "wolf", 0), (5, "wolf", 1)]
)
def test_the_price_of_a_point(price, trophy, gain):
    """The Bear and the Ape have Strength 3, and the Wolf 2."""
    game = ruled(f"trophy_price={price}", troll(trophies=["bear", trophy], objects=["axe"]))
    assert ("cash" in game.options) == bool(gain)
    assert (game.answer("cash") if gain else game).troll.gained_strength == gain


@rule("H-07")
def test_the_excess_is_lost():
    game = ruled("trophy_price=5", troll(trophies=["dragon", "giant"]))
    game.answer("cash", "give:dragon", "give:giant")
    assert game.warnings["done"] == "3 left over will be lost."
    assert (game.answer("done").troll.gained_strength, game.troll.trophies) == (2, [])


def haunted(options, plan, dice=(6, 1)):
    plan = {**plan, "at": FIELDS}
    return ruled(options, plan, troll(), begin="encounter", top=["wraith"], dice=dice)


@rule("H-08")
def test_a_spirit_killed_in_psychic_combat_is_kept():
    assert haunted("craft_trophies", thief()).thief.trophies == ["wraith"]
    assert haunted("", thief()).thief.trophies == []


@rule("H-08")
def test_a_spirit_killed_without_a_fight_is_not():
    game = haunted("craft_trophies", priest())
    assert (game.priest.trophies, game.discards(), game.rolls) == ([], ["wraith"], [])


@rule("H-08", "H-07")
def test_spirits_buy_craft_at_the_same_price():
    game = ruled("craft_trophies trophy_price=5", dwarf(trophies=["wraith", "bear"]))
    assert "cash" not in game.options
    game.answer("cash:craft")
    assert (game.dwarf.gained_craft, game.dwarf.gained_strength) == (1, 0)
    assert game.dwarf.trophies == ["bear"]


@rule("H-08")
def test_the_two_kinds_never_mix():
    held = ["ghost", "chinese_dragon"]
    game = ruled("craft_trophies", dwarf(trophies=held, objects=["axe"]))
    assert not {"cash", "cash:craft"} & set(game.options)
