"""Makes the sample of the current save format: `python tests/saves/make_sample.py`.

The sample of a format that has been released stands for players' saves, and is never made again.
"""

from pathlib import Path

from game.content.loader import load_content
from game.rules.flow import Question
from game.session.savefile import FORMAT
from game.session.session import PERSON, Place, Session
from game.session.writing import write_whole

PLACES = [Place("Ann", "normal", "warrior"), Place("Bo", "normal"), Place("Cy", "random")]


def mid_fight() -> Session:
    """The first game in which the first seat, some rounds in, has a choice to make in a fight."""
    content = load_content(["base"])
    for seed in range(100):
        session = Session.start(content, PLACES, seed)
        session.advance()
        while (decision := session.decision) and session.round < 30:
            fighting = decision.question is Question.FIGHT and session.engine.game.state.fight
            if fighting and decision.seat == 0 and session.round >= 5:
                session.players[0] = PERSON
                return session
            session.answer(session.computer_choice(decision).key)
            session.advance()
    raise SystemExit("No game had such a fight.")


if __name__ == "__main__":
    write_whole(Path(__file__).with_name(f"format-{FORMAT}-mid-fight.talisman"), mid_fight())
