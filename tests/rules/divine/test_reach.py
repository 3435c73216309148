"""Where a Divinity's card may go, and what it does once placed."""

import pytest

from game.rules import events
from tests.rules.divine.heavens import (
    BANK,
    CROWN,
    DEN,
    DONJON,
    FIELDS,
    HILLS,
    PLAINS,
    STREET,
    TUNNEL,
    destroyer,
    god,
    keys,
)
from tests.table import dwarf, elf, troll

PRISONER = {"at": DONJON, "statuses": ["prisoner"]}


def places(game, card):
    return [key.rpartition(":")[2] for key in keys(game, f"place:{card}:")]


@pytest.mark.rule("D-20", "D-31")
@pytest.mark.parametrize(
    ("card", "board", "victim"),
    [("healer", "main", "elf"), ("beggar", "city", "dwarf"), ("scroll", "lair", "troll")],
)
def test_a_card_reaches_every_space_of_its_own_board_and_no_other(drawn, card, board, victim):
    game = drawn(destroyer(card), elf(at="main/city"), dwarf(at=STREET), troll(at=TUNNEL))
    spaces = game.game.catalogue.spaces
    assert places(game, card) == sorted(s for s in spaces if s.startswith(f"{board}/"))
    assert keys(game, "play") == [f"play:{card}:{victim}"]


@pytest.mark.rule("D-31")
def test_a_spell_reaches_every_board(drawn):
    game = drawn(destroyer("random"), elf(at=FIELDS), dwarf(at=STREET), troll(at=TUNNEL))
    assert len(keys(game, "cast:random")) == 9


@pytest.mark.rule("D-19", "D-40")
def test_no_event_spell_or_raft_is_placed(drawn):
    game = drawn(destroyer("angel", "random", "found_raft"), elf())
    assert not keys(game, "place")
    assert keys(game, "play") == ["play:angel:elf", "play:found_raft:elf"]


@pytest.mark.rule("D-32")
def test_no_card_moves_a_mortal_from_the_crown_or_the_donjon(drawn):
    game = drawn(destroyer("imp"), elf(at=CROWN), dwarf(), dice=[1]).answer("play:imp:elf")
    assert (game.elf.space, game.discards()) == (CROWN, ["imp"])
    game = drawn(destroyer("sewer_grate", "teleport"), elf(**PRISONER), dice=[5])
    assert not keys(game, "cast")
    game.answer("play:sewer_grate:elf")
    while game.decision:
        game.answer(game.choices[0])
    assert game.elf.space == DONJON


@pytest.mark.rule("D-32")
def test_a_card_placed_or_left_in_the_donjon_lands_outside(drawn):
    game = drawn(destroyer("dropped_purse"), elf(**PRISONER))
    assert game.answer("play:dropped_purse:elf", "pass").on("city/kings_way") == ["dropped_purse"]
    game = drawn(destroyer("beggar"), elf()).answer(f"place:beggar:{DONJON}")
    assert (game.on(DONJON), game.on("city/kings_way")) == ([], ["beggar"])


@pytest.mark.rule("D-33")
def test_no_enemy_enters_a_location_but_the_gate(drawn):
    game = drawn(destroyer("footpad", "wolf"), elf(at=BANK), dwarf(at="main/city"))
    assert len(places(game, "footpad")) == 11
    assert "No Enemy may enter" in game.barred[f"place:footpad:{BANK}"]
    assert keys(game, "play") == ["play:wolf:dwarf"]
    assert "main/city" in places(game, "wolf")


@pytest.mark.rule("D-33")
def test_no_oversize_card_goes_where_it_could_not_be_taken(drawn, modded):
    ox = '[card.ox]\nname = "Ox"\ntype = "object"\ndeck = "city"\ntags = ["oversize"]'
    game = drawn(destroyer("ox"), elf(at=BANK), dwarf(at=STREET), mods=modded("cards", ox))
    assert keys(game, "play") == ["play:ox:dwarf"]
    assert {BANK, STREET, "city/stables"} & set(places(game, "ox")) == {STREET, "city/stables"}


@pytest.mark.rule("CR-24", "D-33")
def test_a_card_placed_in_a_location_is_met_before_its_service(drawn):
    game = drawn(destroyer("dropped_purse"), elf(at=STREET), dice=[1])
    game.answer(f"place:dropped_purse:{BANK}", BANK)
    assert game.decision.question == "take"


