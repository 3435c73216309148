import pytest

from game.rules.lair.finds import TurnedUp
from tests.rules.lair.caves import (
    BLACK,
    BLUE,
    CHROMATIC,
    ENTRANCE,
    GREEN,
    ICICLES,
    LAIR,
    LOSE,
    RED,
    ROOST,
    STEPS,
    WHITE,
    WIN,
    breaths,
    champion,
    deck,
    drawn,
    keep_only,
    marked,
    mights,
    scores,
)
from tests.table import content, elf, ids, thief, troll

TREASURE = ("treasure_deck",)
FIND = [6, *WIN, *WIN, 1]
"""The dice with which the Red Dragon, of Might 12, is beaten and an Object found."""


def beating(den, might_die, test=6):
    breath = [1, 1, *WIN] if den == CHROMATIC else WIN
    return [might_die, *breath, *WIN, test]


def veteran(den, **plan):
    return champion(den, marks=marked(den), **plan)


@pytest.mark.rule("L-24", "L-25", "L-29")
@pytest.mark.parametrize(
    ("den", "die", "strength", "gold"),
    [
        (WHITE, 1, 0, 1),
        (WHITE, 2, 0, 1),
        (WHITE, 3, 0, 2),
        (WHITE, 4, 0, 2),
        (WHITE, 5, 1, 2),
        (WHITE, 6, 1, 2),
        (RED, 3, 1, 3),
        (RED, 6, 1, 3),
        (CHROMATIC, 5, 1, 4),
        (CHROMATIC, 6, 2, 4),
    ],
)
def test_each_seven_of_might_buys_strength_and_each_four_begun_pays_gold(
    visit, den, die, strength, gold
):
    game = visit(veteran(den, gold=0), dice=beating(den, die))
    assert (game.elf.strength, game.elf.gold, game.elf.trophies) == (20 + strength, gold, [])


@pytest.mark.rule("L-24")
def test_the_might_is_cashed_with_the_trophies_chosen_or_else_lost(visit):
    hero = veteran(WHITE, trophies=["wolf", "boar"])
    game = visit(hero, dice=beating(WHITE, 3)).answer("give:wolf", "done")
    assert (game.elf.strength, game.elf.trophies) == (21, ["boar"])
    game = visit(hero, dice=beating(WHITE, 3)).answer("pass")
    assert (game.elf.strength, game.elf.trophies, game.decision) == (20, ["wolf", "boar"], None)


@pytest.mark.rule("L-26")
@pytest.mark.parametrize(
    ("die", "test", "found"),
    [(2, 1, False), (3, 1, True), (3, 2, False), (6, 4, True), (6, 5, False)],
)
def test_a_die_plus_seven_below_the_might_finds_an_object(visit, die, test, found):
    game = visit(veteran(RED), dice=beating(RED, die, test), top=deck("scroll"))
    assert drawn(game) == ["scroll"] * found


@pytest.mark.rule("L-26")
@pytest.mark.parametrize("find", ["dragon_bones", "scroll"])
def test_cards_are_turned_up_to_the_first_object_and_the_others_discarded(visit, find):
    passed = ["cave_in", "stirge", "spelunker"]
    game = visit(veteran(RED), dice=FIND, top=deck(*passed, find)).answer(f"take:{find}")
    assert (game.elf.objects, game.discards("lair"), len(scores(game))) == ([find], passed, 2)


@pytest.mark.rule("L-27", "H-06")
def test_the_treasure_deck_is_in_the_game_only_by_the_house_rule_and_is_shuffled(lair):
    assert "treasure" not in content(LAIR).catalogue.decks
    games = [lair(elf(objects=["axe"]), options=TREASURE, seed=seed) for seed in (1, 2)]
    first, second = (game.state.decks["treasure"].cards for game in games)
    assert (len(first), sorted(first)) == (8, sorted(second))
    assert first != second


@pytest.mark.rule("L-27", "H-06")
@pytest.mark.parametrize(("pile", "card"), [("treasure", "wyrmbane"), ("lair", "scroll")])
@pytest.mark.parametrize("stolen", [False, True])
def test_a_finder_or_thief_picks_a_deck_before_seeing_a_card(visit, pile, card, stolen):
    top = {"treasure": ["wyrmbane"], "lair": ["scroll"]}
    hero, dice = (thief(at=RED), [5]) if stolen else (veteran(RED), FIND)
    game = visit(hero, dice=dice, top=top, options=TREASURE).answer(*["burgle"] * stolen)
    assert (game.choices, drawn(game)) == (["lair", "treasure"], [])
    assert ids(game.answer(pile, f"take:{card}").game.mortal(0).objects) == [card]


