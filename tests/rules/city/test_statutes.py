"""Each crime is warned of and brings a Watch draw. What is lawful has neither."""

import pytest

from tests.rules.city.town import (
    BANK,
    CASTLE,
    FIELDS,
    GATE,
    IN_DEBT,
    INN,
    LOSE,
    MINT,
    SQUARE,
    WANTED,
    WHARF,
    WIN,
    deck,
    scores,
    watch_draws,
)
from tests.table import assassin, dwarf, elf, minstrel, sorceress, thief, troll, wizard

UNSEEN = "sewer_horror"
"""A Watch draw that comes to nothing."""


def commits(game, statute, key, *then):
    assert statute in game.warnings[key]
    return watch_draws(game.answer(key, *then).end_turn()) == [UNSEEN]


def is_lawful(game, key, *then):
    assert key in game.options
    return key not in game.warnings and not watch_draws(game.answer(key, *then).end_turn())


@pytest.mark.rule("ST-1")
@pytest.mark.parametrize("key", ["attack:dwarf", "psychic:dwarf"])
@pytest.mark.parametrize("dice", [WIN, LOSE, None])
def test_attacking_the_law_abiding_is_affray_whatever_the_result(visit, key, dice):
    level = [3, 2] if key == "attack:dwarf" else [1, 2]
    game = visit(sorceress(at=MINT), dwarf(at=MINT), top=deck(UNSEEN), dice=dice or level)
    assert "explore" not in game.warnings
    assert commits(game, "Affray", key, *["take:gold"] * bool(dice))
    assert game.dwarf.statuses == []


@pytest.mark.rule("ST-1")
@pytest.mark.parametrize(("space", "statuses"), [(MINT, WANTED), (FIELDS, [])])
def test_attacking_the_wanted_or_outside_is_lawful(visit, space, statuses):
    game = visit(troll(at=space), dwarf(at=space, statuses=statuses), dice=WIN)
    assert is_lawful(game, "attack:dwarf", "take:gold")


@pytest.mark.rule("ST-1")
@pytest.mark.parametrize("foe", ["mad_dog", "watch_patrol"])
def test_fighting_an_enemy_or_the_watch_is_lawful(visit, foe):
    game = visit(dwarf(at=MINT, statuses=WANTED), top=deck(foe), dice=WIN).end_turn()
    assert (len(scores(game)), watch_draws(game)) == (1, [])


@pytest.mark.rule("ST-2", "CR-20")
@pytest.mark.parametrize("space", [MINT, BANK])
@pytest.mark.parametrize(
    ("hero", "keys"),
    [
        (thief, ["use:steal:dwarf", "take:gold"]),
        (minstrel, ["use:lure:dwarf"]),
        (sorceress, ["use:beguile:dwarf", "take:sword"]),
    ],
)
def test_taking_by_an_ability_is_theft_in_the_street_or_indoors(visit, space, hero, keys):
    victim = dwarf(at=space, objects=["sword"], followers=["maiden"])
    assert commits(visit(hero(at=space), victim, top=deck(UNSEEN), dice=[6]), "Theft", *keys)


@pytest.mark.rule("ST-2")
@pytest.mark.parametrize("space", [GATE, FIELDS])
def test_stealing_on_the_gate_or_beyond_is_no_crime(visit, space):
    assert is_lawful(visit(thief(at=space), dwarf(at=space)), "use:steal:dwarf")


@pytest.mark.rule("ST-2")
@pytest.mark.parametrize("spell", ["acquisition", "light_fingers", "mesmerism"])
def test_taking_by_a_spell_is_theft_even_for_the_high_mage(visit, spell):
    mage = elf(at=WHARF, spells=[spell], statuses=["high_mage"])
    game = visit(mage, dwarf(at=FIELDS, followers=["guide"]), top=deck(UNSEEN))
    assert "Sorcery" not in game.warnings[f"cast:{spell}:dwarf"]
    assert commits(game, "Theft", f"cast:{spell}:dwarf")


@pytest.mark.rule("ST-2")
@pytest.mark.parametrize("dice", [WIN, LOSE])
def test_trying_to_rob_the_rich_merchant_is_theft(visit, dice):
    top = deck("rich_merchant", UNSEEN)
    assert commits(visit(dwarf(at=MINT), top=top, dice=dice), "Theft", "choose:rob")
    assert is_lawful(visit(dwarf(at=MINT), top=top), "choose:escort")


