"""A search of a face-down deck stops Undo, even if it finds nothing and moves no card."""

import pytest

from game.content.scenarios import read_scenario
from game.session import undo
from game.session.session import Session
from tests.content.modding import write_mod
from tests.table import content

ROD = """
[deck.sack]
name = "Sack"

[card.straw]
name = "Straw"
type = "object"
deck = "sack"

[card.rod]
name = "Rod"
type = "object"
deck = "adventure"
traits = [
  { action = "Kit", at = "own_decision", effects = [{ do = "kit", card = "straw" }] },
  { action = "Pile", at = "own_decision", effects = [{ do = "kit", card = "sword" }] },
  { action = "Find", at = "own_decision", effects = [{ do = "find_object" }] },
  { action = "Dig", at = "own_decision", effects = [
    { do = "unearth", deck = "adventure", only = { card_type = "spell" } },
  ] },
]
"""


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    return content(("base", "lair"), (write_mod(tmp_path_factory.mktemp("rod"), ROD),))


@pytest.mark.parametrize(
    ("action", "refusal"),
    [("kit", undo.SEARCHED), ("dig", undo.SEARCHED), ("find", undo.SEARCHED), ("pile", "")],
)
def test_a_search_that_finds_nothing_ends_it_unless_the_pile_is_open(modded, action, refusal):
    laid = read_scenario(
        {"seats": [{"character": "warrior", "objects": ["rod", "straw"]}]}, modded, "the test"
    )
    deck = laid.state.decks["adventure"]
    deck.cards = [card for card in deck.cards if not modded.catalogue.faces[card].is_object]
    before, session = list(deck.cards), Session.from_scenario(laid)
    session.advance()
    session.answer(f"use:{action}")
    session.advance()
    assert session.engine.game.state.decks["adventure"].cards == before
    assert session.trails.refusal(0) == refusal
