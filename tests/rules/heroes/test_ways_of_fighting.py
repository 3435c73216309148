"""What the further Characters do with the dice of a fight."""

import pytest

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
    THREE_OFF,
    WIN,
    finish_turn,
    outcome,
)
from tests.table import (
    amazon,
    astropath,
    content,
    dragon_slayer,
    druid,
    dwarf,
    gladiator,
    hobbit,
    martial_artist,
    ninja,
    pirate,
    questing_knight,
    swashbuckler,
    troll,
    warrior_of_chaos,
)

rule = pytest.mark.rule


@rule("CH-01")
@pytest.mark.parametrize("first", [LOSE, [1, 2]])
def test_the_amazon_may_fight_a_lost_or_drawn_combat_again_once(meets, first):
    game = meets("ogre", amazon(objects=["sword"]), dice=[*first, 2, 5]).answer("use:refight")
    assert (fights(game), scores(game), game.amazon.lives) == (1, (7, 9), 3)


@rule("CH-01")
@pytest.mark.parametrize(
    ("card", "dice", "result"), [("ghost", LOSE, "lost"), ("ogre", WIN, "won")]
)
def test_the_amazon_refights_neither_psychic_combat_nor_a_win(meets, card, dice, result):
    assert outcome(meets(card, amazon(), dice=dice)) == result


@rule("CH-01")
def test_a_spell_already_cast_counts_in_the_second_fight(meets):
    game = meets("dragon", amazon(gained_craft=1, spells=["psionic_blast"]), dice=LOSE + WIN)
    assert scores(game.answer("cast:psionic_blast", "use:refight")) == (13, 8)


@rule("CH-03")
def test_the_astropath_may_attack_with_craft(faces):
    assert scores(faces(astropath(), troll(), dice=WIN).answer("psychic:troll")) == (10, 2)


@rule("CH-07")
@pytest.mark.parametrize(
    ("card", "score", "gold"), [("dragon", 13, 3), ("chinese_dragon", 11, 3), ("ogre", 10, 1)]
)
def test_the_slayer_adds_three_against_a_dragon_and_earns_a_bounty(meets, card, score, gold):
    game = meets(card, dragon_slayer(), dice=WIN)
    assert (scores(game)[0], game.dragon_slayer.gold) == (score, gold)


@rule("CH-07")
def test_two_dragons_are_two_bounties_but_one_bonus(meets):
    game = meets("young_dragon dragon_hatchling", dragon_slayer(), dice=WIN)
    assert (scores(game), game.dragon_slayer.gold) == ((13, 7), 5)


@rule("CH-07", "X-18")
def test_a_printed_dragon_gives_the_bonus_but_no_bounty(meets):
    game = meets("cave", dragon_slayer(), dice=[1, *WIN]).answer("choose:roll")
    assert (scores(game), game.dragon_slayer.gold) == ((13, 8), 1)


@rule("CH-09")
@pytest.mark.parametrize(("die", "lives"), [(4, 3), (5, 4)])
def test_the_gladiator_adds_one_to_an_armour_roll(meets, die, lives):
    assert meets("ogre", gladiator(objects=["helmet"]), dice=[*LOSE, die]).gladiator.lives == lives


@rule("CH-09")
def test_each_trained_follower_sent_in_adds_one(meets):
    troupe = ["guide", "gnome", "pixie", "unicorn", "mercenary", "poltergeist"]
    game = meets("ogre", gladiator(followers=troupe, gold=0), dice=WIN)
    assert [key for key in game.options if key.startswith("use:send_in")] == [
        f"use:send_in:{name}" for name in sorted(troupe[:3])
    ]
    game.answer("use:send_in:guide", "use:send_in:gnome")
    assert "use:send_in:guide" not in game.options
    assert (scores(game.answer("pass")), game.gladiator.followers) == ((13, 5), troupe)


@rule("CH-09")
def test_the_trained_are_no_help_in_psychic_combat(meets):
    assert scores(meets("ghost", gladiator(followers=["guide"]), dice=WIN)) == (8, 5)


@rule("CH-09")
def test_who_beats_the_gladiator_may_also_discard_a_follower_who_fought(faces):
    game = faces(troll(), gladiator(followers=["guide", "gnome"]), dice=WIN)
    game.answer("attack:gladiator", "use:send_in:guide", "pass")
    assert (game.decision.seat, game.choices) == (0, ["lose:guide", "pass"])
    game.answer("lose:guide", "take:life")
    assert (game.gladiator.followers, game.gladiator.lives) == (["gnome"], 3)


@rule("CH-11", "X-10")
def test_the_hobbit_may_reroll_his_psychic_die_once(meets):
    game = meets("ghost", hobbit(), dice=[1, 4, 2]).answer("use:reroll")
    assert (scores(game), game.hobbit.lives) == ((5, 8), 3)


