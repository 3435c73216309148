import pytest

from game.rules import events
from game.rules.flow import Verb
from tests.table import elf, thief, troll


def steps(game):
    options = game.go_on().decision.options
    return {o.key.removeprefix("main/"): o.verb for o in options if not o.free}


@pytest.mark.rule("B-14", "B-15", "BS-26")
@pytest.mark.parametrize(
    ("start", "onward", "back"),
    [
        ("plain_of_peril", "crypt mines portal_of_power", ""),
        ("crypt", "dice_with_death", "plain_of_peril"),
        ("dice_with_death", "werewolf_den", "crypt"),
        ("werewolf_den", "valley_of_fire", "dice_with_death"),
        ("mines", "vampires_tower", "plain_of_peril"),
        ("vampires_tower", "pits", "mines"),
        ("pits", "valley_of_fire", "vampires_tower"),
        ("valley_of_fire", "crown_of_command", "pits werewolf_den"),
    ],
)
def test_the_paths_run_one_space_a_turn(table, start, onward, back):
    game = table(thief(at=f"main/{start}", objects=["talisman"]))
    expected = dict.fromkeys(onward.split(), Verb.GO) | dict.fromkeys(back.split(), Verb.RETREAT)
    assert steps(game) == expected
    assert not game.rolls


@pytest.mark.rule("BS-26", "B-17")
def test_the_valley_asks_only_for_a_talisman(table):
    game = table(thief(at="main/pits", objects=["found_talisman"])).answer("main/valley_of_fire")
    assert "crown_of_command" in steps(game)
    assert (game.rolls, game.thief.lives) == ([], 4)


@pytest.mark.rule("B-17")
@pytest.mark.parametrize(
    ("start", "back"), [("pits", "vampires_tower"), ("werewolf_den", "dice_with_death")]
)
def test_without_a_talisman_the_only_way_is_back(table, start, back):
    assert table(thief(at=f"main/{start}")).thief.space == f"main/{back}"


@pytest.mark.rule("B-16")
def test_turning_back_ignores_the_spaces_and_lasts_to_the_plain(table):
    game = table(thief(at="main/pits", cleared=False)).answer("main/vampires_tower")
    assert game.next_turn().thief.space == "main/mines"
    assert game.next_turn().thief.space == "main/plain_of_peril"
    assert (game.rolls, game.thief.lives) == ([], 4)
    game.answer("main/mines")
    assert game.rolls[0].dice == 3


@pytest.mark.rule("B-16")
def test_turning_back_forgets_all_progress(table):
    game = table(troll(at="main/vampires_tower"), dice=[6, 1, 3]).answer("main/pits")
    assert game.troll.ordeal == 6
    assert game.answer("main/vampires_tower").troll.ordeal is None


@pytest.mark.rule("R-09")
def test_someone_turning_back_still_meets_cards_and_characters(table):
    game = table(
        thief(at="main/dice_with_death"),
        troll(at="main/plain_of_peril", missed_turns=1),
        board={"main/crypt": ["hermit"]},
    )
    assert game.answer("main/crypt").thief.objects == ["talisman"]
    assert "attack:troll" in game.go_on().choices
    assert not game.rolls


@pytest.mark.rule("R-09")
def test_a_teleport_to_the_plain_needs_no_test(landed):
    game = landed(thief(at="main/hills_1"), top=["magic_portal"], dice=[6]).answer("choose:roll")
    assert (game.thief.space, len(game.rolls)) == ("main/plain_of_peril", 1)


@pytest.mark.rule("BS-27", "BS-28")
@pytest.mark.parametrize(
    ("space", "points", "furthest"),
    [("crypt", {"gained_strength": 3}, "city"), ("mines", {"gained_craft": 3}, "tavern")],
)
@pytest.mark.parametrize("over", range(-1, 8))
def test_the_crypt_and_mines_throw_out_by_the_margin(table, space, points, furthest, over):
    dice = [1, 1, 4 + over] if over < 3 else [4, 3, over - 1]
    game = table(thief(at="main/plain_of_peril", **points), top=["healer"], dice=[*dice, 4])
    game.answer(f"main/{space}")
    ends = [space, "plain_of_peril", *["portal_of_power"] * 2, *["warlocks_cave"] * 2, furthest]
    assert game.thief.space == f"main/{ends[min(max(over, 0), 6)]}"
    assert game.thief.cleared


