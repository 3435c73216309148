import pytest

from tests.rules.cards.reading import HERE, dice_rolled, fights, offered, scores
from tests.table import dwarf, elf, priest, sorceress, thief, troll, warrior

rule = pytest.mark.rule


@rule("BA-62")
def test_the_alchemist_turns_objects_to_gold(table):
    game = table(troll(followers=["alchemist"], objects=["sword", "ring", "axe"]))
    game.answer("use:alchemist:sword", "use:alchemist:ring")
    assert (game.troll.gold, game.troll.objects, game.discards()) == (3, ["axe"], ["ring"])


@pytest.mark.parametrize("space", ["crags", "forest", "chasm"])
@pytest.mark.parametrize(
    ("traveller", "safe_in"),
    [
        pytest.param(thief(followers=["gnome"]), "crags", marks=rule("BA-63")),
        pytest.param(thief(followers=["guide"]), "crags forest chasm", marks=rule("BA-64")),
        pytest.param(thief(followers=["pixie"]), "forest", marks=rule("BA-65")),
        pytest.param(dwarf(), "crags chasm", marks=rule("BC-03")),
        pytest.param(elf(), "forest", marks=rule("BC-04")),
        pytest.param(troll(), "crags", marks=rule("BC-12")),
    ],
)
def test_who_may_skip_the_roll_where(lands, traveller, safe_in, space):
    game = lands({**traveller, "at": f"main/{space}"}, dice=[4, 4])
    if space in safe_in:
        assert game.choices == ["roll", "pass"]
        game.answer("pass")
    assert bool(game.rolls) is (space not in safe_in)


@rule("BC-12")
def test_a_safe_character_who_rolls_abides_by_it(lands):
    assert lands(troll(at="main/crags"), dice=[2]).answer("roll").troll.missed_turns == 1


EVADERS = [
    pytest.param(warrior(followers=["gnome"]), "main/hills_1", marks=rule("BA-63")),
    pytest.param(warrior(followers=["pixie"]), "main/woods_1", marks=rule("BA-65")),
    pytest.param(dwarf(), "main/hills_1", marks=rule("BC-03")),
    pytest.param(elf(), "main/woods_1", marks=rule("BC-04")),
]


@pytest.mark.parametrize(("traveller", "space"), EVADERS)
def test_who_may_evade_where(draws, traveller, space):
    game = draws("dragon", {**traveller, "at": space}).answer("evade:dragon")
    assert (fights(game), game.on(space)) == (0, ["dragon"])
    assert fights(draws("dragon", traveller)) == 1


@rule("R-11")
@pytest.mark.parametrize(("traveller", "space"), EVADERS)
@pytest.mark.parametrize(
    ("comer", "deed"), [(troll, "attack"), (thief, "use:steal"), (sorceress, "use:beguile")]
)
def test_they_evade_characters_too(lands, traveller, space, comer, deed):
    game = lands(comer(at=space), {**traveller, "at": space}, dice=[6])
    game.answer(f"{deed}:{traveller['character']}", "evade")
    assert (game.rolls, game.game.mortal(1).gold, game.on(space)) == ([], 1, [])


@rule("R-11")
def test_but_not_spells(table):
    game = table(priest(at="main/woods_1", spells=["acquisition"]), elf(at="main/woods_1"))
    assert game.answer("cast:acquisition:elf").elf.gold == 0


CRAFTY = [
    pytest.param(thief(followers=["gnome"]), marks=rule("BA-63")),
    pytest.param(dwarf(), marks=rule("BC-03")),
]


@pytest.mark.parametrize("traveller", CRAFTY)
@pytest.mark.parametrize(("stat", "dice"), [("craft", (1,)), ("strength", (1, 2))])
def test_craft_is_tested_with_one_die_at_the_portal(table, traveller, stat, dice):
    game = table({**traveller, "at": "main/portal_of_power"}, dice=[1, 1, 2])
    game.answer("main/plain_of_peril", f"test:{stat}")
    assert dice_rolled(game)[1] == dice


@pytest.mark.parametrize("traveller", CRAFTY)
@pytest.mark.parametrize(("space", "dice"), [("mines", (1, 1)), ("crypt", (1, 1, 1))])
def test_and_with_two_in_the_mines(lands, traveller, space, dice):
    assert dice_rolled(lands({**traveller, "at": f"main/{space}"}, dice=[1, 1, 1])) == [dice]


@rule("BA-68")
def test_the_mercenary_joins_only_for_gold(draws):
    game = draws("mercenary", troll()).answer("take:mercenary")
    assert (game.troll.gold, game.troll.followers) == (0, ["mercenary"])
    game = draws("mercenary", troll(gold=0))
    assert (offered(game), game.on(HERE)) == ([], ["mercenary"])


@rule("BA-68")
@pytest.mark.parametrize(
    "answers",
    [["use:mercenary", HERE], [HERE, "use:mercenary"], [HERE, "explore", "use:mercenary"]],
)
def test_the_mercenary_is_paid_once_a_turn_for_three_strength(table, answers):
    game = table(
        thief(at="main/hills_1", gold=3, followers=["mercenary"]), top=["giant"], dice=[1, 2, 1]
    )
    game.answer(*answers)
    assert (scores(game), game.thief.gold) == ((8, 7), 2)
    assert "use:mercenary" not in game.options
    game.next_turn()
    assert (game.thief.strength, "use:mercenary" in game.options) == (3, True)


@rule("R-29")
def test_a_stolen_mercenary_asks_no_fee_and_leaves_paid_strength_behind(table):
    game = table(thief(followers=["mercenary"]), priest(spells=["mesmerism"], gold=0))
    game.answer("use:mercenary", "pass", "cast:mesmerism:thief")
    assert (game.priest.followers, game.priest.strength, game.thief.strength) == (
        ["mercenary"],
        2,
        6,
    )


@rule("BA-69", "BA-70")
@pytest.mark.parametrize("royal", ["prince", "princess"])
def test_royalty_heals_two_at_the_castle_and_then_may_be_brought_home(lands, royal):
    game = lands(troll(at="main/castle", lives=1, gold=0, followers=[royal]))
    assert (game.troll.lives, game.choices) == (3, ["choose:reward", "pass"])
    game.answer("choose:reward")
    assert (game.troll.lives, game.troll.gold, game.discards()) == (3, 3, [royal])
    assert lands(troll(at="main/village", lives=1, followers=[royal])).troll.lives == 1


@rule("BA-70")
def test_the_prince_and_the_princess_each_count(lands):
    game = lands(troll(at="main/castle", lives=1, gold=0, followers=["prince", "princess"]))
    game.answer("choose:reward", "choose:reward")
    assert (game.troll.lives, game.troll.gold, game.troll.followers) == (4, 6, [])
