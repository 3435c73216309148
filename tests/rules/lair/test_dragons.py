import pytest

from game.rules import events
from tests.rules.lair.caves import (
    BLACK,
    BLUE,
    CHROMATIC,
    ENTRANCE,
    GREEN,
    ICICLES,
    LOSE,
    RED,
    ROOST,
    STEPS,
    WHITE,
    WIN,
    breaths,
    champion,
    marked,
    mights,
    scores,
    spell,
)
from tests.table import dwarf, elf, ghoul, priest, troll, wizard

COLD, ACID, GAS = "cold_breath", "acid_breath", "poison_gas_breath"
LIGHTNING, FIRE = "lightning_breath", "fire_breath"


def brawny(at, **plan):
    """A Troll who loses every breath, and at Strength 16 outweighs every Dragon."""
    return troll(at=at, gained_strength=10, **plan)


@pytest.mark.rule("L-19", "L-20", "LS-02", "LS-03", "LS-04", "LS-05", "LS-06")
@pytest.mark.parametrize("die", [1, 6])
@pytest.mark.parametrize(
    ("den", "base", "breath"),
    [(WHITE, 2, COLD), (BLACK, 3, ACID), (GREEN, 4, GAS), (BLUE, 5, LIGHTNING), (RED, 6, FIRE)],
)
def test_one_roll_for_might_serves_the_breath_and_the_combat(visit, den, base, breath, die):
    game = visit(champion(den), dice=[die, 1, 2, 3, 4])
    assert (mights(game), breaths(game)) == ([base + die], [breath])
    assert [fight.stat for fight in game.happened(events.FightBegan)] == ["craft", "strength"]
    assert scores(game) == [(21, base + die + 2), (23, base + die + 4)]
    assert game.elf.lives >= 4


@pytest.mark.rule("L-19")
def test_not_even_the_dwarf_alters_the_might(visit):
    game = visit(dwarf(at=WHITE), dice=[3, 2, 2])
    assert (mights(game), [roll.seat for roll in game.rolls]) == ([5], [None, 0, None])


@pytest.mark.rule("L-20", "L-21")
@pytest.mark.parametrize(("save", "lives", "strength"), [(4, 4, 3), (3, 3, 2)])
def test_armour_may_save_the_life_and_with_it_the_special_effect(visit, save, lives, strength):
    game = visit(
        elf(at=WHITE, objects=["armour", "helmet"]), dice=[1, *LOSE, save, 6, 6 - 3 + strength]
    )
    assert (game.elf.lives, scores(game)[1]) == (lives, (strength + 6, strength + 6))


@pytest.mark.rule("L-20", "L-23")
def test_stand_offs_cost_nothing_and_earn_nothing(visit):
    game = visit(elf(at=WHITE), dice=[1, 1, 2, 2, 2])
    assert scores(game) == [(5, 5), (5, 5)]
    assert (game.elf.lives, game.elf.gold, game.elf.marks, game.elf.space) == (4, 1, {}, ENTRANCE)


@pytest.mark.rule("L-21")
@pytest.mark.parametrize("eaten", ["sword", "helmet"])
def test_acid_eats_a_plain_weapon_or_armour_of_the_visitors_choice(visit, eaten):
    kit = ["sword", "helmet", "holy_lance", "water_bottle"]
    game = visit(brawny(BLACK, objects=kit), dice=[1, *LOSE, 1])
    assert sorted(game.choices) == ["lose:helmet", "lose:sword"]
    assert game.answer(f"lose:{eaten}").troll.objects == [card for card in kit if card != eaten]
    assert (game.troll.lives, game.on(BLACK)) == (3, [])


@pytest.mark.rule("L-21")
def test_acid_takes_only_the_life_from_one_with_nothing_to_eat(visit):
    game = visit(brawny(BLACK, objects=["holy_lance"]), dice=[1, *LOSE, *WIN])
    assert (game.troll.lives, game.troll.objects) == (3, ["holy_lance"])


@pytest.mark.rule("L-21")
def test_poison_gas_kills_each_follower_on_a_one(visit):
    game = visit(brawny(GREEN, followers=["guide", "pixie"]), dice=[1, *LOSE, 2, 1, *WIN])
    assert (game.troll.lives, game.troll.followers, game.discards()) == (3, ["guide"], ["pixie"])


@pytest.mark.rule("L-21")
def test_lightning_costs_the_next_turn_and_the_visit_goes_on(visit):
    game = visit(brawny(BLUE), dice=[1, *LOSE, *WIN])
    assert (game.troll.lives, game.troll.missed_turns, len(scores(game))) == (3, 1, 2)


