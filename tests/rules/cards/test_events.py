import pytest

from tests.rules.cards.reading import HERE, idle_to_move, offered, pile
from tests.table import dwarf, elf, priest, thief, troll, wizard

rule = pytest.mark.rule


@rule("BA-01", "BA-02")
@pytest.mark.parametrize(
    ("card", "alignment", "lives"),
    [
        ("angel", "good", 5),
        ("angel", "neutral", 4),
        ("angel", "evil", 3),
        ("devil", "good", 3),
        ("devil", "neutral", 4),
        ("devil", "evil", 5),
    ],
)
def test_the_angel_and_the_devil_favour_their_own(draws, card, alignment, lives):
    game = draws(card, troll(alignment=alignment))
    assert (game.troll.lives, game.discards()) == (lives, [card])


@rule("BA-03")
def test_a_blizzard_slows_every_region_until_the_drawers_second_turn_ends(table):
    game = table(
        troll(at=HERE),
        thief(at="main/castle"),
        begin="encounter",
        top=["blizzard"] + ["bag_of_gold"] * 6,
        dice=[4] * 9,
    )
    for turn in (1, 2, 3, 4):
        idle_to_move(game, turn + 1)
        assert {len(o.path) for o in game.decision.options if o.path} == {1}
        assert "blizzard" not in game.discards() + game.on(HERE)
    idle_to_move(game, 6)
    assert "blizzard" in game.discards()
    assert max(len(option.path) for option in game.decision.options) == 4


@rule("BA-04")
@pytest.mark.parametrize(("gained", "spells"), [(0, 0), (2, 1), (3, 2), (5, 3)])
def test_the_book_of_spells_fills_the_hand(draws, gained, spells):
    assert len(draws("book_of_spells", troll(gained_craft=gained)).troll.spells) == spells


@rule("BA-05", "R-27")
def test_the_hag_drives_off_every_follower_but_the_poltergeist(draws):
    game = draws("cursed_by_hag", troll(followers=["guide", "poltergeist", "maiden"]))
    assert game.troll.followers == ["poltergeist", "cursed_by_hag"]
    assert game.discards() == ["guide", "maiden"]


@rule("BA-05", "R-27")
def test_only_the_poltergeist_joins_the_hags_victim(lands):
    game = lands(troll(at="main/ruins", followers=["cursed_by_hag"]), top=["poltergeist", "guide"])
    assert game.troll.followers == ["cursed_by_hag", "poltergeist"]
    assert "take:guide" not in offered(game)
    assert game.on("main/ruins") == ["guide"]


@rule("BA-05")
@pytest.mark.parametrize(("visit", "left"), [("mystic", []), ("healer", ["cursed_by_hag"])])
def test_only_the_mystic_lifts_the_curse(lands, visit, left):
    game = lands(troll(at="main/village", lives=3, followers=["cursed_by_hag"]), dice=[1])
    assert game.answer(f"choose:{visit}").troll.followers == left


@rule("BA-06")
def test_evil_darkness_spares_only_the_evil(draws):
    game = draws("evil_darkness", troll(), elf(at="main/castle"), wizard())
    assert [h.missed_turns for h in (game.troll, game.elf, game.wizard)] == [1, 1, 0]


@rule("BA-07")
@pytest.mark.parametrize(
    ("die", "space"),
    list(enumerate(["crags", "forest", "tavern", "ruins", "hidden_valley", "cursed_glade"], 1)),
)
def test_the_imp_teleports(lands, die, space):
    game = lands(thief(), top=["imp"] + ["bag_of_gold"] * 3, dice=[die, 4])
    assert game.thief.space == f"main/{space}"


@rule("BA-08", "R-18", "R-22")
def test_the_vortex_takes_every_spell_and_a_refill_follows(lands):
    game = lands(
        thief(spells=["counterspell"], objects=["amulet"]),
        wizard(at="main/castle", spells=["preservation", "teleport"]),
        top={"adventure": ["magical_vortex"], "spell": ["temporal_warp"]},
    )
    assert game.discards("spell") == ["counterspell", "preservation", "teleport"]
    assert (game.thief.spells, game.wizard.spells) == ([], ["temporal_warp"])


@rule("BA-09", "R-30")
def test_on_market_day_anything_is_traded_at_any_distance(draws):
    game = draws(
        "market_day",
        thief(objects=["sword"], spells=["teleport"]),
        elf(at="main/castle", gold=2, followers=["guide"], spells=["temporal_warp"]),
    )
    game.answer("trade:elf")
    assert "ask:temporal_warp" not in game.options
    game.answer(
        "give:sword", "give:teleport", "ask:guide", "ask:gold", "ask:gold", "done", "accept"
    )
    assert (game.thief.gold, game.thief.followers, game.thief.spells) == (3, ["guide"], [])
    assert (game.elf.gold, game.elf.objects) == (0, ["sword"])
    assert game.elf.spells == ["temporal_warp", "teleport"]


