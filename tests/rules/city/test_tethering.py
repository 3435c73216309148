import pytest

from game.rules.city.tethering import tethered
from tests.rules.city.town import (
    ANVIL,
    ARMOURY,
    BANK,
    CASTLE,
    CLOSED,
    GATE,
    HILLS,
    LOSE,
    MINT,
    SQUARE,
    STABLES,
    WANTED,
    WHARF,
    WIN,
    deck,
    prices,
    scores,
    watch_draws,
)
from tests.table import dwarf, elf, ghoul, ids, thief, troll

LOAD = ["mule", "sword", "axe", "helmet", "shield", "armour"]
QUIET = deck("watch_patrol", "sewer_horror")


def waiting(game, hero):
    return ids(tethered(game.game, hero.mortal))


@pytest.mark.rule("C-24", "C-25", "C-21")
@pytest.mark.parametrize("space", [*CLOSED, SQUARE, GATE, MINT])
def test_oversize_cards_wait_outside_every_closed_location_but_two(visit, space):
    kept = ["mule", "horse", "warhorse", "horse_and_cart"]
    game = visit(troll(at=GATE), dwarf(at=space, objects=[*kept, "sword"]))
    welcome = space in (STABLES, WHARF, SQUARE, GATE, MINT)
    assert waiting(game, game.dwarf) == ([] if welcome else kept)


@pytest.mark.rule("C-25")
def test_a_mule_is_tethered_unasked_stays_its_owners_and_keeps_up_the_limit(city):
    game = city(dwarf(at=MINT, objects=LOAD), dice=[1]).answer(BANK)
    assert game.choices == ["choose:loan", "pass"]
    assert (waiting(game, game.dwarf), game.dwarf.objects, game.on(MINT)) == (["mule"], LOAD, [])


@pytest.mark.rule("C-25", "C-29", "CS-25")
def test_a_tethered_warhorse_is_no_help_in_an_arrest(visit):
    game = visit(dwarf(at=CASTLE, statuses=WANTED, objects=["warhorse"]), dice=WIN)
    assert scores(game) == [(9, 8)]


@pytest.mark.rule("C-26")
def test_a_tethered_horse_rejoins_in_time_for_the_roll(city):
    game = city(dwarf(at=BANK, objects=["horse"]), dice=[2]).answer("use:horse", "move:3")
    assert "city/kings_way" in game.choices


@pytest.mark.rule("C-25", "C-26")
@pytest.mark.parametrize(("space", "outside"), [(WHARF, []), (ARMOURY, ["mule"])])
def test_a_teleport_within_the_walls_brings_the_mule_along(city, space, outside):
    game = city(elf(at=BANK, objects=LOAD, spells=["teleport"]), top=deck("mad_dog"))
    game.answer("cast:teleport", space)
    assert (game.elf.objects, waiting(game, game.elf), game.on(MINT)) == (LOAD, outside, [])


@pytest.mark.rule("C-25", "C-26", "C-27", "ST-2")
def test_a_stolen_mules_load_is_left_on_the_door_street_when_its_owner_comes_out(city):
    game = city(dwarf(at=MINT, objects=LOAD), troll(at=SQUARE), dice=[1, 1, 2], top=QUIET)
    game.answer(BANK, "pass", MINT)
    assert (game.discards("city"), game.choices) == (["watch_patrol"], ["take:mule", "pass"])
    assert list(game.warnings) == ["take:mule"]
    assert "Theft" in game.warnings["take:mule"]
    game.answer("take:mule")
    assert (game.troll.objects, game.dwarf.objects) == (["mule"], LOAD[1:])
    assert watch_draws(game) == ["sewer_horror"]
    game.answer(SQUARE, "drop:axe")
    assert (game.on(MINT), game.dwarf.space, len(game.dwarf.objects)) == (["axe"], SQUARE, 4)


@pytest.mark.rule("C-27")
def test_only_one_tethered_object_is_taken_and_only_on_its_own_street(visit):
    owner = dwarf(at=ARMOURY, objects=["mule", "horse", "sword"])
    game = visit(troll(at=ANVIL), owner, top=QUIET)
    assert game.choices == ["take:horse", "take:mule", "pass"]
    assert game.answer("take:horse").end_turn().dwarf.objects == ["mule", "sword"]
    assert watch_draws(visit(troll(at=ANVIL), owner, top=QUIET).answer("pass")) == []
    assert visit(troll(at=MINT), owner, top=QUIET).decision is None


@pytest.mark.rule("C-27")
def test_nothing_tethered_is_taken_while_an_enemy_is_there(visit):
    seats = troll(at=MINT), dwarf(at=BANK, objects=["mule"])
    assert "take:mule" in visit(*seats, top=deck("mad_dog"), dice=WIN).choices
    assert visit(*seats, top=deck("mad_dog"), dice=LOSE).decision is None
    assert visit(*seats, top=deck("duellist")).answer("evade:duellist").decision is None


@pytest.mark.rule("C-27", "CR-02", "CR-32")
@pytest.mark.parametrize(
    ("space", "door", "keys", "dice"),
    [
        ("city/enchantress", "city/moon_lane", ["choose:fortune"], [1]),
        ("city/anarchists_guild", "city/rookery", ["choose:council_strength"], LOSE),
    ],
)
def test_a_dead_or_toaded_owners_animals_are_loose_in_the_street(visit, space, door, keys, dice):
    owner = troll(at=space, lives=1, objects=["mule", "sword"], followers=["dragon", "guide"])
    game = visit(owner, dice=dice).answer(*keys)
    assert (game.on(door), game.on(space)) == (["mule"], ["sword", "guide"])
    assert game.discards() == ["dragon"]


