import pytest

from game.rules import events
from tests.rules.city.town import (
    ARMOURY,
    BANK,
    CLOSED,
    CROWN,
    GATE,
    IN_DEBT,
    MINT,
    SQUARE,
    STABLES,
    SURGERY,
    WANTED,
    WHARF,
    WIN,
    deck,
    prices,
    scores,
    watch_draws,
)
from tests.table import dwarf, elf, ids, thief, troll, wizard

APOTHECARY, EMPORIUM = "city/apothecary", "city/magic_emporium"
ARMS = {"helmet": 2, "sword": 2, "axe": 3, "shield": 3, "armour": 4}
ARMS |= {"warhammer": 4, "broadsword": 5, "plate_mail": 6}
MOUNTS = {"mule": 2, "horse": 3, "horse_and_cart": 4, "warhorse": 6}


@pytest.mark.rule("C-23")
def test_a_visitor_uses_the_location_or_an_ability_on_a_character_not_both(visit):
    seats = thief(at=BANK), dwarf(at=BANK)
    assert visit(*seats).choices == ["explore", "use:steal:dwarf"]
    game = visit(*seats, top=deck("mad_dog")).answer("use:steal:dwarf")
    assert (game.thief.gold, game.decision) == (2, None)
    game = visit(*seats).answer("explore", "choose:loan").end_turn()
    assert (game.thief.gold, game.dwarf.gold) == (4, 1)


@pytest.mark.rule("C-23")
@pytest.mark.parametrize("space", [space for space in CLOSED if space != WHARF])
def test_every_service_may_be_declined(visit, space):
    game = visit(dwarf(at=space, gold=9, lives=2)).answer("pass")
    assert (game.decision, game.dwarf.gold, game.dwarf.lives) == (None, 9, 2)


@pytest.mark.rule("C-23")
def test_a_shop_sells_while_copies_last_and_what_it_buys_is_discarded(visit):
    game = visit(dwarf(at=ARMOURY, gold=20, objects=["found_axe"]), troll(objects=["warhammer"]))
    assert "buy:warhammer" in game.answer("buy:warhammer").barred
    assert "buy:warhammer" in game.answer("sell:warhammer").options
    assert (game.answer("sell:found_axe").discards(), game.dwarf.gold) == (["found_axe"], 19)


@pytest.mark.rule("CS-14")
@pytest.mark.parametrize(("die", "kinds"), [(1, 1), (2, 1), (3, 2), (4, 3), (5, 4), (6, 4)])
def test_the_stables_stock_is_rolled_on_arrival(visit, die, kinds):
    game = visit(dwarf(at=STABLES, gold=20), dice=[die])
    stock = dict(list(MOUNTS.items())[:kinds])
    assert prices(game) == stock
    assert (prices(game.answer("buy:mule")), game.dwarf.gold, len(game.rolls)) == (stock, 18, 1)


@pytest.mark.rule("CS-14")
def test_the_stables_buy_animals_only(visit):
    game = visit(dwarf(at=STABLES, objects=[*MOUNTS, "sword"]))
    assert prices(game, "sell") == {"mule": 1, "horse": 1, "horse_and_cart": 2, "warhorse": 3}
    assert game.answer("sell:warhorse").dwarf.gold == 4


