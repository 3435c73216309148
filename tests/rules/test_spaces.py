"""The text of the Outer and Middle spaces."""

import pytest

from game.rules import events
from tests.table import dwarf, elf, ghoul, monk, priest, thief, troll

ORDINARY = {"lives": 3, "gold": 2, "gained_strength": 1, "gained_craft": 1}


def changes(game, hero):
    """How an ordinary visitor's figures have changed."""
    found = {name.removeprefix("gained_"): getattr(hero, name) - n for name, n in ORDINARY.items()}
    found |= {"spells": len(hero.spells), "missed": hero.missed_turns, "toad": hero.toad_turns}
    found |= dict.fromkeys(hero.statuses + hero.objects, 1)
    found["now"] = game.happened(events.Aligned) and hero.alignment
    for began in game.happened(events.FightBegan):
        found["fought"] = began.stat, game.game.card(began.foes[0]).might
    return {name: value for name, value in found.items() if value}


def visit(landed, who, space, dice, *answers):
    """Any fight that comes of it is won."""
    plan = who(at=f"main/{space}", **ORDINARY)
    game = landed(plan, dice=[*dice, 6, 1]).answer(*answers)
    return changes(game, getattr(game, plan["character"]))


def rows(*results, first=1):
    return pytest.mark.parametrize(("roll", "result"), list(enumerate(results, first)))


LIFE, SPELL, MISS = {"lives": 1}, {"spells": 1}, {"missed": 1}
STRENGTH, CRAFT = {"strength": 1}, {"craft": 1}


@pytest.mark.rule("BS-10")
@rows({"toad": 3, "gold": -2}, {"strength": -1}, {"craft": -1}, CRAFT, STRENGTH, SPELL)
def test_the_enchantress(landed, roll, result):
    assert visit(landed, thief, "city", [roll], "choose:enchantress") == result


@pytest.mark.rule("BS-10")
def test_the_doctor_heals_two_lives_at_most_and_is_the_only_visit(landed):
    game = landed(thief(lives=1, gold=5)).answer("choose:doctor")
    assert game.choices == ["heal:1", "heal:2", "pass"]
    game.answer("heal:2")
    assert (game.thief.lives, game.thief.gold, game.decision) == (3, 3, None)


@pytest.mark.rule("BS-10")
def test_the_alchemist_pays_one_gold_an_object(landed):
    game = landed(thief(objects=["ring", "axe", "mule"]))
    game.answer("choose:alchemist", "sell:ring", "sell:axe", "pass")
    assert (game.thief.objects, game.thief.gold, game.decision.question) == (
        ["mule"],
        3,
        "turn_end",
    )


@pytest.mark.rule("BS-10", "BS-11", "BS-13", "BS-14", "BS-22", "BS-23", "B-25")
@pytest.mark.parametrize(
    ("who", "space"),
    [(thief, space) for space in ("city", "village", "chapel", "castle", "temple")]
    + [(elf, "chapel"), (ghoul, "graveyard")],
)
def test_what_you_may_do_you_may_decline(landed, who, space):
    assert visit(landed, who, space, [], "pass") == {}


@pytest.mark.rule("BS-11")
@rows({}, {}, {}, {"now": "good"}, CRAFT, SPELL)
def test_the_mystic(landed, roll, result):
    assert visit(landed, thief, "village", [roll], "choose:mystic") == result


@pytest.mark.rule("BS-11")
def test_the_blacksmith(landed):
    game = landed(thief(at="main/village", gold=9)).answer("choose:blacksmith")
    prices = {option.card: option.cost for option in game.decision.options if option.card}
    assert prices == {"helmet": 2, "shield": 3, "armour": 4, "sword": 2, "axe": 3}
    assert game.answer("pass").decision is None


@pytest.mark.rule("BS-11", "BS-13", "BS-22")
@pytest.mark.parametrize(
    ("space", "answers"), [("village", ["choose:healer"]), ("chapel", []), ("castle", [])]
)
def test_healing_at_one_gold_a_life(landed, space, answers):
    game = landed(thief(at=f"main/{space}", lives=1, gold=5)).answer(*answers)
    assert game.choices == ["heal:1", "heal:2", "heal:3", "pass"]
    game.answer("heal:3")
    assert (game.thief.lives, game.thief.gold) == (4, 2)


