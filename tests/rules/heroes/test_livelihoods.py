"""How the further Characters come by Gold, Objects and points."""

import pytest

from game.rules import events
from tests.rules.cards.reading import (
    idle_until,
    offered,
    scores,
)
from tests.rules.heroes.land import (
    GATE,
    HERE,
    LOSE,
    RUINS,
    VILLAGE,
    WIN,
    finish_turn,
)
from tests.table import (
    archaeologist,
    content,
    cyborg,
    elf,
    inquisitor,
    merchant,
    philosopher,
    pirate,
    soldier,
    troll,
    warrior_of_chaos,
    witch_doctor,
)

rule = pytest.mark.rule


@rule("CH-02")
@pytest.mark.parametrize(("die", "after"), [(1, (3, 1)), (2, (4, 3)), (3, (4, 3))])
@pytest.mark.parametrize("at", [RUINS, "main/runes_2"])
def test_the_archaeologist_digs_once_in_each_place(play, at, die, after):
    game = play(archaeologist(at=at), begin="end", dice=[die]).answer("use:dig")
    assert (game.archaeologist.lives, game.archaeologist.gold) == after
    assert "use:dig" not in offered(game)


@rule("CH-02")
def test_a_good_dig_turns_up_the_nearest_magic_object(play):
    top = ["wolf", "found_axe", "wand", "ring"]
    game = play(archaeologist(at=RUINS), begin="end", top=top, dice=[4]).answer("use:dig")
    assert (game.on(RUINS), game.happened(events.Shuffled)) == (
        ["wand"],
        [events.Shuffled("adventure")],
    )
    assert game.answer("take:wand").archaeologist.objects == ["wand"]


@rule("CH-02")
def test_a_deck_with_no_magic_object_yields_gold(play):
    game = play(archaeologist(at=RUINS), begin="end", dice=[6])
    deck = game.state.decks["adventure"]
    deck.discards += [card for card in deck.cards if game.game.card(card).type == "magic_object"]
    deck.cards = [card for card in deck.cards if card not in deck.discards]
    assert game.answer("use:dig").archaeologist.gold == 3


@rule("CH-02")
@pytest.mark.parametrize(("at", "cards"), [(HERE, []), (RUINS, ["wolf"]), (RUINS, ["ghost"])])
def test_there_is_no_digging_elsewhere_or_beside_an_enemy(play, at, cards):
    assert "use:dig" not in offered(play(archaeologist(at=at), begin="end", board={at: cards}))


@rule("CH-05")
def test_the_cyborg_repairs_himself_once_a_turn_with_a_weapon_or_armour(play):
    game = play(cyborg(lives=1, objects=["sword", "helmet", "water_bottle"]))
    assert [key for key in game.options if "repair" in key] == [
        "use:repair:helmet",
        "use:repair:sword",
    ]
    game.answer("use:repair:sword")
    assert (game.cyborg.lives, game.cyborg.objects) == (2, ["helmet", "water_bottle"])
    assert "use:repair:helmet" not in game.options


@rule("CH-05")
def test_a_whole_cyborg_needs_no_repair(play):
    assert "use:repair:sword" not in play(cyborg(objects=["sword"])).options


@rule("CH-05")
def test_the_cyborg_never_holds_a_spell(lands):
    game = lands(cyborg(at=GATE, gained_craft=5, objects=["wand"]), dice=[6])
    assert game.answer("choose:enchantress").cyborg.spells == []


@rule("CH-12")
def test_the_inquisitor_may_denounce_the_witch(meets):
    game = meets("witch", inquisitor()).answer("use:denounce")
    assert (game.inquisitor.craft, game.discards(), game.rolls) == (5, ["witch"], [])


