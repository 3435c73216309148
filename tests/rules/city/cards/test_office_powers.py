"""What each of the four Offices gives."""

import pytest

from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import (
    DONJON,
    LOSE,
    MARKET,
    PLAINS,
    STREET,
    WIN,
    crimes,
    drawn,
    wanted,
    warned,
)
from tests.table import dwarf, elf, troll

rule = pytest.mark.rule
MAGE, CHAMPION = ["high_mage"], ["kings_champion"]
THIEF, SHERIFF = ["master_thief"], ["sheriff"]
CROWN = "main/crown_of_command"


@rule("CO-03", "CO-04", "CO-05", "CO-06")
@pytest.mark.parametrize(
    ("office", "figures"),
    [
        (MAGE, (3, 5, "evil")),
        (CHAMPION, (5, 3, "good")),
        (THIEF, (4, 4, "evil")),
        (SHERIFF, (4, 4, "neutral")),
    ],
)
def test_each_offices_figures(city, office, figures):
    born = "good" if office == THIEF else "evil"
    hero = city(dwarf(alignment=born, statuses=office)).dwarf
    assert (hero.strength, hero.craft, hero.alignment) == figures


@rule("CO-03")
@pytest.mark.parametrize(("held", "after"), [([], ["rust"]), (["disguise"], ["disguise"])])
def test_the_high_mage_starts_no_turn_without_a_spell(city, held, after):
    game = city(dwarf(statuses=MAGE, spells=held), top={"spell": ["rust"]})
    assert game.dwarf.spells == after


@rule("CO-03")
def test_the_high_mage_commits_no_sorcery_and_waits_for_the_next_spell(lands):
    game = lands(dwarf(at="city/wharf", lives=2, statuses=MAGE, spells=["healing"]))
    assert warned(game, "cast:healing:dwarf") == ""
    game.answer("cast:healing:dwarf").end_turn()
    assert (game.dwarf.lives, crimes(game), game.dwarf.spells) == (4, 0, [])


@rule("CO-03")
def test_the_high_mage_picks_a_spell_for_two_gold(lands):
    game = lands(dwarf(at="city/magic_emporium", gold=2, statuses=MAGE))
    game.answer("choose:pick_a_spell", "take:rust")
    assert (game.dwarf.gold, game.dwarf.spells) == (0, ["rust"])


@rule("CO-04")
@pytest.mark.parametrize(("card", "score"), [("footpad", 13), ("mad_dog", 11)])
def test_the_champion_is_stronger_against_outlaws(draws, card, score):
    assert scores(draws(card, dwarf(statuses=CHAMPION), dice=WIN)) == (score, 4)


@rule("CO-04")
def test_the_champion_is_stronger_against_the_wanted_and_is_paid_for_them(lands):
    game = lands(dwarf(statuses=CHAMPION), elf(at=STREET, statuses=["warrant"]), dice=WIN)
    game.answer("attack:elf", "use:turn_in:elf")
    assert (scores(game), game.dwarf.gold, game.elf.space) == ((13, 4), 3, DONJON)


@rule("CO-04")
@pytest.mark.parametrize(
    ("alignment", "quest", "may"),
    [
        ("good", [], False),
        ("neutral", [], False),
        ("evil", [], True),
        ("good", ["quest_life"], True),
    ],
)
def test_whom_the_champion_may_attack(lands, alignment, quest, may):
    other = troll(at=PLAINS, alignment=alignment, followers=["maiden"])
    game = lands(dwarf(at=PLAINS, statuses=CHAMPION + quest), other)
    assert ("attack:troll" in game.options) is may


@rule("CO-04")
def test_on_the_crown_the_champion_fights_anyone(lands):
    game = lands(dwarf(at=CROWN, statuses=CHAMPION), elf(at=CROWN), dice=WIN)
    assert scores(game) == (11, 4)


