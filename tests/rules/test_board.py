import pytest

from tests.table import content, thief

OUTER = """city fields_1 hills_1 plains_1 woods_1 plains_2 tavern fields_2 ruins plains_3 forest
fields_3 village fields_4 graveyard woods_2 sentinel hills_2 chapel fields_5 crags plains_4 woods_3
fields_6"""
MIDDLE = """warlocks_cave desert_1 oasis desert_2 temple woods_4 runes_1 castle portal_of_power
black_knight hidden_valley hills_3 cursed_glade runes_2 chasm runes_3"""
INNER = "plain_of_peril mines vampires_tower pits valley_of_fire werewolf_den dice_with_death crypt"
FACING = {
    "warlocks_cave": "fields_6 city fields_1",
    "desert_1": "hills_1",
    "oasis": "plains_1",
    "desert_2": "woods_1",
    "temple": "plains_2 tavern fields_2",
    "woods_4": "ruins",
    "runes_1": "plains_3",
    "castle": "forest",
    "portal_of_power": "fields_3 village fields_4",
    "black_knight": "graveyard",
    "hidden_valley": "woods_2",
    "hills_3": "sentinel",
    "cursed_glade": "hills_2 chapel fields_5",
    "runes_2": "crags",
    "chasm": "plains_4",
    "runes_3": "woods_3",
}


def spaces(names):
    return [f"main/{name}" for name in names.split()]


def links():
    """The way back is open only from a space that has a way on."""
    return {
        (space.id, to)
        for space in content().catalogue.spaces.values()
        for to in space.roads + space.onward + (space.back if space.onward else ())
    }


def both_ways(pairs):
    return {link for one, other in pairs for link in ((one, other), (other, one))}


def ring(names):
    ids = spaces(names)
    return both_ways(zip(ids, ids[1:] + ids[:1], strict=True))


@pytest.mark.rule("BS-01", "BS-02", "BS-03")
@pytest.mark.parametrize(
    ("region", "names", "hub"),
    [("outer", OUTER, ""), ("middle", MIDDLE, ""), ("inner", INNER, "crown_of_command")],
)
def test_each_region_is_a_ring(region, names, hub):
    board = content().catalogue.spaces.values()
    assert {s.id for s in board if s.region.id == region} == {*spaces(names), *spaces(hub)}
    assert {link for link in links() if set(link) <= set(spaces(names))} == ring(names)


@pytest.mark.rule("BS-04")
def test_only_the_bridge_the_portal_and_the_last_step_join_the_rings():
    gates = both_ways([spaces("sentinel hills_3"), spaces("portal_of_power plain_of_peril")])
    last_step = ("main/valley_of_fire", "main/crown_of_command")
    assert links() - ring(OUTER) - ring(MIDDLE) - ring(INNER) == {*gates, last_step}


@pytest.mark.rule("BS-05")
def test_spaces_face_each_other_across_the_river():
    facing = {(s.id, to) for s in content().catalogue.spaces.values() for to in s.facing}
    assert facing == both_ways(
        (f"main/{middle}", outer) for middle, banks in FACING.items() for outer in spaces(banks)
    )


DRAWS = {
    0: "city village tavern chapel graveyard crags forest desert chasm black_knight castle temple"
    " warlocks_cave",
    1: "fields plains woods hills sentinel portal_of_power runes cursed_glade",
    2: "ruins oasis",
    3: "hidden_valley",
}


@pytest.mark.rule("BS-06", "BS-07", "BS-08", "BS-09", "BS-17", "BS-18", "BS-21")
@pytest.mark.parametrize("space", spaces(f"{OUTER} {MIDDLE}"))
def test_each_space_draws_its_number_of_cards(landed, space):
    kind = space.removeprefix("main/").rstrip("_0123456789")
    (count,) = (count for count, kinds in DRAWS.items() if kind in kinds.split())
    game = landed(thief(at=space), top=["bag_of_gold"] * 4)
    assert game.on(space) == ["bag_of_gold"] * count
