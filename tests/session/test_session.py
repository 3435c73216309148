import pytest

from game.content.problems import BadFile
from game.rules.engine import IllegalAnswer
from game.rules.events import Event, GameEnded, Moved
from game.rules.flow import Decision
from game.session.release import VERSION
from game.session.reports import write_report
from game.session.session import PERSON
from tests.session.playing import at_a_decision, finished, from_scenario, new_session, play


def test_only_a_persons_decisions_come_out_and_all_are_announced_once():
    session = new_session(players=[PERSON, "random"])
    announced, events = [], []
    session.on_decision = lambda s: announced.append((len(s.answers), s.decision.seat))
    while session.round < 6:
        step = session.step()
        if isinstance(step, Decision):
            assert step.seat == 0
            assert session.step() is step
            session.answer(step.options[0].key)
        elif isinstance(step, Event):
            events.append(step)
    assert [count for count, _ in announced] == list(range(len(session.answers)))
    assert {seat for _, seat in announced} == {0, 1}
    assert session.journal == events


def test_the_end_is_announced_once():
    session = finished()
    assert session.over
    assert isinstance(session.journal[-1], GameEnded)
    announced = []
    session.on_decision = announced.append
    assert session.step() is session.step() is None
    assert announced == [session]


def test_an_illegal_answer_changes_nothing():
    session = play(new_session(players=[PERSON]), 5)
    decision = session.decision
    with pytest.raises(IllegalAnswer):
        session.answer("fly")
    assert (session.decision, session.answers) == (decision, [])


def test_a_scenarios_answers_are_given_whoever_holds_the_seat():
    seats = [{"character": "warrior", "player": "random"}]
    asked = from_scenario(seats=seats, begin="move", dice=[1])
    asked.advance()
    key = next(option.key for option in asked.decision.options if option.space)
    session = from_scenario(seats=seats, begin="move", dice=[1], answers=[key])
    session.advance()
    assert next(e for e in session.journal if isinstance(e, Moved)).path == (key,)


def test_a_scenario_is_refused_for_an_illegal_answer_or_an_unknown_player():
    with pytest.raises(BadFile, match='answer 1: "fly" is no answer'):
        from_scenario(seats=[{"character": "warrior"}], answers=["fly"])
    with pytest.raises(BadFile, match='did you mean "random"'):
        from_scenario(seats=[{"character": "warrior", "player": "randm"}])


def test_a_report_holds_what_is_needed_to_repeat_the_game(home):
    session = at_a_decision(seed=77)
    path = write_report(KeyError("lost"), session)
    text = path.read_text(encoding="utf-8")
    assert path.parent == home / "reports"
    for fact in ("KeyError: 'lost'", VERSION, "seed: 77", '["base"]', "Player 2", '"start"'):
        assert fact in text
    assert '","'.join(session.answers) in text


def test_a_report_that_cannot_be_written_is_none(home):
    home.write_text("a file where the folder should be")
    assert write_report(KeyError("lost"), None) is None
