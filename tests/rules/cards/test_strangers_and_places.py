import pytest

from tests.rules.cards.reading import HERE, offered, pile, scores
from tests.table import dwarf, elf, ghoul, thief, troll, warrior

rule = pytest.mark.rule

WISHES = [
    pytest.param("enchanter", {"gained_craft": 1}, {}, marks=rule("BA-31")),
    pytest.param("fairy", {"alignment": "good"}, {"alignment": "neutral"}, marks=rule("BA-32")),
    pytest.param("phantom", {"alignment": "evil"}, {"alignment": "neutral"}, marks=rule("BA-33")),
]


def figures(hero):
    return {
        "spell": len(hero.spells),
        "gold": hero.gold,
        "strength": hero.strength,
        "craft": hero.craft,
        "life": hero.lives,
    }


def changes(before, hero):
    return {name: n - before[name] for name, n in figures(hero).items() if n != before[name]}


THIEF = {"spell": 0, "gold": 1, "strength": 3, "craft": 3, "life": 4}


@pytest.mark.parametrize(("card", "worthy", "unworthy"), WISHES)
def test_a_wish_waits_for_a_worthy_visitor(draws, card, worthy, unworthy):
    game = draws(card, thief(**unworthy))
    assert (offered(game), game.on(HERE)) == ([], [card])
    game = draws(card, thief(**worthy)).answer("choose:gold")
    assert (game.thief.gold, game.on(HERE), game.discards()) == (2, [], [card])


@rule("BA-32")
@pytest.mark.parametrize("wish", ["spell", "gold", "strength", "craft", "life"])
def test_a_wish_gives_one_thing(draws, wish):
    game = draws("fairy", thief(alignment="good")).answer(f"choose:{wish}")
    assert changes(THIEF, game.thief) == {wish: 1}


@rule("BA-32")
def test_a_wish_teleports_within_the_region(draws):
    game = draws("fairy", elf()).answer("choose:teleport")
    assert len(game.choices) == 23
    assert {HERE, "main/castle"}.isdisjoint(game.choices)
    game.answer("main/village")
    assert (game.elf.space, game.discards()) == ("main/village", ["fairy"])


@rule("BA-34")
@pytest.mark.parametrize(("before", "after"), [(1, 3), (3, 4), (5, 5)])
def test_the_healer_heals_two_lives_for_nothing(draws, before, after):
    game = draws("healer", troll(lives=before))
    assert (game.troll.lives, game.troll.gold, game.on(HERE)) == (after, 1, ["healer"])


@rule("BA-35")
@pytest.mark.parametrize(
    ("die", "space"),
    list(enumerate(["crypt", "plain_of_peril", "oasis", "cursed_glade", "crags", "forest"], 1)),
)
def test_the_hermit_goes_home(draws, die, space):
    game = draws("hermit", troll(), dice=[die])
    assert (game.on(f"main/{space}"), game.troll.objects) == (["hermit"], [])


@rule("BA-35", "BU-09")
def test_the_hermit_gives_a_talisman_even_to_one_who_has_one(lands):
    game = lands(
        troll(at="main/plain_of_peril", objects=["talisman"]),
        board={"main/plain_of_peril": ["hermit"]},
    )
    assert (game.troll.objects, game.discards()) == (["talisman"] * 2, ["hermit"])
    assert len(pile(game, "talisman")) == 2


@rule("BA-36")
def test_the_mage_teaches_only_the_good(draws):
    game = draws("mage", elf())
    assert game.choices == ["choose:spell", "pass"]
    game.answer("choose:spell")
    assert (len(game.elf.spells), game.elf.gold, game.on(HERE)) == (1, 1, ["mage"])
    assert offered(draws("mage", thief())) == []


@rule("BA-37")
def test_the_siren_holds_all_but_four(draws):
    game = draws("siren", thief(), dwarf(), elf(), ghoul(), troll(), warrior(at="main/castle"))
    assert [mortal.missed_turns for mortal in game.game.mortals(0)] == [1, 0, 0, 0, 0, 1]
    assert game.discards() == ["siren"]


@rule("BA-38")
def test_the_sorcerer_sells_one_spell_a_visit(draws):
    game = draws("sorcerer", elf(gold=3)).answer("choose:spell")
    assert (len(game.elf.spells), game.elf.gold, game.on(HERE)) == (1, 2, ["sorcerer"])
    assert "choose:spell" not in offered(game)


@rule("BA-38")
@pytest.mark.parametrize("visitor", [thief(gold=0), thief(spells=["teleport"])])
def test_the_sorcerer_sells_nothing_to_the_poor_or_the_full(draws, visitor):
    assert offered(draws("sorcerer", visitor)) == []


@rule("BA-39")
@pytest.mark.parametrize(
    ("die", "change"),
    [(2, {"life": -1}), (4, {"strength": 1}), (5, {"craft": 1}), (6, {"spell": 1})],
)
def test_the_witch_must_be_rolled_for(draws, die, change):
    game = draws("witch", thief(), dice=[die])
    assert (changes(THIEF, game.thief), game.on(HERE)) == (change, ["witch"])