@pytest.mark.rule("BS-12")
@rows(
    MISS,
    {"fought": ("strength", 3)},
    {"gold": -1},
    {"gold": 1},
    {"teleport_offer": 1},
    {"ferry_offer": 1},
)
def test_the_tavern(landed, roll, result):
    assert visit(landed, thief, "tavern", [roll]) == result


@pytest.mark.rule("BS-12")
def test_the_taverns_offers_are_the_next_move(landed):
    game = landed(thief(at="main/tavern"), dice=[5]).answer("use:teleport")
    assert len(game.choices) == 23
    assert game.answer("main/village").thief.space == "main/village"
    game = landed(thief(at="main/tavern"), dice=[6]).answer("use:ferry")
    assert (game.thief.space, game.thief.statuses, len(game.rolls)) == ("main/temple", [], 1)


@pytest.mark.rule("BS-13", "BS-14", "BS-18")
@pytest.mark.parametrize(
    ("who", "space", "result"),
    [
        (ghoul, "chapel", {"lives": -1}),
        (elf, "graveyard", {"lives": -1}),
        (thief, "graveyard", {}),
        (thief, "desert_1", {"lives": -1}),
        (thief, "desert_2", {"lives": -1}),
    ],
)
def test_spaces_that_give_no_choice(landed, who, space, result):
    plan = who(at=f"main/{space}", **ORDINARY)
    game = landed(plan)
    assert (game.decision, changes(game, getattr(game, plan["character"]))) == (None, result)


@pytest.mark.rule("BS-13")
def test_the_chapel_heals_the_good_for_nothing(landed):
    game = landed(elf(at="main/chapel", lives=1)).answer("choose:heal")
    assert (game.elf.lives, game.elf.gold, game.decision) == (4, 1, None)


@pytest.mark.rule("BS-13")
@rows({}, {}, {}, {}, LIFE, SPELL)
def test_praying_in_the_chapel(landed, roll, result):
    assert visit(landed, elf, "chapel", [roll], "choose:pray") == result


@pytest.mark.rule("BS-14")
@rows(MISS, LIFE, LIFE, LIFE, SPELL, SPELL)
def test_the_graveyard(landed, roll, result):
    assert visit(landed, ghoul, "graveyard", [roll], "choose:roll") == result


@pytest.mark.rule("BS-13", "BS-14")
def test_the_chapel_gives_a_life_but_the_graveyard_only_heals(landed):
    assert landed(elf(at="main/chapel"), dice=[5]).answer("choose:pray").elf.lives == 5
    assert landed(ghoul(at="main/graveyard"), dice=[2]).answer("choose:roll").ghoul.lives == 4


@pytest.mark.rule("BS-15")
@rows({"fought": ("craft", 4)}, MISS, MISS, {}, {}, STRENGTH)
def test_the_crags(landed, roll, result):
    assert visit(landed, thief, "crags", [roll]) == result


@pytest.mark.rule("BS-16")
@rows({"fought": ("strength", 4)}, MISS, MISS, {}, {}, CRAFT)
def test_the_forest(landed, roll, result):
    assert visit(landed, thief, "forest", [roll]) == result


@pytest.mark.rule("BS-17")
@pytest.mark.parametrize(("number", "bonus"), [(1, 2), (2, 3), (3, 2)])
@pytest.mark.parametrize(("foes", "might"), [(["wolf", "bear"], 5), (["spectre"], 3)])
def test_the_runes_help_creatures_once_a_group(landed, number, bonus, foes, might):
    space = f"main/runes_{number}"
    game = landed(thief(at=space), board={space: foes}, dice=[1, 1])
    assert game.happened(events.FightDecided)[0].scores == (4, might + bonus + 1)


@pytest.mark.rule("BS-17")
def test_the_runes_help_no_character(landed):
    game = landed(thief(at="main/runes_1"), troll(at="main/runes_1"), dice=[1, 1])
    assert game.answer("attack:troll").happened(events.FightDecided)[0].scores == (4, 7)


