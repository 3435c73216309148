"""Games for the tests of sessions and saves."""

from game.content.scenarios import read_scenario
from game.rules.flow import RESIGN, Decision
from game.rules.view import freeze
from game.session.session import PERSON, Place, Session
from tests.table import content


def new_session(seed=1, players=("random",) * 3, mods=()):
    places = [Place(f"Player {n}", player) for n, player in enumerate(players)]
    return Session.start(content(("base",), tuple(mods)), places, seed)


def from_scenario(**raw):
    return Session.from_scenario(read_scenario(raw, content(), "the test"))


def play(session, last_round):
    """To the end of `last_round`, the end of the game, or a person's Decision."""
    while session.round <= last_round:
        step = session.step()
        if step is None or isinstance(step, Decision):
            break
    return session


def answer_one(session):
    """From one Decision to the next."""
    session.advance()
    session.answer(session.computer_choice(session.decision).key)
    session.advance()
    return session


def at_a_decision(seed=1, rounds=3, mods=()):
    return answer_one(play(new_session(seed, mods=mods), rounds))


def finished():
    session = play(new_session(players=[PERSON, PERSON]), 5)
    session.answer(RESIGN)
    while session.step():
        if session.decision:
            session.answer(RESIGN)
    return session


def moment(session):
    """All that must survive a save, copied so that further play does not change it."""
    state, decision = freeze(session.engine.game.state), repr(session.decision)
    return state, decision, list(session.journal), list(session.answers), session.players


def write_mod(folder, copies=2, strength=5):
    (folder / "cards").mkdir(parents=True, exist_ok=True)
    (folder / "mod.toml").write_text('name = "Bog [bold]life"')
    (folder / "cards" / "bog.toml").write_text(
        '[card.bog_lurker]\nname = "Bog Lurker"\ntype = "monster"\ndeck = "adventure"\n'
        f"copies = {copies}\nstrength = {strength}\n"
    )
    return folder