@rule("BA-39")
def test_the_witch_makes_a_toad_or_takes_an_object(draws):
    assert draws("witch", thief(), dice=[1]).thief.toad_turns == 3
    game = draws("witch", thief(objects=["sword", "ring"]), dice=[3])
    assert game.options == ["lose:ring", "lose:sword"]
    assert (game.answer("lose:ring").thief.objects, game.discards()) == (["sword"], ["ring"])


@rule("BA-71")
@pytest.mark.parametrize(("die", "strength"), [(1, 7), (2, 2)])
def test_the_cave_hides_a_dragon_and_a_goblin(draws, die, strength):
    game = draws("cave", troll(), dice=[die, 6, 1]).answer("choose:roll")
    assert (scores(game), game.troll.trophies, game.on(HERE)) == ((12, strength + 1), [], ["cave"])


@rule("BA-71")
@pytest.mark.parametrize(("die", "missed", "gold"), [(3, 1, 1), (4, 0, 2), (5, 0, 3), (6, 0, 4)])
def test_the_cave_delays_or_pays(draws, die, missed, gold):
    game = draws("cave", troll(), dice=[die]).answer("choose:roll")
    assert (game.troll.missed_turns, game.troll.gold) == (missed, gold)


@rule("BA-71", "BA-72", "BA-73", "BA-74", "BA-75", "BA-79")
@pytest.mark.parametrize(
    "card", ["cave", "fountain_of_wisdom", "magic_stream", "pool_of_life", "magic_portal", "shrine"]
)
def test_a_place_may_be_passed_by(draws, card):
    game = draws(card, thief()).answer("pass")
    assert (changes(THIEF, game.thief), game.rolls, game.on(HERE)) == ({}, [], [card])


@pytest.mark.parametrize(
    ("card", "gift"),
    [
        pytest.param("fountain_of_wisdom", "craft", marks=rule("BA-72")),
        pytest.param("magic_stream", "strength", marks=rule("BA-73")),
        pytest.param("pool_of_life", "life", marks=rule("BA-74")),
    ],
)
def test_a_spring_gives_one_a_visit_and_runs_dry_after_four(lands, card, gift):
    game = lands(thief(), top=[card, "bag_of_gold"], dice=[1] * 6)
    for visit in (1, 2, 3):
        game.answer("choose:drink")
        assert (changes(THIEF, game.thief), game.on(HERE)) == ({gift: visit}, [card])
        game.answer("main/hills_1", "pass", HERE)
    game.answer("choose:drink")
    assert (changes(THIEF, game.thief), game.discards()) == ({gift: 4}, [card])


@rule("BA-75")
@pytest.mark.parametrize(
    ("die", "space"),
    list(enumerate(["crags", "village", "city", "warlocks_cave", "temple", "plain_of_peril"], 1)),
)
def test_the_magic_portal_teleports(draws, die, space):
    game = draws("magic_portal", troll(), dice=[die]).answer("choose:roll")
    assert (game.troll.space, game.on(HERE)) == (f"main/{space}", ["magic_portal"])


def prices(game):
    return {option.card: option.cost for option in game.decision.options if option.cost}


@rule("BA-76", "BU-01", "BU-02", "BU-03", "BU-04", "BU-05", "BU-06", "BU-07", "BU-08", "BU-09")
def test_the_market_and_the_blacksmith_have_their_prices(draws, lands):
    game = draws("market", troll(gold=9))
    assert prices(game) == {
        "helmet": 1,
        "shield": 2,
        "sword": 1,
        "water_bottle": 1,
        "mule": 2,
        "raft": 3,
    }
    game.answer("buy:mule", "buy:sword", "pass")
    assert (game.troll.gold, game.troll.objects, game.on(HERE)) == (
        6,
        ["mule", "sword"],
        ["market"],
    )
    game = lands(troll(at="main/village", gold=9)).answer("choose:blacksmith")
    assert prices(game) == {"helmet": 2, "shield": 3, "armour": 4, "sword": 2, "axe": 3}


@rule("BA-77", "BA-78")
@pytest.mark.parametrize(("card", "stat"), [("marsh", "strength"), ("maze", "craft")])
@pytest.mark.parametrize(("value", "missed"), [(4, 1), (5, 0)])
def test_the_marsh_and_the_maze_hold_those_under_five(draws, card, stat, value, missed):
    game = draws(card, thief(objects=["sword"], **{f"gained_{stat}": value - 3}))
    assert (game.thief.missed_turns, game.on(HERE)) == (missed, [card])


@rule("BA-79")
@pytest.mark.parametrize(
    ("die", "change"), [(1, {}), (2, {}), (3, {"gold": 1}), (4, {"spell": 1}), (5, {"life": 1})]
)
def test_the_shrine_answers_prayers(draws, die, change):
    game = draws("shrine", thief(), dice=[die]).answer("choose:pray")
    assert (changes(THIEF, game.thief), game.on(HERE)) == (change, ["shrine"])


@rule("BA-79")
def test_the_shrine_teleports_within_the_region_on_a_six(draws):
    game = draws("shrine", thief(at="main/hills_3"), dice=[6]).answer("choose:pray")
    assert len(game.choices) == 15
    assert game.answer("main/castle").thief.space == "main/castle"
