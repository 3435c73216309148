"""The few moments on which a game turned. Each candidate is weighed by what it changed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import events as e
from game.rules.game import Game
from game.rules.words import capital
from game.session.story.deeds import Deeds
from game.session.story.gains import Gains
from game.session.story.hindsight import Candidate, Hindsight
from game.session.story.rise import Rise

MOST = 6
_LEAST_WEIGHT = 4
_AGAIN = 0.6
"""A second moment of one kind counts for this much of its weight, a third for less again."""


class TurningPoint(NamedTuple):
    at: int  # its Event in the journal
    round: int
    seat: int
    text: str


def turning_points(game: Game, journal: Sequence[e.Event], rise: Rise) -> list[TurningPoint]:
    """In the order in which they came."""
    deeds, gains = Deeds(game, journal, rise), Gains(game, journal, rise)
    found = [*deeds.deeds(), *deeds.road(), *gains.leaps(), *gains.lead()]
    found.sort(key=lambda candidate: -candidate.weight)
    weighed: list[tuple[float, Candidate]] = []
    alike: dict[str, int] = {}
    for candidate in found:
        weighed.append((candidate.weight * _AGAIN ** alike.get(candidate.kind, 0), candidate))
        alike[candidate.kind] = alike.get(candidate.kind, 0) + 1
    weighed.sort(key=lambda pair: -pair[0])
    chosen = [candidate for weight, candidate in weighed[:MOST] if weight >= _LEAST_WEIGHT]
    return [_told(deeds, candidate) for candidate in sorted(chosen, key=lambda c: c.at)]


def _told(past: Hindsight, candidate: Candidate) -> TurningPoint:
    hero = past.rise.hero_at(candidate.seat, candidate.at)
    who = past.the(hero.figure) if hero else past.game.state.seats[candidate.seat].name
    number = max((n for n, at in past.rise.rounds.items() if at <= candidate.at), default=1)
    text = f"{capital(who) if hero else who} {candidate.deed}."
    return TurningPoint(candidate.at, number, candidate.seat, text)