@rule("R-30")
def test_each_makes_one_offer_in_seat_order_and_toads_make_none(draws):
    game = draws("market_day", thief(), troll(toad_turns=2), elf())
    assert game.choices == ["trade:elf", "pass"]
    game.answer("trade:elf", "ask:gold", "done", "pass")
    assert (game.thief.gold, game.elf.gold, game.decision.seat) == (1, 1, 2)
    game.answer("trade:thief", "give:gold", "done", "accept")
    assert (game.thief.gold, game.elf.gold, game.discards()) == (2, 0, ["market_day"])


@rule("R-30")
def test_an_offered_spell_is_shown_to_one_seat_and_limits_apply_afterwards(draws):
    game = draws("market_day", thief(spells=["teleport"]), troll(), elf())
    game.answer("trade:troll", "give:teleport", "done")
    assert [game.engine.view(seat).mortal(0).spells for seat in (1, 2)] == [["teleport#1"], ["?"]]
    game.answer("accept")
    assert (game.troll.spells, game.discards("spell")) == ([], ["teleport"])


@rule("BA-10")
@pytest.mark.parametrize(("alignment", "craft"), [("good", 1), ("neutral", 1), ("evil", 2)])
def test_mephistopheles_rewards_the_evil_and_turns_the_rest(draws, alignment, craft):
    game = draws("mephistopheles", troll(alignment=alignment))
    assert (game.troll.alignment, game.troll.craft) == ("evil", craft)


@rule("BA-11")
def test_pestilence_strikes_one_region(draws):
    game = draws("pestilence", troll(), elf(), thief(at="main/castle"))
    assert [hero.lives for hero in (game.troll, game.elf, game.thief)] == [3, 3, 4]


@rule("BA-14")
def test_a_storm_halts_one_region(draws):
    game = draws("storm", troll(), elf(), thief(at="main/castle"))
    assert [hero.missed_turns for hero in (game.troll, game.elf, game.thief)] == [1, 1, 0]


@rule("BA-12")
def test_the_poltergeist_follows_and_slows(draws):
    game = draws("poltergeist", troll()).go_on()
    assert (game.troll.followers, game.choices) == (
        ["poltergeist"],
        ["main/hills_1", "main/woods_1"],
    )


@rule("BA-12")
@pytest.mark.parametrize(
    ("plan", "answer"),
    [
        ({"at": "main/hills_3"}, "main/sentinel"),
        ({"at": HERE, "objects": ["raft"]}, "use:raft"),
        ({"at": "main/tavern", "statuses": ["ferry_offer"]}, "use:ferry"),
    ],
)
def test_crossing_the_river_shakes_off_the_poltergeist(table, plan, answer):
    game = table(troll(followers=["poltergeist"], **plan), top=["bag_of_gold"] * 2).answer(answer)
    assert (game.troll.followers, game.discards()) == ([], ["poltergeist"])


@rule("R-27")
def test_a_teleport_over_the_river_does_not(lands):
    game = lands(troll(followers=["poltergeist"]), top=["imp", "bag_of_gold"], dice=[6])
    assert (game.troll.space, game.troll.followers) == ("main/cursed_glade", ["poltergeist"])


CURSES = ["cursed_by_hag", "poltergeist"]


@rule("R-27")
def test_curses_cannot_be_dropped_stolen_or_traded(table, draws):
    game = table(dwarf(followers=CURSES, objects=["sword"]))
    assert game.options == ["pass", "drop:sword"]
    game = table(priest(spells=["mesmerism"]), troll(followers=CURSES)).go_on()
    assert "cast:mesmerism:troll" in game.barred
    game = draws("market_day", troll(followers=CURSES), elf()).answer("trade:elf")
    assert game.choices == ["ask:gold", "give:gold", "pass"]


@rule("R-27")
@pytest.mark.parametrize("space", ["main/chasm", "main/vampires_tower"])
def test_curses_are_neither_killed_nor_given_up(lands, space):
    game = lands(troll(at=space, followers=CURSES), dice=[1, 1, 1])
    assert (game.troll.lives, game.troll.followers) == (3, CURSES)


@rule("R-27")
def test_curses_stay_with_a_toad_and_go_with_a_death(draws):
    game = draws("witch", troll(followers=CURSES), dice=[1])
    assert (game.troll.toad_turns, game.troll.followers) == (3, CURSES)
    game = draws("witch", troll(followers=CURSES, lives=1), elf(), dice=[2])
    assert (game.discards(), game.on(HERE)) == (CURSES, ["witch"])


@rule("BA-13", "R-32")
def test_raiders_carry_gold_and_objects_to_the_oasis_but_no_raft(draws):
    game = draws("raiders", troll(gold=3, objects=["sword", "ring", "raft"], followers=["guide"]))
    assert (game.troll.gold, game.troll.objects, game.troll.followers) == (0, [], ["guide"])
    assert (game.on("main/oasis"), game.state.loose_gold) == (["sword", "ring"], {"main/oasis": 3})
    assert pile(game).count("raft") == 3


@rule("R-32")
def test_a_haul_on_the_oasis_is_taken_back_once_the_enemies_are_dead(lands):
    game = lands(
        troll(at="main/oasis", gold=3, objects=["sword"]), top=["raiders", "wolf"], dice=[1, 1]
    )
    assert (game.troll.trophies, game.troll.objects) == (["wolf"], [])
    game.answer("take")
    assert (game.troll.gold, game.troll.objects) == (3, ["sword"])
