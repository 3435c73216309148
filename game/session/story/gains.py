"""Turning points in Strength and Craft: great leaps, and the lead taken for good."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules import events as e
from game.rules.terms import Source, Stat
from game.rules.words import listed
from game.session.story.hindsight import Candidate, Hindsight
from game.session.story.rise import Hero, Reading

_LEAST_LEAP = 3


class Gains(Hindsight):
    def leaps(self) -> Iterator[Candidate]:
        for hero in self.mortals:
            best = hero.readings[0].both
            for before, after in pairwise(hero.readings):
                # Only ground that is new counts, so a Toad who is restored makes no leap.
                gain, best = after.both - best, max(best, after.both)
                if gain >= _LEAST_LEAP and not before.bare:
                    yield self._leap(hero, before, after, gain)

    def _leap(self, hero: Hero, before: Reading, after: Reading, gain: int) -> Candidate:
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
        return Candidate("leap", weight, after.at - 1, hero.seat, deed)

    def lead(self) -> Iterator[Candidate]:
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
                    yield Candidate("lead", 7, at - 1, victor.seat, deed)
                return

    def _ahead(self, victor: Hero, at: int) -> bool:
        """Just after `at`, and at the very end too."""
        end = len(self.journal)
        alone = all(hero.fall is not None for hero in self.mortals if hero is not victor)
        return self.standing(victor.seat, at + 1)[2] and (
            alone or self.standing(victor.seat, end)[2]
        )
