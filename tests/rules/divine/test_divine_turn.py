"""A Divinity's draw, hand and Power."""

import pytest

from game.rules import events
from game.rules.divine.events import DrewToHand
from game.rules.divine.terms import DivineQuestion
from game.rules.terms import HIDDEN
from game.rules.view import thaw
from tests.rules.divine.heavens import ALL_SETS, FIELDS, PLAINS, destroyer, god, guardian, keys
from tests.table import dwarf, elf, ids

SIX = ("wolf", "bear", "ape", "lion", "boar", "ogre")


@pytest.mark.rule("D-09", "D-25")
def test_it_draws_one_card_free_from_any_board_or_pays_three_for_a_spell(table):
    game = table(destroyer("boar", power=4), elf(), sets=ALL_SETS, top={"spell": ["hex"]})
    assert {option.key: option.power for option in game.decision.options} == {
        "draw:adventure": 0,
        "draw:city": 0,
        "draw:lair": 0,
        "draw:spell": 3,
    }
    game.answer("draw:spell")
    assert (god(game).power, ids(god(game).cards)) == (1, ["boar", "hex"])
    assert "gather" in game.options
    poor = table(destroyer(power=2), elf(), sets=ALL_SETS)
    assert list(poor.barred) == ["draw:spell"]
    assert table(destroyer(power=3), elf()).options == ["draw:adventure", "draw:spell"]


@pytest.mark.rule("D-25")
def test_a_card_does_nothing_on_being_drawn(table):
    game = table(destroyer(), elf(), top=["ghost"]).answer("draw:adventure")
    assert (ids(god(game).cards), game.rolls, game.state.board) == (["ghost"], [], {})


@pytest.mark.rule("D-25")
def test_an_empty_deck_is_reshuffled_and_one_with_no_discards_is_not_offered(table):
    game = table(destroyer("boar", power=2), elf(), sets=("base", "city"))
    state = thaw(game.laid_out)
    adventure, city = state.decks["adventure"], state.decks["city"]
    adventure.cards, adventure.discards = [], adventure.cards
    state.board["city/rookery"], city.cards = city.cards, []
    game.begin_again(state)
    assert game.happened(events.Shuffled) == [events.Shuffled("adventure")]
    assert list(map(len, god(game).hand.values())) == [2]

    state = thaw(game.laid_out)
    for deck, space in (("adventure", "main/ruins"), ("city", "city/rookery")):
        state.board[space], state.decks[deck].cards = state.decks[deck].cards, []
    game.begin_again(state)
    assert not game.happened(DrewToHand)
    assert game.decision.question is DivineQuestion.PLAY


@pytest.mark.rule("D-25", "D-20")
def test_a_mod_opens_its_deck_to_divinities(table, modded):
    mods = modded(
        "cards",
        """
        [deck.bog]
        name = "Bog"
        divine = true
        [deck.fen]
        name = "Fen"
        [card.leech]
        name = "Leech"
        type = "animal"
        deck = "bog"
        strength = 2
        [card.eel]
        name = "Eel"
        type = "animal"
        deck = "fen"
        strength = 2
        [space.ruins]
        deck = "bog"
        """,
    )
    game = table(destroyer(), elf(at=FIELDS), mods=mods)
    assert game.options == ["draw:adventure", "draw:bog", "draw:spell"]
    game.answer("draw:bog", f"place:leech:{PLAINS}")
    assert (game.on(PLAINS), god(game).power) == (["leech"], 4)


@pytest.mark.rule("D-11", "D-26")
@pytest.mark.parametrize("lost", ["wolf", "giant"])
def test_a_seventh_card_forces_a_discard_of_any_one(table, lost):
    game = table(destroyer(*SIX), elf(), top=["giant"]).answer("draw:adventure")
    assert game.options == sorted(f"lose:{card}" for card in (*SIX, "giant"))
    game.answer(f"lose:{lost}")
    assert (game.discards(), len(god(game).cards)) == ([lost], 6)
    assert not keys(game, "lose")


@pytest.mark.rule("D-11", "D-26")
def test_a_second_spell_forces_a_discard_of_a_spell(table):
    game = table(destroyer("hex", *SIX[:5]), elf(), top={"spell": ["random"]})
    game.answer("draw:spell")
    assert game.options == ["lose:hex", "lose:random"]
    game.answer("lose:hex")
    assert game.discards("spell") == ["hex"]
    assert game.decision.question is DivineQuestion.PLAY


