import pytest

from tests.rules.city.town import (
    BANK,
    DONJON,
    FIELDS,
    GATE,
    HILLS,
    IN_DEBT,
    INN,
    JAILED,
    LOSE,
    MINT,
    SQUARE,
    WANTED,
    WHARF,
    WIN,
    deck,
    drawn,
    scores,
)
from tests.table import dwarf, elf, troll


@pytest.mark.rule("C-52", "CS-20")
def test_the_bank_lends_three_gold_even_to_the_wanted_and_does_nothing_else(visit):
    game = visit(dwarf(at=BANK, gold=0, statuses=WANTED))
    assert game.choices == ["choose:loan", "pass"]
    game.answer("choose:loan").end_turn()
    assert (game.dwarf.gold, game.dwarf.statuses) == (3, WANTED + IN_DEBT)


@pytest.mark.rule("C-52")
def test_one_loan_at_a_time(visit):
    game = visit(dwarf(at=BANK, statuses=IN_DEBT))
    assert (game.decision, game.dwarf.gold, game.dwarf.statuses) == (None, 1, IN_DEBT)


@pytest.mark.rule("C-53")
@pytest.mark.parametrize("space", [MINT, BANK, SQUARE, GATE])
def test_a_loan_is_repaid_with_four_gold_anywhere_in_the_city_and_the_turn_goes_on(city, space):
    game = city(dwarf(at=space, gold=5, statuses=IN_DEBT), dice=[2]).answer("use:repay")
    assert (game.dwarf.gold, game.dwarf.statuses, game.decision.question) == (1, [], "move")


@pytest.mark.rule("C-53")
def test_a_loan_is_not_repaid_in_part(city):
    game = city(dwarf(at=MINT, gold=3, statuses=IN_DEBT), dice=[2]).go_on()
    assert "4 Gold" in game.barred["use:repay"]


@pytest.mark.rule("C-53", "CR-05")
def test_a_debtor_beyond_the_gate_cannot_repay_and_suffers_nothing(city):
    game = city(dwarf(at=FIELDS, gold=5, statuses=IN_DEBT), dice=[2], top=["found_axe"]).go_on()
    assert (game.options, game.warnings) == (["main/fields_6", "main/plains_1"], {})
    hero = game.answer("main/fields_6").dwarf
    assert (hero.toad_turns, hero.gold, hero.statuses) == (0, 5, IN_DEBT)


@pytest.mark.rule("C-53")
@pytest.mark.parametrize(
    ("start", "before", "after", "left"),
    [
        (MINT, [GATE], [], 3),
        (WHARF, ["use:sail_outer"], [GATE], 1),
        (WHARF, ["use:stow_away"], [GATE], 3),
        (MINT, ["cast:teleport", GATE], [], 3),
    ],
)
def test_repayment_is_offered_again_just_before_leaving(city, start, before, after, left):
    debtor = elf(at=start, gold=7, statuses=IN_DEBT, spells=["teleport"] * ("cast" in before[0]))
    game = city(debtor, troll(), dice=[2]).answer(*before)
    assert game.choices == ["choose:repay", "pass"]
    assert "Toad" in game.warnings["pass"]
    hero = game.answer("choose:repay", *after).elf
    assert (hero.space, hero.gold, hero.toad_turns) == (GATE, left, 0)
    assert "loan" not in hero.statuses


@pytest.mark.rule("C-34", "C-53")
def test_a_debtor_who_repays_with_the_fare_does_not_sail(city):
    game = city(dwarf(at=WHARF, gold=5, statuses=IN_DEBT)).answer("use:sail_outer", "choose:repay")
    assert (game.dwarf.space, game.dwarf.gold, game.dwarf.statuses) == (WHARF, 1, [])
    assert game.choices == ["use:stow_away", "pass"]