@pytest.mark.rule("L-27", "L-64")
def test_a_discarded_treasure_never_returns_and_an_empty_deck_is_not_offered(visit):
    game = visit(veteran(RED), dice=FIND, top=deck("scroll"), options=TREASURE)
    assert drawn(keep_only(game, "treasure", discards=["wyrmbane"])) == ["scroll"]


@pytest.mark.rule("L-28")
@pytest.mark.parametrize(
    ("den", "prize"),
    [
        (WHITE, (0, 0, 1, 0, [])),
        (BLACK, (0, 0, 0, 1, [])),
        (GREEN, (0, 1, 0, 0, [])),
        (BLUE, (0, 1, 0, 1, [])),
        (RED, (1, 0, 1, 0, [])),
        (CHROMATIC, (1, 1, 0, 0, ["talisman"])),
    ],
)
def test_only_the_first_win_at_a_den_brings_its_prize_and_mark(visit, den, prize):
    def winner(hero):
        game = visit(hero, dice=beating(den, 1))
        return (game.answer("pass") if game.on(den) else game).elf

    first, again = winner(champion(den)), winner(veteran(den))
    more = first.strength - again.strength, first.craft - 20, first.lives - 4, len(first.spells)
    assert ((*more, first.objects), first.marks) == (prize, marked(den))
    assert (again.craft, again.lives, again.spells, again.objects) == (20, 4, [], [])


@pytest.mark.rule("L-28")
def test_there_is_no_prize_talisman_when_the_pile_has_none(visit):
    game = keep_only(visit(champion(CHROMATIC), dice=beating(CHROMATIC, 1)), "talisman")
    assert (game.elf.objects, game.elf.craft) == ([], 21)


@pytest.mark.rule("L-28")
def test_marks_are_public_and_outlast_a_toad_but_not_their_character(visit):
    hero = elf(at=STEPS, marks=marked(RED), lives=1)
    game = visit(hero, troll(), board={STEPS: ["witch"]}, dice=[1])
    assert game.elf.toad_turns
    assert game.engine.view(1).state.seats[0].mortal.marks == marked(RED)
    game = visit(hero, board={STEPS: ["witch"]}, dice=[2]).go_on()
    assert (game.elf.lives, marked(RED).keys() & game.game.mortal(0).marks) == (0, set())


@pytest.mark.rule("L-29")
def test_a_beaten_dragon_is_whole_again_for_the_same_visitor(visit):
    dice = [1, *WIN, *WIN, 3, 5, *WIN, *WIN]
    game = visit(champion(WHITE), board={ICICLES: ["axe"]}, dice=dice).next_turn()
    assert (mights(game), len(breaths(game)), len(scores(game))) == ([3, 7], 2, 4)
    assert (game.elf.gold, game.elf.strength, game.elf.lives) == (1 + 1 + 2, 21, 5)


@pytest.mark.rule("L-30")
@pytest.mark.parametrize("combat", [WIN, LOSE, (2, 2)])
def test_the_visitor_leaves_for_any_lair_space_with_a_card_and_meets_nothing(visit, combat):
    board = {ROOST: ["stirge"], STEPS: ["axe"], RED: ["wand"], "main/oasis": ["wolf"]}
    game = visit(
        elf(at=WHITE), troll(at=ROOST), board=board, gold={ICICLES: 2}, dice=[1, *WIN, *combat]
    )
    assert sorted(game.choices) == [ROOST, STEPS]
    game.answer(ROOST)
    assert (game.elf.space, len(scores(game)), game.decision) == (ROOST, 2, None)


@pytest.mark.rule("L-30")
def test_with_no_card_outside_the_dens_the_visitor_is_placed_on_the_entrance(visit):
    game = visit(elf(at=WHITE), gold={ICICLES: 2}, dice=[1, *WIN, *LOSE])
    assert (game.elf.space, game.decision) == (ENTRANCE, None)


