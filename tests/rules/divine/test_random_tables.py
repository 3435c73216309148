"""Seeded random play with each mix of roles."""

import pytest
from msgspec import msgpack

from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.imagining import deal_afresh
from game.rules.invariants import verify
from game.rules.setup import new_game, seat_for
from game.rules.view import freeze
from tests.rules.divine.heavens import ALL_SETS, play_randomly
from tests.table import content

ROLES = {"m": "", "g": "guardian", "d": "destroyer", "u": "undeclared"}
MIXES = ("mg", "md", "mu", "mddddd", "mggggg", "mmgd", "gmumdm", "mmmmmg", "uummuu")


def seated(mix, seed):
    catalogue = content(ALL_SETS, (), ("divine_power=3",)).catalogue
    seats = [seat_for(n, f"Player {n}", role=ROLES[letter]) for n, letter in enumerate(mix)]
    return Engine(catalogue, new_game(catalogue, seats, seed))


def play(mix, seed, rounds, check=verify, resigning=0):
    engine = seated(mix, seed)
    state = engine.game.state
    play_randomly(engine, Chance.seeded(seed), lambda: state.round <= rounds, check, resigning)
    return state


@pytest.mark.parametrize("mix", MIXES)
def test_random_play_keeps_the_invariants(mix):
    state = play(mix, 1, 10)
    assert state.round > 10 or state.winners is not None


@pytest.mark.rule("D-06", "D-08", "D-50")
@pytest.mark.parametrize("mix", MIXES)
def test_anyone_may_resign_at_any_decision(mix):
    for seed in range(4):
        state = play(mix, seed, 200, resigning=12)
        standing = [n for n, seat in enumerate(state.seats) if not seat.out]
        mortals = [n for n in standing if not state.seats[n].divinity]
        gods = [seat.divinity for seat in state.seats if seat.divinity and not seat.out]
        allies = [one.seat for one in gods if one.servant in mortals or not mortals]
        assert len(mortals) <= 1
        assert sorted(state.winners) == sorted(mortals + allies)


def hands(game):
    return [divinity.cards for divinity in game.divinities(0)]


def with_other_hands(engine, seat):
    """The same game, but for the cards that Divinities hide from `seat`."""
    twin, _ = Engine.resume(engine.game.catalogue, engine.position())
    twin.advance()
    state = twin.game.state
    for divinity in twin.game.divinities():
        for deck, hand in divinity.hand.items() if divinity.seat != seat else ():
            pile = state.decks[deck].cards
            unseen = [n for n, card in enumerate(pile) if card not in state.seen]
            hidden = [n for n, card in enumerate(hand) if card not in divinity.paid]
            for held, lying in zip(hidden, unseen, strict=False):
                hand[held], pile[lying] = pile[lying], hand[held]
    return twin


@pytest.mark.rule("D-10", "D-48")
@pytest.mark.parametrize("mix", ["mgd", "mmdu"])
def test_nothing_that_a_seat_is_given_depends_on_a_hidden_hand(mix):
    swapped = []

    def check(engine):
        if not engine.decision:
            return
        seat, game = engine.decision.seat, engine.game
        twin = with_other_hands(engine, seat)
        swapped.append(hands(twin.game) != hands(game))
        assert freeze(twin.view(seat).state) == freeze(engine.view(seat).state)

        imagined = engine.imagine(seat, 7)
        assert freeze(imagined.view(seat).state) == freeze(engine.view(seat).state)
        deal_afresh(twin.game, seat, Chance.seeded(7))
        assert freeze(twin.game.state) == freeze(imagined.game.state)

        others = [one for one in game.divinities() if one.seat != seat]
        secrets = [card for one in others for card in one.cards if card not in one.paid]
        told = [event.seen_by(seat) for event in engine.turn_events]
        told = msgpack.encode((told, imagined.turn_events, engine.decision))
        assert not [card for card in secrets if msgpack.encode(card) in told]
        assert not set(secrets) & set(game.state.counters)

    play(mix, 3, 12, check)
    assert sum(swapped) > 20