@pytest.mark.rule("L-21")
@pytest.mark.parametrize(("burn", "lives"), [(1, 2), (2, 2), (3, 3), (6, 3)])
def test_fire_may_take_a_second_life_with_no_save(visit, burn, lives):
    hero = brawny(RED, objects=["armour"], marks=marked(RED))
    game = visit(hero, dice=[1, *LOSE, 1, burn, *WIN])
    assert (game.troll.lives, scores(game)[1]) == (lives, (22, 8))


@pytest.mark.rule("L-22", "L-19", "LS-07")
@pytest.mark.parametrize(
    ("die", "kind"), list(enumerate([COLD, ACID, GAS, LIGHTNING, FIRE, FIRE], 1))
)
def test_the_chromatic_dragon_rolls_for_the_number_and_kind_of_its_breaths(visit, die, kind):
    game = visit(champion(CHROMATIC), dice=[2, die, die, *WIN, 1, *WIN])
    assert (mights(game), breaths(game)) == ([10], [kind] if die <= 3 else [kind, COLD])


@pytest.mark.rule("L-22", "L-21")
@pytest.mark.parametrize(("kind", "strength", "missed"), [(1, 14, 0), (4, 16, 1)])
def test_two_colds_add_up_but_two_lightnings_cost_one_turn(visit, kind, strength, missed):
    game = visit(brawny(CHROMATIC), dice=[1, 4, kind, *LOSE, kind, *LOSE, *WIN, 6])
    assert (game.troll.lives, game.troll.missed_turns) == (2, missed)
    assert (scores(game)[2][0], game.troll.strength) == (strength + 6, 18)


@pytest.mark.rule("L-22")
def test_armour_eaten_by_the_first_breath_is_no_help_against_the_second(visit):
    game = visit(brawny(CHROMATIC, objects=["armour"]), dice=[1, 4, 2, *LOSE, 1, 1, *LOSE, 6, 1, 6])
    assert (game.troll.lives, scores(game)[2]) == (2, (21, 10))


@pytest.mark.rule("L-23", "L-30")
@pytest.mark.parametrize(("save", "lives"), [(4, 4), (3, 3)])
def test_a_lost_combat_costs_a_life_with_the_usual_save_and_earns_nothing(visit, save, lives):
    hero = elf(at=WHITE, objects=["armour"])
    game = visit(hero, board={WHITE: ["wand"]}, gold={WHITE: 2}, dice=[1, *WIN, *LOSE, save])
    assert (game.elf.lives, game.elf.gold, game.elf.marks) == (lives, 1, {})
    assert (game.elf.space, game.on(WHITE), len(scores(game))) == (ENTRANCE, ["wand"], 2)


@pytest.mark.rule("L-17")
def test_no_rival_is_offered_anything_during_a_visit(visit):
    spells = ["random", "preservation", "counterspell"]
    seats = (
        elf(at=WHITE, spells=["psionic_blast"]),
        wizard(at=ICICLES, spells=spells, gained_craft=1),
    )
    game = visit(*seats, dice=[6, *LOSE, *WIN])
    assert (game.decision.seat, game.decision.question, game.elf.lives) == (0, "fight", 3)
    game.answer("cast:psionic_blast")
    assert scores(game)[1] == (3 - 1 + 4 + 6, 9)
    assert game.wizard.spells == spells


@pytest.mark.rule("L-17", "L-70")
def test_one_in_a_den_is_no_target_and_effects_on_many_skip_them(lair, visit):
    assert "cast:random:troll" not in lair(elf(spells=["random"]), troll(at=WHITE)).options
    game = visit(elf(at=STEPS), troll(at=WHITE), board={STEPS: ["pestilence"]})
    assert (game.elf.lives, game.troll.lives) == (3, 4)


@pytest.mark.rule("L-70")
def test_nothing_is_shot_into_a_den(lair):
    seats = elf(at=ICICLES, objects=["javelin_of_lightning"]), troll(at=WHITE)
    assert "use:javelin" in lair(*seats).barred


@pytest.mark.rule("L-57")
def test_a_toad_meets_breath_and_combat_but_wins_nothing(visit):
    game = visit(elf(at=WHITE, toad_turns=3), board={WHITE: ["wand"]}, dice=[1, *WIN, *WIN])
    assert scores(game) == [(7, 4), (7, 4)]
    assert (game.elf.gold, game.elf.lives, game.elf.marks, game.elf.space) == (0, 4, {}, ENTRANCE)


@pytest.mark.rule("L-57", "L-31", "L-32")
def test_one_made_a_toad_in_mid_visit_drops_everything_and_leaves_at_once(visit):
    hero = elf(at=WHITE, spells=["random"], objects=["sword", "mule"], followers=["guide"])
    game = visit(hero, dice=[6, *LOSE, 1]).answer("pass", "cast:random:elf")
    assert (game.elf.space, game.elf.toad_turns, game.elf.marks) == (ENTRANCE, 3, {})
    assert (game.on(WHITE), game.state.loose_gold, len(scores(game))) == (["sword"], {WHITE: 1}, 1)


