import pytest

from game.rules import events
from tests.table import dwarf, elf, priest, thief, troll, wizard


def moment(game):
    return game.decision.seat, game.decision.occasion.moment


@pytest.mark.rule("B-01")
def test_play_goes_round_in_seat_order(table):
    game = table(thief(missed_turns=2), troll(missed_turns=2), elf(missed_turns=2))
    game.next_turn().next_turn()
    turns = [(began.seat, began.round) for began in game.happened(events.TurnBegan)]
    assert turns == [(0, 1), (1, 1), (2, 1), (0, 2)]


@pytest.mark.rule("B-04")
def test_the_steps_of_a_turn_come_in_order(table):
    game = table(
        priest(at="main/hills_1", spells=["teleport", "invisibility"], objects=["helmet"]),
        elf(spells=["immobility"]),
        top=["healer"],
        dice=[1],
    )
    assert moment(game) == (0, "own_turn_start")
    assert moment(game.answer("pass")) == (1, "other_turn_start")
    assert moment(game.answer("pass")) == (0, "before_move_roll")
    assert not game.rolls
    assert game.answer("pass").decision.question == "move"
    assert moment(game.answer("main/plains_1")) == (0, "before_encounter")
    assert not game.happened(events.Drew)
    assert moment(game.answer("explore")) == (0, "turn_end")


@pytest.mark.rule("B-04")
def test_a_turn_that_ends_early_still_has_its_last_step(landed):
    game = landed(thief(at="main/hills_1", objects=["mule"]), top=["dragon"], dice=[1, 1])
    assert moment(game) == (0, "turn_end")


@pytest.mark.rule("B-05")
def test_seats_are_asked_from_whoever_is_playing_and_each_acts_until_they_pass(table):
    game = table(
        dwarf(spells=["hex"], missed_turns=1),
        troll(),
        elf(spells=["random", "random"]),
        dice=[5],
    ).next_turn()
    assert moment(game) == (2, "other_turn_start")
    assert moment(game.answer("cast:random:elf")) == (2, "other_turn_start")
    assert moment(game.answer("pass")) == (0, "other_turn_start")
    assert game.answer("pass").decision.question == "move"


@pytest.mark.rule("B-05")
def test_a_fight_waits_until_all_pass_in_a_row(landed):
    game = landed(
        thief(at="main/hills_1", spells=["psionic_blast"]),
        elf(spells=["random", "hex"]),
        top=["ogre"],
        dice=[5, 6, 1],
    )
    game.answer("pass", "cast:random:elf", "pass")
    assert moment(game) == (0, "before_fight_roll")
    game.answer("pass")
    assert game.thief.trophies == ["ogre"]


@pytest.mark.rule("B-06")
def test_a_missed_turn_has_no_move_encounter_or_moments(table):
    game = table(
        thief(at="main/desert_1", missed_turns=2, objects=["sword"], spells=["hex"]),
        elf(spells=["immobility"]),
    )
    assert game.decision is None
    assert (game.thief.space, game.thief.lives, game.thief.missed_turns) == ("main/desert_1", 4, 1)
    assert not game.rolls


@pytest.mark.rule("B-06")
def test_missed_turns_add_up(landed):
    game = landed(elf(at="main/ruins"), thief(missed_turns=1), top=["storm", "healer"])
    assert game.thief.missed_turns == 2


@pytest.mark.rule("B-06")
def test_whoever_must_miss_a_turn_still_defends_and_casts(landed):
    game = landed(elf(at="main/city"), thief(missed_turns=1, spells=["psionic_blast"]), dice=[3, 1])
    game.answer("attack:thief", "cast:psionic_blast", "take:life")
    assert game.elf.lives == 3


@pytest.mark.rule("B-07", "B-26")
def test_a_turn_missed_while_cards_wait_is_this_one(landed):
    game = landed(thief(at="main/ruins"), top=["storm", "wolf"])
    assert game.thief.missed_turns == 0
    assert game.on("main/ruins") == ["wolf"]
    assert not game.happened(events.FightBegan)


@pytest.mark.rule("B-07")
def test_a_turn_missed_with_no_card_waiting_is_the_next(landed):
    assert landed(thief(at="main/hills_1"), top=["storm"]).thief.missed_turns == 1


@pytest.mark.rule("B-49")
def test_a_spell_is_shown_may_be_answered_takes_effect_and_is_discarded(table):
    game = table(thief(spells=["healing"]), elf(at="main/pits", lives=1, spells=["counterspell"]))
    assert "cast:healing:thief" in game.barred
    game.answer("cast:healing:elf")
    assert moment(game) == (1, "spell_cast")
    assert (game.happened(events.SpellCast)[0].spell, game.elf.lives) == ("healing#1", 1)
    game.answer("pass")
    assert (game.elf.lives, game.thief.spells, game.discards("spell")) == (4, [], ["healing"])


@pytest.mark.rule("B-49", "B-48")
def test_a_spell_is_neither_cast_out_of_its_moment_nor_discarded_at_will(table):
    game = table(elf(spells=["psionic_blast", "counterspell"], objects=["sword"]), troll())
    assert game.options == ["pass", "drop:sword"]


@pytest.mark.rule("B-49")
def test_nobody_casts_a_ninth_spell_in_a_turn(table):
    refills = ["random", "destruction", "destruction", "hex", "acquisition", "healing", "healing"]
    game = table(
        wizard(lives=1, spells=["random"]),
        troll(lives=1),
        board={"main/ruins": ["wolf", "ape", "bear"]},
        top={"spell": [*refills, "divination"]},
        dice=[5, 5],
    )
    game.answer("cast:random:wizard", "cast:random:wizard", "cast:destruction:wolf")
    game.answer("cast:destruction:ape", "cast:hex:main/city", "cast:acquisition:troll")
    game.answer("cast:healing:troll", "cast:healing:wizard")
    assert "8 Spells" in game.barred["cast:divination"]


@pytest.mark.rule("R-26", "B-46")
def test_picking_a_destination_offers_free_actions(table):
    game = table(thief(objects=["sword"], spells=["alchemy"], trophies=["dragon"]), dice=[2])
    game.go_on()
    assert {"drop:sword", "cast:alchemy", "cash"} < set(game.options)
    game.answer("drop:sword")
    assert game.choices == ["main/hills_1", "main/woods_3"]


@pytest.mark.rule("R-26")
def test_a_question_within_a_spell_offers_no_free_actions(table):
    game = table(elf(objects=["sword", "axe"], spells=["alchemy", "hex"], trophies=["dragon"]))
    assert game.answer("cast:alchemy").options == ["sell:axe", "sell:sword"]


@pytest.mark.rule("R-26", "B-46")
def test_nothing_is_free_between_a_roll_and_its_result(landed):
    game = landed(thief(at="main/temple", followers=["guide"], spells=["hex"]), dice=[2, 2])
    assert game.answer("choose:pray").options == ["choose:follower", "choose:life"]


@pytest.mark.rule("B-46")
def test_nothing_is_dropped_once_a_fight_has_begun(landed):
    game = landed(thief(at="main/hills_1", objects=["sword"], trophies=["dragon"]), top=["bandit"])
    assert game.options == ["evade:bandit", "pass"]
