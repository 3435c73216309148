"""The Characters' abilities outside a fight."""

import pytest

from tests.rules.cards.reading import HERE, offered
from tests.table import (
    druid,
    dwarf,
    elf,
    minstrel,
    monk,
    priest,
    prophetess,
    sorceress,
    thief,
    troll,
    wizard,
)

rule = pytest.mark.rule


@rule("BC-02")
def test_the_druid_changes_alignment_three_times_a_turn(table):
    game = table(druid(at=HERE), top=["bag_of_gold"], dice=[1, 1])
    for alignment in ("good", "evil", "neutral"):
        assert game.answer(f"use:become_{alignment}").druid.alignment == alignment
    assert game.options == ["main/hills_1", "main/woods_1"]
    game.answer("main/hills_1", "pass").next_turn()
    assert "use:become_good" in game.options


@rule("BC-02")
def test_the_druid_may_change_before_his_encounter(lands):
    game = lands(druid(at="main/chapel", alignment="evil")).answer("use:become_neutral", "explore")
    assert game.druid.lives == 4


@rule("BC-02")
def test_the_druid_may_change_on_seeing_only_a_card_that_tests_him(draws):
    assert draws("angel", druid()).answer("explore", "use:become_good", "pass").druid.lives == 5
    assert draws("pestilence", druid()).answer("explore").druid.lives == 3


@rule("R-33")
def test_the_druid_keeps_no_barred_card_through_a_change(table):
    game = table(druid(at=HERE, objects=["holy_grail"])).answer(
        "use:become_evil", "use:become_good"
    )
    assert (game.druid.objects, game.on(HERE)) == ([], ["holy_grail"])


@rule("R-33")
def test_a_forced_change_does_not_count_against_the_druid(draws):
    game = draws("mephistopheles", druid()).answer("explore", "pass")
    assert game.druid.alignment == "evil"
    game.answer("use:become_good", "use:become_evil", "use:become_neutral")
    assert game.druid.alignment == "neutral"


@rule("BC-03")
@pytest.mark.parametrize(("answer", "missed", "gold"), [("keep", 1, 1), ("raise", 0, 2)])
def test_the_dwarf_may_raise_his_cave_roll(draws, answer, missed, gold):
    game = draws("cave", dwarf(), dice=[3]).answer("choose:roll", answer)
    assert (game.dwarf.missed_turns, game.dwarf.gold) == (missed, gold)
    assert draws("witch", dwarf(), dice=[2]).dwarf.lives == 3


@rule("BC-03")
def test_the_maze_does_not_hold_the_dwarf_but_the_marsh_does(draws):
    assert draws("maze", dwarf()).dwarf.missed_turns == 0
    assert draws("marsh", dwarf()).dwarf.missed_turns == 1


@rule("BC-04")
def test_the_elf_slips_between_the_woods_of_one_region(table):
    game = table(elf(at="main/woods_1"), top=["ring"]).answer("use:woods")
    assert game.options == ["main/woods_2", "main/woods_3"]
    game.answer("main/woods_3")
    assert (game.elf.space, game.rolls, game.on("main/woods_3")) == ("main/woods_3", [], ["ring"])
    assert "use:woods" not in table(elf(at="main/forest")).options


@rule("BC-06")
@pytest.mark.parametrize("lady", ["maiden", "princess"])
def test_the_minstrel_lures_away_a_lady(lands, lady):
    game = lands(minstrel(), troll(at=HERE, followers=["maiden", "princess", "prince"]))
    assert game.answer("use:lure:troll").options == ["take:maiden", "take:princess"]
    assert (game.answer(f"take:{lady}").minstrel.followers, game.on(HERE)) == ([lady], [])


@rule("BC-06")
def test_the_hag_cannot_curse_the_minstrel(draws):
    game = draws("cursed_by_hag", minstrel(followers=["guide"]))
    assert (game.minstrel.followers, game.discards()) == (["guide"], ["cursed_by_hag"])


@rule("BC-07", "BC-08")
@pytest.mark.parametrize("cleric", [monk, priest])
@pytest.mark.parametrize(
    ("space", "dice"), [("main/chapel", [4]), ("main/temple", [5, 5]), (HERE, [4])]
)
def test_clerics_may_raise_a_prayer_after_seeing_it(draws, cleric, space, dice):
    for answer, lives in (("raise", 5), ("keep", 4)):
        game = draws("shrine", cleric(at=space), dice=dice).answer("choose:pray", answer)
        assert game.game.mortal(0).lives == lives


