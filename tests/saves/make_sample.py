"""Makes the samples of the current save format: `python tests/saves/make_sample.py`.

The sample of a format that has been released stands for players' saves, and is never made again.
"""

from pathlib import Path

from game.content.loader import load_content
from game.rules.city.arrests import watch
from game.rules.flow import Question
from game.session.savefile import FORMAT, Label
from game.session.session import PERSON, Place, Session
from game.session.writing import write_whole
from game.ui.gallery import Gallery
from game.ui.saves.snapshot import snapshot

PLACES = [Place("Ann", "normal", "warrior"), Place("Bo", "normal"), Place("Cy", "random")]
DIVINE_PLACES = [
    Place("Ann", "random", "warrior"),
    Place("Bo", "random", role="guardian"),
    Place("Cy", "random"),
    Place("Di", "random", role="destroyer"),
]


def recorded(content, places, seed) -> Session:
    session = Session.start(content, places, seed)
    session.record()
    return session


def mid_fight() -> Session:
    """The first game in which the first seat, some rounds in, has a choice to make in a fight."""
    content = load_content(["base"])
    for seed in range(100):
        session = recorded(content, PLACES, seed)
        session.advance()
        while (decision := session.decision) and session.round < 30:
            fighting = decision.question is Question.FIGHT and session.engine.game.state.fight
            if fighting and decision.seat == 0 and session.round >= 5:
                session.players[0] = PERSON
                return session
            session.answer(session.computer_choice(decision).key)
            session.advance()
    raise SystemExit("No game had such a fight.")


def mid_interlude() -> Session:
    """The first game in which the first seat, some rounds in, is asked about a Divinity's card."""
    content = load_content(["base"], (), ["divine_power=2"])
    for seed in range(100):
        session = recorded(content, DIVINE_PLACES, seed)
        session.advance()
        while (decision := session.decision) and session.round < 30:
            if session.engine.game.state.turn.within and decision.seat == 0 and session.round >= 5:
                session.players[0] = PERSON
                return session
            session.answer(session.computer_choice(decision).key)
            session.advance()
    raise SystemExit("No game had such a card.")


def mid_inheritance() -> Session:
    """The first game under house rules in which an heir is being chosen."""
    content = load_content(["base"], (), ["preset=evening", "ending=hidden", "starting_talisman"])
    for seed in range(100):
        session = recorded(content, [Place(name, "random") for name in ("Ann", "Bo")], seed)
        session.advance()
        while (decision := session.decision) and session.round < 30:
            if decision.seat == 0 and session.engine.game.state.seats[0].estate:
                session.players[0] = PERSON
                return session
            session.answer(session.computer_choice(decision).key)
            session.advance()
    raise SystemExit("No game had an heir.")


def arresting(game) -> bool:
    fight = game.state.fight
    foes = fight.second.foes if fight and not fight.decided else []
    return any(foe.source == watch(game, 0)[0].source for foe in foes)


def mid_arrest() -> Session:
    """The first game in which the first seat has a choice to make as the Watch tries an arrest."""
    content = load_content(["base", "city"])
    for seed in range(100):
        session = recorded(content, [Place(name, "random") for name in ("Ann", "Bo")], seed)
        session.advance()
        while (decision := session.decision) and session.round < 60:
            if decision.seat == 0 and not decision.quiet and arresting(session.engine.game):
                session.players[0] = PERSON
                return session
            session.answer(session.computer_choice(decision).key)
            session.advance()
    raise SystemExit("No game had such an arrest.")


def label_of(session: Session) -> Label:
    gallery = Gallery(session.content)
    for board in session.content.boards:
        gallery.board(board, 640)
    gallery.finish()
    return Label('Who? a/b "勇者"', 1_700_000_000, snapshot(gallery, session.view(0)))


if __name__ == "__main__":
    samples = {"mid-fight": mid_fight, "divinities": mid_interlude, "house-rules": mid_inheritance}
    for name, make in (samples | {"mid-arrest": mid_arrest, "named": mid_fight}).items():
        path = Path(__file__).with_name(f"format-{FORMAT}-{name}.talisman")
        if not path.exists():
            session = make()
            write_whole(path, session, label_of(session) if name == "named" else None)
