"""A visit to a den, with all that a breath may destroy before the Combat.

`lair.odds.visit_odds` is the quick estimate, which takes belongings to last the visit.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.rules.cards import unbound
from game.rules.effects.branching import EachFollower
from game.rules.effects.cards import Discard
from game.rules.effects.dice import RollOn
from game.rules.effects.holdings import GiveUp
from game.rules.gambles.fights import of_a_fight
from game.rules.gambles.gamble import Total
from game.rules.game import Context, Game
from game.rules.lair.dens import CHILL, Chill, Dragon, breath_fight, dragon_fight
from game.rules.lair.odds import FACES, Bout, VisitOdds, bout_at_each_might, by_die
from game.rules.queries import granted
from game.rules.state import Mortal
from game.rules.table_odds import ahead, table_odds
from game.rules.terms import Card, Query, Source
from game.rules.vocabulary import Effect

_DEAD = VisitOdds(0, 0, 1)
_Due = Sequence[tuple[Effect, Card]]
"""Effects yet to befall, each with its card in question."""


def exact_visit(game: Game, mortal: Mortal, dragon: Dragon) -> VisitOdds:
    """Where a breath lets them pick what is lost, they pick what leaves the best chance."""
    if granted(game, mortal, Query.PEACE, dragon.source):
        return VisitOdds(1, 0, 0)
    visit, counts = _Visit(game, dragon), by_die(dragon.breath_counts) or {0: 1.0}
    return _mixed(
        [
            (share / FACES, visit.onward(step, count, mortal))
            for step in range(FACES)
            for count, share in counts.items()
        ]
    )


def visit_totals(game: Game, mortal: Mortal, dragon: Dragon) -> tuple[Total, ...]:
    """Theirs against a breath and in the Combat, and the Dragon's."""
    base = game.card(dragon.source).strength
    ours, theirs = of_a_fight(game, dragon_fight(mortal, dragon.source, base), mortal).totals
    breaths = [breath_fight(mortal, f"printed:{kind}", base) for kind in dragon.breaths[:1]]
    against = [of_a_fight(game, fight, mortal).totals[0] for fight in breaths]
    return *against, ours, Total("Might", theirs.terms, ("plus a die", *theirs.asides))


def _mixed(cases: list[tuple[float, VisitOdds]]) -> VisitOdds:
    return VisitOdds(*(sum(share * odds[n] for share, odds in cases) for n in range(3)))


def _without(mortal: Mortal, card: Card) -> Mortal:
    objects, followers = ([c for c in z if c != card] for z in (mortal.objects, mortal.followers))
    return replace(mortal, objects=objects, followers=followers)


def _hurt(mortal: Mortal, lives: int, then: Callable[[Mortal], VisitOdds]) -> VisitOdds:
    lives = min(lives, mortal.lives)
    odds = then(replace(mortal, lives=mortal.lives - lives)) if lives < mortal.lives else _DEAD
    return odds._replace(lives_lost=odds.lives_lost + lives)


class _Visit:
    """A `step` is how far the Might is above the least."""

    def __init__(self, game: Game, dragon: Dragon) -> None:
        self.game, self.dragon = game, dragon
        self._bouts: dict[object, Bout] = {}
        self._known: dict[object, VisitOdds] = {}

    def _bout(self, mortal: Mortal, foe: Source) -> Bout:
        combat = foe == self.dragon.source
        key = foe, combat and mortal.marks.get(CHILL), *mortal.objects, *mortal.followers
        if key not in self._bouts:
            least = self.game.card(self.dragon.source).strength + 1
            fight = (dragon_fight if combat else breath_fight)(mortal, foe, least)
            self._bouts[key] = bout_at_each_might(self.game, mortal, fight)
        return self._bouts[key]

    def onward(self, step: int, breaths: int, mortal: Mortal) -> VisitOdds:
        key = (
            step,
            breaths,
            mortal.lives,
            mortal.marks.get(CHILL),
            *mortal.objects,
            *mortal.followers,
        )
        if key not in self._known:
            self._known[key] = self._reckon(step, breaths, mortal)
        return self._known[key]

    def _reckon(self, step: int, breaths: int, mortal: Mortal) -> VisitOdds:
        if not (breaths and self.dragon.breaths):
            win, wound = (each[step] for each in self._bout(mortal, self.dragon.source))
            return VisitOdds(win, wound, wound * (mortal.lives == 1))
        then, hits = partial(self.onward, step, breaths - 1), []
        for kind, share in by_die(self.dragon.breaths).items():
            if not granted(self.game, mortal, Query.IMMUNE, breath := f"printed:{kind}"):
                due = [(effect, "") for effect in self.game.card(breath).on_loss]
                hit = _hurt(mortal, 1, partial(self._suffer, breath, due, then))
                hits.append((share * self._bout(mortal, breath).wound[step], hit))
        return _mixed([*hits, (1 - sum(share for share, _ in hits), then(mortal))])

    def _suffer(
        self, breath: Source, due: _Due, then: Callable[[Mortal], VisitOdds], mortal: Mortal
    ) -> VisitOdds:
        if not due:
            return then(mortal)
        game, ((effect, card), *rest) = self.game, due
        context = replace(Context.of(mortal, breath), card=card)

        def after(more: _Due = (), who: Mortal = mortal) -> VisitOdds:
            return self._suffer(breath, [*more, *rest], then, who)

        match effect:
            case _ if (opened := list(ahead(game, context, (effect,)))) != [effect]:
                return after([(each, card) for each in opened])
            case Chill():
                chill = {CHILL: mortal.marks.get(CHILL, 0) + 1}
                return after(who=replace(mortal, marks=mortal.marks | chill))
            case Discard():
                return after(who=_without(mortal, card))
            case EachFollower():
                cards = [c for c in unbound(game, mortal.followers) if self._helps(mortal, c)]
                return after([(each, card) for card in cards for each in effect.effects])
            case GiveUp() if options := effect.options(game, context):
                ways = [after(who=_without(mortal, option.card)) for option in options]
                if effect.at_random:
                    return _mixed([(1 / len(ways), way) for way in ways])
                return max(ways, key=lambda way: (round(way.win, 12), -way.death))
            case RollOn():
                odds = table_odds(replace(effect, pick_of=1), effect.bonus(game, context))
                rows = [after([(each, card) for each in row.effects]) for row in effect.table]
                return _mixed([*zip(odds.rows, rows, strict=True), (odds.no_row, after())])
        return _hurt(mortal, effect.lives_at_risk(game, context), lambda who: after(who=who))

    def _helps(self, mortal: Mortal, card: Card) -> bool:
        """Each Follower who counts doubles the work, so those who change no fight are left out."""
        foes = self.dragon.source, *(f"printed:{kind}" for kind in self.dragon.breaths[:1])
        return any(self._bout(mortal, f) != self._bout(_without(mortal, card), f) for f in foes)
