"""Undo and changes of player, at random moments of whole tables."""

import pytest

from game.rules.chance import Chance
from game.session.session import PERSON, Place, Session
from game.session.settings import Settings, Speed
from game.ui.table.retaking import Retaking
from tests.session.playing import moment
from tests.ui.driver import all_content


def shown(playback):
    return moment(playback.session)[:4], list(playback.chronicle.lines), playback.view.state


@pytest.mark.parametrize("seed", range(2))
def test_the_table_stays_true_to_the_game(seed):
    places = [Place(f"P{n}", PERSON, role=role) for n, role in enumerate(["", "", "", "destroyer"])]
    session, luck = Session.start(all_content(), places, seed), Chance.seeded(seed)
    playback = Retaking(session, Settings(speed=Speed.INSTANT, computer_speed=Speed.INSTANT))
    asked, undone, handed = {}, 0, 0
    for _ in range(400):
        playback.update(1)
        assert playback.view.seat in (None, *playback.people)
        if playback.finished:
            break
        if playback.curtain is not None:
            assert playback.view.seat is None
            playback.lift_curtain()
        elif not luck.below(25):
            playback.hand_over(luck.below(4), (PERSON, PERSON, "random")[luck.below(3)])
            asked, handed = {}, handed + 1
        elif not playback.undo_refusal and not luck.below(3):
            playback.undo()
            assert shown(playback) == asked.get(len(session.answers), shown(playback))
            undone += len(session.answers) in asked
        elif decision := playback.decision:
            assert decision.seat == playback.view.seat
            asked[len(session.answers)] = shown(playback)
            playback.answer(decision.options[luck.below(len(decision.options))].key)
        elif playback.pause:
            assert playback.pause.seat in playback.people
            playback.go_on()
    assert undone > 3
    assert handed > 3
