from functools import cache
from pathlib import Path

import pytest

from game.content.loader import load_content
from game.rules import events
from game.rules.invariants import verify
from game.session.browsing import DECK, SET, TYPE, CardIndex
from game.session.trying import CannotTry, trial_of
from tests.session.modding import IMP, write_mod

DUNGEON = Path(__file__).parents[2] / "docs" / "examples" / "dungeon"


@cache
def everything():
    return load_content(None, [DUNGEON], ["treasure_deck"])


def tried(content, source):
    session = trial_of(content, source, 1)
    session.advance()
    verify(session.engine)
    return session


def test_every_card_is_drawn_on_its_own_board_or_is_in_hand():
    content = everything()
    catalogue = content.catalogue
    drawn_from = {space.kind.deck for space in catalogue.spaces.values() if space.kind.draw}
    assert drawn_from >= {"adventure", "city", "lair", "dungeon"}
    for card in catalogue.cards.values():
        you = trial_of(content, card.id, 1).engine.game.mortal(0)
        session = tried(content, card.id)
        assert session.players[0] == "person"
        if card.deck in drawn_from:
            drew = next(e for e in session.journal if isinstance(e, events.Drew))
            assert (drew.seat, drew.card, drew.space) == (0, f"{card.id}#1", you.space)
            assert catalogue.spaces[you.space].kind.deck == card.deck
        else:
            assert you.objects + you.followers + you.spells == [f"{card.id}#1"]
            assert session.decision.seat == 0, card.id


def test_every_character_is_played_with_what_it_starts_with():
    content = everything()
    for character in content.catalogue.playable:
        assert tried(content, f"character:{character}").engine.game.mortal(0).character == character
    assert tried(content, "character:wizard").engine.game.mortal(0).spells
    assert trial_of(content, "character:toad", 1).engine.game.mortal(0).toad_turns


def test_a_card_of_a_deck_that_no_space_draws_from_is_met(tmp_path):
    cards = '[deck.imps]\nname = "Imps"\n' + IMP.replace('"adventure"', '"imps"')
    session = tried(load_content(["base"], [write_mod(tmp_path / "imps", cards)]), "imp_king")
    assert any(isinstance(e, events.FightBegan) and "imp_king" in repr(e) for e in session.journal)


def test_a_card_with_no_copies_cannot_be_tried(tmp_path):
    content = load_content(["base"], [write_mod(tmp_path / "imps", IMP + "copies = 0")])
    with pytest.raises(CannotTry, match="no copies"):
        trial_of(content, "imp_king", 1)


def test_the_index_finds_by_words_mod_deck_and_type(tmp_path):
    mod = write_mod(tmp_path / "imps", IMP + "[card.wolf]\nstrength = 9")
    index = CardIndex(load_content(["base"], [mod]))
    assert index.find("", {})[:2] == index.find("", {SET: "Imps"}) == ["imp_king", "wolf"]
    assert index.find("", {SET: "Imps", TYPE: "Animal"}) == ["wolf"]
    assert index.find("", {SET: "Imps", DECK: "Spell"}) == []
    assert index.find(" TROLL", {TYPE: "Character"}) == ["character:troll"]
    assert index.files["wolf"] == Path("imps/cards/cards.toml")
