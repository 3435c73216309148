"""Head starts, the choice of Characters, and what follows a death."""

import pytest

from game.rules.flow import Question
from game.rules.setup import new_game, seat_for
from tests.rules.options.summit import ALL_SETS, CROWN, FIELDS, VALLEY, rule, ruled
from tests.table import Table, content, elf, ids, thief, troll


def set_up(options, *characters, seed=0):
    game = Table(troll(), sets=ALL_SETS, options=options.split())
    catalogue = content(ALL_SETS, (), tuple(options.split())).catalogue
    seats = [seat_for(n, f"Player {n}", character) for n, character in enumerate(characters)]
    state = new_game(catalogue, seats, seed)
    state.first_seat = state.turn.seat = 0
    return game.begin_again(state)


def mauled(options, plan=None, *others, **scenario):
    """The Thief has just died in the Fields."""
    plan = {**(plan or thief()), "at": FIELDS, "lives": 1}
    others = others or [troll(missed_turns=9)]
    game = ruled(options, plan, *others, begin="encounter", top=["dragon"], dice=[1, 6], **scenario)
    assert game.game.mortal(0) is None
    return game


def reborn(options, heir, plan=None, **scenario):
    game = mauled(f"{options} character_choice=free", plan, **scenario)
    return game.answer(f"play:{heir}")


@rule("H-09")
def test_a_head_start_is_shared_out_before_spells_are_drawn():
    game = set_up("starting_bonus=3", "troll", "wizard")
    assert game.options == [f"strength:{n}" for n in range(4)]
    game.answer("strength:1")
    assert (game.troll.strength, game.troll.craft, game.wizard.spells) == (7, 3, [])
    assert (game.troll.gained_strength, game.troll.gained_craft) == (0, 0)
    assert (game.answer("strength:0").wizard.craft, len(game.wizard.spells)) == (8, 2)


@rule("H-09")
@pytest.mark.parametrize("character", ["prophetess", "wizard", "sorceress", "troll"])
def test_a_starting_talisman_comes_on_top_of_the_usual_start(character):
    usual, game = (set_up(options, character, "elf") for options in ("", "starting_talisman"))
    hero = getattr(game, character)
    assert (hero.objects, game.elf.objects) == (["starting_talisman"],) * 2
    assert len(hero.spells) == len(getattr(usual, character).spells)
    assert game.state.decks["talisman"] == usual.state.decks["talisman"]


@rule("H-09")
def test_it_opens_the_valley_and_leaves_the_game_when_discarded():
    game = ruled("starting_talisman", troll(at="main/pits", objects=["starting_talisman"]), thief())
    stock = list(game.state.decks["talisman"].cards)
    game.answer(VALLEY, "drop:starting_talisman")
    assert (game.troll.space, game.on(VALLEY), game.discards()) == (VALLEY, [], [])
    assert game.state.decks["talisman"].cards == stock


@rule("H-09")
def test_a_later_character_has_the_points_but_no_talisman():
    game = reborn("starting_bonus=2 starting_talisman", "elf").answer("strength:2")
    assert (game.elf.strength, game.elf.objects) == (5, [])


@rule("H-11")
def test_in_sudden_death_the_first_to_the_crown_wins():
    patron = {"role": "guardian", "servant": "troll"}
    game = ruled("sudden_death", troll(at=VALLEY), thief(), patron).answer(CROWN)
    assert (game.state.winners, game.rolls) == ([0, 2], [])


@rule("H-12")
@pytest.mark.parametrize(("death", "out"), [("restart", False), ("permanent", True)])
def test_a_permanent_death_is_for_good(death, out):
    game = mauled(f"death={death}", thief(objects=["axe"]), troll(), elf())
    assert (game.state.seats[0].out, game.on(FIELDS)) == (out, ["dragon", "axe"])


RICH = thief(
    objects=["water_bottle", "holy_grail"],
    followers=["guide"],
    trophies=["bear"],
    gold=7,
    gained_strength=3,
    gained_craft=5,
)


@rule("H-12")
def test_an_heir_has_the_objects_gold_trophies_and_half_the_gains():
    game = reborn("death=inherit", "elf", RICH)
    heir = game.elf
    assert (heir.objects, heir.gold, heir.trophies) == (["water_bottle", "holy_grail"], 7, ["bear"])
    assert (heir.gained_strength, heir.gained_craft, heir.followers) == (1, 2, [])
    assert (game.on(FIELDS), game.state.loose_gold) == (["dragon", "guide"], {})


