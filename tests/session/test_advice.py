"""A hint is just what an `expert` in that seat would do, look ahead and all."""

import pytest

from game.bots.rollouts import Rollouts
from game.content.scenarios import read_scenario
from game.session.advice import Consultation
from game.session.session import Place, Session
from tests.session.playing import moment
from tests.table import content

SETS = ("base", "city", "lair", "heroes")


def advised_throughout(session, most):
    """Gives the questions that were asked."""
    asked = []
    while len(asked) < most and not session.advance() and (decision := session.decision):
        before = moment(session)
        advice = Consultation.at(session).advice()
        assert moment(session) == before
        assert advice.option == session.computer_choice(decision)
        asked.append(decision.question)
        session.answer(advice.option.key)
    return asked


@pytest.mark.parametrize("roles", [["", "", ""], ["", "", "guardian", "destroyer"]])
def test_it_is_the_experts_choice_at_every_decision(roles):
    places = [Place(f"Player {n}", "expert", role=role) for n, role in enumerate(roles)]
    asked = advised_throughout(Session.start(content(SETS), places, 3), 200)
    assert len(asked) == 200
    assert len(set(asked)) > 6


def test_it_looks_ahead_where_the_expert_does(monkeypatch):
    imagined, outcome = [], Rollouts.outcome
    monkeypatch.setattr(Rollouts, "outcome", lambda *a: (imagined.append(1), outcome(*a))[1])
    me = {"character": "thief", "player": "expert", "at": "main/plain_of_peril"}
    me |= {"gained_strength": 6, "gained_craft": 6, "objects": ["talisman"]}
    raw = {"seats": [me, {"character": "troll", "player": "expert"}], "begin": "move"}
    session = Session.from_scenario(read_scenario(raw, content(), "the test"))
    session.advance()
    Consultation.at(session).advice()
    assert imagined
    advised_throughout(session, 12)
