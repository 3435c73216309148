"""What the Characters may and may not do in a Dragon's den."""

import pytest

from game.rules.lair.dens import DragonRose
from tests.rules.cards.reading import fights, offered, pile
from tests.rules.lair.cards.reading import ENTRANCE, LOSE, WHITE_DEN, WIN, all_scores, changes
from tests.table import dragon_priest, dragon_slayer, dwarf, elf, martial_artist, seat, thief

rule = pytest.mark.rule
RED_DEN, BLACK_DEN, BLUE_DEN = "lair/red_den", "lair/black_den", "lair/blue_den"


@rule("L-34", "L-43", "L-44", "L-52", "L-55", "L-56")
@pytest.mark.parametrize(
    "hero", ["assassin", "merchant", "minstrel", "astropath", "dragonrider", "questing_knight"]
)
def test_no_ability_stands_between_these_and_the_breath_and_combat(lands, hero):
    game = lands(seat(hero, at=WHITE_DEN), board={WHITE_DEN: ["scroll"]}, dice=[6, *LOSE, *LOSE])
    mortal = game.game.mortal(0)
    assert [theirs for _, theirs in all_scores(game)] == [14, 14]
    assert (mortal.lives, mortal.space, game.on(WHITE_DEN)) == (2, ENTRANCE, ["scroll"])


@rule("L-45", "L-46", "L-56")
@pytest.mark.parametrize("spell", ["immobility", "invisibility"])
@pytest.mark.parametrize("hero", ["necromancer", "ninja", "questing_knight"])
def test_not_even_a_spell_lets_these_evade_a_den_dragon(lands, hero, spell):
    game = lands(seat(hero, at=WHITE_DEN, spells=[spell]), dice=[6, *LOSE, *LOSE])
    while game.game.mortal(0).space == WHITE_DEN:
        tricks = [key for key in game.options if key.startswith(("cast", "evade"))]
        game.answer(next(iter(tricks), "pass"))
    assert fights(game) == 2


@rule("L-37")
def test_the_dwarf_shifts_the_object_test_but_not_the_dragons_rolls(lands):
    hero = dwarf(at="lair/chromatic_den", gained_strength=9, gained_craft=9)
    game = lands(hero, top=["scroll"], dice=[2, 3, 1, *WIN, *WIN, 3])
    assert game.happened(DragonRose)[0].might == 10
    assert (len(game.rolls), game.choices) == (5, ["use:shift", "pass"])
    game.answer("pass", "pass", "use:shift", "shift:2", "take:scroll")
    assert "scroll" in game.dwarf.objects


@rule("L-39")
@pytest.mark.parametrize("die", [5, 6])
@pytest.mark.parametrize("plan", [thief(), seat("hobbit"), elf(statuses=["master_thief"])])
def test_a_burglar_takes_the_top_object_and_leaves_with_no_mark(lands, plan, die):
    sets = ("base", "city", "lair", "heroes")
    game = lands({**plan, "at": RED_DEN}, top=["ettin", "scroll"], dice=[die], sets=sets)
    game.answer("burgle", "take:scroll")
    mortal = game.game.mortal(0)
    assert (mortal.objects, mortal.space, fights(game)) == (["scroll#1"], ENTRANCE, 0)
    assert (f"den {RED_DEN}" in mortal.marks, game.discards("lair")) == (False, ["ettin"])


@rule("L-39")
def test_a_failed_burglar_may_neither_try_again_nor_evade(lands):
    game = lands(thief(at=WHITE_DEN, spells=["immobility"]), dice=[4, 6, *LOSE, *LOSE])
    game.answer("burgle")
    assert (fights(game), game.thief.lives, game.thief.spells) == (2, 2, ["immobility"])


@rule("L-39")
def test_each_den_is_robbed_once_by_each_character(lands):
    game = lands(thief(at=RED_DEN), top=["scroll"], dice=[5]).answer("burgle", "take:scroll")
    marks = game.thief.marks
    assert "burgle" in lands(thief(at=WHITE_DEN, marks=marks)).options
    assert fights(lands(thief(at=RED_DEN, marks=marks), dice=[1, *WIN, *LOSE])) == 2


@rule("L-42")
def test_no_killer_blow_fells_a_den_dragon(lands):
    game = lands(martial_artist(at=WHITE_DEN), dice=[6, *WIN, 6, 6, 1])
    assert (all_scores(game)[1], changes(game.martial_artist)) == ((10, 14), {"lives": -1})


@rule("L-53")
def test_the_dragon_slayer_picks_his_find_from_the_deck_or_its_discards(lands):
    game = lands(
        dragon_slayer(at=RED_DEN, objects=["scroll"], gained_craft=1), dice=[3, *WIN, *WIN, 1]
    )
    assert len(game.choices) == 13
    before = pile(game, "lair")
    game.answer("take:flying_carpet", "take:flying_carpet")
    before.remove("flying_carpet")
    assert "flying_carpet" in game.dragon_slayer.objects
    assert sorted(pile(game, "lair")) == sorted(before)
    assert pile(game, "lair") != before


@rule("L-53")
def test_he_can_pick_a_discarded_object(lands):
    hero = dragon_slayer(at=RED_DEN, objects=["bottle_of_dragon_wine"])
    game = lands(hero, dice=[3, *WIN, *WIN, 1]).answer("use:wine")
    assert "take:bottle_of_dragon_wine" in game.choices


@rule("L-53")
def test_he_can_pick_a_treasure(lands):
    game = lands(dragon_slayer(at=RED_DEN), dice=[3, *WIN, *WIN, 1], options=("treasure_deck",))
    assert len(game.answer("treasure").choices) == 8


@rule("L-53")
def test_he_must_still_pass_the_test(lands):
    game = lands(dragon_slayer(at=RED_DEN), dice=[3, *WIN, *WIN, 2])
    assert (game.dragon_slayer.objects, game.dragon_slayer.space) == ([], ENTRANCE)


@rule("L-54")
def test_the_dragon_priests_first_visit_brings_all_but_experience(lands):
    top = {"lair": ["scroll"], "spell": ["counterspell"]}
    game = lands(dragon_priest(at=BLUE_DEN), top=top, dice=[4, 1])
    game.answer("take:scroll", "take:dragon_master")
    hero = game.dragon_priest
    assert (fights(game), changes(hero)) == (0, {"gold": 3, "spells": 1})
    assert (hero.objects, hero.followers, hero.space) == (["scroll"], ["dragon_master"], ENTRANCE)
    assert f"den {BLUE_DEN}" in hero.marks


@rule("L-54")
def test_he_gains_the_red_dens_life_but_not_its_strength(lands):
    game = lands(dragon_priest(at=RED_DEN), dice=[1])
    assert changes(game.dragon_priest) == {"gold": 2, "lives": 1}


@rule("L-54")
def test_later_he_only_takes_what_lies_there(lands):
    hero = dragon_priest(at=BLACK_DEN, marks={f"den {BLACK_DEN}": 1})
    game = lands(hero, board={BLACK_DEN: ["scroll"]}).answer("take:scroll")
    assert (game.rolls, changes(game.dragon_priest)) == ([], {})
    assert (game.dragon_priest.space, "take:scroll" in offered(game)) == (ENTRANCE, False)