@pytest.mark.rule("BS-29", "B-14", "R-14")
@pytest.mark.parametrize(
    ("die", "lives", "way"),
    [(5, 4, "werewolf_den"), (4, 4, "dice_with_death"), (3, 3, "dice_with_death")],
)
def test_dicing_with_death(table, die, lives, way):
    game = table(troll(at="main/crypt", objects=["armour"]), dice=[3, die, 6, 1, 6])
    game.answer("main/dice_with_death")
    assert game.troll.lives == lives
    assert steps(game) == {way: Verb.GO, "crypt": Verb.RETREAT}
    assert not game.happened(events.FightBegan)


@pytest.mark.rule("BS-30", "R-14")
@pytest.mark.parametrize(("die", "lost"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_the_vampire_drinks_through_any_armour(table, die, lost):
    game = table(thief(at="main/mines", objects=["armour"]), dice=[die, 6, 6, 6])
    assert game.answer("main/vampires_tower").thief.lives == 4 - lost
    assert "pits" in steps(game)


@pytest.mark.rule("BS-30", "B-45")
def test_each_follower_pays_the_vampire_for_one_life(landed):
    game = landed(thief(at="main/vampires_tower", followers=["guide", "pixie", "gnome"]), dice=[6])
    game.answer("lose:guide", "lose:gnome", "lose:life")
    assert (game.thief.lives, game.thief.followers) == (3, ["pixie"])
    assert game.discards() == ["guide", "gnome"]


@pytest.mark.rule("BS-31", "B-14")
def test_the_same_werewolf_is_fought_once_a_turn_until_beaten(table):
    game = table(
        troll(at="main/dice_with_death", objects=["talisman"]), dice=[4, 5, 1, 1, 4, 1, 5, 1]
    )
    for _ in range(3):
        assert "valley_of_fire" not in steps(game)
        game.answer("main/werewolf_den")
    assert [f.scores for f in game.happened(events.FightDecided)] == [(7, 10), (10, 10), (11, 10)]
    assert game.troll.lives == 3
    assert "valley_of_fire" in steps(game)


@pytest.mark.rule("BS-32")
@pytest.mark.parametrize(("die", "lives"), [(3, 4), (4, 3)])
def test_pit_fiends_come_singly_and_the_dead_stay_dead(table, die, lives):
    game = table(
        troll(at="main/vampires_tower", objects=["talisman"]), dice=[3, 1, 1, 1, die, 1, 1, 1, 1]
    )
    game.answer("main/pits")
    assert (game.troll.lives, len(game.happened(events.Slew))) == (lives, 1)
    assert "valley_of_fire" not in steps(game)
    game.answer("main/pits")
    assert [f.scores[1] for f in game.happened(events.FightDecided)] == [5, 4 + die, 5, 5]
    assert "valley_of_fire" in steps(game)


@pytest.mark.rule("B-38")
@pytest.mark.parametrize("space", ["pits", "werewolf_den"])
def test_inner_creatures_are_neither_evaded_nor_targeted(landed, space):
    hero = elf(at=f"main/{space}", statuses=["invisible"], spells=["immobility", "psionic_blast"])
    assert landed(hero).options == ["cast:psionic_blast", "pass"]


@pytest.mark.rule("B-21")
@pytest.mark.parametrize(
    ("space", "allowed"),
    [("plain_of_peril", True), ("valley_of_fire", True)]
    + [(space, False) for space in ("crypt", "mines", "dice_with_death", "vampires_tower")]
    + [("pits", False), ("werewolf_den", False)],
)
def test_characters_meet_on_only_some_inner_spaces(landed, space, allowed):
    game = landed(thief(at=f"main/{space}"), troll(at=f"main/{space}"))
    assert bool(game.decision and "attack:troll" in game.options) is allowed


@pytest.mark.rule("R-10")
def test_a_talisman_left_in_the_valley_is_discarded_and_no_longer_needed(table):
    game = table(thief(at="main/valley_of_fire", objects=["found_talisman"]), troll())
    game.answer("drop:found_talisman", "main/crown_of_command")
    assert (game.on("main/valley_of_fire"), game.discards()) == ([], ["found_talisman"])
    assert game.thief.space == "main/crown_of_command"


@pytest.mark.rule("R-10")
def test_a_talisman_left_on_the_crown_goes_back_to_its_pile(table):
    game = table(thief(at="main/crown_of_command", objects=["talisman"]), troll(), dice=[4])
    game.answer("drop:talisman")
    assert (len(game.state.decks["talisman"].cards), game.troll.lives) == (4, 3)
