"""Enemies that follow, and Enemies that are never fought."""

import pytest

from game.rules.influences import tags_of
from tests.rules.cards.reading import (
    fights,
    offered,
    scores,
)
from tests.rules.heroes.land import (
    CROWN,
    GATE,
    HERE,
    LOSE,
    PERIL,
    RUINS,
    WIN,
    finish_turn,
    outcome,
)
from tests.table import (
    astropath,
    dragon_priest,
    dragonrider,
    druid,
    elf,
    ids,
    merchant,
    necromancer,
    ninja,
    orc,
    questing_knight,
    troll,
)

rule = pytest.mark.rule

TAME = "use:tame"


@rule("X-07", "CH-18")
@pytest.mark.parametrize(
    ("card", "die"), [("goblin", 3), ("hobgoblin", 4), ("wolf", 3), ("dire_wolf", 4)]
)
def test_the_orc_tames_by_rolling_above_its_strength(meets, card, die):
    tamed = meets(card, orc(), dice=[die]).answer(TAME)
    wild = meets(card, orc(), dice=[die - 1, *WIN]).answer(TAME)
    assert (tamed.orc.followers, tamed.orc.trophies, fights(tamed)) == ([card], [], 0)
    assert (wild.orc.followers, wild.orc.trophies) == ([], [card])


@rule("X-07", "CH-18")
def test_the_orc_tames_no_bear_and_no_printed_goblin(meets):
    assert fights(meets("bear", orc(), dice=WIN)) == 1
    assert fights(meets("cave", orc(), dice=[2, *WIN]).answer("choose:roll")) == 1


@rule("CH-18")
def test_the_orc_spends_any_of_his_pack_in_a_combat(meets):
    game = meets("dragon", orc(followers=["goblin", "dire_wolf", "wolf"]), dice=WIN)
    game.answer("use:send_in:goblin", "use:send_in:dire_wolf", "pass")
    assert (scores(game), game.orc.followers) == ((15, 8), ["wolf"])
    assert game.discards() == ["goblin", "dire_wolf"]


@rule("CH-16", "X-07")
def test_a_spirit_that_resists_taming_can_no_longer_be_evaded(meets):
    game = meets("ghost", necromancer(), dice=[4, *LOSE]).answer(TAME)
    assert (scores(game), game.necromancer.lives) == ((5, 10), 3)


@rule("CH-16")
def test_the_necromancer_tames_one_spirit_in_his_life(meets):
    game = meets("shade ghost", necromancer(), dice=[3, *WIN]).answer(TAME)
    assert (game.necromancer.followers, game.choices) == (["shade"], ["evade:ghost", "pass"])
    assert scores(game.answer("pass")) == (12, 5)


@rule("CH-16")
def test_a_tamed_spirit_is_no_help_in_combat(meets):
    assert scores(meets("wolf", necromancer(followers=["ghost"]), dice=WIN)) == (9, 3)


@rule("CH-16", "X-19")
def test_the_necromancer_evades_a_spirit_whether_card_or_printed(meets, lands):
    card = meets("ghost", necromancer()).answer("pass", "evade:ghost")
    printed = lands(necromancer(at="main/crags"), dice=[1]).answer("evade:printed:crag_spirit")
    assert (fights(card), card.on(HERE), fights(printed)) == (0, ["ghost"], 0)


@rule("CH-08")
@pytest.mark.parametrize(
    ("card", "die", "tamed"),
    [
        ("dragon", 5, True),
        ("dragon", 4, False),
        ("dragon_hatchling", 2, True),
        ("dragon_hatchling", 1, False),
    ],
)
def test_the_dragonrider_adds_her_craft_to_tame_but_a_one_fails(meets, card, die, tamed):
    game = meets(card, dragonrider(), dice=[die, *WIN]).answer(TAME)
    assert (game.dragonrider.followers, fights(game)) == ([card] * tamed, int(not tamed))


@rule("CH-08", "X-08")
def test_she_keeps_one_of_two_dragons_and_it_is_her_mount(meets):
    game = meets("dragon", dragonrider(followers=["dragon_hatchling"]), dice=[6]).answer(TAME)
    assert game.choices == ["lose:dragon", "lose:dragon_hatchling"]
    rider = game.answer("lose:dragon_hatchling").dragonrider.mortal
    assert (ids(rider.followers), game.discards()) == (["dragon"], ["dragon_hatchling"])
    assert set(tags_of(game.game, rider, rider.followers[0])) == {"dragon", "mount", "oversize"}


