import pytest

from tests.rules.city.town import (
    CASTLE,
    DONJON,
    INN,
    LOSE,
    WANTED,
    WIN,
    deck,
    scores,
)
from tests.table import dwarf, elf, priest, troll, wizard

GUILD, ENCHANTRESS, TEMPLE = "city/anarchists_guild", "city/enchantress", "city/high_temple"
KNACKS = """
[character.dwarf]
traits = [
  { modify = "roll_bonus", by = 1, when = { about = ["temple", "chapel", "castle"] } },
  { modify = "roll_bonus", by = 1, when = { about = ["enchantress", "six_fates_inn"] } },
]
"""


def gains(hero):
    """Strength, Craft, Lives, Gold and Spells."""
    return hero.gained_strength, hero.gained_craft, hero.lives, hero.gold, len(hero.spells)


@pytest.mark.rule("CS-17")
@pytest.mark.parametrize("alignment", ["good", "evil"])
def test_the_guild_only_converts_the_good_and_the_evil(visit, alignment):
    game = visit(dwarf(at=GUILD, alignment=alignment, gold=3, lives=1))
    assert game.choices == ["choose:convert", "pass"]
    hero = game.answer("choose:convert").dwarf
    assert (hero.alignment, hero.gold, hero.lives, game.decision) == ("neutral", 1, 1, None)


@pytest.mark.rule("CS-17")
@pytest.mark.parametrize(("lives", "healed"), [(1, 3), (3, 4)])
def test_the_guilds_physicians_heal_two_lives_free(visit, lives, healed):
    game = visit(dwarf(at=GUILD, lives=lives)).answer("choose:physicians")
    assert (game.dwarf.lives, game.dwarf.gold, game.decision) == (healed, 1, None)


@pytest.mark.rule("CS-17")
@pytest.mark.parametrize(("way", "score"), [("strength", 7), ("craft", 2)])
def test_losing_to_the_examiner_costs_a_life(visit, way, score):
    game = visit(troll(at=GUILD), dice=[1, 1]).answer(f"choose:council_{way}")
    assert (scores(game), game.troll.lives, game.troll.marks) == ([(score, 9)], 3, {})


@pytest.mark.rule("CS-17")
@pytest.mark.parametrize(
    ("prize", "figures", "objects"),
    [
        ("talisman", (0, 0, 3, 1, 0), ["talisman"]),
        ("strength", (1, 0, 3, 1, 0), []),
        ("craft", (0, 1, 3, 1, 0), []),
        ("gold", (0, 0, 3, 6, 0), []),
    ],
)
def test_the_council_gives_one_prize_in_a_life(visit, prize, figures, objects):
    game = visit(troll(at=GUILD, lives=3), dice=WIN)
    hero = game.answer("choose:council_strength", f"choose:{prize}").troll
    assert (gains(hero), hero.objects, hero.trophies) == (figures, objects, [])
    again = visit(troll(at=GUILD, lives=3, marks=hero.marks))
    assert again.choices == ["choose:physicians", "pass"]


@pytest.mark.rule("CS-17")
def test_the_council_has_no_talisman_when_none_is_left(visit):
    count = visit(troll(at=GUILD)).game.card("talisman").copies
    game = visit(troll(at=GUILD), board={"main/ruins": ["talisman"] * count}, dice=WIN)
    assert list(game.answer("choose:council_strength").barred) == ["choose:talisman"]


@pytest.mark.rule("CS-18")
@pytest.mark.parametrize(
    ("die", "lives", "gold", "missed", "fights"),
    [
        (1, 2, 1, 1, []),
        (2, 1, 1, 0, [(4, 9)]),
        (3, 3, 1, 0, []),
        (4, 3, 1, 0, []),
        (5, 2, 3, 0, []),
        (6, 2, 1, 0, []),
    ],
)
def test_carousing(visit, die, lives, gold, missed, fights):
    game = visit(dwarf(at=INN, lives=2, gold=2), dice=[die, *LOSE], top=deck("mad_dog"))
    hero = game.answer("choose:carouse").dwarf
    assert (hero.lives, hero.gold, hero.missed_turns, scores(game)) == (lives, gold, missed, fights)
    assert (hero.statuses, game.decision) == (["pilot_offer"] * (die == 6), None)