@rule("CH-11")
def test_the_hobbit_may_reroll_in_the_mines_but_not_the_crypt(lands):
    mines = lands(hobbit(at="main/mines", cleared=False), dice=[6, 6, 6, 1, 1, 1])
    crypt = lands(hobbit(at="main/crypt", cleared=False), dice=[6, 6, 6])
    assert (mines.answer("use:reroll").hobbit.cleared, mines.hobbit.space) == (True, "main/mines")
    assert crypt.hobbit.space == GATE


@rule("CH-11")
def test_the_hobbit_may_reroll_at_the_portal_by_craft(play):
    game = play(hobbit(at="main/portal_of_power"), dice=[1, 6, 6, 1, 1])
    assert game.answer(PERIL, "test:craft", "use:reroll").hobbit.space == PERIL


@rule("CH-11")
@pytest.mark.parametrize(("die", "result"), [(2, "stand_off"), (3, "lost")])
def test_a_fight_that_the_hobbit_loses_by_one_is_a_stand_off(meets, faces, die, result):
    assert outcome(meets("wolf", hobbit(), dice=[1, die])) == result
    assert outcome(meets("spectre", hobbit(), dice=[1, die]).answer("pass")) == result
    attacked = faces(druid(), hobbit(), dice=[die, 1]).answer("attack:hobbit")
    assert outcome(attacked) == result.replace("lost", "won")


@rule("CH-14")
@pytest.mark.parametrize(("die", "lives"), [(4, 3), (5, 4)])
def test_the_martial_artist_fights_and_saves_with_his_hands(meets, die, lives):
    game = meets("ogre", martial_artist(objects=["sword", "armour"]), dice=[*LOSE, die])
    assert (scores(game), game.martial_artist.lives) == ((5, 10), lives)


@rule("CH-14")
def test_the_martial_arts_are_nothing_in_psychic_combat(meets):
    game = meets("demon", martial_artist(), dice=[6, 1, 6])
    assert (scores(game), game.martial_artist.lives) == ((9, 11), 3)


@rule("CH-14")
def test_a_killer_blow_wins_whatever_the_scores(meets):
    game = meets("dragon", martial_artist(), dice=[6, 6])
    assert (scores(game), game.martial_artist.trophies) == ((10, 13), ["dragon"])


@rule("CH-14")
def test_nothing_saves_a_life_from_a_killer_blow(faces):
    game = faces(martial_artist(), dwarf(objects=["armour"], spells=["preservation"]), dice=[6] * 3)
    finish_turn(game.answer("attack:dwarf", "take:life"))
    assert (game.dwarf.lives, len(game.rolls), game.dwarf.spells) == (3, 2, ["preservation"])


@rule("CH-14")
@pytest.mark.parametrize("at", [PERIL, CROWN])
def test_there_is_no_killer_blow_in_the_inner_region(faces, at):
    game = faces(martial_artist(), troll(), at=at, dice=[6, 6])
    if not fights(game):
        game.answer("attack:troll")
    assert outcome(game) == "lost"


@rule("X-16")
def test_a_killer_blow_beats_the_hobbits_margin(faces):
    game = faces(martial_artist(), hobbit(gained_strength=1), dice=[6, 6]).answer("attack:hobbit")
    assert (scores(game), outcome(game)) == ((10, 9), "won")


@rule("X-16")
def test_the_amazon_may_cancel_a_killer_blow(faces):
    game = faces(martial_artist(), amazon(), dice=[6, 6, *LOSE])
    assert outcome(game.answer("attack:amazon", "use:refight")) == "lost"


@rule("CH-17")
def test_secret_strike_is_for_enemies_that_were_there_and_characters_he_attacks(meets, faces):
    assert scores(meets("ogre", ninja(), dice=[1, 2]).answer("pass", "pass")) == (4, 3)
    game = faces(ninja(), troll(), dice=[2, 1]).answer("attack:troll")
    assert (scores(game), game.choices) == ((5, 4), ["take:gold", "take:life"])


@rule("CH-17")
def test_there_is_no_secret_strike_on_a_new_card_a_spirit_or_an_attacker(draws, meets, faces):
    assert scores(draws("ogre", ninja(), dice=WIN).answer("pass", "pass")) == (9, 5)
    assert scores(meets("ghost", ninja(), dice=WIN).answer("pass", "pass")) == (9, 5)
    assert scores(faces(troll(), ninja(), dice=WIN).answer("attack:ninja")) == (12, 4)