@rule("CH-08")
@pytest.mark.parametrize(
    ("foe", "score", "kept"), [("ogre", 7, True), ("young_dragon", 7, False), ("ghost", 4, True)]
)
def test_her_dragon_adds_half_and_is_lost_to_another_dragon(meets, foe, score, kept):
    game = meets(foe, dragonrider(followers=["dragon"]), dice=LOSE)
    if not fights(game):
        game.answer("pass")
    rider = game.dragonrider
    assert (scores(game)[0], rider.lives, rider.followers) == (score, 3, ["dragon"] * kept)


@rule("CH-08")
def test_her_dragon_is_lost_to_a_character_on_top_of_the_reward(faces):
    game = faces(troll(), dragonrider(followers=["young_dragon"]), dice=WIN)
    game.answer("attack:dragonrider", "take:life")
    assert (game.dragonrider.lives, game.discards()) == (3, ["young_dragon"])


@rule("X-08")
def test_a_tamed_enemy_loses_its_text(meets):
    game = meets("ogre", dragonrider(followers=["fire_drake"], objects=["armour"]), dice=[*LOSE, 6])
    assert (outcome(game), game.dragonrider.lives) == ("lost", 4)


@rule("X-08")
def test_a_tamed_enemy_that_is_lured_away_is_discarded(play):
    game = play(druid(spells=["mesmerism"]), orc(followers=["wolf"])).answer("cast:mesmerism:orc")
    assert (game.druid.followers, game.orc.followers, game.discards()) == ([], [], ["wolf"])


@rule("X-08", "X-25")
def test_a_toad_or_a_corpse_leaves_no_tamed_enemy_behind(lands):
    toad = lands(orc(at=GATE, followers=["wolf"]), dice=[1]).answer("choose:enchantress")
    corpse = lands(orc(at="main/desert_1", lives=1, followers=["wolf"]), elf())
    assert toad.discards() == corpse.discards() == ["wolf"]


@rule("X-08")
def test_whoever_may_gain_no_follower_may_not_tame(meets):
    game = meets("wolf", orc(followers=["cursed_by_hag"]), dice=WIN)
    assert game.orc.trophies == ["wolf"]


@rule("CH-06", "X-26")
def test_the_dragon_priest_meets_a_space_as_if_its_dragons_were_gone(meets):
    game = meets("dragon wolf found_axe", dragon_priest(), dice=WIN).answer(
        "pass", "take:found_axe"
    )
    assert (scores(game), game.on(HERE)) == ((8, 3), ["dragon"])


@rule("CH-06")
def test_a_printed_dragon_leaves_the_priest_alone(meets):
    game = meets("cave", dragon_priest(), dice=[1]).answer("choose:roll")
    assert (len(game.rolls), fights(game), game.dragon_priest.lives) == (1, 0, 4)


@rule("X-26")
def test_a_tamed_dragon_counts_against_the_priest(faces):
    game = faces(dragonrider(followers=["dragon"]), dragon_priest(), dice=WIN)
    assert scores(game.answer("attack:dragon_priest")) == (12, 3)


@rule("CH-06")
@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, (3, 0, 4, 2)),
        (2, (3, 0, 4, 2)),
        (3, (1, 1, 4, 2)),
        (4, (1, 0, 5, 2)),
        (5, (1, 0, 5, 2)),
        (6, (1, 0, 4, 3)),
    ],
)
def test_a_dragon_blesses_the_priest_and_leaves(meets, die, after):
    game = meets("hoard_dragon", dragon_priest(), dice=[die])
    assert "use:sacrifice" not in game.options
    hero = game.answer("use:blessing").dragon_priest
    assert (hero.gold, len(hero.spells), hero.craft, hero.strength) == after
    assert game.discards() == ["hoard_dragon"]


@rule("CH-06")
def test_a_sacrifice_buys_two_different_blessings(meets):
    game = meets("dragon", dragon_priest(followers=["guide"])).answer(
        "use:sacrifice", "choose:craft"
    )
    assert "choose:craft" not in game.options
    hero = game.answer("choose:strength").dragon_priest
    assert (hero.strength, hero.craft, game.discards(), game.rolls) == (
        3,
        5,
        ["guide", "dragon"],
        [],
    )


@rule("CH-06")
@pytest.mark.parametrize("pest", ["cursed_by_hag", "poltergeist"])
def test_no_dragon_wants_the_hag_or_the_poltergeist(meets, pest):
    assert "use:sacrifice" not in meets("dragon", dragon_priest(followers=[pest])).options


