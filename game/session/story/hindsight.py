"""A finished game, as those who look for its turning points need to know it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.game import Game
from game.rules.terms import Source
from game.session.story.rise import Rise


class Candidate(NamedTuple):
    kind: str
    weight: float
    at: int
    seat: int
    deed: str


def _the(catalogue: Catalogue, source: Source) -> str:
    """A mod may have lost it since."""
    return catalogue.the(source) if source in catalogue.things else "something now forgotten"


def fate(catalogue: Catalogue, event: e.Event) -> str:
    """How a hero fell. It goes on from their name."""
    match event:
        case e.Died(resigned=False) if (
            event.cause in catalogue.things and event.cause not in catalogue.spaces
        ):
            return f"falls to {catalogue.the(event.cause)}"
        case e.Died(resigned=False):
            return f"dies at {_the(catalogue, event.space)}"
        case e.Withdrew(bereft=True):
            return "has lost their Servant, and is out of the game"
    return "gives up the game"


class Hindsight:
    def __init__(self, game: Game, journal: Sequence[e.Event], rise: Rise) -> None:
        self.game, self.journal, self.rise = game, journal, rise
        self.winners = game.state.winners or []
        self.mortals = [hero for hero in rise.heroes if hero.readings[0].both]
        self.victor = next(
            (hero for hero in reversed(self.mortals) if hero.seat in self.winners), None
        )

    def the(self, source: Source) -> str:
        return _the(self.game.catalogue, source)

    def won_by(self, seat: int, at: int) -> bool:
        """Whether it befell the very Character who went on to win."""
        victor = self.victor
        return bool(victor and victor.seat == seat and victor.readings[0].at <= at)

    def standing(self, seat: int, at: int) -> tuple[int, int, bool]:
        """Their Strength and Craft, how much of it they had gained, and whether they led."""
        hero = self.rise.hero_at(seat, at)
        if not (hero and (now := hero.before(at))):
            return 0, 0, False
        others = (h for h in self.mortals if h.seat != seat and (h.fall is None or h.fall > at))
        rivals = [theirs.both for other in others if (theirs := other.before(at))]
        led = bool(rivals) and not now.bare and now.both > max(rivals)
        return now.both * (not now.bare), max(0, now.both - hero.readings[0].both), led