@rule("BC-09")
def test_the_prophetess_may_draw_one_extra_and_discard_one_unresolved(lands):
    game = lands(prophetess(spells=["teleport"]), top=["devil", "ring"])
    assert game.options == ["use:foresee", "pass"]
    game.answer("use:foresee", "lose:devil")
    assert (game.prophetess.lives, game.on(HERE), game.discards()) == (4, ["ring"], ["devil"])


@rule("BC-09")
def test_the_prophetess_sees_all_spells(table):
    game = table(prophetess(spells=["temporal_warp"]), elf(spells=["teleport"]))
    assert game.engine.view(0).mortal(1).spells == ["teleport#1"]
    assert game.engine.view(1).mortal(0).spells == ["?"]


@rule("BC-09", "BC-14", "R-22")
@pytest.mark.parametrize(
    ("caster", "after"), [(prophetess, ["hex"]), (wizard, ["hex"]), (priest, [])]
)
def test_some_refill_once_their_last_spell_has_resolved(table, caster, after):
    game = table(caster(spells=["alchemy"], objects=["sword", "axe"]), top={"spell": ["hex"]})
    hero = getattr(game, game.game.mortal(0).character)
    game.answer("cast:alchemy", "sell:sword")
    assert hero.spells == []
    game.answer("pass")
    assert hero.spells == after


@rule("BC-10")
@pytest.mark.parametrize(("alignment", "least"), [("good", 6), ("neutral", 5), ("evil", 4)])
@pytest.mark.parametrize("die", [3, 4, 5, 6])
def test_the_sorceress_beguiles_the_wicked_most_easily(lands, alignment, least, die):
    game = lands(sorceress(), troll(at=HERE, alignment=alignment, objects=["ring"]), dice=[die])
    game.answer("use:beguile:troll")
    assert offered(game) == (["take:gold", "take:ring"] if die >= least else [])


@rule("BC-10")
@pytest.mark.parametrize(
    ("then", "gold", "rolls"),
    [("pass", 1, 0), ("use:beguile:minstrel", 2, 1), ("psychic:minstrel", 1, 2)],
)
def test_the_sorceress_may_first_take_one_follower(lands, then, gold, rolls):
    train = ["maiden", "unicorn", "princess", "wolf", "guide", "prince"]
    game = lands(sorceress(), minstrel(at=HERE, followers=train), dice=[6, 3])
    assert game.answer("use:entice:minstrel").options == ["take:guide", "take:prince"]
    assert "use:entice:minstrel" not in game.answer("take:guide").options
    game.answer(then)
    assert (game.sorceress.followers, game.sorceress.gold, len(game.rolls)) == (
        ["guide"],
        gold,
        rolls,
    )


@rule("BC-11")
@pytest.mark.parametrize(("loot", "gold", "objects"), [("gold", 2, []), ("ring", 1, ["ring"])])
def test_the_thief_steals_in_place_of_an_encounter(lands, loot, gold, objects):
    game = lands(thief(), troll(at=HERE, gold=3, objects=["ring"], followers=["guide"]))
    assert game.answer("use:steal:troll").options == ["take:gold", "take:ring"]
    game.answer(f"take:{loot}")
    assert (game.thief.gold, game.thief.objects, game.troll.gold) == (gold, objects, 4 - gold)
    assert (game.rolls, game.on(HERE)) == ([], [])


@rule("BC-11")
@pytest.mark.parametrize(
    ("die", "ware"),
    list(enumerate(["sword", "helmet", "water_bottle", "shield", "mule", "raft"], 1)),
)
def test_the_thief_shoplifts_once_before_shopping_at_the_market(draws, die, ware):
    game = draws("market", thief(), dice=[die]).answer("choose:shoplift")
    assert (game.thief.objects, game.thief.gold) == ([ware], 1)
    assert game.choices == ["buy:helmet", "buy:sword", "buy:water_bottle", "pass"]


@rule("BC-11")
def test_the_thief_lifts_nothing_sold_out_and_nothing_from_the_blacksmith(draws, lands):
    game = draws("market", thief(), troll(objects=["sword"] * 4), dice=[1])
    assert game.answer("choose:shoplift").thief.objects == []
    game = lands(thief(at="main/village", gold=2)).answer("choose:blacksmith")
    assert game.choices == ["buy:helmet", "buy:sword", "pass"]
