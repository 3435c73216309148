"""The quick search for traits finds all that a search of every source would."""

import pytest

from game.content.loader import load_content
from game.rules.game import Context
from game.rules.influences import heeding, sources
from game.rules.queries import holds
from game.session.session import Place, Session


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
