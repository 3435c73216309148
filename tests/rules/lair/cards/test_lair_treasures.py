"""The Treasure deck, the two captives, the Spelunker and the Torch."""

from functools import partial

import pytest

from game.rules.effects.shops import Shop
from game.rules.game import Context
from game.rules.vocabulary import parts
from tests.rules.cards.reading import fights, offered, scores
from tests.rules.lair.cards.reading import (
    CAVERN,
    ENTRANCE,
    LOSE,
    TUNNEL,
    WHITE_DEN,
    WIN,
    all_scores,
    changes,
)
from tests.table import elf, priest, troll

rule = pytest.mark.rule
TREASURES = {"options": ("treasure_deck",)}


@pytest.fixture
def rich(starts):
    return partial(starts, **TREASURES)


@rule("LT-01")
def test_the_chest_is_five_gold_and_no_object(lands):
    top = {"lair": ["dragon_droppings"], "treasure": ["chest_of_gold"]}
    game = lands(elf(), top=top, dice=[6], **TREASURES).answer("treasure", "take:chest_of_gold")
    assert (game.elf.gold, game.elf.objects, game.on(TUNNEL)) == (6, [], [])


@rule("LT-02")
@pytest.mark.parametrize(("save", "lives"), [(2, 3), (3, 4)])
def test_the_mithral_coat_saves_on_three(draws, save, lives):
    game = draws("bugbear", elf(objects=["mithral_coat"]), dice=[*LOSE, save], **TREASURES)
    assert game.elf.lives == lives


@rule("LT-03")
@pytest.mark.parametrize(
    ("hero", "foe", "score"), [(elf, "bugbear", 11), (elf, "wyvern", 13), (priest, "wyvern", 8)]
)
def test_wyrmbane_is_a_sword_of_two_or_four_against_a_dragon(draws, hero, foe, score):
    assert scores(draws(foe, hero(objects=["wyrmbane"]), dice=WIN, **TREASURES))[0] == score


@rule("LT-03", "LX-03")
def test_wyrmbane_and_the_slayer_count_against_a_den_dragon_but_not_its_breath(lands):
    hero = elf(at=WHITE_DEN, objects=["wyrmbane"], followers=["dragon_slayer_follower"])
    game = lands(hero, dice=[1, *WIN, *WIN], **TREASURES)
    assert all_scores(game) == [(10, 4), (3 + 4 + 3 + 6, 4)]


@rule("LT-03", "LC-36", "LX-03")
def test_every_dragon_bears_the_tag_that_these_bonuses_look_for(starts):
    game = starts(elf(objects=["torch"]), sets=("base", "city", "lair", "heroes"))
    dragons = [face for face in game.game.catalogue.faces.values() if face.type == "dragon"]
    assert dragons
    assert [face.id for face in dragons if "dragon" not in face.tags] == []


@rule("LT-04", "LT-05")
@pytest.mark.parametrize(
    ("card", "figures"), [("girdle_of_giants", (5, 4)), ("circlet_of_stars", (3, 6))]
)
def test_the_girdle_and_the_circlet_add_two(rich, card, figures):
    game = rich(elf(objects=[card]))
    assert (game.elf.strength, game.elf.craft) == figures


@rule("LT-06", "LT-07")
@pytest.mark.parametrize(
    ("card", "use", "change"),
    [
        ("elixir_of_life", "use:elixir", {"lives": 2}),
        ("heart_of_the_wyrm", "use:heart", {"strength": 1, "craft": 1}),
    ],
)
def test_the_elixir_and_the_heart_are_used_up(rich, card, use, change):
    game = rich(elf(objects=[card, "torch"])).answer(use)
    assert (changes(game.elf), game.elf.objects) == (change, ["torch"])