@pytest.mark.rule("BS-19", "B-45")
@pytest.mark.parametrize("die", range(1, 7))
def test_the_chasm_rolls_for_you_then_each_follower_in_order(landed, die):
    game = landed(
        thief(at="main/chasm", followers=["pixie", "maiden", "gnome"]), dice=[die, die, 6, 1]
    )
    assert (game.thief.lives, game.discards()) == (
        (3, ["pixie", "gnome"]) if die < 3 else (4, ["gnome"])
    )


@pytest.mark.rule("R-07")
def test_safety_in_the_chasm_covers_followers(landed):
    game = landed(dwarf(at="main/chasm", followers=["pixie"]), dice=[1, 1]).answer("pass")
    assert (game.rolls, game.dwarf.followers) == ([], ["pixie"])


@pytest.mark.rule("R-07")
def test_safety_is_fixed_on_arrival(landed):
    game = landed(thief(at="main/chasm"), board={"main/chasm": ["guide"]}, dice=[1, 6])
    assert game.answer("take:guide").thief.lives == 3
    game = landed(thief(at="main/chasm", followers=["guide"]), gold={"main/chasm": 1}, dice=[1])
    assert game.answer("drop:guide", "take:gold", "pass").thief.lives == 4


@pytest.mark.rule("BS-20")
def test_the_black_knight_takes_gold_or_a_life(landed):
    assert visit(landed, thief, "black_knight", [], "choose:pay") == {"gold": -1}
    assert visit(landed, thief, "black_knight", [], "choose:refuse") == {"lives": -1}
    assert landed(thief(at="main/black_knight", gold=0, statuses=["invisible"])).thief.lives == 3


@pytest.mark.rule("BS-21")
def test_the_cursed_glade_stills_objects_and_spells(landed):
    kit = {
        "objects": ["sword", "ring", "cross"],
        "followers": ["unicorn"],
        "spells": ["psionic_blast"],
    }
    glade = "main/cursed_glade"
    game = landed(thief(at=glade, **kit), board={glade: ["wolf", "spectre"]}, dice=[1, 1, 1, 1])
    assert [fight.scores for fight in game.happened(events.FightDecided)] == [(5, 3), (5, 4)]


@pytest.mark.rule("BS-23")
@rows(
    *[{"lives": -2}, {"lives": -1}, {"lives": -1}, {"enslaved": 1}, STRENGTH, CRAFT, SPELL, SPELL],
    *[{"talisman": 1}, LIFE, {"lives": 2}],
    first=2,
)
def test_the_temple(landed, roll, result):
    assert visit(landed, thief, "temple", [roll // 2, roll - roll // 2], "choose:pray") == result


@pytest.mark.rule("BS-23")
@pytest.mark.parametrize(
    ("loss", "lives", "followers"), [("life", 3, ["guide"]), ("follower", 4, [])]
)
def test_the_temple_takes_a_life_or_a_follower(landed, loss, lives, followers):
    game = landed(thief(at="main/temple", followers=["guide"]), dice=[2, 2])
    game.answer("choose:pray", f"choose:{loss}")
    assert (game.thief.lives, game.thief.followers) == (lives, followers)


@pytest.mark.rule("R-08", "BS-23")
def test_a_prayer_is_raised_but_not_past_the_top_of_its_table(landed):
    assert visit(landed, priest, "temple", [5, 6], "choose:pray", "raise") == {"lives": 2}
    assert visit(landed, priest, "temple", [6, 6], "choose:pray") == {"lives": 2}
    assert visit(landed, monk, "chapel", [4], "choose:pray", "raise") == LIFE
    assert visit(landed, monk, "chapel", [6], "choose:pray") == SPELL


@pytest.mark.rule("R-08")
def test_the_graveyards_roll_is_no_prayer(landed):
    game = landed(priest(at="main/graveyard", alignment="evil"), dice=[1])
    assert game.answer("choose:roll").priest.missed_turns == 1


@pytest.mark.rule("R-08")
def test_the_dwarf_and_the_gnome_give_no_more_than_either(landed):
    game = landed(dwarf(at="main/mines", followers=["gnome"]), dice=[1, 1, 1])
    assert [roll.dice for roll in game.rolls] == [2]
