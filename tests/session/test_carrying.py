from pathlib import Path

import pytest

from game.content.loader import load_content
from game.rules.invariants import verify
from game.rules.scenario import Scenario, SeatPlan, lay_out
from game.rules.state import Phase
from game.rules.view import freeze
from game.session import saves
from game.session.carrying import CannotCarry, begin_again, carry_over, hand_over
from game.session.session import Place, Session
from tests.session.modding import CHARM, IMP, save, write_mod

DUNGEON = Path(__file__).parents[2] / "docs" / "examples" / "dungeon"
HERO = '[character.hero]\nname = "Hero"\nstrength = 3\ncraft = 3\nstart = "main/tavern"\n'


@pytest.fixture
def mod(tmp_path):
    return write_mod(tmp_path / "imps", IMP + CHARM + HERO)


def edited(mod, cards):
    save(mod, cards)
    return load_content(["base"], [mod])


def laid(content, you, **fields):
    seats = you, SeatPlan(character="troll")
    state = lay_out(content.catalogue, Scenario(seats=seats, **fields))
    session = Session(content, state, ["person", "normal"], 1)
    session.advance()
    return session


def play(session, answers):
    for _ in range(answers):
        session.advance()
        if session.decision:
            players, session.players = session.players, ["normal"] * len(session.players)
            key, session.players = session.computer_choice(session.decision).key, players
            session.answer(key)
    session.advance()
    return session


def long_game(content, seed=3):
    places = [Place(name, "normal") for name in "ABC"] + [Place("D", "normal", role="guardian")]
    return play(Session.start(content, places, seed), 120)


def test_with_nothing_changed_it_is_the_same_game(mod):
    old = long_game(load_content(["base"], [mod]))
    carried = carry_over(old, load_content(["base"], [mod]))
    new = carried.session
    assert (carried.lost, new.journal, new.answers) == (0, old.journal, old.answers)
    assert freeze(play(new, 20).engine.game.state) == freeze(play(old, 20).engine.game.state)


def test_new_copies_join_the_deck_and_change_no_draw_or_die_of_this_turn(mod):
    you = SeatPlan(character="hero", at="main/fields_1")
    content = load_content(["base"], [mod])
    old = play(laid(content, you, begin=Phase.ENCOUNTER, top={"adventure": ("charm",)}), 1)
    carried = carry_over(old, edited(mod, IMP + "copies = 90\n" + CHARM + HERO))
    assert (carried.lost, carried.session.journal) == (0, old.journal)
    deck = carried.session.engine.game.state.decks["adventure"].cards
    places = [n for n, card in enumerate(deck) if card.startswith("imp_king#")]
    assert len(places) == 90
    assert places[-1] - places[0] > 120


def test_a_removed_card_leaves_wherever_it_is(mod):
    you = SeatPlan(character="hero", objects=("charm", "sword"))
    old = laid(load_content(["base"], [mod]), you, board={"main/fields_1": ("imp_king",)})
    new = carry_over(old, edited(mod, HERO)).session
    new.advance()
    verify(new.engine)
    assert (new.engine.game.mortal(0).objects, new.engine.game.state.board) == (["sword#1"], {})
    assert old.engine.game.mortal(0).objects == ["charm#1", "sword#1"]


def test_a_held_card_that_becomes_a_monster_goes_back_to_its_deck(mod):
    old = laid(load_content(["base"], [mod]), SeatPlan(character="hero", objects=("charm",)))
    content = edited(mod, HERO + CHARM.replace('"object"', '"monster"\nstrength = 1'))
    assert "charm#1" in carry_over(old, content).session.engine.game.state.decks["adventure"].cards


def test_answers_that_no_longer_fit_are_taken_back_and_the_save_follows(mod):
    you = SeatPlan(character="hero", at="main/fields_1")
    content = load_content(["base"], [mod])
    old = laid(content, you, begin=Phase.ENCOUNTER, top={"adventure": ("charm",)})
    old.answer("take:charm")
    autosave = saves.Autosave()
    autosave.write(old)
    carried = carry_over(old, edited(mod, HERO + IMP))
    assert (carried.lost, carried.session.answers) == (1, [])
    hand_over(autosave, old, carried.session)
    assert list(autosave.path.parent.iterdir()) == [autosave.path]
    assert saves.load(autosave.path).notice == ""


@pytest.mark.parametrize("seed", range(3))
def test_a_game_plays_on_without_any_of_the_cards_that_were_in_play(mod, seed):
    old = long_game(load_content(["base"], [mod]), seed)
    game = old.engine.game
    piled = {card for deck in game.state.decks.values() for card in deck.cards}
    used = {game.card(card).id for card in game.catalogue.copies if card not in piled}
    content = edited(
        mod, HERO + "".join(f"[card.{card}]\ncopies = 0\n" for card in used - {"imp_king", "charm"})
    )
    new = carry_over(old, content).session
    assert len(used) > 10
    verify(play(new, 30).engine)


def test_a_game_cannot_lose_the_space_that_someone_is_on():
    content = load_content(None, [DUNGEON])
    old = laid(content, SeatPlan(character="elf", at="dungeon/cells"))
    with pytest.raises(CannotCarry, match=r"the Elf stands on .*dungeon/cells"):
        carry_over(old, load_content())
    elsewhere = laid(content, SeatPlan(character="elf"), board={"dungeon/cells": ("wolf",)})
    verify(play(carry_over(elsewhere, load_content()).session, 5).engine)


def test_a_game_that_has_lost_a_character_can_begin_again(mod):
    old = laid(load_content(["base"], [mod]), SeatPlan(character="hero", name="Ann"))
    content = edited(mod, IMP)
    with pytest.raises(CannotCarry, match="Ann plays the Hero"):
        carry_over(old, content)
    assert begin_again(old, content).places == (
        Place("Ann", "person"),
        Place("Player 2", "normal", "troll"),
    )