@rule("CO-04")
def test_the_champion_charms_away_a_lady_or_a_prince_lawfully(lands):
    court = troll(at=STREET, followers=["maiden", "prince", "princess", "guide"])
    game = lands(dwarf(statuses=CHAMPION), court).answer("use:charm_follower:troll")
    assert game.choices == ["take:maiden", "take:prince", "take:princess"]
    game.answer("take:prince")
    assert (game.dwarf.followers, crimes(game), drawn(game)) == (["prince"], 0, [])


@rule("CO-04", "CO-06")
@pytest.mark.parametrize("office", [CHAMPION, SHERIFF])
def test_the_kings_officers_pay_no_toll(lands, office):
    game = lands(dwarf(at="city/town_square", statuses=office)).end_turn()
    assert (game.dwarf.gold, crimes(game)) == (1, 0)


@rule("CO-05")
@pytest.mark.parametrize(("gold", "die", "after"), [(5, 3, 5), (5, 4, 6), (0, 6, 1), (6, 6, 6)])
def test_the_master_thiefs_income(city, gold, die, after):
    assert city(dwarf(gold=gold, statuses=THIEF), dice=[die]).dwarf.gold == after


@rule("CO-05")
def test_no_income_reaches_the_donjon(city):
    game = city(dwarf(at=DONJON, statuses=[*THIEF, "prisoner"]), dice=[6])
    assert (game.rolls, game.dwarf.gold) == ([], 1)


@rule("CO-05")
@pytest.mark.parametrize(("gold", "taken"), [(5, 2), (1, 1)])
def test_the_master_thief_robs_in_place_of_an_attack(lands, gold, taken):
    game = lands(dwarf(gold=0, statuses=THIEF), troll(at=STREET, gold=gold)).answer("use:rob:troll")
    assert (game.dwarf.gold, game.troll.gold) == (taken, gold - taken)
    assert (fights(game), crimes(game)) == (0, 1)


@rule("CO-05")
@pytest.mark.parametrize("card", ["cutpurse", "footpad", "racketeer", "press_gang"])
def test_the_master_thief_evades_outlaws_for_nothing(draws, card):
    game = draws(card, dwarf(statuses=THIEF)).answer(f"evade:{card}")
    assert (fights(game), game.dwarf.gold) == (0, 1)


@rule("CO-05")
def test_the_pickpocket_pays_the_master_thief(draws):
    game = draws("pickpocket", dwarf(statuses=THIEF), dice=[6])
    assert (game.dwarf.gold, game.rolls) == (2, [])


@rule("CO-05")
def test_the_watch_comes_in_force_for_the_master_thief(draws):
    game = draws("watch_patrol", dwarf(statuses=[*THIEF, "warrant"]), dice=WIN)
    assert scores(game) == (10, 8)


@rule("CO-05", "CR-09")
def test_the_master_thiefs_bribe_is_four_gold(city):
    game = city(dwarf(at=DONJON, gold=5, statuses=[*THIEF, "warrant", "prisoner"]), dice=[2])
    game.answer("choose:bribery")
    assert (game.dwarf.gold, game.dwarf.statuses) == (1, THIEF)


@rule("CO-05")
@pytest.mark.parametrize(("die", "held"), [(3, True), (4, False)])
def test_the_master_thief_adds_one_to_escape(city, die, held):
    game = city(dwarf(at=DONJON, statuses=[*THIEF, "warrant", "prisoner"]), dice=[die, 2])
    assert ("prisoner" in game.answer("choose:escape").dwarf.statuses) is held


@rule("CO-06")
@pytest.mark.parametrize(("at", "spaces"), [(STREET, 23), ("main/city", 24)])
def test_the_sheriff_goes_anywhere_inside_and_meets_only_the_space(city, at, spaces):
    top = {"city": ["broken_sword"]}
    game = city(dwarf(at=at, statuses=SHERIFF), troll(at="city/quayside"), top=top)
    game.answer("use:freedom")
    assert len(game.choices) == spaces
    assert not {at, DONJON, "main/city"} & set(game.choices)
    game.answer("city/quayside")
    assert (drawn(game), game.rolls) == (["broken_sword"], [])


