"""The chronicle, hints and portents of games with Divinities."""

import re

import pytest

from game.rules import events as e
from game.rules.divine import events as d
from game.rules.flow import Verb
from game.rules.setup import seat_for
from game.rules.terms import HIDDEN
from game.session.session import Place, Session
from game.ui.table.cautions import spelt_out
from game.ui.table.chronicle import Chronicle
from game.ui.table.hints import note, option_tip
from game.ui.table.portents import portent, portent_text
from tests.ui.driver import all_content

RAW = re.compile(r"[_#/{}<>\[\]]|\w:\w|None|  |\.\.| \.|\?")
ROLES = ["", "", "guardian", "destroyer", "destroyer", "undeclared"]
SEATS = [seat_for(n, f"P{n}", role=role) for n, role in enumerate(ROLES)]


def new_session(seed):
    places = [Place(f"P{n}", "random", role=role) for n, role in enumerate(ROLES)]
    return Session.start(all_content(), places, seed)


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (d.Bonded(2, 1), "The Guardian takes the Monk as its Servant."),
        (d.Declared(5, "guardian"), "The Divinity takes the part of a Guardian."),
        (d.PowerChanged(4, -2), "The Destroyer (P4) spends 2 Power."),
        (
            d.Smote(3, "wolf#1", "main/hills_1", 0),
            "The Destroyer (P3) plays the Wolf on the Troll.",
        ),
        (
            d.DrewToHand(2, "adventure", HIDDEN),
            "The Guardian draws a card from the Adventure deck.",
        ),
        (e.SpellCast(0, "healing#1", 0, by=2), "The Guardian casts Healing on the Troll."),
        (
            e.SpellCast(0, "healing#1", 1, by=2),
            "The Guardian casts Healing through the Troll on the Monk.",
        ),
        (e.Withdrew(2, bereft=True), "The Guardian has lost its Servant, and is out of the game."),
        (e.GameEnded((0, 2)), "The Troll and the Guardian win."),
        (e.GameEnded((0,)), "The Troll wins."),
    ],
)
def test_a_sentence(event, text):
    chronicle = Chronicle(all_content().catalogue, ["troll", "monk", "", "", "", ""], SEATS)
    chronicle.record(event)
    assert [str(line) for line in chronicle.lines] == [text]


@pytest.mark.parametrize("seed", range(3))
def test_each_viewer_reads_a_whole_game_with_no_id_and_only_their_own_draws(seed):
    session, catalogue = new_session(seed), all_content().catalogue
    while session.round < 200 and session.step():
        pass
    assert any(isinstance(event, d.Smote) for event in session.journal)
    for viewer in (None, *range(len(ROLES))):
        chronicle = Chronicle(catalogue, [""] * len(ROLES), SEATS)
        for event in session.journal:
            chronicle.record(event.seen_by(viewer))
            if isinstance(event, d.DrewToHand):
                secret = chronicle.lines[-1].text.startswith("draws a card from")
                assert secret == (event.seat != viewer)
        assert not [str(line) for line in chronicle.lines if RAW.search(str(line))]


@pytest.mark.parametrize("seed", range(2))
def test_every_sort_of_option_of_a_divinity_has_clean_words(seed):
    session, verbs = new_session(seed), set()
    session.advance()
    while (decision := session.decision) and session.round < 25:
        view = session.view(decision.seat)
        sample = {(o.verb, o.source, o.seat): o for o in decision.barred + decision.options}
        for option in sample.values() if view.divinity(decision.seat) else ():
            tip = option_tip(view, option, decision)
            words = [note(view, decision, option), spelt_out(view, [option]), tip.title]
            words += [portent(view, option), portent_text(view, option)]
            assert not [text for text in words if RAW.search(text)]
            assert tip.text or tip.source or option.verb is Verb.PASS, option
            verbs.add(option.verb)
        session.answer(session.computer_choice(decision).key)
        session.advance()
    assert verbs >= {Verb.DRAW, Verb.GATHER, Verb.PLAY, Verb.PLACE, Verb.CHOOSE, Verb.LOSE}
