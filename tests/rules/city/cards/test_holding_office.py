"""Gaining, keeping and losing an Office."""

import pytest

from tests.rules.cards.reading import idle_until, offered, scores
from tests.rules.city.cards.reading import DONJON, LOSE, PLAINS, STREET, WIN, wanted, warned
from tests.table import druid, dwarf, elf, priest, thief, troll, warrior, wizard

rule = pytest.mark.rule
EMPORIUM, CASTLE = "city/magic_emporium", "city/royal_castle"
OUTLAW = ["master_thief", "warrant"]
KING = [5, 6]


@rule("C-58", "CO-03")
def test_the_first_to_give_a_magic_object_is_high_mage_whatever_their_craft(lands):
    game = lands(troll(at=EMPORIUM, gold=0, objects=["magic_belt"])).answer("choose:high_mage")
    assert (game.troll.statuses, game.discards()) == (["high_mage"], ["magic_belt"])
    assert (game.troll.craft, len(game.troll.spells)) == (3, 1)


@rule("C-58")
def test_a_plain_object_does_not_impress_the_guild(lands):
    game = lands(dwarf(at=EMPORIUM, objects=["sword"]))
    assert game.choices == ["choose:top_spell", "pass"]


@rule("C-58", "CR-08")
def test_nobody_follows_a_dead_high_mage(lands):
    first = troll(at=EMPORIUM, gold=0, objects=["magic_belt", "helmet"])
    second = dwarf(at="city/scroll_street", objects=["ring"])
    game = lands(first, second, elf(), top={"spell": ["teleport"]}, dice=[1])
    game.answer("choose:high_mage", "resign", EMPORIUM, "pass")
    assert (game.troll.lives, game.choices) == (0, ["choose:top_spell", "pass"])


@rule("C-61")
@pytest.mark.parametrize(("die", "gold"), [(5, 0), (6, 3)])
def test_the_sheriffs_post_is_applied_for_perhaps_at_a_price(lands, die, gold):
    game = lands(troll(at=CASTLE, gold=3), dice=[die]).answer("choose:apply", "choose:accept")
    assert (game.troll.statuses, game.troll.gold) == (["sheriff"], gold)


@rule("C-67", "C-70")
def test_nobody_applies_while_there_is_a_sheriff(lands):
    game = lands(troll(at=CASTLE, gold=3), dwarf(statuses=["sheriff"]))
    assert "choose:apply" in game.barred


@rule("C-70")
def test_the_sheriff_keeps_the_post_through_defeat_and_jail(lands):
    game = lands(troll(), dwarf(at=STREET, statuses=["sheriff", "warrant"]), dice=WIN)
    game.answer("attack:dwarf", "use:turn_in:dwarf")
    assert (game.dwarf.space, "sheriff" in game.dwarf.statuses) == (DONJON, True)


@rule("C-57")
def test_a_second_office_costs_the_first_and_says_so(draws):
    game = draws("beggar", dwarf(statuses=["sheriff"]), dice=KING).answer("choose:give_1")
    assert warned(game, "choose:accept") == "You will no longer be Sheriff."
    game.answer("choose:accept")
    assert (game.dwarf.statuses, game.dwarf.strength, game.dwarf.craft) == (
        ["kings_champion"],
        5,
        3,
    )


@rule("C-57")
def test_a_challenger_outside_the_city_is_told_of_the_office_at_stake(lands):
    game = lands(
        troll(at=PLAINS, statuses=["sheriff"]), dwarf(at=PLAINS, statuses=OUTLAW), dice=WIN
    )
    game.answer("attack:dwarf")
    assert warned(game, "choose:accept") == "You will no longer be Sheriff."


@rule("C-62")
def test_the_new_holder_keeps_everything(lands):
    plan = {"gold": 3, "lives": 2, "gained_strength": 1, "objects": ["sword"], "trophies": ["boar"]}
    market = "city/market_street"
    game = lands(priest(at=market, **plan), board={market: ["beggar", "prize_ring"]}, dice=KING)
    game.answer("choose:give_1", "choose:accept")
    hero = game.priest
    assert (hero.space, hero.gold, hero.lives, hero.strength) == (market, 2, 2, 5)
    assert (hero.objects, hero.trophies) == (["sword"], ["boar"])