@pytest.mark.rule("L-60")
def test_nothing_moves_a_visitor_once_might_is_rolled(visit, modded):
    mods = modded("cards", spell('{ do = "teleport", to = "main/crags" }', at="before_fight_roll"))
    game = visit(elf(at=WHITE, spells=["charm", "psionic_blast"]), dice=[1, *WIN], mods=mods)
    assert (mights(game), game.decision.question) == ([3], "fight")
    assert "cast:charm" in game.barred


@pytest.mark.rule("L-62", "L-31", "L-32")
def test_the_dead_leave_their_goods_to_the_hoard_and_the_living_to_be_eaten(visit):
    kit = {"objects": ["sword", "mule"], "followers": ["guide", "dragon_master"], "gold": 3}
    hero = elf(at=RED, lives=1, spells=["teleport"], trophies=["wolf"], **kit)
    game = visit(hero, troll(), dice=[6, *LOSE])
    assert (len(scores(game)), game.game.mortal(0)) == (1, None)
    assert (game.on(RED), game.state.loose_gold) == (["sword", "dragon_master"], {RED: 3})
    assert (game.discards(), game.discards("spell")) == (["guide", "wolf"], ["teleport"])


@pytest.mark.rule("L-69")
@pytest.mark.parametrize(
    ("card", "keys"),
    [
        ("invisibility", ["cast:invisibility", "evade"]),
        ("invisibility", ["explore", "cast:invisibility", "evade"]),
        ("immobility", ["cast:immobility:printed:red_dragon"]),
    ],
)
def test_invisibility_or_immobility_evades_a_dragon_before_it_stirs(visit, card, keys):
    game = visit(elf(at=RED, spells=[card]), board={RED: ["wand"], ROOST: ["wolf"]}).answer(*keys)
    assert (game.rolls, game.elf.space, game.on(RED)) == ([], ROOST, ["wand"])
    assert (game.elf.gold, game.elf.marks) == (1, {})


@pytest.mark.rule("L-69")
def test_nothing_evades_a_dragon_once_its_might_is_rolled(visit):
    hero = elf(at=WHITE, spells=["invisibility", "immobility"])
    game = visit(hero, dice=[1, *WIN, *WIN]).answer("explore", "pass")
    assert game.choices == ["cast:invisibility", "pass"]
    assert len(scores(game.answer("cast:invisibility"))) == 2


@pytest.mark.rule("L-69")
def test_a_follower_who_evades_dragon_cards_does_not_evade_a_den_dragon(visit):
    game = visit(elf(at=WHITE, followers=["dragon_master"]), dice=[1, *WIN, *WIN])
    assert len(scores(game)) == 2


@pytest.mark.rule("L-70")
def test_the_lance_counts_in_the_combat_and_the_amulet_stops_no_breath(visit):
    game = visit(elf(at=WHITE, objects=["holy_lance", "amulet"]), dice=[1, *LOSE, *WIN])
    assert scores(game) == [(4 + 1, 9), (3 + 3 - 1 + 6, 4)]


@pytest.mark.rule("L-70")
def test_a_den_dragon_is_not_banished_destroyed_or_raised(visit):
    assert len(scores(visit(priest(at=WHITE), dice=[1, *WIN, *WIN]))) == 2
    game = visit(ghoul(at=WHITE, spells=["destruction"]), dice=[1, *WIN, *WIN])
    assert (len(scores(game)), game.ghoul.followers) == (2, [])
    assert (game.ghoul.space, game.ghoul.spells) == (ENTRANCE, ["destruction"])


@pytest.mark.rule("L-71")
def test_a_bonus_for_one_fight_covers_one_breath_and_one_for_the_turn_the_combat_too(visit):
    hero = elf(at=WHITE, objects=["prayer_beads_of_antioch", "bottle_of_dragon_wine"])
    game = visit(hero, dice=[1, *WIN, *WIN]).answer("use:bead", "use:wine", "pass")
    assert scores(game) == [(4 + 3 + 6, 4), (3 + 3 + 6, 4)]


@pytest.mark.rule("L-76")
def test_a_den_dragon_fulfils_no_quest_and_feeds_no_runesword(visit):
    hero = brawny(BLACK, objects=["runesword"], statuses=["quest_enemy"])
    game = visit(hero, dice=[1, *WIN, *WIN])
    assert marked(BLACK) == game.troll.marks
    assert (game.troll.lives, game.troll.statuses, game.troll.space) == (
        4,
        ["quest_enemy"],
        ENTRANCE,
    )