@rule("LT-08")
def test_the_horn_is_a_move_to_any_outer_or_middle_space(rich):
    sets = ("base", "city", "lair")
    game = rich(elf(objects=["horn_of_recall"]), troll(at="main/temple"), sets=sets)
    game.answer("use:horn")
    assert len(game.choices) == 24 + 16
    game.answer("main/temple")
    assert (game.elf.space, game.elf.objects, game.rolls) == ("main/temple", [], [])
    assert "explore" in game.choices


@rule("LT-08")
@pytest.mark.parametrize("at", ["main/plain_of_peril", "main/crown_of_command", "city/mint_street"])
def test_the_horn_is_silent_in_the_inner_region_and_the_city(rich, at):
    sets = ("base", "city", "lair")
    game = rich(elf(at=at, objects=["horn_of_recall"]), troll(), sets=sets).answer("pass")
    assert ("use:horn" in offered(game), game.elf.objects) == (False, ["horn_of_recall"])


@rule("LC-32", "LX-02")
@pytest.mark.parametrize(
    ("plan", "reached"), [({"objects": ["torch"]}, False), ({"followers": ["spelunker"]}, True)]
)
def test_the_spelunker_shifts_by_two_and_a_torch_by_one(starts, plan, reached):
    game = starts(elf(at=ENTRANCE, **plan), dice=[4]).go_on().answer("pass")
    assert "lair/west_passage" in game.choices
    assert (TUNNEL in game.choices) is reached


@rule("LX-02")
def test_the_blacksmith_sells_a_torch_for_one_gold(lands):
    game = lands(elf(at="main/village")).answer("choose:blacksmith", "buy:torch")
    assert (game.elf.objects, game.elf.gold) == (["torch"], 0)


@rule("LX-01")
def test_an_entrance_leads_into_the_lair(starts):
    game = starts(elf(at="main/hills_1"), board={"main/hills_1": ["lair_entrance"]})
    game.answer("use:enter_lair")
    assert (game.elf.space, game.on("main/hills_1")) == (ENTRANCE, ["lair_entrance"])


@rule("LX-03")
@pytest.mark.parametrize(("foe", "score"), [("bugbear", 10), ("wyvern", 12)])
def test_the_dragon_slayer_adds_one_or_three_against_a_dragon(draws, foe, score):
    assert scores(draws(foe, elf(followers=["dragon_slayer_follower"]), dice=WIN))[0] == score


@rule("LX-04")
def test_the_dragon_master_adds_one_craft_or_three_against_a_breath(lands):
    game = lands(elf(at=WHITE_DEN, followers=["dragon_master"]), dice=[1, *WIN, *WIN])
    assert (game.elf.craft, all_scores(game)) == (5, [(13, 4), (9, 4)])


@rule("LX-04")
def test_the_dragon_master_evades_dragon_cards_only(lands):
    hero = elf(at=CAVERN, followers=["dragon_master"])
    game = lands(hero, top=["wyvern", "bugbear"], dice=WIN)
    assert game.choices == ["evade:wyvern", "pass"]
    game.answer("evade:wyvern")
    assert (fights(game), scores(game), game.on(CAVERN)) == (1, (9, 5), ["wyvern"])


@rule("LX-03", "LX-04")
@pytest.mark.parametrize(
    ("card", "den"),
    [("dragon_slayer_follower", "lair/green_den"), ("dragon_master", "lair/blue_den")],
)
def test_a_discarded_captive_goes_back_to_his_den(draws, card, den):
    game = draws("peryton", elf(followers=[card]), dice=LOSE)
    assert (game.elf.followers, game.on(den)) == ([], [card])


@rule("LX-02")
def test_a_shop_is_weighed_for_a_rival_without_seeing_their_spells(starts):
    game = starts(troll(objects=["torch"]), elf(at="main/village", spells=["counterspell"]))
    view = game.engine.view(0)
    shops = [part for part in parts(view.space_of(view.mortal(1)).kind) if isinstance(part, Shop)]
    assert [shop.idle(view, Context.of(view.mortal(1), "main/village")) for shop in shops] == [""]
