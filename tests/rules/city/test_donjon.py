import pytest

from game.rules import events
from tests.rules.city.town import (
    BANK,
    CASTLE,
    CROWN,
    DONJON,
    HILLS,
    JAILED,
    KINGS_WAY,
    LOSE,
    MINT,
    WANTED,
    WIN,
    deck,
    scores,
)
from tests.table import dwarf, elf, priest, thief, troll

WAYS_OUT = ["choose:bribery", "choose:escape", "choose:judgement"]
OUTSIDE = deck("broken_sword")


def prisoner(hero=dwarf, **plan):
    return hero(**{"at": DONJON, "statuses": JAILED, **plan})


def turn_of_release(game):
    """Plays on until the prisoner is out. Turn 1 is that of the judgement."""
    game.go_on()
    assert game.choices == ["take:broken_sword", "pass"]
    return len(game.happened(events.TurnBegan))


@pytest.mark.rule("C-48", "C-49")
def test_a_bribe_of_two_gold_frees_you_to_move_at_once_with_no_warrant(city):
    game = city(prisoner(gold=3), dice=[1], top=OUTSIDE).go_on()
    assert game.choices == WAYS_OUT
    hero = game.answer("choose:bribery").dwarf
    assert (hero.space, hero.gold, hero.statuses, game.state.round) == (KINGS_WAY, 1, [], 1)
    assert list(city(prisoner(gold=1)).barred) == ["choose:bribery"]


@pytest.mark.rule("C-50")
@pytest.mark.parametrize("craft", [4, 5])
@pytest.mark.parametrize("die", range(1, 7))
def test_escape(city, craft, die):
    total = die + (craft == 5)
    game = city(prisoner(gained_craft=craft - 3), dice=[die, 1], top=OUTSIDE)
    hero = game.answer("choose:escape").dwarf
    assert (hero.space, hero.statuses) == ((KINGS_WAY, WANTED) if total >= 5 else (DONJON, JAILED))
    assert hero.lives == (3 if total == 1 else 4)


@pytest.mark.rule("C-48", "C-50")
def test_a_failed_escape_ends_the_turn_and_the_next_brings_the_same_choices(city):
    game = city(prisoner(gold=2), dice=[3]).answer("choose:escape").go_on()
    assert (game.state.round, game.choices) == (2, WAYS_OUT)


@pytest.mark.rule("C-48", "C-51")
@pytest.mark.parametrize(
    ("die", "served", "lives", "gold"),
    [(1, 2, 3, 2), (2, 3, 4, 2), (3, 2, 4, 2), (4, 2, 4, 2), (5, 1, 4, 1), (6, 0, 4, 2)],
)
def test_judgement(city, die, served, lives, gold):
    game = city(prisoner(gold=2), dice=[die, 1], top=OUTSIDE).answer("choose:judgement")
    assert ("warrant" in game.dwarf.statuses) is bool(served)
    assert turn_of_release(game) == served + 1
    assert (game.dwarf.lives, game.dwarf.gold, game.dwarf.statuses) == (lives, gold, [])


@pytest.mark.rule("C-51")
def test_the_judge_takes_an_object_of_your_choice_for_a_shorter_sentence(city):
    game = city(prisoner(objects=["sword", "axe"]), dice=[4, 1], top=OUTSIDE)
    game.answer("choose:judgement", "lose:axe")
    assert (turn_of_release(game), game.dwarf.objects) == (2, ["sword"])


@pytest.mark.rule("CR-13")
def test_a_missed_turn_allows_no_choice(city):
    game = city(prisoner(missed_turns=1, gold=2))
    assert (game.decision, game.dwarf.statuses) == (None, JAILED)


@pytest.mark.rule("CR-13")
@pytest.mark.parametrize(("die", "turn"), [(3, 3), (5, 3)])
def test_a_missed_turn_is_a_turn_served_but_brings_no_release(city, die, turn):
    top = {**OUTSIDE, "adventure": ["storm"]}
    game = city(prisoner(), troll(at="main/fields_1"), dice=[die, 1, 1], top=top)
    game.answer("choose:judgement", HILLS).go_on()
    assert (game.state.round, game.dwarf.space) == (turn, KINGS_WAY)
    assert events.TurnMissed(0) in game.happened(events.TurnMissed)


@pytest.mark.rule("CR-13")
def test_spells_reach_the_donjon(city):
    game = city(elf(spells=["acquisition"]), prisoner(gold=2)).answer("cast:acquisition:dwarf")
    assert game.dwarf.gold == 1
    game = city(troll(at=CROWN), prisoner(), dice=[6])
    assert game.dwarf.lives == 3


@pytest.mark.rule("CR-14")
def test_a_prisoner_with_no_warrant_has_the_same_choices_and_gains_one_by_escaping(city):
    game = city(prisoner(gold=2, statuses=["prisoner"]), dice=[6, 1], top=OUTSIDE)
    assert game.choices == WAYS_OUT
    assert "Warrant" in game.warnings["choose:escape"]
    assert game.answer("choose:escape").dwarf.statuses == WANTED
    assert city(prisoner(gold=2)).warnings == {}


