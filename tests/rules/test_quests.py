import pytest

from game.rules import events
from tests.table import elf, priest, thief, troll

CAVE, HILLS, CITY = "main/warlocks_cave", "main/hills_1", "main/city"
HOARDER = elf(objects=["talisman"] * 4)


def rewarded(hero):
    return hero.space == CAVE and "talisman" in hero.objects and not hero.statuses


@pytest.mark.rule("BS-25")
@pytest.mark.parametrize(
    ("die", "quest"),
    list(enumerate(["life", "enemy", "follower", "magic", "three_gold", "two_gold"], 1)),
)
def test_the_warlock_rolls_for_a_quest(landed, die, quest):
    game = landed(thief(at=CAVE), troll(), dice=[die]).answer("choose:quest")
    assert (game.thief.statuses, game.thief.objects) == ([f"quest_{quest}"], [])


@pytest.mark.rule("BS-25")
def test_a_quest_may_be_declined(landed):
    assert landed(thief(at=CAVE)).answer("pass").thief.statuses == []


@pytest.mark.rule("BS-25", "R-36")
@pytest.mark.parametrize(
    ("plan", "rival"),
    [({"statuses": ["quest_enemy"]}, elf()), ({"toad_turns": 2}, elf()), ({}, HOARDER)],
)
def test_no_quest_for_one_who_has_one_for_a_toad_or_with_no_talisman_left(landed, plan, rival):
    game = landed(thief(at=CAVE, **plan), rival)
    assert (game.decision, game.rolls) == (None, [])


@pytest.mark.rule("BS-25", "R-34")
@pytest.mark.parametrize(
    ("die", "kept"),
    [
        (3, (3, ["ring"], [])),
        (4, (3, [], ["guide"])),
        (5, (0, ["ring"], ["guide"])),
        (6, (1, ["ring"], ["guide"])),
    ],
)
def test_a_quest_to_give_is_done_on_taking_it(landed, die, kept):
    game = landed(thief(at=CAVE, gold=3, objects=["ring"], followers=["guide"]), dice=[die])
    hero = game.answer("choose:quest").thief
    assert rewarded(hero)
    assert (hero.gold, hero.objects[:-1], hero.followers) == kept


@pytest.mark.rule("R-34", "BS-25")
def test_a_quest_done_as_the_turn_starts_ends_it(table):
    game = table(thief(gold=2, statuses=["quest_two_gold"]))
    assert rewarded(game.thief)
    assert (game.decision.question, game.rolls) == ("turn_end", [])


@pytest.mark.rule("R-34")
def test_a_quest_to_pay_waits_for_the_end_of_the_turn(landed):
    game = landed(
        thief(at=HILLS, statuses=["quest_two_gold"]), board={HILLS: ["bag_of_gold", "marsh"]}
    )
    assert rewarded(game.answer("take:bag_of_gold").thief)
    assert game.thief.missed_turns == 1


@pytest.mark.rule("R-34")
@pytest.mark.parametrize("quest", ["follower", "magic", "three_gold", "two_gold"])
def test_no_other_status_sets_a_quest_off(landed, quest):
    kit = {"gold": 3, "objects": ["potion_of_strength", "ring"], "followers": ["guide"]}
    game = landed(thief(at=HILLS, statuses=[f"quest_{quest}"], **kit), top=["wolf"], dice=[1, 1])
    assert game.answer("use:potion").thief.trophies == ["wolf"]


@pytest.mark.rule("R-34")
def test_you_pick_the_gift_and_a_talisman_is_none(table):
    game = table(
        thief(
            objects=["ring", "wand", "talisman", "sword"],
            spells=["teleport"],
            statuses=["quest_magic"],
        )
    )
    assert game.options == ["lose:ring", "lose:wand"]
    game = table(thief(objects=["found_talisman"], statuses=["quest_magic"]))
    assert (game.thief.space, game.thief.statuses) == (CITY, ["quest_magic"])


@pytest.mark.rule("R-34", "R-35")
def test_no_quest_is_done_in_the_inner_region(landed):
    plain = "main/plain_of_peril"
    assert landed(thief(at=plain, gold=2, statuses=["quest_two_gold"])).thief.gold == 2
    game = landed(troll(at=plain, statuses=["quest_life"]), thief(at=plain), dice=[6, 1])
    assert game.answer("attack:thief", "take:life").troll.space == plain


@pytest.mark.rule("R-35", "BS-25")
def test_a_kill_keeps_its_trophy_and_ends_the_encounter(landed):
    hero = troll(at=HILLS, statuses=["quest_enemy"])
    game = landed(hero, board={HILLS: ["wolf", "ring"], CAVE: ["dragon"]}, dice=[6, 1])
    assert rewarded(game.troll)
    assert (game.troll.trophies, game.on(HILLS)) == (["wolf"], ["ring"])
    assert (game.decision.question, len(game.rolls)) == ("turn_end", 2)


@pytest.mark.rule("R-35")
def test_neither_old_trophies_nor_printed_foes_count(landed):
    game = landed(
        troll(at="main/tavern", trophies=["wolf"], statuses=["quest_enemy"]), dice=[2, 6, 1]
    )
    assert game.happened(events.Slew)
    assert game.troll.statuses == ["quest_enemy"]


@pytest.mark.rule("R-35")
def test_a_spirit_killed_without_a_fight_counts(landed):
    assert rewarded(landed(priest(at=HILLS, statuses=["quest_enemy"]), top=["demon"]).priest)


@pytest.mark.rule("R-35", "BS-25")
@pytest.mark.parametrize(("reward", "done"), [("life", True), ("gold", False)])
def test_only_a_life_taken_finishes_the_first_quest(landed, reward, done):
    game = landed(troll(at=CITY, statuses=["quest_life"]), thief(), dice=[6, 1])
    assert rewarded(game.answer("attack:thief", f"take:{reward}").troll) is done


@pytest.mark.rule("R-35", "B-19")
def test_a_defender_loots_is_teleported_and_encounters_nothing(landed):
    game = landed(
        thief(lives=1),
        troll(at=CITY, statuses=["quest_life"]),
        board={CAVE: ["dragon"]},
        dice=[1, 6],
    )
    game.answer("attack:troll", "take:life", "take:gold")
    assert rewarded(game.troll)
    assert (game.troll.gold, len(game.rolls), game.state.turn.seat) == (2, 2, 1)


@pytest.mark.rule("R-35")
def test_with_no_rival_the_first_quest_is_the_second(landed):
    assert landed(troll(at=CAVE), dice=[1]).answer("choose:quest").troll.statuses == ["quest_enemy"]
    hero = troll(at=HILLS, statuses=["quest_life"])
    assert rewarded(landed(hero, top=["wolf"], dice=[6, 1]).troll)
    assert not rewarded(landed(hero, thief(), top=["wolf"], dice=[6, 1]).troll)


@pytest.mark.rule("R-36")
def test_with_no_talisman_left_quests_and_the_hermit_wait(landed):
    game = landed(
        thief(at=HILLS, gold=2, statuses=["quest_two_gold"]), HOARDER, board={HILLS: ["hermit"]}
    )
    assert (game.thief.gold, game.thief.statuses, game.on(HILLS)) == (
        2,
        ["quest_two_gold"],
        ["hermit"],
    )


@pytest.mark.rule("R-36")
def test_a_toad_keeps_a_quest_but_cannot_finish_it(landed):
    game = landed(thief(at=HILLS, statuses=["quest_enemy"]), top=["witch", "boar"], dice=[1, 6, 1])
    game.answer("main/plains_1")
    assert (game.discards(), game.thief.statuses) == (["boar"], ["quest_enemy"])
