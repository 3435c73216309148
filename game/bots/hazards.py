"""What it takes to get past a guard, or along the last stretch to the Crown."""

from functools import singledispatch
from typing import NamedTuple

from game.bots import weights
from game.rules.effects.dice import DiceOff, RollOn, Trial, result
from game.rules.effects.fighting import FightFoe, Ordeal, Rolls
from game.rules.fights.creatures import banishes, creature_fight
from game.rules.fights.scores import dice_for, terms
from game.rules.forecast import standing_on
from game.rules.game import Context, Game
from game.rules.odds import Odds, lead_odds, save_chance, totals
from game.rules.queries import add_up, granted
from game.rules.resolving import lives_at_risk
from game.rules.roads import Path
from game.rules.state import Foe, Mortal
from game.rules.terms import Query, Source
from game.rules.vocabulary import Effect, Effects


class Hazard(NamedTuple):
    """The chance of not being turned away, and the Lives that it is expected to cost."""

    chance: float = 1.0
    lives: float = 0.0

    def then(self, other: "Hazard") -> "Hazard":
        return Hazard(self.chance * other.chance, self.lives + other.lives)

    def towards(self, other: "Hazard", share: float) -> "Hazard":
        return Hazard(
            *(ours + share * (theirs - ours) for ours, theirs in zip(self, other, strict=True))
        )

    def survival(self, lives: int) -> float:
        """A rough chance of coming through alive."""
        if not self.lives:
            return 1.0
        margin = (lives - 0.5 - self.lives) / (weights.SPREAD_OF_LOSSES + self.lives)
        return min(1.0, max(weights.HOPELESS, 0.5 + margin))


class Footing:
    """How a Character stands against a kind of creature, whatever its might turns out to be."""

    def __init__(self, game: Game, mortal: Mortal, creature: Source) -> None:
        foe = Foe(creature, 0)
        fight = creature_fight(game, mortal, [foe])
        self._banished = banishes(game, mortal, foe)
        self.lead = add_up(terms(game, fight, fight.first, mortal))
        self.lead -= add_up(terms(game, fight, fight.second, mortal))
        self._dice = dice_for(game, fight, fight.first, mortal)
        self.unsaved = 1 - save_chance(game, fight, mortal)

    def odds(self, might: int) -> Odds:
        return Odds(1, 0, 0) if self._banished else lead_odds(self.lead - might, self._dice)

    def lives_to_beat(self, might: int) -> float:
        odds, most = self.odds(might), weights.MOST_LIVES_TO_ONE_FOE
        return min(most, self.unsaved * odds.lose / odds.win) if odds.win else most


def can_evade(game: Game, mortal: Mortal, creature: Source) -> bool:
    means = granted(game, mortal, Query.EVADE, creature)
    if not means or game.card(creature).relentless:
        return False
    return not granted(game, mortal, Query.INESCAPABLE)


def guard_hazard(game: Game, mortal: Mortal, space: str) -> Hazard:
    guard = game.catalogue.spaces[space].kind.guard
    return _hazards(game, mortal, space, guard.effects if guard else ())


def way_hazard(game: Game, mortal: Mortal, way: Path) -> Hazard:
    whole = Hazard()
    for space in way:
        if whole.chance < weights.HOPELESS:
            return Hazard(whole.chance, weights.MOST_LIVES_TO_ONE_FOE)
        text = game.catalogue.spaces[space].kind.on_visit
        whole = whole.then(_hazards(game, mortal, space, text))
    return whole


def _hazards(game: Game, mortal: Mortal, space: str, effects: Effects) -> Hazard:
    context = Context.of(standing_on(mortal, space), space)
    whole = Hazard()
    for effect in effects:
        whole = whole.then(hazard(effect, game, context))
    return whole


@singledispatch
def hazard(effect: Effect, game: Game, context: Context) -> Hazard:
    """Register here any effect that can bar a road."""
    return Hazard(lives=effect.lives_at_risk(game, context))


@hazard.register
def _trial(effect: Trial, game: Game, context: Context) -> Hazard:
    return Hazard(max(effect.chance(game, context, stat) for stat in effect.stats))


@hazard.register
def _table(effect: RollOn, game: Game, context: Context) -> Hazard:
    rolls = totals(effect.dice).items()
    return Hazard(
        lives=sum(p * lives_at_risk(game, result(effect.table, n), context) for n, p in rolls)
    )


@hazard.register
def _dice_off(effect: DiceOff, game: Game, context: Context) -> Hazard:
    """The game is fair, so there is one loss for each win."""
    return Hazard(lives=lives_at_risk(game, effect.on_loss, context))


@hazard.register
def _fight(effect: FightFoe, game: Game, context: Context) -> Hazard:
    (foe,) = effect.foes(game)
    if can_evade(game, context.subject, foe.source):
        return Hazard()
    footing = Footing(game, context.subject, foe.source)
    odds = footing.odds(foe.might)
    return Hazard(odds.win, odds.lose * footing.unsaved)


@hazard.register
def _ordeal(effect: Ordeal, game: Game, context: Context) -> Hazard:
    creature, rolled = f"printed:{effect.foe}", context.subject.ordeal
    footing = Footing(game, context.subject, creature)
    rolls = (totals(effect.dice) if rolled is None else {rolled: 1.0}).items()
    if effect.rolls is Rolls.NUMBER:
        each = footing.lives_to_beat(game.card(creature).might)
        return Hazard(lives=each * sum(p * number for number, p in rolls))
    return Hazard(lives=sum(p * footing.lives_to_beat(might) for might, p in rolls))