@pytest.mark.rule("ST-3")
@pytest.mark.parametrize("reply", ["pass", "cast:counterspell"])
def test_casting_is_sorcery_even_if_countered(visit, reply):
    seats = elf(at=WHARF, lives=1, spells=["healing"]), dwarf(at=MINT, spells=["counterspell"])
    game = visit(*seats, top=deck(UNSEEN))
    assert commits(game, "Sorcery", "cast:healing:elf", reply)
    assert (game.elf.lives, game.dwarf.statuses) == (4 if reply == "pass" else 1, [])


@pytest.mark.rule("ST-3")
def test_a_defensive_spell_is_lawful(visit):
    game = visit(elf(at=MINT, spells=["psionic_blast"]), top=deck("mad_dog"), dice=WIN)
    assert is_lawful(game, "cast:psionic_blast")


@pytest.mark.rule("ST-3")
def test_a_spell_cast_from_the_gate_or_out_of_turn_is_lawful(visit, city):
    game = visit(elf(at=GATE, spells=["false_witness"]), dwarf(at=MINT))
    assert is_lawful(game, "cast:false_witness:dwarf")
    game = city(dwarf(at=FIELDS), elf(at=MINT, spells=["immobility"]))
    assert is_lawful(game, "cast:immobility:dwarf")
    assert game.elf.statuses == []


@pytest.mark.rule("ST-4", "CS-13")
def test_the_toll_is_one_gold_or_evading_dues(visit):
    assert commits(visit(dwarf(at=SQUARE), top=deck(UNSEEN)), "Evading Dues", "choose:refuse")
    game = visit(dwarf(at=SQUARE, gold=3))
    assert is_lawful(game, "choose:pay")
    assert game.dwarf.gold == 2


@pytest.mark.rule("ST-4", "CS-13")
def test_stopping_on_the_square_with_no_gold_is_evading_dues(city):
    game = city(dwarf(at=MINT, gold=0), top=deck(UNSEEN), dice=[1])
    assert list(game.warnings) == [SQUARE]
    assert commits(game, "Evading Dues", SQUARE)
    assert city(dwarf(at=MINT, gold=1), dice=[1]).warnings == {}


@pytest.mark.rule("CS-13", "C-23")
def test_the_toll_comes_before_meeting_anyone(visit):
    game = visit(thief(at=SQUARE), dwarf(at=SQUARE))
    assert game.choices == ["choose:pay", "choose:refuse"]
    assert game.answer("choose:pay").choices == ["explore", "use:steal:dwarf"]


@pytest.mark.rule("ST-4")
def test_refusing_the_tax_collector_is_evading_dues(visit):
    top = deck("tax_collector", UNSEEN)
    assert commits(visit(dwarf(at=MINT, gold=3), top=top), "Evading Dues", "choose:refuse")
    assert is_lawful(visit(dwarf(at=MINT, gold=3), top=top), "choose:pay")


@pytest.mark.rule("ST-5")
@pytest.mark.parametrize(
    ("dealer", "key"),
    [("fence", "choose:sell"), ("forger", "choose:warrant"), ("forger", "choose:loan")],
)
def test_dealing_with_the_fence_or_the_forger_is_trafficking(visit, dealer, key):
    hero = dwarf(at=MINT, gold=2, objects=["sword"], statuses=WANTED + IN_DEBT)
    assert commits(visit(hero, top=deck(dealer, UNSEEN)), "Trafficking", key)
    assert is_lawful(visit(hero, top=deck(dealer, UNSEEN)), "pass")


@pytest.mark.rule("ST-5")
def test_delivering_contraband_is_trafficking(visit):
    game = visit(dwarf(at=WHARF, objects=["contraband"]), top=deck(UNSEEN))
    assert commits(game, "Trafficking", "choose:deliver")


@pytest.mark.rule("ST-6")
@pytest.mark.parametrize("die", range(1, 7))
def test_carousing_is_drunkenness_on_a_one_or_two(visit, die):
    game = visit(dwarf(at=INN), top=deck(UNSEEN), dice=[die, *WIN])
    assert list(game.warnings) == ["choose:carouse"]
    assert commits(game, "Drunkenness", "choose:carouse") is (die <= 2)