@pytest.mark.rule("C-54", "C-55", "C-56", "CR-02")
@pytest.mark.parametrize(("gold", "keys", "left"), [(3, [], {}), (6, ["pass"], {SQUARE: 2})])
def test_a_debtor_on_the_road_is_a_toad_on_the_town_square(city, gold, keys, left):
    game = city(dwarf(at=MINT, gold=gold, statuses=IN_DEBT, objects=["sword"]), dice=[3])
    hero = game.answer(FIELDS, *keys).dwarf
    assert (hero.space, hero.toad_turns, hero.statuses, game.decision) == (SQUARE, 3, [], None)
    assert (game.on(SQUARE), game.state.loose_gold, drawn(game)) == (["sword"], left, [])


@pytest.mark.rule("C-54", "C-55", "C-56")
@pytest.mark.parametrize("way", ["use:sail_outer", "use:sail_middle", "use:stow_away"])
def test_a_debtor_who_takes_ship_is_a_toad_on_the_wharf_and_pays_no_fare(city, way):
    game = city(dwarf(at=WHARF, gold=9, statuses=IN_DEBT), elf()).answer(way, "pass")
    assert (game.dwarf.space, game.dwarf.toad_turns, game.dwarf.statuses) == (WHARF, 3, [])
    assert (game.state.loose_gold, game.state.turn.seat) == ({WHARF: 5}, 1)


@pytest.mark.rule("C-54", "C-56", "CR-02")
def test_a_debtor_who_teleports_out_is_a_toad_where_they_stand_and_keeps_the_spell(city):
    debtor = elf(at=BANK, statuses=IN_DEBT, spells=["teleport"], objects=["sword"])
    game = city(debtor, top=deck("mad_dog")).answer("cast:teleport", HILLS)
    assert (game.elf.space, game.elf.toad_turns, game.elf.spells) == (BANK, 3, ["teleport"])
    assert (game.on(BANK), game.decision) == (["sword"], None)


@pytest.mark.rule("C-54")
def test_a_debtor_may_teleport_within_the_walls(city):
    game = city(elf(at=BANK, statuses=IN_DEBT, spells=["teleport"]), top=deck("mad_dog"))
    hero = game.answer("cast:teleport", WHARF).elf
    assert (hero.space, hero.toad_turns, hero.statuses) == (WHARF, 0, IN_DEBT)


@pytest.mark.rule("C-56", "CR-06")
@pytest.mark.parametrize(("die", "space", "toad"), [(3, WHARF, 0), (5, MINT, 3)])
def test_going_down_the_sewer_is_of_a_debtors_own_choosing(visit, die, space, toad):
    game = visit(dwarf(at=MINT, statuses=IN_DEBT), top=deck("sewer_grate"), dice=[die])
    assert "Toad" in game.warnings["choose:descend"]
    assert (game.answer("choose:descend").dwarf.space, game.dwarf.toad_turns) == (space, toad)


@pytest.mark.rule("C-56", "CS-18")
def test_the_pilots_passage_is_no_way_out_of_debt(city):
    game = city(dwarf(at=INN, statuses=["loan", "pilot_offer"])).answer("use:pilot")
    assert (game.dwarf.space, game.dwarf.toad_turns) == (INN, 3)


@pytest.mark.rule("C-56", "CR-06")
def test_the_warlocks_recall_is_not_of_a_debtors_choosing(visit):
    debtor = dwarf(at=MINT, statuses=["loan", "warrant", "quest_enemy"])
    hero = visit(debtor, top=deck("sewer_rats"), dice=WIN).dwarf
    assert (hero.space, hero.toad_turns) == ("main/warlocks_cave", 0)
    assert hero.statuses == IN_DEBT + WANTED


