"""The chance of winning from the Crown, read from the effects of the ending."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.atlas import Atlas
from game.bots.options import weights
from game.bots.prowess import Build, Prowess, prowess_of
from game.bots.style import Style
from game.rules.definitions import EndingDef
from game.rules.effects.branching import If, UseRoutine
from game.rules.effects.dice import RollOn, Trial, result
from game.rules.endings.bouts import Champion, Siege
from game.rules.endings.crown import MeetEnding, RevealEnding, Swallow, Win
from game.rules.endings.outlook import siege_chance
from game.rules.game import Context, Game
from game.rules.odds import totals
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.vocabulary import Effect, Effects

_MOST_DEPTH = 6
"""An ending may lead back to itself."""


class Fate(NamedTuple):
    """The chances that the game is won and lost. Otherwise it goes on."""

    won: float = 0.0
    lost: float = 0.0

    @property
    def open(self) -> float:
        return 1 - self.won - self.lost


def _mixed(*shares: tuple[float, Fate]) -> Fate:
    return Fate(sum(p * fate.won for p, fate in shares), sum(p * fate.lost for p, fate in shares))


@lru_cache(maxsize=64)
def won_by_craft(atlas: Atlas, ending: str) -> bool:
    sieges = [p for p in atlas.within(atlas.catalogue.endings[ending]) if isinstance(p, Siege)]
    return bool(sieges) and all(s.stats(atlas.empty_table) == [Stat.CRAFT] for s in sieges)


def prowess_in(game: Game, atlas: Atlas, mortal: Mortal, style: Style) -> Prowess:
    ending = game.ending
    return prowess_of(
        atlas, Build.of(mortal), bool(ending and won_by_craft(atlas, ending.id)), style
    )


class Finale:
    """For a Mortal who comes to the Crown with the Lives that they have."""

    def __init__(self, game: Game, mortal: Mortal, prowess: Prowess, ending: EndingDef) -> None:
        self.game, self.me, self.prowess, self.ending = game, mortal, prowess, ending
        self.context = Context.of(mortal, f"ending:{ending.id}")

    def chance(self) -> float:
        won, _ = fate = self._whole(0)
        return won and won / (1 - weights.SECOND_TRY * fate.open)

    def _whole(self, depth: int) -> Fate:
        ending = self.ending
        if ending.last_wins:
            # It is won by holding the Crown, as in the usual game.
            return Fate(1.0)
        return self._of(ending.on_arrival + ending.on_visit, depth)

    def _under(self, ending: EndingDef, depth: int) -> Fate:
        return Finale(self.game, self.me, self.prowess, ending)._whole(depth)

    def _of(self, effects: Effects, depth: int) -> Fate:
        fate = Fate()
        for effect in effects if depth < _MOST_DEPTH else ():
            fate = _mixed((1, fate), (fate.open, self._one(effect, depth + 1)))
        return fate

    def _one(self, effect: Effect, depth: int) -> Fate:
        game, context = self.game, self.context
        match effect:
            case Win():
                return Fate(1.0)
            case UseRoutine():
                return self._of(game.catalogue.routines[effect.name].effects, depth)
            case If():
                return self._of(effect.branch(game, context), depth)
            case RollOn():
                rolls = totals(effect.dice).items()
                return _mixed(*((p, self._of(result(effect.table, n), depth)) for n, p in rolls))
            case Trial():
                passes = max(effect.chance(game, context, stat) for stat in effect.stats)
                return _mixed((passes, self._of(effect.on_pass, depth)))
            case Siege():
                wins = self._outlasts(effect)
                beaten = Fate() if effect.on_loss else Fate(lost=1.0)
                return _mixed((wins, self._of(effect.on_win, depth)), (1 - wins, beaten))
            case Champion():
                return self._championed(effect, depth)
            case MeetEnding():
                return self._of(self.ending.on_visit, depth)
            case RevealEnding():
                return self._unknown(depth)
            case Swallow():
                escapes = 0.0 if game.state.ending or depth > 1 else (7 - effect.escape) / 6
                escapes = escapes if game.rivals(self.me) else 1.0
                after = self._unknown(depth) if escapes else Fate()
                return _mixed((escapes, after), (1 - escapes, Fate(lost=1.0)))
        return Fate()

    def _unknown(self, depth: int) -> Fate:
        met = [*self.game.state.past_endings, self.ending.id]
        left = [e for e in self.game.catalogue.endings.values() if not (e.face_down or e.id in met)]
        return _mixed(*((1 / len(left), self._under(ending, depth)) for ending in left))

    def _championed(self, effect: Champion, depth: int) -> Fate:
        all_fail = 1.0
        for rival in self.game.rivals(self.me):
            prowess = prowess_in(self.game, self.prowess.atlas, rival, self.prowess.style)
            theirs = Finale(self.game, rival, prowess, self.ending)
            all_fail *= 1 - theirs._of(effect.effects, depth).won
        return _mixed((all_fail, self._of(effect.then, depth)), (1 - all_fail, Fate(lost=1.0)))

    def _outlasts(self, siege: Siege) -> float:
        """A foe wanes only once it has been met, so somebody must go and meet it too soon."""
        stat = siege.stats(self.game)[0]
        fresh = siege.might(self.prowess.game, stat)
        found = self._with_edge(siege, fresh - siege.might(self.game, stat))
        if siege.wanes_every and siege.flee and not self.game.state.crown_reached:
            return max(found, weights.WAKING * self._with_edge(siege, fresh - siege.wanes_to))
        return found

    def _with_edge(self, siege: Siege, edge: int) -> float:
        """What the foe has lost is added to the Mortal, since on an empty table it is fresh."""
        prowess, key = self.prowess, (id(siege), self.me.lives, edge)
        if key not in prowess.sieges:
            me = replace(
                prowess.me,
                lives=self.me.lives,
                innate_strength=prowess.me.innate_strength + edge,
                innate_craft=prowess.me.innate_craft + edge,
            )
            prowess.sieges[key] = siege_chance(prowess.game, siege, me)
        return prowess.sieges[key]