@rule("H-12")
def test_what_the_heir_cannot_hold_lies_where_the_death_was():
    game = reborn("death=inherit", "ghoul", RICH)
    assert (game.ghoul.objects, game.on(FIELDS)[-1]) == (["water_bottle"], "holy_grail")


@rule("H-12")
@pytest.mark.parametrize("sets", [ALL_SETS, ("base", "heroes")])
def test_the_estate_takes_the_place_of_starting_gold_and_objects(sets):
    game = reborn("death=inherit", "questing_knight", thief(gold=0), sets=sets)
    assert (game.questing_knight.objects, game.questing_knight.gold) == ([], 0)


@rule("H-12")
def test_an_heir_still_has_their_starting_spells_and_followers():
    assert len(reborn("death=inherit", "wizard").wizard.spells) == 2
    assert reborn("death=inherit", "dragonrider").dragonrider.followers == ["dragon_hatchling"]


def murdered(objects):
    victim = thief(at=FIELDS, lives=1, gold=4, objects=objects)
    seats = troll(at=FIELDS, gold=2), victim, elf()
    game = ruled("death=inherit", *seats, begin="encounter", dice=[6, 1], gold={FIELDS: 1})
    return game.answer("attack:thief", "take:life")


@rule("H-12")
@pytest.mark.parametrize(
    ("loot", "objects", "gold", "lying"),
    [
        (["take:axe", "pass"], ["water_bottle"], 4, 1),
        (["take:gold", "pass"], ["axe", "water_bottle"], 0, 1),
        (["resign"], ["axe", "water_bottle"], 4, 3),
    ],
)
def test_a_killer_loots_first_and_the_heir_has_the_rest(loot, objects, gold, lying):
    game = murdered(["axe", "water_bottle"]).answer(*loot)
    estate = game.state.seats[1].estate
    assert (ids(estate.objects), estate.gold) == (objects, gold)
    assert (game.on(FIELDS), game.state.loose_gold) == ([], {FIELDS: lying})


@rule("H-12")
def test_an_enemy_kept_as_an_object_does_not_come_back_to_life():
    game = murdered(["fire_beetle"]).answer("pass")
    assert (game.on(FIELDS), ids(game.state.seats[1].estate.objects)) == ([], ["fire_beetle"])


@rule("H-12")
@pytest.mark.parametrize(
    ("others", "reached"),
    [
        ([], True),
        ([{"role": "destroyer"}], False),
        ([{"role": "guardian", "servant": "thief"}], False),
    ],
)
def test_a_death_that_another_rule_makes_final_stays_so(others, reached):
    game = mauled(
        "death=inherit", thief(objects=["axe"]), troll(), elf(), *others, crown_reached=reached
    )
    seat = game.state.seats[0]
    assert (seat.out, seat.estate, game.on(FIELDS)) == (True, None, ["dragon", "axe"])


@rule("H-12")
def test_a_seat_that_resigns_in_place_of_an_heir_gives_up_its_estate():
    game = mauled(
        "death=inherit character_choice=three", RICH, troll(missed_turns=1), elf(missed_turns=1)
    )
    game.go_on().answer("resign")
    assert (game.state.seats[0].estate, sorted(game.discards())) == (None, ["bear", "holy_grail"])


@rule("H-13")
def test_characters_are_dealt_without_a_question():
    assert all(seat.mortal for seat in set_up("", "", "").state.seats)


@rule("H-13")
def test_each_in_turn_keeps_one_of_three_and_the_others_go_back():
    again = False
    for seed in range(30):
        game = set_up("character_choice=three", "", "", seed=seed)
        first = game.options
        assert (game.decision.seat, len(first)) == (0, 3)
        second = game.answer(first[0]).options
        assert (game.decision.seat, len(second), first[0] in second) == (1, 3, False)
        again |= bool(set(first) & set(second))
    assert again
    assert f"play:{game.state.seats[0].character}" == first[0]


@rule("H-13")
def test_a_free_choice_is_of_any_not_in_play_and_never_an_office():
    game = set_up("character_choice=free", "", "troll", "").answer("play:elf")
    playable = set(game.game.catalogue.playable)
    assert {key.removeprefix("play:") for key in game.options} == playable - {"troll", "elf"}
    assert not playable & {"sheriff", "high_mage", "master_thief", "kings_champion", "toad"}


@rule("H-13")
def test_replacements_are_chosen_the_same_way():
    game = mauled("character_choice=three").go_on()
    assert (game.decision.question, len(game.options)) == (Question.CHARACTER, 3)
    assert not {"play:troll", "play:thief"} & set(mauled("character_choice=free").go_on().options)