@rule("CH-15", "X-21")
def test_the_merchant_forces_a_trade_even_for_a_talisman(faces):
    target = elf(objects=["talisman"], followers=["guide"], spells=["hex"])
    game = faces(merchant(objects=["sword"]), target).answer("use:trade:elf")
    assert (game.decision.seat, game.choices) == (0, ["take:gold", "take:talisman"])
    assert game.answer("take:talisman").choices == ["give:gold", "give:sword"]
    game.answer("give:gold")
    assert (game.merchant.objects, game.merchant.gold) == (["sword", "talisman"], 2)
    assert (game.elf.objects, game.elf.gold) == ([], 2)


@rule("X-21")
def test_what_the_other_may_not_hold_is_left_on_the_space(faces):
    game = faces(merchant(gold=0, objects=["runesword"]), elf()).answer("use:trade:elf")
    assert (game.merchant.gold, game.elf.objects, game.on(HERE)) == (1, [], ["runesword"])


@rule("X-21")
def test_the_merchant_leaves_what_he_cannot_carry(faces):
    load = ["sword", "axe", "helmet", "shield"]
    game = faces(merchant(objects=load), elf(objects=["ring"]))
    game.answer("use:trade:elf", "take:ring", "give:gold", "drop:axe")
    assert (len(game.merchant.objects), game.on(HERE)) == (4, ["axe"])


@rule("X-21")
@pytest.mark.parametrize(
    ("trader", "other"),
    [
        (merchant(gold=0, followers=["guide"]), elf()),
        (merchant(), elf(gold=0, followers=["guide"], spells=["hex"])),
        (merchant(alignment="evil"), elf(gold=0, objects=["holy_grail"])),
    ],
)
def test_a_trade_needs_something_on_each_side(faces, trader, other):
    assert "use:trade:elf" in faces(trader, other).barred


@rule("CH-15")
def test_the_merchant_haggles_once_at_the_blacksmith_besides_buying(lands):
    game = lands(merchant(at=VILLAGE)).answer("choose:blacksmith", "use:haggle", "take:armour")
    assert "use:haggle" not in game.options
    game.answer("buy:sword")
    assert (game.merchant.objects, game.merchant.gold) == (["armour", "sword"], 0)


@rule("CH-15")
def test_the_merchant_haggles_at_the_market_with_an_object(meets):
    game = meets("market", merchant(gold=0, objects=["helmet"])).answer("use:haggle", "take:mule")
    assert game.merchant.objects == ["mule"]


@rule("CH-19")
def test_the_philosopher_draws_a_spare_spell_and_discards_one_of_those_drawn(lands):
    hero = philosopher(at=GATE, spells=["healing"])
    game = lands(hero, top={"spell": ["hex", "teleport"]}, dice=[6]).answer("choose:enchantress")
    assert game.choices == ["lose:hex", "lose:teleport"]
    assert game.answer("lose:hex").philosopher.spells == ["healing", "teleport"]


@rule("CH-20")
@pytest.mark.parametrize(("at", "guards", "loot"), [(GATE, 4, 2), ("main/castle", 6, 4)])
@pytest.mark.parametrize("before", [0, 2])
def test_the_pirate_plunders_guards_who_grow_with_each_success(lands, at, guards, loot, before):
    game = lands(pirate(at=at, lives=2, marks={f"plundered {at}": before}), dice=WIN)
    game.answer("use:plunder")
    assert (scores(game), game.pirate.gold) == ((10, guards + before + 1), 1 + loot)
    assert (game.pirate.marks[f"plundered {at}"], offered(game)) == (before + 1, [])


@rule("CH-20")
def test_a_failed_plunder_costs_a_life(lands):
    hero = lands(pirate(at=GATE), dice=LOSE).answer("use:plunder").pirate
    assert (hero.lives, hero.gold, hero.marks) == (3, 1, {})


@rule("CH-20")
def test_the_third_success_empties_that_place_alone(lands):
    marks = {f"plundered {GATE}": 3}
    assert "use:plunder" not in lands(pirate(at=GATE, marks=marks)).options
    assert "use:plunder" in lands(pirate(at="main/castle", marks=marks)).options