@pytest.mark.rule("D-34", "L-17")
def test_a_den_takes_only_lifeless_objects_and_shelters_its_visitor(drawn, modded):
    toad = '[card.pet]\nname = "Pet"\ntype = "object"\ndeck = "lair"\ntags = ["living"]'
    hand = ("scroll", "stirge", "spelunker", "pet", "random")
    game = drawn(destroyer(*hand), elf(at=DEN), dwarf(), mods=modded("cards", toad))
    assert not [key for key in game.options if ":elf" in key]
    assert [card for card in hand if DEN in places(game, card)] == ["scroll"]
    assert "scroll" in game.answer(f"place:scroll:{DEN}").on(DEN)


@pytest.mark.rule("D-35")
def test_a_card_moves_a_mortal_out_of_the_inner_region_and_never_deeper(drawn, modded):
    game = drawn(destroyer("imp"), elf(at="main/mines"), dice=[3, 3]).answer("play:imp:elf")
    assert game.elf.space == "main/tavern"
    gust = '[card.{0}]\nname = "Gust"\ntype = "event"\ndeck = "adventure"\n'
    gust += 'on_meet = [{{ do = "teleport", to = "main/{0}" }}]\n'
    mods = modded("cards", gust.format("pits") + gust.format("plain_of_peril"))
    for card, end in (("pits", FIELDS), ("plain_of_peril", "main/plain_of_peril")):
        game = drawn(destroyer(card), elf(at=FIELDS), mods=mods)
        assert game.answer(f"play:{card}:elf").elf.space == end


@pytest.mark.rule("D-35")
@pytest.mark.parametrize("dice", [[1, 6], [4, 1]], ids=["loss", "stand-off"])
def test_a_card_in_the_inner_region_never_bars_the_spaces_own_text(drawn, dice):
    tower = "main/vampires_tower"
    game = drawn(destroyer("giant"), elf(at="main/mines"), dice=[*dice, 1])
    game.answer(f"place:giant:{tower}", tower)
    assert game.elf.lives == (2 if dice == [1, 6] else 3)
    assert game.on(tower) == ["giant"]


@pytest.mark.rule("D-32", "D-35", "D-40")
def test_a_placed_card_is_not_met_by_one_who_is_there_already(drawn):
    game = drawn(destroyer("giant"), elf(at=CROWN), dwarf(), dice=[1])
    game.answer(f"place:giant:{CROWN}").next_turn()
    while game.decision and game.state.turn.seat == 1:
        game.answer(game.choices[0])
    assert [cast.spell for cast in game.happened(events.SpellCast)] == ["printed:command_spell"]
    assert (len(game.rolls), game.on(CROWN)) == (1, ["giant"])


@pytest.mark.rule("D-19", "D-40")
def test_a_placed_card_fills_its_space_and_is_met_by_the_next_to_land(drawn):
    game = drawn(destroyer("wolf"), dwarf(at=HILLS), dice=[1, 6, 1])
    game.answer(f"place:wolf:{PLAINS}", PLAINS)
    assert game.dwarf.trophies == ["wolf"]
    assert not game.happened(events.Drew)


@pytest.mark.rule("D-40")
def test_a_placed_card_gets_its_counters_or_goes_its_own_way(drawn):
    game = drawn(destroyer("pool_of_life"), elf()).answer(f"place:pool_of_life:{PLAINS}")
    assert game.state.counters == {"pool_of_life#1": 4}
    for card, space in (("ghost", "main/village"), ("hermit", "main/plain_of_peril")):
        game = drawn(destroyer(card), elf(), dice=[2]).answer(f"place:{card}:{PLAINS}")
        assert (game.on(PLAINS), game.on(space)) == ([], [card])


@pytest.mark.rule("D-40")
def test_an_entrance_that_could_not_lie_is_neither_placed_nor_played(drawn):
    game = drawn(destroyer("lair_entrance"), elf(at=FIELDS), dwarf(at="main/mines"))
    assert keys(game, "play") == ["play:lair_entrance:elf"]
    assert "main/mines" not in places(game, "lair_entrance")
    two = {PLAINS: ["lair_entrance"], HILLS: ["lair_entrance"]}
    game = drawn(destroyer("lair_entrance", "boar"), elf(at=FIELDS), board=two)
    assert not [key for key in game.options if "lair_entrance" in key]


@pytest.mark.rule("D-41")
def test_a_talisman_is_placed_only_on_an_empty_outer_space_for_anyone_to_take(drawn):
    game = drawn(destroyer("found_talisman", "hermit"), dwarf(at=HILLS), dice=[1])
    outer = [s.id for s in game.game.catalogue.spaces.values() if s.region.id == "outer"]
    assert len(outer) == 24
    assert places(game, "found_talisman") == sorted(set(outer) - {HILLS})
    assert "play:hermit:dwarf" in game.options
    game.answer(f"place:found_talisman:{PLAINS}")
    assert god(game).power == 0
    assert game.answer(PLAINS, "take:found_talisman").dwarf.objects == ["found_talisman"]
