"""The City deck's Objects and Followers, and the two papers."""

import pytest

from game.rules.view import View
from tests.rules.cards.reading import offered, scores
from tests.rules.city.cards.reading import (
    DONJON,
    LOSE,
    MARKET,
    PLAINS,
    STREET,
    WIN,
    crimes,
    wanted,
    warned,
)
from tests.table import dwarf, elf, monk, thief, troll

rule = pytest.mark.rule


@rule("CC-33")
@pytest.mark.parametrize("at", [PLAINS, STREET])
@pytest.mark.parametrize(
    ("shop", "order", "gold"),
    [
        ("armoury", "buy:broadsword", 1),
        ("apothecary", "buy:giants_brew", 4),
        ("magic_emporium", "choose:top_spell", 5),
    ],
)
def test_the_errand_boy_fetches_from_one_shop(city, at, shop, order, gold):
    game = city(dwarf(at=at, gold=6, followers=["errand_boy"]), dice=[1])
    game.answer("use:errand", f"choose:{shop}", order)
    assert (game.dwarf.gold, len(game.dwarf.objects + game.dwarf.spells)) == (gold, 1)
    assert (game.dwarf.space, game.discards("city")) == (at, ["errand_boy"])


@rule("CC-33")
@pytest.mark.parametrize("shop", ["armoury", "apothecary"])
def test_the_errand_boy_only_buys(city, shop):
    shopper = dwarf(
        at=f"city/{shop}", gold=6, followers=["errand_boy"], objects=["sword", "broken_sword"]
    )
    game = city(shopper).answer("use:errand", f"choose:{shop}")
    assert {key.partition(":")[0] for key in game.choices} == {"buy", "pass"}


@rule("CC-33")
def test_the_errand_boy_leaves_the_city_but_runs_no_errand_from_the_middle_region(city):
    game = city(dwarf(at="city/wharf", gold=9, followers=["errand_boy"]), top=["bag_of_gold"])
    game.answer("use:sail_middle", "main/oasis")
    assert game.dwarf.followers == ["errand_boy"]
    assert "use:errand" not in city(dwarf(at="main/oasis", followers=["errand_boy"])).options


@rule("CC-34", "CX-23")
def test_urchins_shift_a_roll_by_one_once(city):
    game = city(dwarf(at=STREET, followers=["urchins", "urchins"], objects=["horse"]), dice=[2])
    game.answer("use:short_cut")
    assert game.choices == ["move:1", "move:3"]
    game.answer("move:1")
    near = ["bank", "pilgrims_way", "scroll_street", "town_square"]
    assert game.choices == [f"city/{space}" for space in near]
    assert not {"use:short_cut", "use:horse"} & set(game.options)


@rule("CC-34")
def test_urchins_never_bring_a_roll_below_one(city):
    game = city(dwarf(at=STREET, followers=["urchins"]), dice=[1]).answer("use:short_cut")
    assert "city/kings_way" in game.choices


@rule("CC-34")
@pytest.mark.parametrize(
    ("answer", "draws_made", "kept"), [("use:distract", 0, []), ("pass", 1, ["urchins"])]
)
def test_urchins_can_be_spent_to_cancel_a_watch_draw(draws, answer, draws_made, kept):
    game = draws("tax_collector", dwarf(gold=3, followers=["urchins"]))
    game.answer("choose:refuse", answer).end_turn()
    assert (crimes(game), game.dwarf.followers) == (draws_made, kept)


@rule("CC-34")
def test_urchins_do_not_leave_the_city(city):
    game = city(dwarf(at="city/town_square", followers=["urchins"]), dice=[1]).go_on()
    assert "Urchins" in warned(game, "main/city")
    game.answer("main/city")
    assert (game.dwarf.followers, game.discards("city")) == ([], ["urchins"])


@rule("CC-34")
def test_urchins_cannot_be_mesmerised_out_of_the_city(lands):
    game = lands(elf(at="main/city", spells=["mesmerism"]), dwarf(at=STREET, followers=["urchins"]))
    game.answer("cast:mesmerism:dwarf")
    assert (game.elf.followers, game.discards("city")) == ([], ["urchins"])


@rule("CC-35")
def test_a_dropped_purse_is_two_gold_even_with_full_hands(draws):
    game = draws("dropped_purse", dwarf(objects=["sword", "axe", "helmet", "shield"]))
    game.answer("take:dropped_purse")
    assert (game.dwarf.gold, len(game.dwarf.objects)) == (3, 4)
    assert game.discards("city") == ["dropped_purse"]


