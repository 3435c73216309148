"""The City's Events and Places, and the River Barge."""

import pytest

from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import (
    DONJON,
    LOSE,
    MARKET,
    PLAINS,
    STREET,
    WIN,
    crimes,
    drawn,
    wanted,
    warned,
)
from tests.table import dwarf, elf, priest, troll

rule = pytest.mark.rule


@rule("CC-16")
@pytest.mark.parametrize(("gold", "left"), [(3, 2), (5, 4), (6, 4), (10, 7)])
def test_the_tax_is_one_gold_in_every_full_three(draws, gold, left):
    game = draws("tax_collector", dwarf(gold=gold)).answer("choose:pay")
    assert (game.dwarf.gold, crimes(game)) == (left, 0)


@rule("CC-16")
def test_two_gold_is_not_taxed(draws):
    game = draws("tax_collector", dwarf(gold=2))
    assert (game.decision, game.dwarf.gold, crimes(game)) == (None, 2, 0)


@rule("CC-16")
def test_refusing_the_tax_is_a_crime(draws):
    game = draws("tax_collector", dwarf(gold=6))
    assert "Evading Dues" in warned(game, "choose:refuse")
    game.answer("choose:refuse")
    assert (game.dwarf.gold, crimes(game)) == (6, 1)


@rule("CC-17", "CR-34")
@pytest.mark.parametrize(
    ("plan", "die", "gold"),
    [
        ({}, 3, 4),
        ({}, 4, 1),
        ({"followers": ["maiden"]}, 5, 4),
        ({"gained_craft": 5}, 6, 1),
    ],
)
def test_the_pickpocket_tests_craft(draws, plan, die, gold):
    assert draws("pickpocket", dwarf(gold=3, **plan), dice=[die]).dwarf.gold == gold


@rule("CC-18", "CX-20")
@pytest.mark.parametrize("held", [[], ["warrant"]])
def test_mistaken_identity_gives_one_warrant(draws, held):
    assert draws("mistaken_identity", dwarf(statuses=held)).dwarf.statuses == ["warrant"]


@rule("CC-19", "CR-09")
def test_the_amnesty_clears_every_warrant_and_frees_prisoners_on_their_turn(draws):
    convict = troll(at=DONJON, statuses=["warrant", "prisoner", "sentence"])
    outlaw = elf(at="main/oasis", statuses=["master_thief", "warrant"])
    game = draws("royal_amnesty", dwarf(statuses=["warrant"]), convict, outlaw, dice=[2])
    assert not any(map(wanted, (game.dwarf, game.troll, game.elf)))
    assert "prisoner" in game.troll.statuses
    game.next_turn()
    assert "prisoner" not in game.troll.statuses
    assert "city/moon_lane" in game.options


@rule("CC-20")
@pytest.mark.parametrize(
    ("die", "after"), [(1, (3, 1)), (2, (3, 1)), (3, (4, 1)), (4, (4, 1)), (5, (4, 3)), (6, (4, 3))]
)
def test_the_riot_reaches_only_the_streets_from_the_drawer_round(draws, die, after):
    others = troll(at="city/town_square"), elf(at=MARKET), priest(at=PLAINS)
    game = draws("riot", dwarf(), *others, dice=[die, 6])
    assert [roll.seat for roll in game.rolls] == [0, 2]
    assert ((game.dwarf.lives, game.dwarf.gold), game.elf.gold) == (after, 3)


@rule("CC-21", "CR-33")
def test_the_procession_scatters_gold_and_clears_the_streets(draws):
    others = troll(at="city/town_square"), elf(at=MARKET), priest(at="city/bank")
    lying = {MARKET: ["footpad", "forger"], "city/rookery": ["gallows_ghost"], PLAINS: ["wolf"]}
    game = draws("royal_procession", dwarf(), *others, board=lying)
    assert [hero.gold for hero in (game.dwarf, game.troll, game.elf, game.priest)] == [3, 2, 2, 1]
    assert [game.on(space) for space in lying] == [["forger"], [], ["wolf"]]


@rule("CC-22", "CR-34")
@pytest.mark.parametrize(
    ("plan", "die", "after"),
    [
        ({}, 2, (3, 4)),
        ({}, 3, (1, 3)),
        ({"objects": ["magic_belt"]}, 3, (3, 4)),
        ({"statuses": ["kings_champion"]}, 4, (3, 4)),
        ({"objects": ["sword"]}, 3, (1, 3)),
        ({"gained_strength": 5}, 6, (1, 3)),
    ],
)
def test_the_runaway_cart_tests_strength_without_weapons(draws, plan, die, after):
    game = draws("runaway_cart", dwarf(**plan), dice=[die])
    assert (game.dwarf.gold, game.dwarf.lives) == after


@rule("CC-23")
def test_horse_thieves_take_every_tethered_object(draws):
    indoors = troll(at="city/bank", objects=["horse", "sword"])
    others = indoors, elf(at=MARKET, objects=["mule"]), priest(stowed=["warhorse"])
    game = draws("horse_thieves", dwarf(), *others)
    assert (game.troll.objects, game.elf.objects) == (["sword"], ["mule"])
    assert (game.priest.stowed, game.dwarf.gold) == (["warhorse"], 1)