@rule("C-62")
def test_old_abilities_and_limits_hold_in_office(draws):
    champion = {"statuses": ["kings_champion"], "objects": ["sword"]}
    assert scores(draws("mad_dog", priest(**champion), dice=WIN)) == (10, 4)
    assert scores(draws("mad_dog", warrior(**champion), dice=[1, 6, 1])) == (13, 4)


@rule("C-62")
def test_an_offices_points_cannot_be_lost(lands):
    game = lands(dwarf(at="city/enchantress", statuses=["kings_champion"]), dice=[2])
    assert game.answer("choose:fortune").dwarf.strength == 5


@rule("C-63")
def test_a_new_alignment_leaves_what_it_bars_on_the_space(draws):
    game = draws("beggar", dwarf(objects=["runesword"]), dice=KING)
    game.answer("choose:give_1", "choose:accept")
    assert (game.dwarf.alignment, game.on(STREET)) == ("good", ["runesword"])


@rule("C-63", "C-64")
def test_the_former_alignment_returns_with_the_same_check(city):
    knight = dwarf(at=PLAINS, alignment="evil", statuses=["kings_champion"], objects=["holy_grail"])
    game = city(knight).answer("use:resign_office")
    assert (game.dwarf.alignment, game.on(PLAINS)) == ("evil", ["holy_grail"])


@rule("C-63")
def test_no_card_changes_an_alignment_that_an_office_sets(meets):
    assert meets("mephistopheles", dwarf(statuses=["kings_champion"])).dwarf.alignment == "good"


@rule("C-64", "C-65")
@pytest.mark.parametrize("office", ["kings_champion", "sheriff", "master_thief"])
def test_resigning_gives_up_the_gains_but_not_a_warrant(city, office):
    game = city(elf(gold=6, statuses=[office, "warrant"])).answer("use:resign_office")
    assert (game.elf.strength, game.elf.craft, game.elf.alignment) == (3, 4, "good")
    assert game.elf.statuses == ["warrant"]


@rule("C-64")
def test_resigning_sheds_spells_over_the_lower_limit(city):
    game = city(dwarf(statuses=["sheriff"], spells=["rust", "teleport"]))
    game.answer("use:resign_office", "lose:rust")
    assert game.dwarf.spells == ["teleport"]


@rule("C-66")
def test_the_high_mage_cannot_resign_nor_take_another_post(draws):
    mage = troll(statuses=["high_mage"], objects=["helmet"])
    game = draws("master_thief_rival", mage, dice=WIN).answer("choose:challenge")
    assert (game.troll.statuses, game.options) == (["high_mage"], ["pass", "drop:helmet"])


@rule("C-67", "C-68")
def test_a_new_champion_unseats_the_old_wherever_he_is(draws):
    old = troll(
        at="main/crypt", alignment="evil", statuses=["kings_champion"], objects=["holy_lance"]
    )
    game = draws("beggar", dwarf(), old, dice=KING).answer("choose:give_1", "choose:accept")
    assert (game.dwarf.statuses, game.troll.statuses) == (["kings_champion"], [])
    assert (game.troll.strength, game.troll.alignment, game.troll.objects) == (6, "evil", [])


@rule("C-60", "C-65", "C-69", "CR-09")
@pytest.mark.parametrize(("answer", "held"), [("choose:accept", OUTLAW), ("pass", [])])
def test_a_challenger_has_the_usual_reward_and_may_take_the_post(lands, answer, held):
    game = lands(troll(at=PLAINS), dwarf(at=PLAINS, statuses=OUTLAW), dice=WIN)
    game.answer("attack:dwarf", answer, "take:gold")
    assert (game.troll.statuses, game.troll.gold, game.dwarf.statuses) == (held, 2, ["warrant"])