@rule("CH-23")
def test_the_soldier_is_kitted_out_at_the_city_besides_his_visit(lands):
    game = lands(soldier(at=GATE)).answer("choose:helmet", "choose:sword")
    assert (game.soldier.objects, game.soldier.gold) == (["helmet", "sword"], 1)
    assert "choose:enchantress" in game.options


@rule("CH-23")
def test_the_soldier_gets_no_second_helmet_and_none_out_of_stock(lands):
    swords = ["mule", *["sword"] * content().catalogue.cards["sword"].copies]
    game = lands(soldier(at=GATE, objects=["found_helmet"]), troll(objects=swords))
    assert "choose:enchantress" in game.options


@rule("X-20")
@pytest.mark.parametrize("helmet", ["helmet", "found_helmet"])
def test_a_soldier_who_sells_his_helmet_gets_no_other(lands, helmet):
    game = lands(soldier(at=GATE, objects=[helmet, "sword"]))
    game.answer("choose:alchemist", f"sell:{helmet}")
    again = lands(soldier(at=GATE, marks=game.soldier.marks))
    assert "choose:enchantress" in again.answer("choose:sword").options


@rule("X-20")
def test_a_sword_dropped_is_given_up_but_one_lost_in_a_fight_is_not(play, lands, faces):
    dropped = play(soldier(objects=["sword"])).answer("drop:sword")
    robbed = faces(troll(), soldier(objects=["sword"]), dice=WIN)
    robbed.answer("attack:soldier", "take:sword")
    for game, issued in ((dropped, False), (robbed, True)):
        again = lands(soldier(at=GATE, objects=["helmet"], marks=game.soldier.marks))
        assert ("choose:sword" in again.options) is issued


@rule("CH-23")
def test_the_mercenary_serves_the_soldier_for_nothing(meets):
    assert meets("mercenary", soldier(gold=0)).answer("take:mercenary").soldier.followers == [
        "mercenary"
    ]
    game = meets("dragon", soldier(gold=0, followers=["mercenary"]), dice=WIN)
    assert scores(finish_turn(game.answer("use:mercenary"))) == (13, 8)


@rule("CH-23")
@pytest.mark.parametrize("card", ["patrol", "raiders"])
def test_the_patrol_and_the_raiders_pass_the_soldier_by(draws, card):
    game = draws(card, soldier(objects=["sword"]))
    assert (game.soldier.space, game.soldier.gold, game.soldier.objects) == (HERE, 1, ["sword"])
    assert game.discards() == [card]


@rule("CH-26")
@pytest.mark.parametrize("card", ["unicorn", "maiden", "prince", "princess"])
def test_the_noble_and_pure_never_follow_chaos(draws, card):
    game = draws(card, warrior_of_chaos())
    assert (f"take:{card}" in offered(game), game.on(HERE)) == (False, [card])


@rule("CH-27")
@pytest.mark.parametrize(("prize", "after"), [("craft", (5, 0)), ("spell", (4, 1))])
def test_ten_points_of_spirits_buy_craft_or_a_spell(meets, prize, after):
    game = meets("ghost", witch_doctor(trophies=["wraith", "banshee"]), dice=WIN)
    hero = game.answer("use:cash_spirits", f"choose:{prize}").witch_doctor
    assert ((hero.craft, len(hero.spells)), hero.trophies) == (after, [])


@rule("CH-27")
def test_nine_points_of_spirits_buy_nothing(play):
    game = play(witch_doctor(trophies=["wraith", "ghost", "wolf"]))
    assert not {"use:cash_spirits", "cash"} & set(game.options)


@rule("X-25")
def test_a_new_character_begins_the_counts_afresh(lands):
    doomed = archaeologist(at="main/desert_1", lives=1, marks={"bullets_fired": 6})
    game = lands(doomed, elf(missed_turns=1))
    idle_until(game, lambda: game.game.mortal(0))
    assert "bullets_fired" not in game.game.mortal(0).marks
