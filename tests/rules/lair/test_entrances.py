import pytest

from tests.rules.lair.caves import (
    BLUE,
    CRAGS,
    DOOR,
    ENTRANCE,
    FIELDS,
    GREEN,
    HILLS,
    LAIR,
    OASIS,
    PLAINS,
    STEPS,
    VALLEY,
    WHITE,
    WIN,
    WITH_CITY,
    WITH_HEROES,
    drawn,
    keep_only,
    marked,
    scores,
    spell,
)
from tests.table import content, elf, ids, troll, wizard

ONE_EACH = ("entrances_per_region",)
CAME_IN = {"way_in": "lair_entrance#1"}
CAVE_MOUTH = """
[card.cave_mouth]
name = "Cave Mouth"
type = "place"
deck = "adventure"
art = "cards/lair_entrance.svg"
text = "Another way underground."
tags = ["way_in"]
"""


def sending(to):
    """A mod by which an Entrance moves to a space when it is met."""
    sends = f'[{{ do = "send", to = "{to}" }}]'
    return f"[card.lair_entrance]\non_meet = {sends}"


@pytest.mark.rule("L-01")
def test_the_lair_brings_four_entrances_a_deck_of_52_torches_and_two_captives(lair):
    game, other = (lair(elf(objects=["sword"]), seed=seed) for seed in (1, 2))
    decks = game.state.decks
    assert ids(decks["adventure"].cards).count(DOOR) == 4
    assert len(set(ids(decks["lair"].cards))) == len(decks["lair"].cards) == 52
    assert decks["lair"].cards != other.state.decks["lair"].cards
    assert ids(decks["purchase"].cards).count("torch") == 4
    assert (game.on(GREEN), game.on(BLUE)) == (["dragon_slayer_follower"], ["dragon_master"])
    assert sum(space.startswith("lair/") for space in content(LAIR).catalogue.spaces) == 32


@pytest.mark.rule("L-02")
def test_an_entrance_stays_where_it_is_drawn_and_fills_the_space(visit):
    game = visit(elf(at=FIELDS), top=[DOOR])
    assert (game.on(FIELDS), game.elf.space) == ([DOOR], FIELDS)
    assert drawn(visit(elf(at=FIELDS), board={FIELDS: [DOOR]})) == []


@pytest.mark.rule("L-03")
@pytest.mark.parametrize(("lying", "stays"), [([DOOR], DOOR), ([DOOR, DOOR], "wand")])
def test_a_third_entrance_is_discarded_and_replaced(visit, lying, stays):
    game = visit(elf(at=FIELDS), board={HILLS: lying}, top=[DOOR, DOOR, "wand"])
    assert game.on(FIELDS) == [stays]
    assert game.discards() == ([] if stays == DOOR else [DOOR, DOOR])


@pytest.mark.rule("L-03")
def test_the_drawing_stops_when_only_entrances_are_left(visit):
    game = visit(elf(at=FIELDS), board={HILLS: [DOOR], OASIS: [DOOR]})
    keep_only(game, "adventure", [DOOR], [DOOR])
    assert (drawn(game), game.on(FIELDS), game.discards()) == ([DOOR] * 2, [], [DOOR] * 2)


@pytest.mark.rule("L-04")
def test_destruction_cannot_be_aimed_at_an_entrance(lair):
    game = lair(elf(spells=["destruction"]), board={HILLS: [DOOR], PLAINS: ["wolf"]})
    assert [key for key in game.options if "cast" in key] == ["cast:destruction:wolf"]


@pytest.mark.rule("L-04")
def test_the_earthquake_skips_an_entrance(visit):
    board = {HILLS: [DOOR], PLAINS: ["wolf"]}
    game = visit(elf(at=FIELDS), board=board, top=["earthquake"], dice=[1, 1], sets=WITH_HEROES)
    assert (game.on(HILLS), game.on(PLAINS)) == ([DOOR], [])


@pytest.mark.rule("L-05")
@pytest.mark.parametrize(
    ("to", "ends"),
    [
        (HILLS, HILLS),
        (OASIS, OASIS),
        ("main/city", FIELDS),
        ("main/crypt", FIELDS),
        (STEPS, FIELDS),
        ("city/bank", FIELDS),
    ],
)
def test_an_entrance_is_moved_only_to_the_open_land(visit, modded, to, ends):
    mods = modded("cards", sending(to))
    game = visit(elf(at=FIELDS), board={FIELDS: [DOOR]}, mods=mods, sets=WITH_CITY)
    assert game.on(ends) == [DOOR]