@rule("CR-10")
def test_a_challenger_may_both_take_the_post_and_turn_him_in(lands):
    game = lands(troll(), dwarf(at=STREET, statuses=OUTLAW), dice=WIN)
    game.answer("attack:dwarf", "choose:accept", "use:turn_in:dwarf")
    assert (game.troll.statuses, game.dwarf.space) == (OUTLAW, DONJON)


@rule("CR-08")
def test_whoever_kills_the_master_thief_in_an_attack_may_have_the_post(lands):
    game = lands(troll(), dwarf(at=STREET, statuses=OUTLAW, lives=1), elf(), dice=WIN)
    game.answer("attack:dwarf", "choose:accept", "take:life")
    assert (game.troll.statuses, game.dwarf.lives) == (OUTLAW, 0)


@rule("CR-10", "C-69")
@pytest.mark.parametrize("card", ["watch_patrol", "mad_dog"])
def test_losing_to_the_watch_or_an_enemy_does_not_cost_the_post(draws, card):
    game = draws(card, dwarf(statuses=OUTLAW), dice=LOSE)
    assert scores(game)[0] < scores(game)[1]
    assert "master_thief" in game.dwarf.statuses


@rule("CR-10", "C-69")
def test_nor_does_psychic_combat_or_a_failed_attack_of_his_own(lands):
    psychic = lands(wizard(spells=["teleport"]), dwarf(at=STREET, statuses=OUTLAW), dice=WIN)
    psychic.answer("psychic:dwarf", "take:life")
    rash = lands(dwarf(statuses=OUTLAW), troll(at=STREET), dice=LOSE)
    rash.answer("attack:troll", "take:life")
    assert [(game.dwarf.lives, game.dwarf.statuses) for game in (psychic, rash)] == [
        (3, OUTLAW)
    ] * 2


@rule("CR-08")
def test_death_clears_papers_and_vacates_the_office(draws):
    doomed = dwarf(lives=1, statuses=["sheriff", "warrant", "loan"])
    game = draws("sewer_horror", doomed, troll(at="city/kings_way", gold=3), dice=[*LOSE, 1, 6])
    game.answer(CASTLE, "choose:apply", "choose:accept")
    idle_until(game, lambda: game.game.mortal(0))
    assert (game.troll.statuses, game.game.mortal(0).statuses) == (["sheriff"], [])


@rule("CR-09")
def test_only_the_warrant_keeps_the_master_thief_in(city):
    plan = {"at": "city/town_square", "gold": 6}
    free = city(troll(statuses=["master_thief"], **plan), dice=[1]).answer("main/city")
    held = city(troll(statuses=OUTLAW, **plan), dice=[1, *WIN]).answer("main/city")
    assert (free.troll.space, held.troll.space) == ("main/city", "city/town_square")


@rule("CR-09")
@pytest.mark.parametrize("way", ["use:stow_away", "cast:teleport"])
def test_the_master_thief_slips_out_by_river_or_magic(city, way):
    boss = dwarf(at="city/wharf", gold=6, statuses=OUTLAW, spells=["teleport"])
    game = city(boss, troll()).answer(way, "main/chapel")
    assert (game.dwarf.space, wanted(game.dwarf)) == ("main/chapel", True)


@rule("CR-30")
def test_the_druid_turns_neutral_for_the_guild(lands):
    game = lands(druid(at="city/anarchists_guild", alignment="good", lives=2, gold=0))
    game.answer("use:become_neutral", "explore", "choose:physicians")
    assert game.druid.lives == 4


@rule("CR-30", "C-63")
@pytest.mark.parametrize(("office", "free"), [("sheriff", False), ("high_mage", True)])
def test_the_druid_cannot_change_while_an_office_sets_his_alignment(city, office, free):
    game = city(druid(statuses=[office], spells=["teleport"]))
    assert ("use:become_evil" in game.options) is free


@rule("CR-30")
def test_the_guild_cannot_convert_a_champion(lands):
    game = lands(thief(at="city/anarchists_guild", gold=5, statuses=["kings_champion"]))
    assert ("choose:convert" in offered(game), game.thief.alignment) == (False, "good")
