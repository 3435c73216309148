"""The few moments on which a game turned. Each candidate is weighed by what it changed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.endings.events import EndingShown, FoeWounded
from game.rules.game import Game
from game.rules.lair.dens import DenWon
from game.rules.terms import Source, Stat, Tag
from game.rules.words import capital, listed
from game.session.story.rise import Hero, Reading, Rise

MOST = 6
_LEAST_WEIGHT, _LEAST_LEAP = 4, 3
_AGAIN = 0.6
"""A second moment of one kind counts for this much of its weight, a third for less again."""


class TurningPoint(NamedTuple):
    at: int  # its Event in the journal
    round: int
    seat: int
    text: str


class _Candidate(NamedTuple):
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


def turning_points(game: Game, journal: Sequence[e.Event], rise: Rise) -> list[TurningPoint]:
    """In the order in which they came."""
    teller = _Teller(game, journal, rise)
    found = sorted([*teller.deeds(), *teller.leaps(), *teller.lead()], key=lambda c: -c.weight)
    weighed: list[tuple[float, _Candidate]] = []
    alike: dict[str, int] = {}
    for candidate in found:
        weighed.append((candidate.weight * _AGAIN ** alike.get(candidate.kind, 0), candidate))
        alike[candidate.kind] = alike.get(candidate.kind, 0) + 1
    weighed.sort(key=lambda pair: -pair[0])
    chosen = [candidate for weight, candidate in weighed[:MOST] if weight >= _LEAST_WEIGHT]
    return [teller.told(candidate) for candidate in sorted(chosen, key=lambda c: c.at)]


class _Teller:
    def __init__(self, game: Game, journal: Sequence[e.Event], rise: Rise) -> None:
        self.game, self.journal, self.rise = game, journal, rise
        self.winners = game.state.winners or []
        self.mortals = [hero for hero in rise.heroes if hero.readings[0].both]
        self.victor = next(
            (hero for hero in reversed(self.mortals) if hero.seat in self.winners), None
        )

    def told(self, candidate: _Candidate) -> TurningPoint:
        hero = self.rise.hero_at(candidate.seat, candidate.at)
        who = self.the(hero.figure) if hero else self.game.state.seats[candidate.seat].name
        number = max((n for n, at in self.rise.rounds.items() if at <= candidate.at), default=1)
        text = f"{capital(who) if hero else who} {candidate.deed}."
        return TurningPoint(candidate.at, number, candidate.seat, text)

    def the(self, source: Source) -> str:
        return _the(self.game.catalogue, source)

    def _won_by(self, seat: int, at: int) -> bool:
        """Whether it befell the very Character who went on to win."""
        victor = self.victor
        return bool(victor and victor.seat == seat and victor.readings[0].at <= at)

    def deeds(self) -> Iterator[_Candidate]:
        catalogue, crowned = self.game.catalogue, False
        road: dict[str, _Candidate] = {}  # the winner's latest steps towards the Crown
        for at, event in enumerate(self.journal):
            match event:
                case e.Moved() if self._won_by(event.seat, at):
                    start, end = (catalogue.spaces.get(s) for s in (event.start, event.path[-1]))
                    if start and end and end.region.sheltered and not start.region.sheltered:
                        deed = f"breaks through to the {end.region.name}"
                        road["region"] = _Candidate("region", 5, at, event.seat, deed)
                case e.Took() if self._won_by(event.seat, at) and "region" not in road:
                    if (face := catalogue.faces.get(event.card)) and Tag.TALISMAN in face.tags:
                        deed = f"gains {self.the(event.card)} that will open the way to the Crown"
                        road["key"] = _Candidate("key", 6, at, event.seat, deed)
                case e.CrownReached():
                    yield self._arrival(at, event.seat, first=not crowned)
                    crowned = True
                    if self._won_by(event.seat, at):
                        yield from road.values()
                        road = {}
                case FoeWounded(left=0):
                    yield _Candidate("end", 20, at, event.seat, f"slays {self.the(event.foe)}")
                case DenWon(first=True):
                    weight = 4 + 2 * self._won_by(event.seat, at)
                    deed = f"wins the hoard of {self.the(event.dragon)}"
                    yield _Candidate("den", weight, at, event.seat, deed)
                case e.Toaded():
                    yield self._toad(at, event.seat)
                case e.Died(resigned=True) | e.Withdrew(bereft=False):
                    yield _Candidate("resignation", 12, at, event.seat, fate(catalogue, event))
                case e.Died():
                    yield self._death(at, event)

    def _arrival(self, at: int, seat: int, *, first: bool) -> _Candidate:
        deed = "is the first to reach the Crown" if first else "reaches the Crown"
        if isinstance(shown := next(iter(self.journal[at + 1 : at + 2]), None), EndingShown):
            deed += f", and finds {self.the(f'ending:{shown.ending}')} waiting"
        return _Candidate("crown", 4 + 8 * first + 12 * self._won_by(seat, at), at, seat, deed)

    def _standing(self, seat: int, at: int) -> tuple[int, int, bool]:
        """Their Strength and Craft, how much of it they had gained, and whether they led."""
        hero = self.rise.hero_at(seat, at)
        if not (hero and (now := hero.before(at))):
            return 0, 0, False
        others = (h for h in self.mortals if h.seat != seat and (h.fall is None or h.fall > at))
        rivals = [theirs.both for other in others if (theirs := other.before(at))]
        led = bool(rivals) and not now.bare and now.both > max(rivals)
        return now.both * (not now.bare), max(0, now.both - hero.readings[0].both), led

    def _death(self, at: int, event: e.Died) -> _Candidate:
        both, gained, led = self._standing(event.seat, at)
        deed = fate(self.game.catalogue, event)
        later, ended = e.TurnBegan | e.Died, self.game.state.winners is not None
        last = (
            event.final and ended and not any(isinstance(x, later) for x in self.journal[at + 1 :])
        )
        if last:
            deed += ", which ends the game"
        elif event.final:
            deed += " while in the lead" * led + ", and is out for good"
        elif led:
            deed += f" while in the lead, with {both} in Strength and Craft"
        weight = 2 + min(6, gained / 2) + 2 * led + 3 * event.final + 10 * last
        return _Candidate("death", weight, at, event.seat, deed)

    def _toad(self, at: int, seat: int) -> _Candidate:
        _, gained, led = self._standing(seat, at)
        deed = "is turned into a Toad" + " while in the lead" * led
        return _Candidate("toad", 1 + min(3, gained / 3) + 2 * led, at, seat, deed)

    def leaps(self) -> Iterator[_Candidate]:
        for hero in self.mortals:
            best = hero.readings[0].both
            for before, after in pairwise(hero.readings):
                # Only ground that is new counts, so a Toad who is restored makes no leap.
                gain, best = after.both - best, max(best, after.both)
                if gain >= _LEAST_LEAP and not before.bare:
                    yield self._leap(hero, before, after, gain)

    def _leap(self, hero: Hero, before: Reading, after: Reading, gain: int) -> _Candidate:
        traits, stats = self.game.catalogue.traits, (Stat.STRENGTH, Stat.CRAFT)
        causes: list[Source] = []
        for at in range(after.at - 1, before.at, -1):
            match event := self.journal[at]:
                case e.TurnBegan():
                    break
                case e.Took() if event.seat == hero.seat:
                    causes += [event.card] * any(event.card in traits.get(s, ()) for s in stats)
                case e.Changed(stat=Stat.STRENGTH | Stat.CRAFT) if event.seat == hero.seat:
                    causes += [event.cause] * (event.by > 0)
        deed = f"leaps from {before.both} to {after.both} in Strength and Craft"
        if causes and all(cause in self.game.catalogue.things for cause in causes):
            names = list(dict.fromkeys(map(self.the, reversed(causes))))
            deed += f", thanks to {listed(names)}" * (len(names) < 3)
        weight = min(gain, 8) + 2 * (hero is self.victor)
        return _Candidate("leap", weight, after.at - 1, hero.seat, deed)

    def lead(self) -> Iterator[_Candidate]:
        """When the winner drew ahead for good by their own gain, if they did."""
        if not (victor := self.victor):
            return
        rivals = [hero for hero in self.mortals if hero.seat != victor.seat]
        moments = {r.at for hero in [victor, *rivals] for r in hero.readings}
        for at in sorted((at for at in moments if at > victor.readings[0].at), reverse=True):
            ours, then = victor.before(at), victor.before(at + 1)
            alive = (hero for hero in rivals if hero.fall is None or hero.fall >= at)
            best = max((r.both for hero in alive if (r := hero.before(at))), default=0)
            if not (ours and then) or ours.bare:
                return
            if ours.both <= best:
                if then.both > max(best, ours.both) and then.round and self._ahead(victor, at):
                    deed = "takes the lead in Strength and Craft, and never loses it"
                    yield _Candidate("lead", 7, at - 1, victor.seat, deed)
                return

    def _ahead(self, victor: Hero, at: int) -> bool:
        """Just after `at`, and at the very end too."""
        end = len(self.journal)
        alone = all(hero.fall is not None for hero in self.mortals if hero is not victor)
        return self._standing(victor.seat, at + 1)[2] and (
            alone or self._standing(victor.seat, end)[2]
        )
