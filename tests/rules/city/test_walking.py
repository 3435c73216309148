import pytest

from game.rules import events
from game.rules.roads import routes
from tests.rules.city.town import (
    ANVIL,
    BANK,
    CLOSED,
    DONJON,
    FIELDS,
    GATE,
    HILLS,
    IN_DEBT,
    JAILED,
    MINT,
    SQUARE,
    STREETS,
    WANTED,
    WHARF,
    WIN,
    deck,
    drawn,
    inside,
    scores,
)
from tests.table import content, dwarf, elf, troll

LINKS = {
    "mint_street": "town_square pilgrims_way scroll_street bank",
    "pilgrims_way": "mint_street kings_way high_temple",
    "kings_way": "pilgrims_way moon_lane royal_castle donjon",
    "moon_lane": "kings_way rookery enchantress",
    "rookery": "moon_lane market_street quayside anarchists_guild",
    "quayside": "rookery wharf six_fates_inn",
    "market_street": "rookery herb_lane",
    "herb_lane": "market_street scroll_street anvil_street apothecary",
    "scroll_street": "mint_street herb_lane magic_emporium",
    "anvil_street": "herb_lane farriers_row armoury surgery",
    "farriers_row": "anvil_street town_square stables",
}
SHOVING = """
[[character.troll.traits]]
action = "Shove"
at = "own_decision"
target = "rival"
effects = [{ do = "shove", steps = 2 }]
[[character.troll.traits]]
action = "Pelt"
at = "own_decision"
target = "rival"
only = { within = 2 }
effects = [{ do = "lose", lives = 1 }]
"""


def catalogue():
    return content(("base", "city")).catalogue


@pytest.mark.rule("CS-01", "CS-02", "CS-03", "CS-04", "CS-05", "CS-06")
@pytest.mark.rule("CS-07", "CS-08", "CS-09", "CS-10", "CS-11")
@pytest.mark.parametrize("name", LINKS)
def test_each_street_has_its_links_and_its_draw(visit, name):
    street, count = f"city/{name}", 2 if name == "market_street" else 1
    assert sorted(catalogue().spaces[street].roads) == inside(LINKS[name])
    game = visit(dwarf(at=street), top=deck("broken_sword", "sealed_letter", "urchins"))
    assert drawn(game) == ["broken_sword", "sealed_letter"][:count]
    game = visit(dwarf(at=street), top=deck("urchins"), board={street: ["broken_sword"]})
    assert drawn(game) == ["urchins"][: count - 1]


@pytest.mark.rule("C-20", "CS-13")
def test_a_closed_location_has_one_door_and_the_city_twenty_seven_links():
    spaces = {s.id: s.roads for s in catalogue().spaces.values() if s.board == "city"}
    assert sorted(spaces) == sorted([*STREETS, *CLOSED, SQUARE, DONJON])
    assert all(len(spaces[s]) == 1 and spaces[s][0] in STREETS for s in [*CLOSED, DONJON])
    assert sorted(spaces[SQUARE]) == [*inside("farriers_row mint_street"), GATE]
    assert len({frozenset((s, to)) for s in spaces for to in spaces[s]}) == 27


@pytest.mark.rule("CS-05")
@pytest.mark.parametrize(("street", "score"), [("city/rookery", 5), (MINT, 4)])
def test_enemies_add_one_in_the_rookery(visit, street, score):
    for enemy in ("mad_dog", "gallows_ghost"):
        assert scores(visit(dwarf(at=street), top=deck(enemy), dice=WIN)) == [(9, score)]


@pytest.mark.rule("CS-05", "C-42")
def test_the_watch_adds_nothing_in_the_rookery(visit):
    game = visit(dwarf(at="city/rookery", statuses=WANTED), top=deck("watch_patrol"), dice=WIN)
    assert scores(game) == [(9, 6)]


@pytest.mark.rule("C-15")
@pytest.mark.parametrize(
    ("die", "reached"), [(1, [GATE, HILLS]), (2, ["main/fields_6", "main/plains_1"])]
)
def test_a_move_from_the_road_passes_the_gate_as_a_corner(city, die, reached):
    assert city(dwarf(at=FIELDS), dice=[die]).choices == reached


@pytest.mark.rule("C-15", "C-18", "C-19")
def test_a_move_from_the_gate_goes_in_or_takes_the_main_road(city):
    going_in = inside("bank stables pilgrims_way scroll_street anvil_street")
    assert city(dwarf(at=GATE), dice=[3]).choices == [*going_in, "main/plains_1", "main/plains_4"]


@pytest.mark.rule("C-18", "C-19", "C-22")
@pytest.mark.parametrize(
    ("start", "die", "reached"),
    [
        (BANK, 2, "pilgrims_way scroll_street town_square"),
        (WHARF, 3, "six_fates_inn anarchists_guild moon_lane market_street"),
        ("city/quayside", 2, "wharf six_fates_inn anarchists_guild moon_lane market_street"),
        (WHARF, 4, "six_fates_inn anarchists_guild enchantress kings_way herb_lane"),
    ],
)
def test_a_street_needs_the_exact_count_and_a_location_at_least_its_distance(
    city, start, die, reached
):
    game = city(dwarf(at=start), dice=[die]).answer(*["pass"] * (start == WHARF))
    assert game.choices == inside(reached)