@pytest.mark.rule("L-31", "L-28")
def test_the_winner_takes_what_they_like_of_the_hoard_and_the_rest_stays(visit):
    hoard = {"board": {WHITE: ["sword", "axe"]}, "gold": {WHITE: 5}}
    game = visit(veteran(WHITE, gold=0), dice=beating(WHITE, 1), **hoard)
    game.answer("take:gold", "take:axe", "pass")
    assert (game.elf.gold, game.elf.objects, game.on(WHITE)) == (6, ["axe"], ["sword"])


@pytest.mark.rule("L-31")
def test_no_spell_reaches_a_hoard(lair):
    game = lair(elf(at=ICICLES, spells=["destruction"]), board={WHITE: ["wand"], STEPS: ["wolf"]})
    assert [key for key in game.options if "cast" in key] == ["cast:destruction:wolf"]


@pytest.mark.rule("L-31", "L-32")
def test_what_is_carried_off_to_a_den_joins_the_hoard_or_is_eaten(visit, modded):
    raid = f'{{ do = "lose_all", of = ["gold", "objects", "followers"], to = "{RED}" }}'
    mods = modded("cards", f"[card.raiders]\non_meet = [{raid}]")
    hero = elf(at=STEPS, objects=["mule", "axe"], followers=["guide", "dragon_slayer_follower"])
    game = visit(hero, board={STEPS: ["raiders"]}, mods=mods)
    assert (game.on(RED), game.state.loose_gold) == (["axe", "dragon_slayer_follower"], {RED: 1})
    assert "guide" in game.discards()


@pytest.mark.rule("L-32")
@pytest.mark.parametrize(
    ("den", "captive"), [(GREEN, "dragon_slayer_follower"), (BLUE, "dragon_master")]
)
def test_a_captive_is_met_only_when_the_dragon_is_beaten(visit, den, captive):
    game = visit(elf(at=den), dice=[1, *WIN, *LOSE])
    assert (game.elf.space, game.on(den)) == (ENTRANCE, [captive])
    game = visit(veteran(den), dice=beating(den, 1)).answer(f"take:{captive}")
    assert (game.elf.followers, game.on(den)) == ([captive], [])


@pytest.mark.rule("L-63")
def test_cards_turned_up_stay_aside_while_the_deck_is_remade(visit):
    game = keep_only(visit(veteran(RED), dice=FIND), "lair", ["stirge", "mummy"], ["scroll"])
    assert ids(event.card for event in game.happened(TurnedUp)) == ["stirge", "mummy"]
    assert (drawn(game), game.discards("lair")) == (["scroll"], ["stirge", "mummy"])


@pytest.mark.rule("L-64")
def test_with_no_object_left_to_find_the_finder_gains_a_gold(visit):
    game = keep_only(visit(veteran(RED, gold=0), dice=FIND), "lair", ["stirge"], ["mummy"])
    assert (game.elf.gold, game.happened(TurnedUp), game.discards("lair")) == (3 + 1, [], ["mummy"])


@pytest.mark.rule("L-65")
def test_a_find_that_is_not_wanted_lies_on_the_space_or_joins_the_hoard(visit):
    game = visit(veteran(RED), dice=FIND, top=deck("scroll")).answer("pass")
    assert (game.elf.space, game.on(RED)) == (ENTRANCE, ["scroll"])
    game = visit(elf(at=STEPS), dice=[6], top=deck("dragon_droppings", "scroll")).answer("pass")
    assert (game.on(STEPS), game.decision) == (["scroll"], None)


@pytest.mark.rule("L-65")
def test_a_prize_talisman_that_cannot_be_carried_joins_the_hoard(visit, modded):
    dice, mods = beating(CHROMATIC, 1), modded("cards", "[card.talisman]\nunique = true")
    game = visit(champion(CHROMATIC, objects=["talisman"]), dice=dice, mods=mods)
    assert (game.elf.objects, game.on(CHROMATIC)) == (["talisman"], ["talisman"])
    game = visit(champion(CHROMATIC, objects=["axe"] * 2 + ["water_bottle"] * 2), dice=dice)
    assert game.answer("drop:talisman").on(CHROMATIC) == ["talisman"]


@pytest.mark.rule("L-65")
def test_a_prize_spell_over_the_limit_is_not_drawn(visit):
    game = visit(troll(at=BLACK), dice=beating(BLACK, 1))
    assert (game.troll.marks, game.troll.spells, game.discards("spell")) == (marked(BLACK), [], [])