@pytest.mark.rule("L-05")
def test_an_entrance_drawn_anywhere_else_is_discarded_and_replaced(visit, modded):
    mods = modded("spaces", '[space.bat_roost]\ndeck = "adventure"')
    game = visit(elf(at="lair/bat_roost"), top=[DOOR, "wand"], mods=mods)
    assert (game.on("lair/bat_roost"), game.discards()) == (["wand"], [DOOR])


@pytest.mark.rule("L-06", "H-05")
@pytest.mark.parametrize(
    ("options", "first", "stays"),
    [(ONE_EACH, HILLS, "wand"), (ONE_EACH, OASIS, DOOR), ((), HILLS, DOOR)],
)
def test_by_the_house_rule_a_region_holds_one_entrance(visit, options, first, stays):
    game = visit(elf(at=FIELDS), board={first: [DOOR]}, top=[DOOR, "wand"], options=options)
    assert (game.on(first), game.on(FIELDS)) == ([DOOR], [stays])


@pytest.mark.rule("L-06", "H-05")
@pytest.mark.parametrize(("to", "ends"), [(VALLEY, FIELDS), (HILLS, HILLS)])
def test_by_the_house_rule_none_is_moved_to_a_region_that_has_one(visit, modded, to, ends):
    board, mods = {FIELDS: [DOOR], OASIS: [DOOR]}, modded("cards", sending(to))
    assert visit(elf(at=FIELDS), board=board, mods=mods, options=ONE_EACH).on(ends) == [DOOR]


@pytest.mark.rule("L-06", "H-05")
@pytest.mark.parametrize("goes", [DOOR, "cave_mouth"])
def test_the_drawer_chooses_between_two_kinds_of_way_underground(visit, modded, goes):
    mods = modded("cards", CAVE_MOUTH)
    game = visit(
        elf(at=FIELDS), board={HILLS: [DOOR]}, top=["cave_mouth"], mods=mods, options=ONE_EACH
    )
    game.answer(f"lose:{goes}")
    assert (game.discards(), len(game.on(HILLS) + game.on(FIELDS))) == ([goes], 1)


@pytest.mark.rule("L-07")
def test_passing_over_an_entrance_does_nothing(lair):
    spaces = content(LAIR).catalogue.spaces
    over = spaces[FIELDS].roads[0]
    game = lair(elf(at=FIELDS), board={over: [DOOR]}, dice=[2]).go_on()
    assert game.decision.question == "move"
    beyond = next(o.space for o in game.decision.options if o.path[:1] == (over,))
    assert game.answer(beyond).elf.space == beyond


@pytest.mark.rule("L-07", "L-66")
@pytest.mark.parametrize("space", [FIELDS, OASIS])
def test_going_in_is_the_whole_move_of_the_turn_after_landing(visit, space):
    game = visit(elf(at=space), board={space: [DOOR]}).answer("use:enter_lair")
    assert (game.elf.space, game.elf.turns, game.rolls) == (ENTRANCE, 2, [])
    assert game.elf.notes == CAME_IN
    assert game.answer("use:leave_lair").elf.space == space


@pytest.mark.rule("L-07")
def test_neither_a_lost_fight_nor_a_missed_turn_uses_up_the_chance(visit):
    game = visit(elf(at=FIELDS, missed_turns=1), board={FIELDS: [DOOR]}, begin="start")
    assert (game.answer("use:enter_lair").elf.space, game.elf.turns) == (ENTRANCE, 2)
    game = visit(elf(at=VALLEY), board={VALLEY: [DOOR, "giant", "wand"]}, dice=[1, 6])
    assert (game.answer("use:enter_lair").elf.space, game.elf.lives) == (ENTRANCE, 3)


@pytest.mark.rule("L-07")
def test_one_may_walk_on_instead_of_going_in(lair):
    game = lair(elf(at=FIELDS), board={FIELDS: [DOOR]}, dice=[1]).go_on().answer("pass")
    assert (game.decision.question, game.elf.space) == ("move", FIELDS)


@pytest.mark.rule("L-08", "L-66", "LS-01")
def test_going_out_leads_back_to_the_way_in_which_is_encountered(lair):
    board = {FIELDS: [DOOR, "wolf"], OASIS: [DOOR]}
    game = lair(elf(at=ENTRANCE, notes=CAME_IN), board=board, dice=WIN).answer("use:leave_lair")
    assert (game.elf.space, game.elf.trophies, game.elf.turns) == (FIELDS, ["wolf"], 1)


@pytest.mark.rule("L-08")
def test_the_way_out_is_where_the_way_in_now_lies(lair):
    board = {OASIS: [DOOR], FIELDS: [DOOR]}
    game = lair(elf(at=ENTRANCE, notes=CAME_IN), board=board, top=["wand"])
    assert game.answer("use:leave_lair").elf.space == OASIS