@rule("CO-06")
@pytest.mark.parametrize("plan", [{"at": PLAINS}, {"at": STREET, "followers": ["poltergeist"]}])
def test_the_freedom_is_not_for_the_country_or_a_fixed_single_step(city, plan):
    game = city(dwarf(statuses=SHERIFF, **plan)).go_on()
    assert game.decision.question == "move"


@rule("CO-06")
def test_the_sheriff_buys_arms_at_half_price_but_not_repairs(lands):
    scrap = ["broken_sword", "battered_armour"]
    game = lands(dwarf(at="city/armoury", gold=9, statuses=SHERIFF, objects=scrap))
    assert {option.key: option.cost for option in game.decision.options if option.cost} == {
        "buy:helmet": 1,
        "buy:sword": 1,
        "buy:axe": 2,
        "buy:shield": 2,
        "buy:armour": 2,
        "buy:warhammer": 2,
        "buy:broadsword": 3,
        "buy:plate_mail": 3,
        "choose:repair_sword": 2,
        "choose:repair_armour": 1,
    }


@rule("CO-06")
def test_the_sheriff_pays_in_full_at_other_shops(lands):
    game = lands(dwarf(at="city/apothecary", gold=2, statuses=SHERIFF)).answer("buy:giants_brew")
    assert game.dwarf.gold == 0


@rule("CO-06")
@pytest.mark.parametrize("card", ["tax_collector", "watch_sergeant", "watch_captain"])
def test_the_tax_and_the_law_leave_the_sheriff_alone(draws, card):
    game = draws(card, dwarf(gold=6, statuses=SHERIFF, objects=["sword"], trophies=["boar"]))
    game.end_turn()
    assert (game.dwarf.gold, game.dwarf.missed_turns, crimes(game)) == (6, 0, 0)


@rule("CO-06")
def test_the_sheriff_commits_no_affray(lands):
    game = lands(dwarf(statuses=SHERIFF), elf(at=STREET), dice=WIN)
    game.answer("attack:elf", "take:gold")
    assert (game.dwarf.gold, crimes(game)) == (2, 0)


@rule("CO-06")
@pytest.mark.parametrize("at", [MARKET, "city/bank"])
@pytest.mark.parametrize(("answer", "paid"), [("choose:pay", 1), ("choose:refuse", 0)])
def test_the_sheriffs_fine_is_paid_or_earns_a_warrant(lands, at, answer, paid):
    game = lands(dwarf(at=at, statuses=SHERIFF), troll(at=at)).answer("use:fine:troll")
    assert game.decision.seat == 1
    game.answer(answer)
    assert (game.dwarf.gold, game.troll.gold) == (1 + paid, 1 - paid)
    assert (wanted(game.troll), crimes(game)) == (not paid, 0)


@rule("CO-06")
def test_one_who_cannot_pay_the_fine_gains_a_warrant(lands):
    game = lands(dwarf(statuses=SHERIFF), troll(at=STREET, gold=0)).answer("use:fine:troll")
    assert wanted(game.troll)


@rule("CO-06")
def test_the_sheriff_has_the_wanted_arrested(lands):
    game = lands(dwarf(statuses=SHERIFF), elf(at=STREET, statuses=["warrant"]), dice=LOSE)
    game.answer("use:fine:elf")
    assert (scores(game), game.elf.space, game.elf.gold) == ((4, 13), DONJON, 1)


@rule("CO-06")
def test_the_sheriff_fines_nobody_outside(lands):
    game = lands(dwarf(at=PLAINS, statuses=SHERIFF), troll(at=PLAINS))
    assert game.choices == ["attack:troll", "explore"]


@rule("CO-06")
def test_the_castle_tears_up_the_sheriffs_warrant(lands):
    game = lands(dwarf(at="city/royal_castle", gold=2, statuses=[*SHERIFF, "warrant"]), troll())
    assert (wanted(game.dwarf), fights(game)) == (False, 0)
    assert "choose:charges" in offered(game)