@rule("CH-20")
@pytest.mark.parametrize(("gold", "left"), [(3, 1), (1, 0)])
def test_the_pirate_takes_up_to_two_gold(faces, gold, left):
    game = faces(pirate(gold=0), dwarf(gold=gold), dice=WIN).answer("attack:dwarf", "take:gold")
    assert (game.pirate.gold, game.dwarf.gold) == (gold - left, left)


@rule("CH-21")
@pytest.mark.parametrize(
    ("knight", "at", "allowed"),
    [
        ({"objects": ["magic_belt"]}, HERE, True),
        ({"gained_strength": 1}, HERE, False),
        ({"gained_strength": 1, "statuses": ["quest_life"]}, HERE, True),
    ],
)
def test_the_knight_attacks_nobody_three_weaker_save_for_a_quest(faces, knight, at, allowed):
    assert ("attack:druid" in offered(faces(questing_knight(**knight), druid(), at=at))) is allowed


@rule("CH-21")
def test_the_knight_attacks_anyone_on_the_crown(faces):
    game = faces(questing_knight(gained_strength=3), druid(), at=CROWN, dice=WIN)
    assert scores(game) == (13, 3)


@rule("CH-21")
@pytest.mark.parametrize(
    ("card", "figures"), [("giant", (5, 3)), ("ghost", (4, 4)), ("chinese_dragon", (4, 4))]
)
def test_glory_turns_a_greater_enemy_into_a_point(meets, card, figures):
    game = meets(card, questing_knight(), dice=WIN)
    knight = game.answer(*["pass"] * (not fights(game)), "use:glory").questing_knight
    assert ((knight.strength, knight.craft), knight.trophies, game.discards()) == (
        figures,
        [],
        [card],
    )


@rule("CH-21")
def test_there_is_no_glory_in_an_equal(meets):
    game = meets("ogre", questing_knight(), dice=WIN)
    assert (game.questing_knight.trophies, "use:glory" in offered(game)) == (["ogre"], False)


@rule("CH-21")
def test_glory_comes_once_a_fight(meets):
    knight = questing_knight(objects=["sword", "magic_belt", "ring"], followers=["unicorn"])
    game = meets("giant hoard_dragon", knight, dice=WIN).answer("use:glory")
    assert (game.questing_knight.gained_strength, "use:glory" in offered(game)) == (1, False)


@rule("CH-25")
@pytest.mark.parametrize(
    ("card", "objects", "dice", "result"),
    [
        ("ogre", ["sword"], [3, 3], "won"),
        ("bear", [], [3, 3], "stand_off"),
        ("spectre", ["sword"], [3, 3], "stand_off"),
    ],
)
def test_riposte_wins_an_even_combat_with_a_weapon(meets, card, objects, dice, result):
    assert outcome(meets(card, swashbuckler(objects=objects), dice=dice)) == result


@rule("CH-26")
@pytest.mark.parametrize(
    ("die", "gift"),
    [
        (1, (4, 4, 4, 0, [])),
        (2, (4, 3, 5, 0, [])),
        (3, (4, 3, 4, 1, [])),
        (4, (4, 3, 4, 0, ["shield"])),
        (5, (4, 3, 4, 0, ["armour"])),
        (6, (5, 3, 4, 0, [])),
    ],
)
def test_chaos_rewards_each_kill(meets, die, gift):
    hero = meets("wolf", warrior_of_chaos(gained_craft=1), dice=[*WIN, die]).warrior_of_chaos
    assert (hero.strength, hero.craft, hero.lives, len(hero.spells), hero.objects) == gift
    assert hero.trophies == ["wolf"]


@rule("CH-26")
@pytest.mark.parametrize(("die", "gift"), [(4, "shield"), (5, "armour")])
def test_the_shield_and_the_armour_are_given_once(meets, die, gift):
    game = meets("wolf boar", warrior_of_chaos(), dice=[*WIN, die, die])
    assert (game.warrior_of_chaos.objects, len(game.rolls)) == ([gift], 4)


@rule("CH-26")
def test_a_gift_that_is_out_of_stock_is_used_up(meets):
    stock = content().catalogue.cards["armour"].copies
    hoarder = troll(objects=["mule", *["armour"] * stock])
    hero = meets("wolf", warrior_of_chaos(), hoarder, dice=[*WIN, 5]).warrior_of_chaos
    assert (hero.objects, hero.marks) == ([], {"gift_of_armour": 1})


@rule("X-18")
def test_the_cross_kills_but_a_printed_foe_brings_no_gift(meets, lands):
    cross = meets("ghost", warrior_of_chaos(objects=["cross"]), dice=[6])
    farmer = lands(warrior_of_chaos(at=THREE_OFF), dice=[2, *WIN, 6])
    assert (cross.warrior_of_chaos.strength, farmer.warrior_of_chaos.strength) == (5, 4)
    assert outcome(farmer) == "won"