@pytest.mark.rule("C-56")
def test_a_debtor_carried_off_keeps_the_loan_and_it_binds_again_inside(visit):
    seats = dwarf(at=MINT, statuses=IN_DEBT), elf(missed_turns=2)
    game = visit(*seats, top=deck("press_gang"), dice=[*LOSE, 1, 1]).answer(GATE)
    assert (game.dwarf.space, game.dwarf.toad_turns, game.dwarf.statuses) == (GATE, 0, IN_DEBT)
    game.answer(SQUARE, "choose:pay", GATE)
    assert (game.dwarf.space, game.dwarf.toad_turns) == (SQUARE, 3)


@pytest.mark.rule("C-56", "CR-05")
@pytest.mark.parametrize(("dice", "space"), [(WIN, SQUARE), (LOSE, DONJON)])
def test_a_wanted_debtor_on_the_road_meets_the_watch_and_never_defaults(city, dice, space):
    game = city(dwarf(at=MINT, statuses=IN_DEBT + WANTED), dice=[2, *dice]).answer(GATE)
    assert (game.dwarf.space, game.dwarf.toad_turns, len(scores(game))) == (space, 0, 1)
    assert ("loan" in game.dwarf.statuses, game.dwarf.gold) == (True, 1)


@pytest.mark.rule("C-56", "CR-01")
def test_a_wanted_debtor_who_stows_away_is_a_wanted_toad(city):
    hero = city(dwarf(at=WHARF, statuses=IN_DEBT + WANTED)).answer("use:stow_away").dwarf
    assert (hero.space, hero.toad_turns, hero.statuses) == (WHARF, 3, WANTED)


@pytest.mark.rule("CR-02")
def test_a_toad_that_defaults_starts_its_three_turns_again(city):
    hero = city(dwarf(at=SQUARE, statuses=IN_DEBT, toad_turns=1)).answer(GATE).dwarf
    assert (hero.space, hero.toad_turns, hero.statuses) == (SQUARE, 3, [])


@pytest.mark.rule("CR-04")
def test_nobody_can_counter_the_banks_wizard(city):
    debtor = elf(at=SQUARE, statuses=IN_DEBT, spells=["counterspell"])
    game = city(debtor, dwarf(spells=["counterspell"]), dice=[1]).answer(GATE)
    assert (game.elf.toad_turns, game.decision) == (3, None)


@pytest.mark.rule("CR-04")
@pytest.mark.parametrize(("start", "keys"), [(MINT, [GATE]), (WHARF, ["use:stow_away", GATE])])
def test_the_amulets_holder_leaves_in_debt_and_is_wanted_for_it(city, start, keys):
    game = city(dwarf(at=start, statuses=IN_DEBT, objects=["amulet"]), elf(), dice=[2]).go_on()
    assert "wanted" in game.warnings[keys[0]]
    assert "Toad" not in game.warnings[keys[0]]
    hero = game.answer(*keys).dwarf
    assert (hero.space, hero.toad_turns, hero.gold) == (GATE, 0, 1)
    assert (hero.statuses, scores(game)) == (IN_DEBT + WANTED, [])


@pytest.mark.rule("CR-05")
def test_going_to_the_donjon_is_not_leaving(visit):
    debtor = dwarf(at=MINT, statuses=IN_DEBT + WANTED, followers=["urchins"])
    hero = visit(debtor, top=deck("watch_patrol"), dice=LOSE).dwarf
    assert (hero.space, hero.toad_turns, hero.followers) == (DONJON, 0, ["urchins"])
    assert hero.statuses == IN_DEBT + JAILED


@pytest.mark.rule("C-53", "CR-04")
@pytest.mark.parametrize(("key", "statuses"), [("choose:repay", []), ("pass", IN_DEBT + WANTED)])
def test_the_amulets_holder_has_the_same_last_chance(city, key, statuses):
    game = city(dwarf(at=MINT, gold=4, statuses=IN_DEBT, objects=["amulet"]), dice=[2]).answer(GATE)
    assert game.warnings == {"pass": "You will leave the City in debt, and wanted."}
    assert (game.answer(key).dwarf.space, game.dwarf.statuses) == (GATE, statuses)