@pytest.mark.rule("CS-27")
@pytest.mark.parametrize(("safe", "times"), [(2, 1), (3, 2), (4, 3), (5, 5)])
@pytest.mark.parametrize("stake", [1, 5])
def test_snakebite_pays_by_the_safe_cards_turned(visit, safe, times, stake):
    game = visit(dwarf(at=INN, gold=9), dice=[2] * 5).answer("choose:snakebite")
    assert game.choices == [*(f"stake:{n}" for n in range(1, 6)), "pass"]
    game.answer(f"stake:{stake}", *["turn"] * (safe - 2), *["stop"] * (safe < 5))
    assert (game.dwarf.gold, len(game.rolls)) == (9 - stake + stake * times, safe)


@pytest.mark.rule("CS-27")
def test_a_die_above_the_cards_left_is_rolled_again_and_a_one_is_the_snake(visit):
    game = visit(dwarf(at=INN, gold=9), dice=[6, 6, 5, 5, 6, 1])
    game.answer("choose:snakebite", "stake:3")
    assert (game.choices, len(game.rolls)) == (["stop", "turn"], 3)
    assert (game.answer("turn").dwarf.gold, len(game.rolls), game.choices[0]) == (6, 6, "stake:1")


@pytest.mark.rule("CS-18", "CS-27")
def test_three_hands_are_the_limit_and_nothing_alters_the_rolls(visit, modded):
    game = visit(dwarf(at=INN, gold=5), dice=[1, 1, 1], mods=modded("characters", KNACKS))
    assert "stake:5" in game.answer("choose:snakebite", "stake:1").barred
    assert (game.answer("stake:1", "stake:1").dwarf.gold, game.decision) == (2, None)


@pytest.mark.rule("CS-22")
@pytest.mark.parametrize("paid", [0, 2])
@pytest.mark.parametrize(
    ("die", "strength", "craft", "spells"),
    [(1, 1, 1, 0), (2, 0, 1, 0), (3, 1, 0, 0), (4, 1, 2, 0), (5, 2, 1, 0), (6, 1, 1, 1)],
)
def test_the_enchantress_tells_a_fortune(visit, paid, die, strength, craft, spells):
    other = die % 6 + 1
    game = visit(
        dwarf(at=ENCHANTRESS, gold=2, gained_strength=1, gained_craft=1), dice=[die, other]
    )
    if paid:
        assert set(game.answer("choose:two_fortunes").choices) == {f"pick:{die}", f"pick:{other}"}
    hero = game.answer(f"pick:{die}" if paid else "choose:fortune").end_turn().dwarf
    assert gains(hero) == (strength, craft, 4, 0 if die == 1 else 2 - paid, spells)
    assert hero.toad_turns == (3 if die == 1 else 0)


@pytest.mark.rule("CS-22")
def test_she_tells_three_fortunes_in_a_life(visit):
    marks = {}
    for key in ("choose:fortune", "choose:two_fortunes", "choose:fortune"):
        hero = dwarf(at=ENCHANTRESS, gold=2, marks=marks)
        marks = visit(hero, dice=[5, 5]).answer(key).dwarf.marks
    game = visit(dwarf(at=ENCHANTRESS, gold=2, marks=marks))
    assert (game.decision, game.rolls) == (None, [])


@pytest.mark.rule("CS-23")
@pytest.mark.parametrize(
    ("gift", "die", "lives", "gold", "spells"),
    [
        (1, 1, 2, 2, 0),
        (3, 1, 2, 0, 0),
        (1, 4, 3, 2, 0),
        (2, 4, 2, 1, 1),
        (1, 6, 2, 4, 0),
        (3, 4, 2, 6, 0),
        (2, 6, 3, 1, 0),
    ],
)
def test_praying_at_the_high_temple(visit, gift, die, lives, gold, spells):
    game = visit(dwarf(at=TEMPLE, gold=3, lives=2), dice=[die]).answer(f"choose:give_{gift}")
    assert gains(game.end_turn().dwarf) == (0, 0, lives, gold, spells)


