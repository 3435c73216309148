"""Divinities with full hands, over Mortals who are wanted, in debt, in Office, jailed or laden."""

import pytest

from game.rules import events
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.flow import Question, Verb
from game.rules.invariants import verify
from game.rules.state import Divinity, Seat, Turn
from tests.rules.city.turmoil import CITY, city_brawl, keep_the_law
from tests.rules.divine.heavens import DONJON, play_randomly
from tests.table import content

OWN_TURNS_ONLY = (Question.TURN_START, Question.TURN_END, Question.MOVE, Question.DISTANCE)


def brawl_under_gods(chance):
    state = city_brawl(chance, 3)
    for role, servant in (("destroyer", None), ("guardian", 0), ("destroyer", None)):
        hand = {
            deck: [state.decks[deck].cards.pop(0) for _ in range(count)]
            for deck, count in (("city", 4), ("spell", 1))
        }
        divinity = Divinity(len(state.seats), role, 6, servant, hand)
        state.seats.append(Seat(role, divinity=divinity))
    state.turn = Turn(3)
    return Engine(content(CITY).catalogue, state)


def keep_interludes_short(engine):
    verify(engine)
    turn, decision = engine.game.state.turn, engine.decision
    if not decision:
        return
    if not turn.within:
        keep_the_law(engine)
    if engine.game.divinity(turn.outermost.seat):
        assert decision.question not in OWN_TURNS_ONLY
        assert Verb.ATTACK not in [option.verb for option in decision.options]
        moves = [event for event in engine.turn_events if isinstance(event, events.Moved)]
        assert DONJON not in [move.start for move in moves]


@pytest.mark.rule("D-32", "D-38", "CR-36")
@pytest.mark.parametrize("seed", range(30))
def test_the_citys_rules_hold_under_divinities(seed):
    chance = Chance.seeded(seed)
    engine = brawl_under_gods(chance)
    state = engine.game.state
    play_randomly(engine, chance, lambda: state.round < 3, keep_interludes_short, resigning=80)
