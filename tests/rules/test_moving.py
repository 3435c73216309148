import pytest

from game.rules import events
from tests.table import dwarf, elf, thief, troll, warrior


def places(game):
    return {key.removeprefix("main/") for key in game.go_on().choices}


@pytest.mark.rule("B-08")
@pytest.mark.parametrize(
    ("start", "die", "ends"),
    [
        ("city", 1, {"fields_1", "fields_6"}),
        ("city", 4, {"woods_1", "crags"}),
        ("city", 6, {"tavern", "chapel"}),
        ("oasis", 3, {"woods_4", "runes_3"}),
    ],
)
def test_a_move_is_exactly_the_roll_either_way(table, start, die, ends):
    assert places(table(thief(at=f"main/{start}"), dice=[die])) == ends


@pytest.mark.rule("B-08")
def test_whatever_is_passed_is_ignored(table):
    game = table(
        thief(at="main/warlocks_cave"),
        troll(at="main/oasis"),
        board={"main/oasis": ["dragon"]},
        dice=[4],
    ).answer("main/temple")
    assert (game.thief.lives, game.decision.source, len(game.rolls)) == (4, "main/temple", 1)


@pytest.mark.rule("B-09")
@pytest.mark.parametrize(
    ("start", "die", "ends"),
    [
        ("woods_2", 2, {"fields_4", "hills_2", "hills_3"}),
        ("woods_2", 3, {"village", "chapel", "hidden_valley", "cursed_glade"}),
        ("hills_3", 2, {"black_knight", "runes_2", "woods_2", "hills_2"}),
        ("sentinel", 3, {"fields_4", "fields_5", "black_knight", "runes_2"}),
    ],
)
def test_the_bridge_is_one_step_crossed_once(table, start, die, ends):
    assert places(table(thief(at=f"main/{start}"), dice=[die])) == ends


@pytest.mark.rule("B-10", "BS-07")
@pytest.mark.parametrize(
    ("die", "space", "lives"),
    [(5, "main/hills_3", 4), (4, "main/sentinel", 4), (3, "main/sentinel", 3)],
)
def test_the_sentinel_has_strength_nine(table, die, space, lives):
    game = table(
        troll(at="main/woods_2"),
        elf(at="main/sentinel"),
        board={"main/sentinel": ["dragon"], "main/hills_3": ["healer"]},
        dice=[2, die, 1],
    ).answer("main/hills_3")
    assert (game.troll.space, game.troll.lives, game.troll.trophies) == (space, lives, [])
    assert len(game.happened(events.FightBegan)) == 1
    assert game.state.turn.seat == 1


@pytest.mark.rule("B-10")
def test_the_sentinel_can_be_evaded(table):
    game = table(thief(at="main/sentinel", spells=["immobility"]), top=["healer"], dice=[2])
    game.answer("main/cursed_glade", "cast:immobility:printed:sentinel")
    assert (game.thief.space, len(game.rolls)) == ("main/cursed_glade", 1)


@pytest.mark.rule("B-10")
@pytest.mark.parametrize(
    ("start", "end"), [("hills_2", "woods_2"), ("chapel", "sentinel"), ("hills_3", "woods_2")]
)
def test_the_sentinel_ignores_all_who_do_not_cross_inwards(table, start, end):
    game = table(thief(at=f"main/{start}"), top=["healer"], dice=[2]).answer(f"main/{end}")
    assert game.thief.space == f"main/{end}"
    assert not game.happened(events.FightBegan)


@pytest.mark.rule("B-11", "B-12")
@pytest.mark.parametrize(("start", "end"), [("forest", "castle"), ("woods_4", "ruins")])
def test_an_axe_builds_a_raft_that_crosses_at_once(table, start, end):
    game = table(thief(at=f"main/{start}", objects=["axe"]), top=["healer", "mage"])
    game.answer("use:build_raft")
    assert (game.thief.space, game.thief.objects, game.rolls) == (f"main/{end}", ["axe"], [])


@pytest.mark.rule("B-11")
def test_no_raft_is_built_away_from_trees(table):
    game = table(thief(at="main/plains_1", objects=["axe"]), dice=[1])
    assert places(game) == {"hills_1", "woods_1"}


@pytest.mark.rule("B-11")
def test_no_raft_is_built_when_the_pile_has_none(table):
    rafters = [who(objects=["raft"]) for who in (troll, dwarf, warrior)]
    game = table(thief(at="main/forest", objects=["axe"]), *rafters, dice=[1])
    assert places(game) == {"plains_3", "fields_3"}


@pytest.mark.rule("B-12")
def test_a_raft_is_the_whole_move_to_any_facing_space(table):
    game = table(thief(at="main/temple", objects=["raft"]), top=["healer"]).answer("use:raft")
    assert places(game) == {"plains_2", "tavern", "fields_2"}
    game.answer("main/fields_2")
    assert (game.thief.objects, game.rolls, game.on("main/fields_2")) == ([], [], ["healer"])


@pytest.mark.rule("B-12")
def test_an_unused_raft_is_discarded_after_the_move(table):
    game = table(thief(objects=["found_raft"]), top=["healer"], dice=[1])
    game.answer("pass", "main/fields_1")
    assert (game.thief.objects, game.discards()) == ([], ["found_raft"])


