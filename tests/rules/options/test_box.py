import pytest

from game.rules import events
from game.rules.divine.events import Smote
from tests.rules.options.summit import (
    BANK,
    CROWN,
    DONJON,
    FIELDS,
    HILLS,
    PITS,
    STREET,
    TUNNEL,
    bouts,
    crowned,
    idle,
    next_round,
    rule,
    victims,
)
from tests.table import elf, ids, thief, troll

RIVAL = thief(at=FIELDS)


def opened(spells, cards, *rivals, opener=None, dice=()):
    top = {"spell": spells, "adventure": cards}
    dice = [len(drawn) for drawn in (spells, cards) if drawn] + list(dice)
    return crowned("pandoras_box", opener or troll(), *(rivals or [RIVAL]), top=top, dice=dice)


@rule("E-3")
def test_a_die_of_spells_and_a_die_of_cards_are_drawn_and_the_unused_discarded():
    game = opened(["hex", "teleport"], ["wolf", "bear", "ring"], dice=[1])
    assert ids(game.state.box) == ["hex", "teleport", "wolf", "bear", "ring"]
    game.answer("pass")
    assert (game.discards("spell"), game.discards()) == (
        ["hex", "teleport"],
        ["wolf", "bear", "ring"],
    )
    assert (game.state.box, game.troll.spells) == ([], [])


@rule("E-3")
def test_it_is_opened_in_every_turn():
    game = opened(["teleport"], ["wolf"], idle(RIVAL), dice=[1, 2, 4]).answer("pass")
    assert len(next_round(game).state.box) == 6


@rule("E-3")
def test_cards_are_played_one_at_a_time_on_any_rival_who_keeps_what_they_win():
    game = opened(["teleport"], ["wolf", "bear"], RIVAL, elf(at=HILLS), dice=[6, 1, 1, 6])
    assert game.options[:2] == ["play:bear:elf", "play:bear:thief"]
    game.answer("play:bear:thief", "play:wolf:elf")
    assert (game.thief.trophies, game.elf.lives, game.on(HILLS)) == (["bear"], 3, ["wolf"])


@rule("E-3", "E-8")
@pytest.mark.parametrize(("dice", "commanded"), [([1, 6], []), ([6, 1, 4], [1])])
def test_the_command_spell_follows_only_if_no_rival_has_lost_a_life(dice, commanded):
    game = opened(["teleport"], ["bear"], dice=dice).answer("play:bear:thief")
    assert (victims(game), game.thief.lives) == (commanded, 3)


@rule("E-3")
def test_the_opener_wins_when_no_rival_is_left():
    game = opened(["teleport"], ["bear", "wolf"], {**RIVAL, "lives": 1}, dice=[1, 6])
    assert game.answer("play:bear:thief").state.winners == [0]
    assert sorted(game.discards()) == ["wolf"]


@rule("E-3")
def test_a_toad_cannot_open_it():
    game = crowned("pandoras_box", troll(toad_turns=2), RIVAL)
    assert (game.rolls, victims(game), game.state.turn.seat) == ([], [], 1)


@rule("E-3")
def test_the_amulet_draws_no_spells():
    game = opened([], ["wolf", "bear"], opener=troll(objects=["amulet"]))
    assert (ids(game.state.box), len(game.rolls)) == (["wolf", "bear"], 1)


@rule("E-3")
def test_spells_need_no_craft_and_no_range():
    game = opened(["light_fingers"], ["wolf"], {**RIVAL, "gold": 5}, opener=troll(gold=0))
    game.answer("cast:light_fingers:thief")
    assert (game.troll.gold, game.thief.gold) == (2, 3)


@rule("E-3")
def test_spells_from_the_box_do_not_count_against_the_limit_on_casting():
    game = opened(["light_fingers"], ["wolf"]).answer("cast:light_fingers:thief")
    assert "0 casts" not in game.state.turn.uses


@rule("E-3")
def test_a_spell_from_the_box_can_be_countered():
    game = opened(["light_fingers"], ["wolf"], {**RIVAL, "spells": ["counterspell"], "gold": 5})
    game.answer("cast:light_fingers:thief", "cast:counterspell")
    assert (game.thief.gold, game.options) == (5, ["play:wolf:thief", "pass"])


@rule("E-3")
def test_an_opener_who_is_made_a_toad_loses_the_rest():
    game = opened(["random"], ["wolf"], {**RIVAL, "spells": ["spell_turning"]}, dice=[1])
    game.answer("cast:random:thief", "cast:spell_turning")
    assert game.troll.toad_turns
    assert (game.state.box, game.discards(), victims(game)) == ([], ["wolf"], [])


@rule("E-3")
def test_no_talisman_is_given_away():
    game = opened(["teleport"], ["found_talisman", "wolf"])
    assert "play:found_talisman:thief" in game.barred


@rule("E-3", "E-10", "CR-29")
@pytest.mark.parametrize("at", [PITS, STREET, BANK, DONJON, TUNNEL])
def test_it_reaches_anywhere_but_nothing_stays_off_the_main_board(at):
    rival = thief(at=at, statuses=["prisoner"] * (at == DONJON))
    game = opened(["teleport"], ["bear"], rival, dice=[1, 6]).answer("play:bear:thief")
    assert (game.thief.lives, len(bouts(game)), game.thief.space) == (3, 1, at)
    lying = [card for cards in game.state.board.values() for card in ids(cards)]
    assert ("bear" in lying, "bear" in game.discards()) == (at == PITS, at != PITS)
    assert "warrant" not in game.thief.statuses


@rule("E-3")
def test_a_card_that_stays_is_not_met_again_by_one_who_stands_still():
    game = opened(["teleport"], ["bear"], dice=[1, 6]).answer("play:bear:thief")
    assert [smote.seat for smote in game.happened(Smote)] == [0]
    assert ids(game.state.laid) == ["bear"]


@rule("E-8")
def test_two_on_the_crown_fight_and_it_stays_shut():
    game = crowned("pandoras_box", troll(), thief(at=CROWN), dice=[1, 4])
    assert [bout.outcome for bout in bouts(game)] == [events.Outcome.STAND_OFF]
    assert (len(game.rolls), game.discards(), victims(game)) == (2, [], [])