@pytest.mark.rule("C-27", "CR-32")
def test_who_teleports_out_from_indoors_is_warned_and_leaves_the_animals(city):
    owner = ghoul(at=BANK, objects=["horse", "sword"], followers=["dragon"], spells=["teleport"])
    game = city(owner).answer("cast:teleport")
    assert ("tethered" in game.warnings[GATE], WHARF in game.warnings) == (True, False)
    game.answer(GATE)
    assert (game.ghoul.objects, game.ghoul.followers) == (["sword"], [])
    assert (game.on(MINT), game.discards()) == (["horse"], ["dragon"])


@pytest.mark.rule("CR-32", "C-24")
def test_a_follower_dragon_is_tethered_and_cannot_be_stolen(visit):
    game = visit(troll(at=MINT), ghoul(at=BANK, followers=["dragon"]), top=QUIET)
    assert (waiting(game, game.ghoul), game.decision) == (["dragon"], None)


@pytest.mark.rule("CR-32")
def test_a_mule_gained_indoors_is_tethered_at_once(visit):
    seats = elf(at=BANK, spells=["acquisition"]), dwarf(at=HILLS, gold=0, objects=["mule"])
    game = visit(*seats).answer("cast:acquisition:dwarf")
    assert waiting(game, game.elf) == ["mule"]


@pytest.mark.rule("CR-32", "C-26")
def test_the_load_of_a_mule_gained_indoors_waits_for_the_door_if_it_is_stolen(visit):
    buyer = elf(at=ARMOURY, gold=9, objects=LOAD[1:5], spells=["acquisition"])
    seats = buyer, thief(at="city/herb_lane", gold=0, objects=["mule"])
    game = visit(*seats, dice=[1], top=deck("mad_dog", "watch_patrol", "footpad"))
    game.answer("cast:acquisition:thief", "buy:armour", "pass", ANVIL, "take:mule")
    assert (game.elf.objects, game.on(ARMOURY), game.decision.seat) == (LOAD[1:], [], 1)


@pytest.mark.rule("CR-32")
def test_a_tethered_card_cannot_be_sold(visit):
    game = visit(dwarf(at="city/apothecary", objects=["mule", "sword"]))
    assert prices(game, "sell") == {"sword": 1}


@pytest.mark.rule("C-28", "CS-14")
def test_boarded_cards_are_safe_and_do_nothing(visit):
    seats = thief(at=STABLES, gold=0), dwarf(at=STABLES, gold=0, stowed=["mule", "ring"])
    game = visit(*seats, dice=[1])
    assert (game.decision, game.dwarf.stowed, game.dwarf.strength) == (None, ["mule", "ring"], 3)


@pytest.mark.rule("C-28", "CR-24")
@pytest.mark.parametrize("space", [WHARF, GATE, BANK])
def test_a_card_dropped_anywhere_else_is_anyones(visit, space):
    game = visit(dwarf(at=space, objects=["sword"])).answer("drop:sword")
    assert game.on(space) == ["sword"]
    game = visit(troll(at=space), board={space: ["sword"]}).answer("take:sword")
    assert game.troll.objects == ["sword"]


@pytest.mark.rule("CS-14")
def test_animals_are_boarded_free_and_luggage_only_with_a_carrier(visit):
    game = visit(dwarf(at=STABLES, objects=["horse", "mule", "sword", "talisman"]), dice=[1])
    assert game.answer("choose:board").choices == ["give:horse", "give:mule"]
    game.answer("give:horse", "choose:board")
    assert game.dwarf.stowed == ["horse", "mule"]
    game.answer("choose:board")
    assert (game.dwarf.stowed, game.dwarf.objects) == (["horse", "mule", "sword"], ["talisman"])
    assert ("choose:board" in game.barred, game.dwarf.gold) == (True, 1)


@pytest.mark.rule("CS-14")
def test_you_collect_your_own_and_nobody_elses(visit):
    game = visit(dwarf(at=STABLES, stowed=LOAD), troll(stowed=["horse"]), dice=[1])
    hero = game.answer("choose:collect").dwarf
    assert (hero.objects, hero.stowed, hero.gold, game.troll.stowed) == (LOAD, [], 1, ["horse"])


@pytest.mark.rule("CS-14")
def test_collecting_a_horse_is_no_way_to_board_luggage_without_a_carrier(visit):
    game = visit(dwarf(at=STABLES, objects=LOAD[1:5], stowed=["horse"]), dice=[1])
    game.answer("choose:collect", "drop:axe")
    assert (game.dwarf.stowed, game.dwarf.objects[-1], game.on(STABLES)) == ([], "horse", ["axe"])


@pytest.mark.rule("CS-14")
def test_what_cannot_be_carried_away_stays_boarded(visit):
    game = visit(dwarf(at=STABLES, objects=LOAD[1:4], stowed=["horse", "armour"]), dice=[1])
    game.answer("choose:collect", "drop:armour")
    assert (game.dwarf.stowed, game.on(STABLES)) == (["armour"], [])


@pytest.mark.rule("CS-14")
def test_boarded_cards_are_discarded_when_their_owner_dies(visit):
    owner = dwarf(at=MINT, lives=1, stowed=["found_mule", "ring"])
    game = visit(owner, top=deck("mad_dog"), dice=LOSE)
    assert (game.discards(), game.on(STABLES)) == (["found_mule", "ring"], [])


@pytest.mark.rule("CR-28")
def test_a_spell_takes_a_tethered_card_and_never_a_boarded_one_a_warrant_or_a_loan(city):
    owner = dwarf(at=BANK, objects=["mule"], stowed=["horse"], statuses=["warrant", "loan"])
    game = city(elf(spells=["acquisition"]), owner).answer("cast:acquisition:dwarf")
    assert game.choices == ["take:gold", "take:mule"]
