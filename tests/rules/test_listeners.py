"""The quick search for traits finds all that a search of every source would."""

import pytest

from game.content.loader import load_content
from game.rules.cards import in_stock
from game.rules.game import Context
from game.rules.influences import heeding, sources
from game.rules.invariants import Broken, verify
from game.rules.queries import holds
from game.session.session import Place, Session
from tests.table import warrior


def speaking(game, mortal, key, candidates):
    index = game.catalogue.traits[key]
    return [
        source
        for source in candidates
        if any(
            holds(game, trait.when, Context(mortal, source, mortal, 0, fight=game.state.fight))
            for trait in index.get(source, ())
        )
    ]


@pytest.mark.parametrize("seed", [1, 2])
def test_no_trait_that_holds_is_missed_in_random_play(seed):
    session = Session.start(load_content(), [Place("", "random")] * 4, seed)
    game, found = session.engine.game, set()
    for _ in range(400):
        session.advance()
        if mortal := game.mortal(session.decision.seat):
            everything = sources(game, mortal)
            for key in game.catalogue.traits:
                quick = speaking(game, mortal, key, heeding(game, mortal, key))
                assert quick == speaking(game, mortal, key, everything)
                found.update(quick)
        session.answer(session.computer_choice(session.decision).key)
    assert {"character", "rule"} <= {source.partition(":")[0] for source in found}
    assert any(map(game.is_card, found))


def test_a_rule_for_locations_is_not_looked_at_in_the_open():
    grounds = load_content().catalogue.listeners["no_attacks"].grounds
    assert "rule:locations" in grounds["city/town_square"]
    assert "main/fields_1" not in grounds


def test_a_rule_for_one_character_is_not_looked_at_for_the_others():
    earshot = load_content().catalogue.earshot
    assert "own_face_shift" in earshot.of_source["character:dwarf"]
    assert "own_face_shift" not in earshot.of_source["character:elf"]
    assert "own_face_shift" not in earshot.on_space["lair/entrance"]


def test_verify_notices_a_card_that_the_rules_have_not_heard_of(table):
    game = table(warrior(objects=["axe"]))
    engine = game.engine
    (mule, *_) = in_stock(engine.game, "mule")
    engine.game.lift(mule)
    engine.game.mortal(0).objects.append(mule)
    with pytest.raises(Broken, match="overlook the any_load of warrior"):
        verify(engine)