@rule("CC-36")
@pytest.mark.parametrize(
    ("place", "service"), [("royal_castle", "apply"), ("high_temple", "give_3"), ("bank", "loan")]
)
def test_the_letter_is_delivered_besides_the_service(lands, place, service):
    game = lands(dwarf(at=f"city/{place}", objects=["sealed_letter"])).answer("choose:deliver")
    assert (game.dwarf.gold, game.discards("city")) == (4, ["sealed_letter"])
    assert f"choose:{service}" in game.options


@rule("CC-36", "CC-37")
def test_nothing_is_delivered_to_the_wrong_door(lands):
    game = lands(dwarf(at="city/enchantress", objects=["sealed_letter", "contraband"]))
    assert game.choices == ["choose:fortune", "pass"]


@rule("CC-37")
@pytest.mark.parametrize(("place", "then"), [("six_fates_inn", ["pass"]), ("wharf", [])])
def test_delivering_contraband_pays_five_gold_and_is_trafficking(lands, place, then):
    game = lands(dwarf(at=f"city/{place}", objects=["contraband"]))
    assert "Trafficking" in warned(game, "choose:deliver")
    game.answer("choose:deliver", *then)
    assert (game.dwarf.gold, game.dwarf.objects, crimes(game)) == (6, [], 1)


@rule("CC-37")
@pytest.mark.parametrize(
    ("dice", "space", "kept"), [(WIN, STREET, ["contraband"]), (LOSE, DONJON, [])]
)
def test_the_law_arrests_a_smuggler_and_jail_costs_the_goods(draws, dice, space, kept):
    game = draws("watch_patrol", dwarf(objects=["contraband"]), dice=dice)
    assert (game.dwarf.space, game.dwarf.objects, wanted(game.dwarf)) == (space, kept, True)


@rule("CC-38")
def test_a_broken_sword_is_no_weapon(lands):
    smith = dwarf(at=MARKET, objects=["broken_sword"])
    game = lands(smith, top=["watch_sergeant", "footpad"], dice=WIN)
    assert scores(game) == (9, 4)


@rule("CC-38", "CC-39")
@pytest.mark.parametrize(
    ("scrap", "job", "made", "gold"),
    [("broken_sword", "sword", "broadsword", 0), ("battered_armour", "armour", "armour", 1)],
)
def test_the_armoury_makes_scrap_good(lands, scrap, job, made, gold):
    game = lands(dwarf(at="city/armoury", gold=2, objects=[scrap])).answer(f"choose:repair_{job}")
    assert (game.dwarf.objects, game.dwarf.gold, game.discards("city")) == ([made], gold, [scrap])


@rule("CC-39", "CX-12", "CR-31")
@pytest.mark.parametrize(
    ("wearer", "armour", "die", "lives"),
    [
        (dwarf, "battered_armour", 6, 4),
        (dwarf, "battered_armour", 5, 3),
        (monk, "battered_armour", 6, 3),
        (dwarf, "plate_mail", 3, 4),
        (dwarf, "plate_mail", 2, 3),
        (monk, "plate_mail", 6, 3),
    ],
)
def test_what_the_new_armour_saves_and_for_whom(draws, wearer, armour, die, lives):
    game = draws("sewer_horror", wearer(objects=[armour]), dice=[*LOSE, die])
    assert game.game.mortal(0).lives == lives


@rule("CX-20", "CX-21")
def test_papers_are_public_weigh_nothing_and_cannot_be_dropped(city):
    load = ["sword", "axe", "helmet", "shield"]
    game = city(dwarf(at=PLAINS, objects=load, statuses=["warrant", "loan"]), troll())
    assert sorted(game.options) == [*sorted(f"drop:{card}" for card in load), "pass"]
    assert [held.status for held in View(game.game, 1).mortal(0).statuses] == ["warrant", "loan"]


@rule("CX-20", "CX-21", "CR-28")
def test_papers_and_boarded_cards_are_not_stolen_or_destroyed(lands):
    victim = troll(at=STREET, gold=0, statuses=["warrant", "loan"], stowed=["horse"])
    game = lands(thief(gained_craft=1, spells=["destruction", "acquisition"]), victim)
    assert sorted(game.barred) == ["cast:acquisition:troll", "cast:destruction", "use:steal:troll"]


@rule("CX-20", "CX-21")
def test_papers_never_lapse(city):
    game = city(dwarf(statuses=["warrant", "loan"], missed_turns=20), troll(missed_turns=20))
    for _ in range(30):
        game.next_turn()
    assert (game.dwarf.statuses, offered(game)) == (["warrant", "loan"], [])


@rule("CR-28")
def test_a_spell_takes_a_tethered_object_as_if_it_were_held(city):
    game = city(elf(spells=["acquisition"]), troll(at="city/bank", gold=0, objects=["horse"]))
    game.answer("cast:acquisition:troll")
    assert (game.elf.objects, game.troll.objects) == (["horse"], [])