@pytest.mark.rule("D-12", "D-24", "H-15")
@pytest.mark.parametrize(
    ("option", "before", "after"),
    [(None, 1, 2), (None, 6, 6), ("2", 1, 3), ("3", 1, 4), ("3", 5, 6)],
)
def test_gathering_ends_the_turn_and_stops_at_six(drawn, option, before, after):
    options = [f"divine_power={option}"] if option else []
    game = drawn(destroyer("boar", power=before), elf(), options=options).answer("gather")
    assert (god(game).power, game.state.turn.seat) == (after, 1)


@pytest.mark.rule("D-12", "D-24")
def test_it_makes_any_number_of_plays_but_then_gathers_nothing(drawn):
    game = drawn(destroyer("boar", "wolf", "ape"), elf())
    game.answer(f"place:boar:{PLAINS}")
    assert "gather" not in game.options
    game.answer(f"place:wolf:{PLAINS}", "pass")
    assert (god(game).power, game.state.turn.seat) == (3, 1)


@pytest.mark.rule("D-24", "D-45")
def test_its_turn_opens_other_turn_start_to_the_rest_and_their_casts_bar_no_gain(table):
    game = table(guardian("elf"), destroyer("healing", "boar"), elf(lives=2, spells=["hex"]))
    assert (game.decision.seat, game.decision.occasion.moment) == (1, "other_turn_start")
    game.answer("cast:healing:elf:elf")
    assert (game.elf.lives, god(game, 1).power, game.decision.seat) == (4, 2, 2)
    game.answer("pass", "draw:adventure")
    while game.state.turn.seat == 0:
        game.answer("gather")
    game.go_on().answer("pass")
    assert "gather" in game.options


@pytest.mark.rule("D-16", "D-27", "D-24")
def test_a_talisman_is_given_up_for_full_power_and_never_to_a_mortal(drawn):
    game = drawn(guardian("elf", "found_talisman", "giant", "guide"), elf(), dwarf())
    assert "No Talisman can be given" in game.barred["play:found_talisman:elf"]
    game.answer(f"place:giant:{PLAINS}", "sacrifice:found_talisman")
    assert (god(game).power, game.discards()) == (6, ["found_talisman"])
    game.answer(f"place:guide:{PLAINS}")
    assert (god(game).power, game.on(PLAINS)) == (0, ["giant", "guide"])

    game = drawn(destroyer("found_talisman", "boar", power=0), elf())
    assert "gather" in game.answer("sacrifice:found_talisman").options


@pytest.mark.rule("D-27")
def test_a_talisman_may_be_the_discard_but_not_before_the_draw(table):
    game = table(destroyer("found_talisman", *SIX[:5], power=3), elf(), top=["giant"])
    assert not keys(game, "sacrifice")
    game.answer("draw:adventure", "lose:found_talisman")
    assert (god(game).power, len(god(game).cards)) == (6, 6)


@pytest.mark.rule("D-27")
def test_a_talisman_pays_for_a_spell_in_the_middle_of_its_own_play(drawn):
    hand = ("giant", "found_talisman", "preservation")
    game = drawn(guardian("dwarf", *hand), dwarf(at=FIELDS), dice=[1, 6])
    game.answer("play:giant:dwarf", "sacrifice:found_talisman", "cast:preservation:dwarf:dwarf")
    assert (game.dwarf.lives, god(game).power) == (4, 2)


@pytest.mark.rule("D-10", "D-48", "D-22")
def test_others_see_all_but_the_faces_of_its_cards(table):
    seats = guardian("elf", "dragon", "hex"), guardian("elf", power=1), elf()
    game = table(*seats, sets=ALL_SETS, top={"city": ["beggar"]})
    game.answer("draw:city", "summon:dragon")
    for seat in (1, 2, None):
        seen = game.engine.view(seat).divinity(0)
        assert (seen.role, seen.servant, seen.power) == ("guardian", 2, 0)
        assert seen.hand == {"adventure": ["dragon#1"], "spell": [HIDDEN], "city": [HIDDEN]}
        assert game.happened(DrewToHand)[0].seen_by(seat) == DrewToHand(0, "city", HIDDEN)
    assert ids(game.engine.view(0).divinity(0).cards) == ["dragon", "hex", "beggar"]
    assert (god(game, 1).power, god(game, 1).cards) == (1, [])


@pytest.mark.rule("D-10", "D-48")
def test_no_counters_give_away_a_card_in_its_hand(table):
    game = table(destroyer(), elf(), top=["pool_of_life"]).answer("draw:adventure")
    assert (ids(god(game).cards), game.state.counters) == (["pool_of_life"], {})
