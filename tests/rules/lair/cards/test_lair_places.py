"""The Places of the Lair deck."""

import pytest

from game.rules.events import Drew
from tests.rules.cards.reading import dice_rolled, fights, offered, scores
from tests.rules.lair.cards.reading import CAVERN, ENTRANCE, LOSE, PLAINS, TUNNEL, WIN, changes
from tests.table import assassin, elf, sorceress, thief, troll

rule = pytest.mark.rule
GATE, POOL, PIT = "gate_to_the_netherworld", "shimmering_pool", "pit_with_spikes"
ALTAR, GUILD = "altar_of_dark_magic", "assassins_guild"
HURT = {"lives": -1}


@rule("LC-47", "LC-48", "LC-50", "LC-51", "LC-52")
@pytest.mark.parametrize("card", [GATE, POOL, ALTAR, "secret_one_way_passage", GUILD])
def test_these_places_may_be_passed_by(draws, card):
    game = draws(card, elf(gold=3), troll(at=PLAINS)).answer("pass")
    assert (changes(game.elf), game.elf.space, game.on(TUNNEL)) == ({"gold": 2}, TUNNEL, [card])
    assert dice_rolled(game) == []


@rule("LC-47")
def test_the_gate_may_let_out_a_spirit_or_cost_a_life(draws):
    game = draws(GATE, elf(), dice=[1, *WIN]).answer("choose:roll")
    assert (scores(game), game.on(TUNNEL)) == ((10, 8), [GATE])
    assert changes(draws(GATE, elf(), dice=[2]).answer("choose:roll").elf) == HURT


@rule("LC-47")
@pytest.mark.parametrize(
    ("die", "space"), [(3, "graveyard"), (4, "ruins"), (5, "cursed_glade"), (6, "warlocks_cave")]
)
def test_the_gate_leads_out_of_the_lair(draws, die, space):
    game = draws(GATE, elf(), troll(at=f"main/{space}"), dice=[die]).answer("choose:roll")
    assert (game.elf.space, game.on(TUNNEL)) == (f"main/{space}", [GATE])
    assert "explore" in game.choices


@rule("LC-48")
@pytest.mark.parametrize(
    ("die", "change"),
    list(enumerate([HURT, {}, {"lives": 2}, {"spells": 1}, {"craft": 1}, {"strength": 1}], 1)),
)
def test_one_draught_from_the_pool(draws, die, change):
    game = draws(POOL, elf(lives=2), dice=[die]).answer("choose:drink")
    assert (changes(game.elf, 2), game.state.counters[f"{POOL}#1"]) == (change, 3)
    assert "choose:drink" not in offered(game)


@rule("LC-48", "LC-42")
def test_the_pool_cannot_poison_the_rings_wearer(draws):
    game = draws(POOL, elf(objects=["ring_of_poison_resistance"]), dice=[1]).answer("choose:drink")
    assert (game.elf.lives, dice_rolled(game)) == (4, [(1,)])


@rule("LC-48")
def test_the_pool_goes_with_its_fourth_draught(draws):
    comers = thief(at=CAVERN), troll(at=CAVERN), assassin(at=CAVERN)
    game = draws(POOL, elf(), *comers, dice=[2, 1, 2, 1, 2, 1, 6])
    game.answer("choose:drink", "explore", "choose:drink", "explore", "choose:drink")
    assert game.on(TUNNEL) == [POOL]
    game.answer("explore", "choose:drink")
    assert (changes(game.assassin), game.discards("lair")) == ({"strength": 1}, [POOL])


@rule("LC-49")
@pytest.mark.parametrize(
    ("die", "change"), list(enumerate([HURT, HURT, {"missed": 1}, {}, {}, {}], 1))
)
def test_every_visitor_rolls_at_the_pit(draws, die, change):
    game = draws(PIT, elf(), dice=[die])
    assert (changes(game.elf), game.on(TUNNEL)) == (change, [PIT])


@rule("LC-49")
def test_armour_may_save_from_the_pit(draws):
    assert draws(PIT, elf(objects=["helmet"]), dice=[2, 6]).elf.lives == 4


@rule("LC-32", "LC-45")
@pytest.mark.parametrize("plan", [{"followers": ["spelunker"]}, {"objects": ["flying_carpet"]}])
def test_the_spelunker_and_the_carpet_are_safe_from_the_pit(draws, plan):
    game = draws(PIT, elf(**plan))
    assert (dice_rolled(game), game.on(TUNNEL)) == ([], [PIT])