@pytest.mark.rule("B-12")
def test_a_raft_takes_no_room_and_cannot_be_dropped_or_sold(landed):
    game = landed(troll(at="main/city", objects=["raft", "sword", "axe", "helmet", "shield"]))
    game.answer("choose:alchemist")
    assert {"sell:axe", "drop:axe"} < set(game.options)
    assert not [key for key in game.options if "raft" in key]


@pytest.mark.rule("B-12")
def test_a_raft_cannot_be_taken(landed):
    game = landed(troll(at="main/city"), thief(objects=["raft"]), dice=[6, 1])
    assert game.answer("attack:thief").options == ["take:gold", "take:life"]


@pytest.mark.rule("B-13")
@pytest.mark.parametrize(
    ("start", "die", "offered"),
    [("portal_of_power", 1, True), ("castle", 1, False), ("castle", 2, True), ("castle", 6, True)],
)
def test_the_portal_needs_a_step_to_spare(table, start, die, offered):
    assert ("plain_of_peril" in places(table(thief(at=f"main/{start}"), dice=[die]))) is offered


@pytest.mark.rule("B-13", "BS-07")
@pytest.mark.parametrize(
    ("stat", "dice", "space", "strength", "craft"),
    [
        ("strength", [3, 4], "plain_of_peril", 7, 5),
        ("strength", [4, 4], "portal_of_power", 6, 5),
        ("craft", [1, 4], "plain_of_peril", 7, 5),
        ("craft", [2, 4], "portal_of_power", 7, 4),
    ],
)
def test_the_portal_opens_at_or_under_the_value(table, stat, dice, space, strength, craft):
    game = table(thief(at="main/castle", gained_strength=4, gained_craft=2), dice=[5, *dice])
    hero = game.answer("main/plain_of_peril", f"test:{stat}").thief
    assert (hero.space, hero.strength, hero.craft) == (f"main/{space}", strength, craft)
    assert not game.happened(events.Drew)


@pytest.mark.rule("B-13", "B-15")
def test_leaving_by_the_portal_is_free_but_each_return_is_tested(table):
    game = table(troll(at="main/plain_of_peril"), top=["healer"], dice=[1, 6, 6])
    game.answer("main/portal_of_power")
    assert (game.troll.space, game.rolls) == ("main/portal_of_power", [])
    game.answer("main/plain_of_peril", "test:strength")
    assert game.troll.space == "main/portal_of_power"


@pytest.mark.rule("B-18")
@pytest.mark.parametrize(
    "slowed", [{"toad_turns": 3}, {"followers": ["poltergeist"]}, {"statuses": ["blizzard"]}]
)
@pytest.mark.parametrize(
    ("start", "ends"),
    [
        ("sentinel", {"woods_2", "hills_2", "hills_3"}),
        ("portal_of_power", {"castle", "black_knight", "plain_of_peril"}),
    ],
)
def test_the_slowed_take_one_step_with_no_die(table, slowed, start, ends):
    game = table(thief(at=f"main/{start}", **slowed))
    assert places(game) == ends
    assert not game.rolls


@pytest.mark.rule("B-18")
def test_the_slowed_may_still_replace_their_move(table):
    game = table(thief(at="main/tavern", toad_turns=3, statuses=["ferry_offer"]))
    assert game.answer("use:ferry").thief.space == "main/temple"


@pytest.mark.rule("B-19")
def test_a_teleport_passes_no_guard_and_trades_one_encounter_for_another(landed):
    game = landed(
        thief(at="main/ruins", objects=["sword"]), top=["imp", "dragon", "healer"], dice=[6]
    )
    assert (game.thief.space, game.thief.objects) == ("main/cursed_glade", ["sword"])
    assert (game.on("main/ruins"), game.on("main/cursed_glade")) == (["dragon"], ["healer"])
    assert not game.happened(events.FightBegan)


@pytest.mark.rule("B-19")
def test_any_space_in_this_region_is_any_other(table):
    ends = places(table(thief(at="main/oasis", spells=["teleport"])).answer("cast:teleport"))
    assert len(ends) == 15
    assert not ends & {"oasis", "city", "crypt"}


@pytest.mark.rule("B-19")
def test_no_teleport_of_choice_is_offered_in_the_inner_region(landed):
    game = landed(elf(at="main/plain_of_peril"), board={"main/plain_of_peril": ["fairy"]})
    assert "choose:teleport" in game.barred


@pytest.mark.rule("R-06", "BS-12")
@pytest.mark.parametrize("offer", ["teleport_offer", "ferry_offer"])
def test_a_tavern_offer_lapses_when_declined(table, offer):
    game = table(thief(at="main/tavern", statuses=[offer]), top=["healer"], dice=[1])
    assert game.answer("pass", "main/fields_2").thief.statuses == []


@pytest.mark.rule("R-06")
def test_a_tavern_offer_lapses_on_leaving_another_way(table):
    game = table(thief(at="main/tavern", statuses=["ferry_offer"], spells=["teleport"]))
    assert game.answer("cast:teleport", "main/city").thief.statuses == []


@pytest.mark.rule("R-06")
def test_a_missed_turn_uses_up_neither_an_offer_nor_a_raft(table):
    game = table(
        thief(at="main/tavern", statuses=["ferry_offer"], objects=["raft"], missed_turns=1)
    )
    assert game.go_on().choices == ["use:ferry", "use:raft", "pass"]