@pytest.mark.rule("CS-15")
def test_the_armoury_sells_eight_things_and_buys_them_for_half(visit):
    game = visit(dwarf(at=ARMOURY, gold=6, objects=["mule", *ARMS, "water_bottle"]))
    assert prices(game) == ARMS
    assert prices(game, "sell") == {name: price // 2 for name, price in ARMS.items()}


@pytest.mark.rule("CS-15")
def test_the_new_arms_are_sold_nowhere_else(visit):
    market = visit(dwarf(at="main/hills_1", gold=20), top=["market"])
    assert "sword" in prices(market)
    assert not set(prices(market)) & {"warhammer", "broadsword", "plate_mail"}


@pytest.mark.rule("CS-15")
@pytest.mark.parametrize(
    ("key", "junk", "price", "mended", "copies"),
    [
        ("choose:repair_sword", "broken_sword", 2, "broadsword", 2),
        ("choose:repair_armour", "battered_armour", 1, "armour", 3),
    ],
)
def test_the_armoury_repairs_while_it_has_stock(visit, key, junk, price, mended, copies):
    hero = dwarf(at=ARMOURY, gold=5, objects=[junk])
    game = visit(hero).answer(key)
    assert (game.dwarf.objects, game.dwarf.gold) == ([mended], 5 - price)
    assert (game.discards("city"), key in game.barred) == ([junk], True)
    assert key in visit(hero, troll(objects=[mended] * copies)).barred


@pytest.mark.rule("CS-16")
def test_the_surgery_heals_at_a_gold_a_life(visit):
    game = visit(dwarf(at=SURGERY, lives=1, gold=5))
    assert game.choices == ["heal:1", "heal:2", "heal:3", "pass"]
    assert (game.answer("heal:3").dwarf.lives, game.dwarf.gold) == (4, 2)


@pytest.mark.rule("CR-15")
def test_with_someone_on_the_crown_the_surgery_and_the_guild_heal_one_life(visit):
    game = visit(dwarf(at=SURGERY, lives=1, gold=5), troll(at=CROWN))
    assert game.choices == ["heal:1", "pass"]
    assert (game.answer("heal:1").dwarf.lives, game.decision) == (2, None)
    game = visit(dwarf(at="city/anarchists_guild", lives=1), troll(at=CROWN))
    assert game.answer("choose:physicians").dwarf.lives == 2


@pytest.mark.rule("CS-21")
def test_the_emporium_sells_two_spells_a_visit(visit):
    hero = elf(at=EMPORIUM, gold=9, gained_craft=2)
    game = visit(hero, top={"spell": ["hex", "rust"]}).answer(*["choose:top_spell"] * 2)
    assert (game.elf.spells, game.elf.gold) == (["hex", "rust"], 7)
    assert game.decision.question == "turn_end"


@pytest.mark.rule("CS-21")
def test_the_emporium_sells_only_within_the_spell_limit(visit):
    game = visit(dwarf(at=EMPORIUM, gold=9), top={"spell": ["hex"]}).answer("choose:top_spell")
    assert (game.dwarf.gold, game.decision.question) == (8, "turn_end")


@pytest.mark.rule("CS-21")
@pytest.mark.parametrize("spell", ["hex", "false_witness"])
def test_four_gold_buys_any_spell_of_the_deck_or_its_discards_unseen(visit, spell):
    game = visit(elf(at=EMPORIUM, gold=4, spells=["false_witness"]), troll())
    game.answer("cast:false_witness:troll", "choose:pick_a_spell", f"take:{spell}")
    assert (game.elf.spells, game.elf.gold) == ([spell], 0)
    assert game.happened(events.SpellGained)[-1].known_to == (0,)
    assert events.Shuffled("spell") in game.events


@pytest.mark.rule("CS-21")
def test_a_visitor_may_apply_to_be_high_mage_before_buying(visit):
    game = visit(elf(at=EMPORIUM, gold=1, objects=["ring"])).answer("choose:high_mage")
    assert (game.elf.statuses, game.choices) == (["high_mage"], ["choose:top_spell", "pass"])


@pytest.mark.rule("CS-24")
def test_the_apothecary_sells_potions_and_buys_anything(visit):
    game = visit(dwarf(at=APOTHECARY, gold=2, objects=["armour", "ring", "broken_sword"]))
    dear = dict.fromkeys(["healing_draught", "giants_brew", "owls_tincture"], 2)
    assert prices(game) == {**dear, "quicksilver_cordial": 1, "throat_burn": 1}
    assert prices(game, "sell") == {"armour": 1, "broken_sword": 1, "ring": 2}
    game.answer("sell:ring", "buy:throat_burn")
    assert (game.dwarf.gold, game.dwarf.objects[-1]) == (3, "throat_burn")


@pytest.mark.rule("CR-21")
@pytest.mark.parametrize("space", [ARMOURY, STABLES, APOTHECARY])
def test_the_thief_shoplifts_nowhere_in_the_city(visit, space):
    game = visit(thief(at=space, gold=2))
    assert (game.decision.question, "choose:shoplift" in game.options) == ("shop", False)


@pytest.mark.rule("CR-24", "C-29")
def test_cards_lying_in_a_location_are_met_before_the_service_and_offer_no_fight(visit):
    game = visit(dwarf(at=BANK), board={BANK: ["sword", "sewer_horror", "mistaken_identity"]})
    assert (game.dwarf.statuses, game.choices) == (WANTED, ["take:sword", "pass"])
    assert game.answer("take:sword").choices == ["choose:loan", "pass"]
    assert (scores(game), game.on(BANK)) == ([], ["sewer_horror"])


@pytest.mark.rule("CS-12")
def test_an_enemy_on_the_gate_is_fought(visit):
    assert visit(dwarf(at=GATE), board={GATE: ["wolf"]}, dice=WIN).dwarf.trophies == ["wolf"]


@pytest.mark.rule("CR-01")
@pytest.mark.parametrize("space", [*CLOSED, SQUARE])
def test_a_toad_gets_no_service_and_owes_no_toll(visit, space):
    game = visit(dwarf(at=space, toad_turns=3, lives=1))
    assert (game.decision, game.rolls, watch_draws(game), game.dwarf.lives) == (None, [], [], 1)


@pytest.mark.rule("CR-01")
def test_a_toad_keeps_its_papers_and_office_but_none_of_the_gains(visit):
    statuses = [*WANTED, *IN_DEBT, "sheriff"]
    game = visit(dwarf(at="city/enchantress", statuses=statuses), dice=[1, *WIN])
    game.answer("choose:fortune")
    assert (game.dwarf.statuses, game.dwarf.strength, game.dwarf.craft) == (statuses, 1, 1)


@pytest.mark.rule("CR-01")
def test_a_toad_sheriff_hops_one_space_and_is_arrested_like_anyone(city):
    toad = wizard(at=BANK, toad_turns=3, statuses=[*WANTED, "sheriff"])
    game = city(toad, top=deck("watch_patrol"), dice=WIN)
    assert (game.wizard.space, scores(game)) == (MINT, [(7, 6)])
    assert ids(game.state.decks["city"].discards) == ["watch_patrol"]


@pytest.mark.rule("CR-01")
def test_a_toad_may_stow_away(city):
    game = city(dwarf(at=WHARF, toad_turns=3), troll())
    assert game.choices == ["use:stow_away", "pass"]
    assert game.answer("use:stow_away", GATE).dwarf.space == GATE