@pytest.mark.rule("L-08")
def test_arriving_on_the_entrance_is_not_yet_leaving(lair):
    game = lair(elf(at=STEPS, notes=CAME_IN), board={FIELDS: [DOOR]}, dice=[1])
    assert (game.elf.space, game.decision) == (ENTRANCE, None)


@pytest.mark.rule("L-08", "L-66")
def test_a_den_mark_opens_either_entrance_and_so_a_way_past_the_sentinel(lair):
    hero = elf(at=ENTRANCE, notes=CAME_IN, marks=marked(WHITE))
    game = lair(hero, board={FIELDS: [DOOR], OASIS: [DOOR]}, top=["wand"]).answer("use:leave_lair")
    assert game.choices == [FIELDS, OASIS]
    assert (game.answer(OASIS).elf.space, scores(game)) == (OASIS, [])


@pytest.mark.rule("L-09")
@pytest.mark.parametrize("mount", ["horse", "warhorse", "horse_and_cart"])
@pytest.mark.parametrize("fate", ["leave", "discard"])
def test_mules_and_followers_go_in_but_a_mount_is_left_or_discarded(lair, mount, fate):
    hero = elf(at=FIELDS, objects=["mule", mount], followers=["unicorn"])
    game = lair(hero, board={FIELDS: [DOOR]}, sets=WITH_CITY).answer("use:enter_lair", fate)
    assert (game.elf.space, game.elf.objects, game.elf.followers) == (
        ENTRANCE,
        ["mule"],
        ["unicorn"],
    )
    assert game.on(FIELDS) == [DOOR] + [mount] * (fate == "leave")


@pytest.mark.rule("L-09")
def test_what_the_cart_carried_is_left_with_it_free_to_any_taker(lair):
    load = ["horse_and_cart", "sword", "axe", "helmet", "shield", "water_bottle"]
    game = lair(elf(at=FIELDS, objects=load), board={FIELDS: [DOOR]}, sets=WITH_CITY)
    game.answer("use:enter_lair", "leave", "drop:axe")
    assert (game.elf.space, game.on(FIELDS)) == (ENTRANCE, [DOOR, "horse_and_cart", "axe"])
    game = lair(
        troll(at=FIELDS), board={FIELDS: [DOOR, "horse"]}, sets=WITH_CITY, begin="encounter"
    )
    assert (game.answer("take:horse").troll.objects, game.troll.gold) == (["horse"], 1)


@pytest.mark.rule("L-09")
def test_a_mount_gained_inside_is_discarded(lair):
    seats = wizard(at=STEPS, spells=["acquisition"]), troll(objects=["horse"], gold=0)
    game = lair(*seats, sets=WITH_CITY).answer("cast:acquisition:troll")
    assert (game.wizard.objects, game.troll.objects, game.on(STEPS)) == ([], [], [])


@pytest.mark.rule("L-67", "L-03")
def test_two_entrances_on_one_space_count_as_two_and_either_is_the_way_in(visit):
    game = visit(elf(at=VALLEY), board={VALLEY: [DOOR, DOOR]}, top=[DOOR, "wand"])
    assert (game.on(VALLEY), game.discards()) == ([DOOR, DOOR, "wand"], [DOOR])
    game = visit(elf(at=FIELDS), board={FIELDS: [DOOR, DOOR]}, begin="move")
    assert game.answer("use:enter_lair", "way:2").elf.notes == {"way_in": "lair_entrance#2"}


@pytest.mark.rule("L-68")
@pytest.mark.parametrize("notes", [{}, {"way_in": "lair_entrance#4"}])
def test_with_no_way_in_one_comes_out_at_any_entrance_or_else_on_the_crags(lair, notes):
    hero = troll(at=ENTRANCE, notes=notes)
    game = lair(hero, board={FIELDS: [DOOR], OASIS: [DOOR]}).answer("use:leave_lair")
    assert game.choices == [FIELDS, OASIS]
    assert lair(hero).answer("use:leave_lair").troll.space == CRAGS


@pytest.mark.rule("L-58")
@pytest.mark.parametrize("reach", ['region = "lair"', 'board = "lair"'])
def test_no_teleport_offers_the_lair_to_someone_outside(lair, modded, reach):
    mods = modded("cards", spell(f'{{ do = "teleport", {reach} }}'))
    assert "cast:charm" in lair(elf(at=FIELDS, spells=["charm"], objects=["axe"]), mods=mods).barred
    assert "cast:charm" in lair(elf(at=STEPS, spells=["charm"]), mods=mods).options


@pytest.mark.rule("L-58")
def test_a_hex_is_not_laid_in_the_lair_from_outside(lair):
    aims = [key for key in lair(elf(at=FIELDS, spells=["hex"])).options if "cast" in key]
    assert aims
    assert not [key for key in aims if "lair/" in key]
