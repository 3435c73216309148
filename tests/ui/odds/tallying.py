"""Playing on in the real engine under every fall of the dice."""

import re
from collections import Counter
from itertools import product

from game.content.scenarios import read_scenario
from game.rules import events as e
from game.rules.engine import Engine, Position, find_option
from game.rules.flow import Decision, Roll, Verb
from game.rules.view import freeze, thaw
from game.session.session import Session
from tests.table import content

SETS = ("base", "city", "lair", "heroes")
RIVAL = {"character": "troll", "at": "main/crags", "player": "normal"}


def game(me, rival=None, options=(), **scenario):
    """At its first Decision that is not merely the start of the turn."""
    raw = {"seats": [{"character": "thief", **me}, RIVAL | (rival or {})], **scenario}
    session = Session.from_scenario(read_scenario(raw, content(SETS, (), options), "the test"))
    session.advance()
    return session


def moving_to(space, me, rival=None, **scenario):
    """A step away from `space`, and asked where to go."""
    place = content(SETS, (), ()).catalogue.spaces[space]
    for start in place.roads + place.back:
        session = game({"at": start, **me}, rival, begin="move", dice=[1], **scenario)
        reach(session, space)
        if session.decision and space in (option.key for option in session.decision.options):
            return session
    raise AssertionError(f"no step leads to {space}")


def reach(session, key):
    for _ in range(4):
        keys = [option.key for option in session.decision.options]
        if any(each.startswith(key) for each in keys) or "pass" not in keys:
            return
        session.answer("pass")
        session.advance()


def option(session, key):
    return find_option(session.decision, key)


def tally(session, key, judge, answers=()):
    """The chance of each thing that `judge` makes of the Events that follow the answer `key`.

    It gives None until it can tell. Other questions take the first of `answers` that fits, or pass.
    """
    position, catalogue = session.engine.position(), session.content.catalogue
    start, known = freeze(position.start), {}

    def play(dice):
        engine, _ = Engine.resume(catalogue, Position(thaw(start), position.answers))
        engine.advance()
        engine.answer(key)
        state, happened, remembered = engine.game.state, [], []
        state.dice = list(dice)
        while (verdict := judge(happened)) is None:
            step = engine.step()
            assert step is not None, happened
            assert state.turn.seat == 0, happened
            if isinstance(step, Decision):
                fitting = [o for want in answers for o in step.options if o.key.startswith(want)]
                fitting += [o for o in step.options if o.verb in (Verb.PASS, Verb.EXPLORE)]
                engine.answer(fitting[0].key)
            elif not isinstance(step, Roll):
                happened.append(step)
            elif not state.dice:
                # Dice that have led to the same game need be followed only once.
                fights = sum(isinstance(event, e.FightBegan) for event in happened)
                here = freeze(state), step.purpose, step.seat, fights, tuple(remembered)
                if here not in known:
                    known[here] = branch(dice, step.dice)
                return known[here]
            elif step.purpose != "to fight" and not step.passes:
                remembered.append(sum(state.dice[: step.dice]))
        return {verdict: 1.0}

    def branch(dice, count):
        found = Counter()
        for faces in product(range(1, 7), repeat=count):
            for verdict, chance in play(dice + faces).items():
                found[verdict] += chance / 6**count
        return found

    return Counter(play(()))


def nth(kind, read, number=1):
    """A judge that reads the first Event of a kind, or a later one."""

    def judge(happened):
        found = [event for event in happened if isinstance(event, kind)]
        return read(found[number - 1]) if len(found) >= number else None

    return judge


def figures(words):
    return {deed.lower(): int(share) for deed, share in re.findall(r"([\w-]+) (\d+)%", words)}


def agrees(shown, chance):
    """The likeliest of three figures takes up their rounding, so it may be a point out."""
    return abs(shown - 100 * chance) <= 1 and (shown in (0, 100)) == (round(chance, 9) in (0, 1))