@pytest.mark.rule("CS-23")
@pytest.mark.parametrize(("die", "lives"), [(2, 4), (5, 5)])
def test_a_five_only_heals_but_an_eight_gives_a_life(visit, die, lives):
    assert visit(dwarf(at=TEMPLE, gold=3), dice=[die]).answer("choose:give_3").dwarf.lives == lives


@pytest.mark.rule("CS-23")
@pytest.mark.parametrize(("stat", "points"), [("strength", (1, 0)), ("craft", (0, 1))])
def test_a_nine_gives_a_point_once_and_after_that_a_life(visit, stat, points):
    hero = visit(dwarf(at=TEMPLE, gold=3), dice=[6]).answer("choose:give_3", f"choose:{stat}").dwarf
    assert gains(hero) == (*points, 4, 0, 0)
    again = visit(dwarf(at=TEMPLE, gold=3, marks=hero.marks), dice=[6]).answer("choose:give_3")
    assert gains(again.dwarf) == (0, 0, 5, 0, 0)


@pytest.mark.rule("CR-22")
def test_what_helps_praying_works_at_the_high_temple(visit):
    game = visit(priest(at=TEMPLE, lives=2), dice=[3]).answer("choose:give_1", "raise")
    assert game.priest.lives == 3


@pytest.mark.rule("CR-21", "CR-22")
def test_naming_the_enchantress_works_but_not_the_temple_chapel_or_castle(visit, modded):
    mods = modded("characters", KNACKS)
    game = visit(dwarf(at=ENCHANTRESS), dice=[4], mods=mods).answer("choose:fortune")
    assert game.dwarf.gained_strength == 1
    game = visit(dwarf(at=TEMPLE, lives=2), dice=[3], mods=mods).answer("choose:give_1")
    assert game.dwarf.lives == 2
    game = visit(dwarf(at=CASTLE, gold=3), dice=[4], mods=mods).answer("choose:apply")
    assert game.decision is None


@pytest.mark.rule("CS-25", "C-29")
@pytest.mark.parametrize(("dice", "space"), [(WIN, CASTLE), ([5, 1], CASTLE), (LOSE, DONJON)])
def test_a_wanted_visitor_to_the_castle_faces_arrest_and_gets_nothing_else(visit, dice, space):
    game = visit(dwarf(at=CASTLE, gold=9, statuses=WANTED), elf(), dice=dice)
    assert scores(game) == [(3 + dice[0], 7 + dice[1])]
    assert (game.dwarf.space, game.decision) == (space, None)


@pytest.mark.rule("CS-25")
@pytest.mark.parametrize(
    ("strength", "craft", "die", "fee"),
    [
        (4, 4, 4, None),
        (4, 4, 5, 3),
        (4, 4, 6, 3),
        (5, 4, 3, None),
        (5, 4, 4, 3),
        (4, 5, 4, 3),
        (4, 5, 6, 0),
        (5, 5, 4, 3),
        (5, 5, 5, 0),
        (5, 5, 6, 0),
    ],
)
def test_applying_to_be_sheriff(visit, strength, craft, die, fee):
    hero = dwarf(at=CASTLE, gold=5, gained_strength=strength - 3, gained_craft=craft - 3)
    game = visit(hero, wizard(), dice=[die])
    assert game.choices == ["choose:apply", "choose:charges", "pass"]
    game.answer("choose:apply", *["choose:accept"] * (fee is not None)).end_turn()
    assert (game.dwarf.statuses, game.dwarf.gold) == (
        ["sheriff"] * (fee is not None),
        5 - (fee or 0),
    )
