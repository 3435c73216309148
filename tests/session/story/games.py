"""Recorded games, for the tests of their stories."""

from functools import cache

from game.rules.flow import RESIGN
from game.session.session import Place, Session
from tests.table import content


def recorded(places, seed=1, options=(), sets=("base",)):
    session = Session.start(content(sets, (), options), places, seed)
    session.record()
    return session


def to_the_end(session, last_round=0):
    """Whoever is asked anything after `last_round` gives up."""
    session.advance()
    while decision := session.decision:
        playing = session.round <= last_round
        session.players[decision.seat] = session.players[decision.seat].replace("person", "normal")
        session.answer(session.computer_choice(decision).key if playing else RESIGN)
        session.advance()
    return session


@cache
def whole_game():
    """Won on the Crown, beside two Divinities."""
    places = [Place(name, "normal") for name in ("Zoë Åberg", "Bo", "Cy", "Di")]
    places += [Place("Ed", "random", role="guardian"), Place("Fay", "random", role="destroyer")]
    return to_the_end(recorded(places, 2, ("preset=evening",)), 200)


@cache
def bloody_game(options=()):
    return to_the_end(recorded([Place(name, "random") for name in "ABC"], 3, options), 120)