@pytest.mark.rule("CR-14")
def test_a_warrant_gained_in_the_donjon_goes_on_release(visit):
    seats = troll(at=CASTLE, gold=2), prisoner(gold=2, statuses=["prisoner"])
    game = visit(*seats, dice=[1], top=OUTSIDE).answer("choose:charges")
    assert "warrant" in game.dwarf.statuses
    assert game.answer("choose:bribery").dwarf.statuses == []


@pytest.mark.rule("CR-03")
def test_a_toad_always_escapes(city):
    game = city(prisoner(toad_turns=3), dice=[1], top=OUTSIDE).answer("choose:escape")
    assert (game.dwarf.space, game.dwarf.statuses, game.dwarf.lives) == (KINGS_WAY, WANTED, 4)


@pytest.mark.rule("CR-03")
def test_turns_in_the_donjon_count_towards_a_toads_three(city):
    game = city(prisoner(toad_turns=3), dice=[2, 1], top=OUTSIDE).answer("choose:judgement")
    assert (turn_of_release(game), game.dwarf.toad_turns) == (4, 0)


@pytest.mark.rule("CR-03")
def test_whatever_is_dropped_in_the_donjon_lands_on_kings_way(city):
    game = city(prisoner(objects=["sword", "axe"], lives=1), dice=[1]).answer("drop:sword")
    assert game.on(KINGS_WAY) == ["sword"]
    game.answer("choose:escape")
    assert (game.on(KINGS_WAY), game.state.loose_gold) == (["sword", "axe"], {KINGS_WAY: 1})


@pytest.mark.rule("CR-11")
@pytest.mark.parametrize(("space", "top"), [(MINT, ["watch_patrol"]), (CASTLE, [])])
def test_a_prisoners_animals_are_boarded_with_what_they_cannot_carry(visit, space, top):
    load = ["mule", "horse", "talisman", "helmet", "shield", "water_bottle", "cross"]
    hero = dwarf(at=space, statuses=WANTED, objects=load, followers=["guide"], gold=3)
    game = visit(hero, top=deck(*top), dice=LOSE)
    assert game.choices == ["drop:cross", "drop:helmet", "drop:shield", "drop:water_bottle"]
    hero = game.answer("drop:shield").dwarf
    assert (hero.space, hero.stowed) == (DONJON, ["mule", "horse", "shield"])
    assert hero.objects == ["talisman", "helmet", "water_bottle", "cross"]
    assert (hero.followers, hero.gold, game.state.board) == (["guide"], 3, {})


@pytest.mark.rule("CR-12")
def test_a_prisoner_casts_only_defensive_spells(city):
    game = city(prisoner(elf, spells=["acquisition", "preservation"]), troll(), dice=[1]).go_on()
    assert not [key for key in game.options if key.startswith("cast")]
    assert game.answer("choose:escape", "cast:preservation:elf").elf.lives == 4


@pytest.mark.rule("CR-12")
def test_a_prisoner_neither_teleports_nor_takes_the_freedom_of_the_city(city):
    hero = prisoner(elf, statuses=[*JAILED, "sheriff"], spells=["teleport"])
    game = city(hero, dice=[2]).answer("choose:escape").end_turn()
    assert (game.elf.space, game.elf.spells) == (DONJON, ["teleport"])


@pytest.mark.rule("CR-12")
def test_prisoners_never_meet(visit):
    game = visit(thief(at=CASTLE, statuses=WANTED), prisoner(), dice=[*LOSE, 2])
    assert (game.thief.space, game.decision) == (DONJON, None)
    assert game.answer("choose:escape").decision is None


@pytest.mark.rule("CR-12")
def test_an_effect_that_would_move_a_prisoner_does_nothing(visit, modded):
    gale = '[[card.storm.on_meet]]\ndo = "each"\neffects = [{ do = "teleport", to = "city/bank" }]'
    game = visit(troll(at=HILLS), prisoner(), elf(), top=["storm"], mods=modded("cards", gale))
    assert (game.dwarf.space, game.elf.space) == (DONJON, BANK)


@pytest.mark.rule("C-48", "CR-12")
def test_a_slave_who_is_turned_in_cannot_just_break_free(visit):
    seats = troll(at=MINT), dwarf(at=MINT, gold=2, statuses=["enslaved", "warrant"])
    game = visit(*seats, dice=[*WIN, 6]).answer("attack:dwarf", "use:turn_in:dwarf").go_on()
    assert (game.dwarf.space, game.choices) == (DONJON, WAYS_OUT)


@pytest.mark.rule("CR-35")
def test_a_prisoners_quest_waits_until_they_are_out(city):
    hero = prisoner(priest, gold=4, statuses=[*JAILED, "quest_two_gold"])
    game = city(hero, dice=[1], top=OUTSIDE).go_on()
    assert (game.priest.space, game.priest.gold, scores(game)) == (DONJON, 4, [])
    hero = game.answer("choose:bribery", "pass").priest
    assert (hero.space, hero.objects) == ("main/warlocks_cave", ["talisman"])


@pytest.mark.rule("CR-11")
def test_contraband_cannot_be_hidden_among_a_prisoners_luggage(visit):
    load = ["mule", "contraband", "helmet", "shield", "water_bottle", "cross"]
    game = visit(dwarf(at=CASTLE, statuses=WANTED, objects=load), dice=LOSE)
    assert (game.dwarf.stowed, game.dwarf.objects) == (["mule"], load[2:])
    assert game.discards("city") == ["contraband"]