@pytest.mark.rule("ST-6")
def test_throat_burn_is_drunkenness_inside_and_other_potions_are_not(visit):
    def about_to_fight(space, potion):
        top = {"city": ["mad_dog", UNSEEN], "adventure": ["wolf"]}
        game = visit(dwarf(at=space, objects=[potion]), top=top, dice=[6, 6, 1])
        return game, game.choices[0]

    game, drink = about_to_fight(MINT, "throat_burn")
    assert commits(game, "Drunkenness", drink)
    assert is_lawful(*about_to_fight(FIELDS, "throat_burn"))
    assert is_lawful(*about_to_fight(MINT, "giants_brew"))


@pytest.mark.rule("C-29", "C-21", "CR-20")
@pytest.mark.parametrize("space", [BANK, WHARF, SQUARE, GATE])
@pytest.mark.parametrize("hero", [assassin, sorceress])
def test_nobody_attacks_in_a_location(visit, space, hero):
    game = visit(hero(at=space, followers=["mercenary"], gold=2), dwarf(at=space, gold=0))
    if space == SQUARE:
        game.answer("choose:pay")
    assert game.choices == ["explore"]
    assert {"attack:dwarf"} <= set(game.barred)


@pytest.mark.rule("CR-20")
def test_the_assassin_strikes_in_a_street(visit):
    game = visit(assassin(at=MINT), dwarf(at=MINT), dice=[1], top=deck(UNSEEN))
    assert commits(game, "Affray", "attack:dwarf", "use:assassinate")
    assert game.dwarf.lives == 3


@pytest.mark.rule("C-31", "C-54", "CR-35")
@pytest.mark.parametrize(
    ("statuses", "threat", "empty"),
    [
        (WANTED, "Strength 7", "Toad"),
        (IN_DEBT, "Toad", "Watch"),
        (WANTED + IN_DEBT, "Watch", "Toad"),
    ],
)
def test_every_move_to_or_past_the_gate_is_warned_of_and_no_other(city, statuses, threat, empty):
    game = city(dwarf(at=MINT, statuses=statuses), dice=[3]).go_on()
    warnings = {key: text for key, text in game.warnings.items() if key != CASTLE}
    assert list(warnings) == [GATE, FIELDS, "main/fields_6"]
    assert all(threat in text and empty not in text for text in warnings.values())
    assert BANK in game.choices


@pytest.mark.rule("C-56")
@pytest.mark.parametrize(
    ("statuses", "threat", "ways"),
    [
        ([], "", []),
        (WANTED, "still wanted", ["stow_away"]),
        (IN_DEBT, "Toad", ["sail_middle", "sail_outer", "stow_away"]),
    ],
)
def test_every_boat_warns_the_wanted_and_the_debtor(city, statuses, threat, ways):
    game = city(dwarf(at=WHARF, gold=4, statuses=statuses)).go_on()
    assert list(game.warnings) == [f"use:{way}" for way in ways]
    assert all(threat in text for text in game.warnings.values())


@pytest.mark.rule("C-56", "CR-06")
@pytest.mark.parametrize(("statuses", "threat"), [(WANTED, "still wanted"), (IN_DEBT, "Toad")])
def test_a_teleport_warns_of_each_space_outside_and_of_none_inside(city, statuses, threat):
    game = city(wizard(at=MINT, statuses=statuses, spells=["teleport"])).answer("cast:teleport")
    warned = [key for key, text in game.warnings.items() if threat in text]
    assert warned == [key for key in game.choices if key.startswith("main/")]


@pytest.mark.rule("CS-13", "CS-25")
@pytest.mark.parametrize(
    ("start", "goal", "threat"),
    [(MINT, SQUARE, "Strength 5"), ("city/kings_way", CASTLE, "Strength 7")],
)
def test_the_wanted_are_warned_off_the_square_and_the_castle(city, start, goal, threat):
    game = city(dwarf(at=start, statuses=WANTED), dice=[1])
    assert list(game.warnings) == [goal]
    assert threat in game.warnings[goal]
    assert city(dwarf(at=start), dice=[1]).warnings == {}