@rule("CC-23")
@pytest.mark.parametrize(
    ("answers", "gold", "kept"),
    [(["choose:pay"], 0, ["horse", "mule"]), (["choose:refuse", "lose:mule"], 1, ["horse"])],
)
def test_horse_thieves_want_gold_or_one_of_the_drawers_animals(draws, answers, gold, kept):
    game = draws("horse_thieves", dwarf(objects=["sword", "horse", "mule"])).answer(*answers)
    assert (game.dwarf.gold, game.dwarf.objects) == (gold, ["sword", *kept])


@rule("CC-40")
@pytest.mark.parametrize(
    ("dice", "gold", "lives", "stays"),
    [(WIN, 5, 4, False), (LOSE, 1, 3, True), ([3, 1], 1, 4, True)],
)
def test_the_prize_ring_is_fought_bare_handed(draws, dice, gold, lives, stays):
    boxer = dwarf(
        objects=["sword", "magic_belt", "plate_mail", "giants_brew"],
        followers=["unicorn"],
        spells=["psionic_blast", "preservation"],
    )
    game = draws("prize_ring", boxer, dice=[*dice, 6]).answer("choose:fight")
    assert scores(game) == (3 + dice[0], 5 + dice[1])
    assert (game.dwarf.gold, game.dwarf.lives, bool(game.on(STREET))) == (gold, lives, stays)


@rule("CC-40", "CC-41")
@pytest.mark.parametrize("card", ["prize_ring", "sewer_grate"])
def test_a_place_that_is_passed_by_stays(draws, card):
    game = draws(card, dwarf()).answer("pass")
    assert (game.on(STREET), game.dwarf.space, game.rolls) == ([card], STREET, [])


@rule("CC-41", "CR-09")
@pytest.mark.parametrize(
    ("dice", "space", "lives"),
    [((1, 2), STREET, 3), ((3, 4), "city/wharf", 4), ((5, 6), "main/ruins", 4)],
)
def test_the_sewer_takes_even_the_wanted_but_not_their_horse(draws, dice, space, lives):
    for die in dice:
        game = draws("sewer_grate", dwarf(objects=["horse"], statuses=["warrant"]), dice=[die])
        game.answer("choose:descend")
        assert (game.dwarf.space, game.dwarf.lives, game.on(STREET)) == (space, lives, ["horse"])
        assert drawn(game) == game.discards("city") == ["sewer_grate"]


@rule("CC-41")
def test_a_debtor_goes_down_the_sewer_by_choice_and_is_warned(draws):
    game = draws("sewer_grate", dwarf(statuses=["loan"]), dice=[5])
    assert "Toad" in warned(game, "choose:descend")
    game.answer("choose:descend")
    assert (game.dwarf.space, game.dwarf.toad_turns) == (STREET, 3)


DUNGEON = """<map orientation="orthogonal" width="4" height="2" tilewidth="20" tileheight="20">
<objectgroup id="1" name="spaces">
<object id="1" name="stairs" type="space" x="0" y="0" width="40" height="40"><properties>
<property name="kind" value="stairs"/><property name="region" value="dungeon"/>
<property name="road" type="object" value="2"/></properties></object>
<object id="2" name="cell" type="space" x="40" y="0" width="40" height="40"><properties>
<property name="kind" value="cell"/><property name="region" value="dungeon"/>
</properties></object></objectgroup></map>"""
DUNGEON_SPACES = """
board.dungeon = { name = "Dungeon", map = "dungeon.tmx" }
region.dungeon = { name = "Dungeon", movement = { by = "die" } }
space.stairs = { name = "Stairs", tags = ["entrance"] }
space.cell = { name = "Cell" }
"""


@rule("CC-42")
def test_with_a_dungeon_a_turn_begun_on_a_doorway_may_go_down(city, modded, tmp_path):
    mods = modded("spaces", DUNGEON_SPACES)
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "dungeon.tmx").write_text(DUNGEON)
    game = city(dwarf(at=STREET), board={STREET: ["dungeon_doorway"]}, mods=mods)
    door = game.game.card("dungeon_doorway")
    assert (door.type, door.copies, door.tags) == ("place", 2, ("move",))
    game.answer("use:doorway")
    assert (game.dwarf.space, game.on(STREET)) == ("dungeon/stairs", ["dungeon_doorway"])


@rule("CX-01")
def test_the_barge_takes_all_you_hold_and_leaves_unmet_cards_behind(lands):
    rider = dwarf(at="main/ruins", objects=["mule"], followers=["guide"])
    game = lands(rider, top={"adventure": ["wolf", "river_barge"]}).answer("choose:ride")
    assert (game.dwarf.space, game.dwarf.objects) == ("city/wharf", ["mule"])
    assert (game.dwarf.followers, fights(game), game.on("main/ruins")) == (["guide"], 0, ["wolf"])
    assert (game.discards(), game.decision.question) == (["river_barge"], "turn_end")


@rule("CX-01")
def test_a_barge_that_is_let_go_is_discarded(meets):
    game = meets("river_barge", dwarf()).answer("pass")
    assert (game.dwarf.space, game.discards(), offered(game)) == (PLAINS, ["river_barge"], [])
