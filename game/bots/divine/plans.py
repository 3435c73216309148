"""Whether to gather Power or spend it, and on what."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.bots.divine import weights
from game.bots.divine.hand import Hand
from game.bots.divine.plays import Play
from game.rules.divine.terms import MOST_POWER
from game.rules.flow import Verb

Plan = Sequence[Play]
"""Plays for one turn, in order."""


def best_plan(hand: Hand, gain: int) -> Plan:
    """None at all, unless one is better than gathering `gain` Power."""
    power = hand.me.power
    aims = [play for play in hand.plays if play.power > power] + hand.awaited
    usual = hand.stakes.power(MOST_POWER) / MOST_POWER
    best: Plan = ()
    most = max(gain * usual, _shortfall(hand, aims, power + gain, power))
    for plan, together in _plans(hand):
        if (outlay := _outlay(hand, plan, aims)) is not None:
            found = together + sum(_net(hand, play) for play in plan) - outlay
            if found > most:
                best, most = plan, found
    return best


def _net(hand: Hand, play: Play) -> float:
    return play.worth - (0.0 if play.verb is Verb.SUMMON else hand.held_back(play.card))


def _shortfall(hand: Hand, aims: Plan, before: int, after: int) -> float:
    """How much further off a drop in Power puts the best of the plays that are being saved for."""
    setbacks = (
        _net(hand, aim) / aim.power * max(0, min(before, aim.power) - after) for aim in aims
    )
    return hand.stakes.style.thrift * weights.SAVING * max(setbacks, default=0.0)


def _plans(hand: Hand) -> Iterator[tuple[Plan, float]]:
    """Each play alone, then each burst at one Mortal, with what its blows add to each other."""
    yield from (((play,), 0.0) for play in hand.plays)
    for seat in hand.stakes.outlooks:
        blows = [play for play in hand.plays if play.seat == seat and play.wounds]
        blows.sort(key=lambda play: (-play.power, -play.wounds))
        for count in range(2, len(blows) + 1):
            for burst in combinations(blows, count):
                if sum(play.power for play in burst) <= MOST_POWER * (1 + len(hand.talismans)):
                    yield burst, _compounding(hand, seat, burst)


def _compounding(hand: Hand, seat: int, burst: Plan) -> float:
    """Each Life is dearer than the one before, and the last by far."""
    theirs, chances = hand.stakes.outlooks[seat], [1.0]
    for play in burst:
        chances = [
            missed * (1 - play.wounds) + hit * play.wounds
            for missed, hit in zip([*chances, 0.0], [0.0, *chances], strict=True)
        ]
    together = sum(chance * theirs.lives(-lost) for lost, chance in enumerate(chances))
    apart = sum(play.wounds for play in burst) * theirs.lives(-1)
    return hand.stakes.regard[seat] * (together - apart)


def _outlay(hand: Hand, plan: Plan, aims: Plan) -> float | None:
    """The worth of the Power and Talismans that it takes, or None if there are too few."""
    stakes, power, found = hand.stakes, hand.me.power, 0.0
    refills = [card for card in hand.talismans if all(card != play.card for play in plan)]
    for play in plan:
        if play.power > power:
            if not refills:
                return None
            found += max(hand.promise[refills.pop()], weights.REFILL * stakes.power(MOST_POWER))
            power = MOST_POWER
        power -= play.power
    spent = stakes.power(hand.me.power) - stakes.power(power)
    return found + max(spent, _shortfall(hand, aims, hand.me.power, power))