@pytest.mark.rule("C-18", "C-22")
def test_going_round_the_block_never_steps_on_the_starting_space(city):
    game = city(dwarf(at=MINT), dice=[6])
    assert MINT not in game.choices
    for option in game.decision.options:
        assert len({MINT, *option.path}) == len(option.path) + 1


@pytest.mark.rule("C-22", "CS-26", "CR-35")
@pytest.mark.parametrize("start", [*STREETS, *CLOSED, SQUARE, DONJON])
def test_every_roll_has_a_move_that_stays_inside_and_none_enters_the_donjon(start):
    for steps in range(1, 19):
        ends = {path[-1] for path in routes(catalogue(), start, steps)}
        assert any(end.startswith("city/") for end in ends)
        assert not ends & {start, DONJON}


@pytest.mark.rule("C-18", "C-21", "CS-13")
def test_spaces_passed_do_nothing_and_the_town_square_is_passed_free(city):
    game = city(dwarf(at=BANK), dice=[4], board={MINT: ["sewer_horror"]})
    assert SQUARE not in game.choices
    game.answer("city/stables")
    assert game.happened(events.Moved)[0].path == (
        MINT,
        SQUARE,
        "city/farriers_row",
        "city/stables",
    )
    assert (game.dwarf.gold, drawn(game), scores(game)) == (1, [], [])


@pytest.mark.rule("C-20")
def test_the_way_between_neighbouring_locations_is_by_the_street(city):
    game = city(dwarf(at="city/armoury"), dice=[2]).answer("city/surgery")
    assert (game.happened(events.Moved)[0].path, drawn(game)) == ((ANVIL, "city/surgery"), [])
    assert city(dwarf(at="city/armoury"), dice=[1], top=deck("urchins")).dwarf.space == ANVIL


@pytest.mark.rule("C-22")
def test_a_missed_turn_in_a_location_does_not_use_it_again(city):
    game = city(dwarf(at=BANK, missed_turns=1))
    assert (game.decision, game.dwarf.space, game.dwarf.missed_turns) == (None, BANK, 0)


@pytest.mark.rule("C-30")
def test_a_move_that_reaches_the_gate_stops_there_or_spends_the_rest_on_the_road(city):
    game = city(dwarf(at=MINT), dice=[4])
    assert [key for key in game.choices if "main/" in key] == [GATE, HILLS, "main/woods_3"]
    assert (game.answer(GATE).dwarf.space, drawn(game)) == (GATE, [])


@pytest.mark.rule("CR-26")
def test_the_poltergeist_allows_one_space_a_turn_in_and_out_of_the_gate(city):
    game = city(dwarf(at=GATE, gold=2, followers=["poltergeist"])).go_on()
    assert game.choices == [SQUARE, FIELDS, "main/fields_6"]
    game.answer(SQUARE, "choose:pay").go_on()
    assert (game.choices, game.rolls) == ([*inside("farriers_row mint_street"), GATE], [])


@pytest.mark.rule("CR-26")
def test_the_blizzard_slows_the_streets_but_not_the_boats(visit):
    game = visit(troll(at=HILLS), elf(at=MINT), dwarf(at=WHARF, gold=2), top=["blizzard"]).go_on()
    assert game.choices == inside(LINKS["mint_street"])
    game.answer(BANK, "pass", "use:sail_outer", GATE)
    assert game.dwarf.space == GATE


@pytest.mark.rule("CR-25")
def test_a_shove_inside_follows_the_citys_rules_and_never_takes_anyone_out(city, modded):
    game = city(troll(), elf(at=MINT, statuses=IN_DEBT), mods=modded("characters", SHOVING))
    game.answer("use:shove:elf")
    reached = "bank farriers_row herb_lane high_temple kings_way magic_emporium"
    assert (game.decision.seat, game.choices) == (0, inside(reached))
    assert (game.answer(BANK).elf.space, game.elf.statuses) == (BANK, IN_DEBT)


@pytest.mark.rule("CR-12")
def test_nothing_shoves_a_prisoner(city, modded):
    seats = troll(), elf(at=DONJON, statuses=JAILED), dwarf(at=MINT)
    assert "use:shove:elf" in city(*seats, mods=modded("characters", SHOVING)).barred


@pytest.mark.rule("CR-25")
def test_range_is_counted_in_links_and_never_through_the_gate(city, modded):
    mods = modded("characters", SHOVING)
    for here, there, in_range in [
        (SQUARE, BANK, True),
        (SQUARE, "city/high_temple", False),
        (BANK, "city/high_temple", False),
        (SQUARE, FIELDS, False),
        (FIELDS, SQUARE, False),
    ]:
        game = city(troll(at=here), elf(at=there), mods=mods)
        assert ("use:pelt:elf" in game.options) is in_range, (here, there)