@rule("CH-03")
@pytest.mark.parametrize(("craft", "die", "fought"), [(0, 3, 0), (0, 4, 1), (4, 5, 0), (4, 6, 1)])
def test_an_illusion_needs_a_roll_below_craft_and_never_a_six(meets, craft, die, fought):
    game = meets("ogre", astropath(gained_craft=craft), dice=[die, *LOSE]).answer(
        "use:illusion:ogre"
    )
    assert (fights(game), game.astropath.lives) == (fought, 4 - fought)


@rule("CH-03")
def test_an_illusion_fools_an_attacker_but_no_spirit(faces, meets):
    game = faces(troll(), astropath(), dice=[1]).answer("attack:astropath", "use:illusion")
    assert (fights(game), fights(meets("ghost", astropath(), dice=WIN))) == (0, 1)


@rule("CH-03")
def test_no_illusion_works_in_the_inner_region_or_on_the_crown(faces):
    assert fights(faces(troll(), astropath(), at=PERIL, dice=WIN).answer("attack:astropath")) == 1
    assert fights(faces(troll(), astropath(), at=CROWN, dice=WIN)) == 1


@rule("CH-15")
def test_the_merchant_pays_off_goblins_and_ogres_one_by_one(meets):
    game = meets("goblin hobgoblin ogre wolf", merchant(), dice=WIN)
    assert "use:pay_off:wolf" not in game.options
    game.answer("use:pay_off:goblin", "use:pay_off:hobgoblin", "use:pay_off:ogre")
    assert (scores(game), game.merchant.gold) == ((8, 3), 0)


@rule("X-19")
def test_the_merchant_pays_off_a_printed_goblin(meets):
    game = meets("cave", merchant(), dice=[2]).answer(
        "choose:roll", "use:pay_off:printed:cave_goblin"
    )
    assert (fights(game), game.merchant.gold) == (0, 2)


@rule("CH-21")
@pytest.mark.parametrize(
    ("card", "fair"),
    [
        ("boar", False),
        ("wolf", True),
        ("giant", True),
        ("dragon", False),
        ("wraith", True),
        ("demon", False),
    ],
)
def test_the_knight_may_decline_a_fight_that_is_three_points_uneven(meets, card, fair):
    game = meets(card, questing_knight(objects=["magic_belt"]), dice=WIN)
    assert (f"evade:{card}" in offered(game), fights(game)) == (not fair, int(fair))


@rule("CH-17")
def test_the_ninja_may_evade_any_enemy(meets):
    game = meets("dragon found_axe", ninja()).answer("pass", "evade:dragon", "take:found_axe")
    assert (fights(game), game.ninja.objects) == (0, ["found_axe"])


@rule("CH-17")
def test_the_ninja_draws_and_suffers_events_before_he_slips_past(lands):
    game = lands(ninja(at=RUINS), top=["dragon", "fools_gold"]).answer("use:slip_past")
    assert (game.ninja.gold, game.on(RUINS), fights(game)) == (0, ["dragon"], 0)


@rule("CH-17")
@pytest.mark.parametrize(("answer", "lives"), [("use:slip_past", 4), ("pass", 3)])
def test_the_ninja_slips_past_printed_text(lands, answer, lives):
    assert lands(ninja(at="main/desert_1")).answer(answer).ninja.lives == lives


@rule("X-19")
@pytest.mark.parametrize("hero", [ninja, astropath, questing_knight])
def test_none_of_them_avoids_the_sentinel_or_the_pits(play, lands, hero):
    bridge = play(hero(at="main/sentinel"), dice=[1, *LOSE]).answer("main/hills_3")
    pits = lands(hero(at="main/pits", cleared=False, gained_strength=3), dice=[1, *WIN])
    assert (fights(bridge), bridge.game.mortal(0).space, fights(pits)) == (1, "main/sentinel", 1)


@rule("CH-17")
@pytest.mark.parametrize("card", ["guide", "found_mule"])
def test_no_follower_or_mule_goes_with_the_ninja(meets, card):
    game = meets(card, ninja()).answer("pass")
    assert (f"take:{card}" in offered(game), game.on(HERE)) == (False, [card])


@rule("CH-17")
@pytest.mark.parametrize("pest", ["cursed_by_hag", "poltergeist"])
def test_the_hag_and_the_poltergeist_give_the_ninja_up(draws, pest):
    game = finish_turn(draws(pest, ninja()))
    assert (game.ninja.followers, game.discards()) == ([], [pest])


@rule("X-22")
def test_the_ninja_rolls_again_for_a_quest_that_asks_a_follower(lands):
    game = lands(ninja(at="main/warlocks_cave"), dice=[3, 3, 2]).answer("pass", "choose:quest")
    assert game.ninja.statuses == ["quest_enemy"]
