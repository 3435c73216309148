import pytest

from game.rules import events
from tests.rules.city.town import (
    GATE,
    HILLS,
    IN_DEBT,
    INN,
    MINT,
    RUINS,
    SQUARE,
    WANTED,
    WHARF,
    deck,
    drawn,
    region,
)
from tests.table import dwarf, elf, priest, troll

ENCHANTRESS = "city/enchantress"
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="4" height="2" tilewidth="20" tileheight="20">
 <objectgroup id="1" name="spaces">
  <object id="1" name="way_in" type="space" x="0" y="0" width="40" height="40"><properties>
   <property name="kind" value="way_in"/><property name="region" value="beyond"/>
   <property name="road" type="object" value="2"/>
  </properties></object>
  <object id="2" name="depths" type="space" x="40" y="0" width="40" height="40"><properties>
   <property name="kind" value="depths"/><property name="region" value="beyond"/>
  </properties></object>
 </objectgroup>
</map>
"""
BEYOND = """
[region.beyond]
name = "Beyond"
movement = { by = "die" }
[space.way_in]
name = "Way In"
tags = ["entrance"]
[space.depths]
name = "Depths"
"""
TERMS = '[routine.warp_gate_terms]\nname = "Terms"\neffects = [{ do = "pay", gold = 1 }]\n'


@pytest.fixture
def with_board(modded, tmp_path):
    """A mod that supplies a board of two spaces."""

    def write(board, more=""):
        (tmp_path / "maps").mkdir()
        (tmp_path / "maps" / "beyond.tmx").write_text(MAP)
        entry = f'[board.{board}]\nname = "Beyond"\nmap = "beyond.tmx"\n'
        return modded("spaces", entry + BEYOND + more)

    return write


@pytest.mark.rule("C-16", "CS-19")
@pytest.mark.parametrize(("key", "space"), [("choose:ride", WHARF), ("pass", HILLS)])
def test_the_drawer_of_a_river_barge_may_ride_it_to_the_wharf(visit, key, space):
    game = visit(dwarf(at=HILLS, objects=["mule"]), top=["river_barge"]).answer(key).end_turn()
    assert (game.dwarf.space, game.dwarf.objects) == (space, ["mule"])


@pytest.mark.rule("C-17")
def test_no_raft_lands_on_the_gate_or_inside(city):
    game = city(dwarf(at="main/warlocks_cave", objects=["raft"])).answer("use:raft")
    assert game.choices == ["main/fields_1", "main/fields_6"]


@pytest.mark.rule("C-17")
@pytest.mark.parametrize("start", [WHARF, "city/quayside", SQUARE])
def test_no_raft_sets_out_from_inside(city, start):
    game = city(dwarf(at=start, objects=["raft"]), dice=[2]).go_on()
    assert "use:raft" not in game.options


@pytest.mark.rule("CS-19")
def test_no_boat_leaves_on_the_turn_of_arrival(visit):
    game = visit(dwarf(at=WHARF, gold=4))
    assert (game.decision, game.dwarf.space, drawn(game)) == (None, WHARF, [])
    assert game.go_on().choices == ["use:sail_middle", "use:sail_outer", "use:stow_away", "pass"]


@pytest.mark.rule("C-34")
@pytest.mark.parametrize(
    ("shore", "fare", "landing"), [("outer", 2, HILLS), ("middle", 4, "main/woods_4")]
)
def test_a_paid_boat_replaces_the_move_and_the_landing_is_encountered(city, shore, fare, landing):
    game = city(dwarf(at=WHARF, gold=5), top=["found_axe"]).answer(f"use:sail_{shore}")
    assert game.choices == region(game, shore)
    game.answer(landing)
    assert (game.dwarf.space, game.dwarf.gold) == (landing, 5 - fare)
    assert (drawn(game), game.rolls) == (["found_axe"], [])


@pytest.mark.rule("C-34")
@pytest.mark.parametrize(("gold", "barred"), [(1, ["middle", "outer"]), (3, ["middle"]), (4, [])])
def test_nobody_sails_who_cannot_pay(city, gold, barred):
    game = city(dwarf(at=WHARF, gold=gold)).go_on()
    assert list(game.barred) == [f"use:sail_{shore}" for shore in barred]


@pytest.mark.rule("C-35", "C-56")
def test_the_wanted_cannot_buy_passage(city):
    game = city(dwarf(at=WHARF, gold=9, statuses=WANTED)).go_on()
    assert game.choices == ["use:stow_away", "pass"]
    reason = "The wanted cannot buy passage."
    assert game.barred == {"use:sail_middle": reason, "use:sail_outer": reason}


@pytest.mark.rule("C-36", "C-56")
@pytest.mark.parametrize("statuses", [[], WANTED])
def test_the_seat_to_the_right_puts_a_stowaway_ashore_with_all_they_hold(city, statuses):
    stowaway = dwarf(at=WHARF, statuses=statuses, objects=["mule"], followers=["guide"])
    game = city(stowaway, elf(), troll(), top=["found_axe"]).answer("use:stow_away")
    assert (game.decision.seat, game.choices) == (2, region(game, "outer"))
    hero = game.answer(HILLS).dwarf
    assert (hero.space, hero.gold, hero.statuses) == (HILLS, 1, statuses)
    assert (hero.objects, hero.followers, drawn(game)) == (["mule"], ["guide"], ["found_axe"])


@pytest.mark.rule("C-36")
def test_if_that_seat_gives_up_the_next_to_the_right_picks(city):
    game = city(dwarf(at=WHARF), elf(), priest(), troll()).answer("use:stow_away", "resign")
    assert (game.decision.seat, game.decision.about) == (2, 0)
    assert game.answer(GATE).dwarf.space == GATE


@pytest.mark.rule("C-36")
def test_a_seat_waiting_for_a_new_character_still_picks(visit):
    game = visit(troll(at=MINT, lives=1), dwarf(at=WHARF), elf(), top=deck("duellist"), dice=[1, 6])
    game.answer("pass", "use:stow_away")
    assert (game.troll.lives, game.decision.seat) == (0, 0)
    assert game.answer(GATE).dwarf.space == GATE


@pytest.mark.rule("C-36")
def test_a_lone_stowaway_comes_ashore_at_random(city):
    games = [city(dwarf(at=WHARF), seed=seed).answer("use:stow_away") for seed in range(5)]
    landings = {game.happened(events.Moved)[0].path[-1] for game in games}
    assert len(landings) > 1
    assert landings <= set(region(games[0], "outer"))


@pytest.mark.rule("CR-26")
@pytest.mark.parametrize("way", ["use:sail_outer", "use:stow_away"])
def test_a_boat_sheds_the_poltergeist(city, way):
    game = city(dwarf(at=WHARF, gold=2, followers=["poltergeist"]), elf()).answer(way, GATE)
    assert (game.dwarf.space, game.dwarf.followers) == (GATE, [])


@pytest.mark.rule("CR-26")
def test_the_river_barge_sheds_the_poltergeist(visit):
    game = visit(dwarf(at=HILLS, followers=["poltergeist"]), top=["river_barge"])
    assert game.answer("choose:ride").dwarf.followers == []


@pytest.mark.rule("CS-18")
def test_the_pilot_takes_a_wanted_reveller_and_their_mule_where_they_choose(visit):
    game = visit(dwarf(at=INN, statuses=WANTED, objects=["mule"]), elf(missed_turns=1), dice=[6])
    game.answer("choose:carouse", "use:pilot")
    assert (game.decision.seat, game.choices) == (0, region(game, "outer"))
    hero = game.answer(GATE).dwarf
    assert (hero.space, hero.statuses, hero.objects) == (GATE, WANTED, ["mule"])


@pytest.mark.rule("CS-18")
def test_the_pilot_waits_for_one_move_only(visit):
    game = visit(dwarf(at=INN), dice=[6, 1], top=deck("urchins")).answer("choose:carouse").go_on()
    assert game.choices == ["use:pilot", "pass"]
    assert game.answer("pass").dwarf.statuses == []


@pytest.mark.rule("C-37", "C-56")
def test_a_mod_with_a_dungeon_opens_the_doorways_even_to_the_wanted(city, with_board):
    mods, board = with_board("dungeon"), {MINT: ["dungeon_doorway"]}
    game = city(dwarf(at=MINT, statuses=WANTED), board=board, mods=mods).go_on()
    assert len(game.state.decks["city"].cards) == 71
    assert "still wanted" in game.warnings["use:doorway"]
    hero = game.answer("use:doorway").dwarf
    assert (hero.space, hero.statuses) == ("dungeon/way_in", WANTED)

    game = city(dwarf(at=MINT, statuses=IN_DEBT), board=board, mods=mods).go_on()
    assert "Toad" in game.warnings["use:doorway"]
    hero = game.answer("use:doorway").dwarf
    assert (hero.space, hero.toad_turns) == (MINT, 3)


@pytest.mark.rule("C-38", "C-56")
def test_a_mod_with_the_timescape_and_her_terms_opens_the_warp_gate(visit, with_board):
    mods = with_board("timescape", TERMS)
    game = visit(dwarf(at=ENCHANTRESS, statuses=WANTED), mods=mods)
    assert "still wanted" in game.warnings["choose:warp_gate"]
    hero = game.answer("choose:warp_gate").dwarf
    assert (hero.space, hero.gold, hero.statuses) == ("timescape/way_in", 0, WANTED)

    game = visit(dwarf(at=ENCHANTRESS, statuses=IN_DEBT), mods=mods)
    assert "Toad" in game.warnings["choose:warp_gate"]
    hero = game.answer("choose:warp_gate").dwarf
    assert (hero.space, hero.toad_turns) == (ENCHANTRESS, 3)


@pytest.mark.rule("C-38")
def test_without_both_the_board_and_her_terms_there_is_no_warp_gate(visit, with_board):
    for mods in ((), with_board("timescape")):
        assert visit(dwarf(at=ENCHANTRESS), mods=mods).choices == ["choose:fortune", "pass"]


@pytest.mark.rule("C-56")
def test_the_wanted_may_teleport_out_and_keep_the_warrant(city):
    game = city(elf(at=MINT, statuses=WANTED, spells=["teleport"])).answer("cast:teleport", GATE)
    assert (game.elf.space, game.elf.statuses) == (GATE, WANTED)


@pytest.mark.rule("C-56")
def test_the_wanted_may_crawl_out_by_the_sewer(visit):
    game = visit(dwarf(at=MINT, statuses=WANTED), top=deck("sewer_grate"), dice=[5])
    assert (game.answer("choose:descend").dwarf.space, game.dwarf.statuses) == (RUINS, WANTED)