@rule("LC-50")
def test_a_life_on_the_altar_buys_a_point_and_turns_you_evil(draws):
    game = draws(ALTAR, elf()).answer("choose:life", "choose:strength")
    assert (changes(game.elf), game.elf.alignment) == ({"lives": -1, "strength": 1}, "evil")
    assert (game.state.counters[f"{ALTAR}#1"], "choose:life" in offered(game)) == (2, False)


@rule("LC-50")
def test_the_altar_goes_with_the_third_offering(draws):
    game = draws(ALTAR, troll(), thief(at=CAVERN), elf(at=CAVERN, followers=["guide"]), dice=[1, 1])
    game.answer("choose:life", "choose:craft", "explore", "choose:life", "choose:craft")
    game.answer("explore", "choose:follower", "choose:craft")
    assert (changes(game.elf), game.elf.followers) == ({"craft": 1}, [])
    assert (game.elf.alignment, game.discards("lair")) == ("evil", [ALTAR])


@rule("LC-50")
def test_the_altar_takes_no_last_life_nor_the_poltergeist_and_only_the_good_fight_it(draws):
    game = draws(ALTAR, elf(lives=1, followers=["poltergeist"]))
    assert game.choices == ["choose:fight", "pass"]
    assert draws(ALTAR, thief()).choices == ["choose:life", "pass"]


@rule("LC-50")
@pytest.mark.parametrize(
    ("dice", "result", "change", "left"),
    [(WIN, (10, 6), {"craft": 1}, []), (LOSE, (5, 11), HURT, [ALTAR])],
)
def test_breaking_the_altar(draws, dice, result, change, left):
    game = draws(ALTAR, elf(), dice=dice).answer("choose:fight")
    assert (scores(game), changes(game.elf), game.on(TUNNEL)) == (result, change, left)
    assert game.elf.alignment == "good"


@rule("LC-51")
def test_the_passage_places_you_on_the_entrance(draws):
    game = draws("secret_one_way_passage", elf(), board={ENTRANCE: ["ettin"]}).answer("choose:go")
    assert (game.elf.space, fights(game), len(game.happened(Drew))) == (ENTRANCE, 0, 1)
    assert game.on(TUNNEL) == ["secret_one_way_passage"]


@rule("LC-52")
@pytest.mark.parametrize(
    ("dice", "result", "lives"),
    [(WIN, (9, 7), 4), ([*LOSE, 3], (4, 12), 3), ([*LOSE, 4], (4, 12), 4)],
)
def test_a_contract_sends_a_blade_that_nobody_evades(draws, dice, result, lives):
    victim = elf(at="main/woods_1", objects=["armour"])
    game = draws(GUILD, troll(gold=6), victim, dice=dice).answer("choose:contract")
    assert (scores(game), game.elf.lives, game.troll.gold) == (result, lives, 3)
    assert (game.elf.trophies, game.elf.gold, game.on(TUNNEL)) == ([], 1, [GUILD])
    assert "choose:contract" not in offered(game)


@rule("LC-52")
def test_a_contract_reaches_the_open_land_and_the_lair_where_fighting_is_allowed(draws):
    others = (
        elf(at="city/mint_street"),
        thief(at="main/temple"),
        sorceress(at=CAVERN),
        assassin(at="main/plain_of_peril"),
        {"character": "monk", "at": "city/donjon"},
    )
    game = draws(GUILD, troll(gold=3), *others, sets=("base", "city", "lair"))
    assert game.answer("choose:contract").choices == ["aim:elf", "aim:sorceress", "aim:thief"]


@rule("LC-52")
def test_an_office_that_bars_attacking_is_no_shelter_from_a_contract(draws):
    champion = elf(at=PLAINS, statuses=["kings_champion"])
    game = draws(GUILD, troll(gold=3), champion, dice=WIN, sets=("base", "city", "lair"))
    assert fights(game.answer("choose:contract")) == 1


@rule("LC-52")
def test_a_victims_loss_on_the_buyers_space_leaves_its_other_places_to_be_met(lands):
    game = lands(troll(gold=3), elf(at=TUNNEL), board={TUNNEL: [GUILD, PIT]}, dice=[*LOSE, 1])
    game.answer("explore", f"choose:{GUILD}", "choose:contract")
    assert (game.elf.lives, game.troll.lives) == (3, 3)


@rule("LC-52", "L-35")
def test_two_gold_buy_a_contract_only_for_the_assassin(draws):
    game = draws(GUILD, assassin(gold=2), elf(at=PLAINS), dice=LOSE).answer("choose:contract")
    assert (game.assassin.gold, game.elf.lives) == (0, 3)
    game = draws(GUILD, troll(gold=2), elf(at=PLAINS))
    assert (game.troll.gold, "choose:contract" in offered(game)) == (2, False)
