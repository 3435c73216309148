"""The exact chance of seeing a fight to the death through, with no Spell and no re-roll."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from game.rules.fights.duels import deadly
from game.rules.game import Game
from game.rules.odds import fight_odds, save_against, save_chance
from game.rules.state import Mortal, Side
from game.rules.terms import Stat

if TYPE_CHECKING:
    from game.rules.endings.bouts import Siege


class Exchange(NamedTuple):
    """How a bout that is not a Stand-off goes: a Life taken, a Life lost, or armour saves it."""

    takes: float
    loses: float
    saved: float


def outlasting(exchanges: Sequence[Exchange], ours: int, theirs: int) -> float:
    """That `theirs` Lives are gone before `ours`, when the kinds of bout come round in turn."""
    kinds = len(exchanges)

    @cache
    def chance(ours: int, theirs: int, first: int) -> float:
        if not (ours and theirs):
            return float(bool(ours))
        won, unhurt = 0.0, 1.0
        for step in range(first, first + kinds):
            takes, loses, saved = exchanges[step % kinds]
            after = (step + 1) % kinds
            won += unhurt * takes * chance(ours, theirs - 1, after)
            won += unhurt * loses * chance(ours - 1, theirs, after)
            unhurt *= saved
        return won / (1 - unhurt) if unhurt < 1 else 0

    return chance(ours, theirs, 0)


def _exchange(win: float, lose: float, our_save: float, their_save: float) -> Exchange:
    if not (decided := win + lose):
        return Exchange(0, 0, 1)
    takes, loses = win * (1 - their_save) / decided, lose * (1 - our_save) / decided
    return Exchange(takes, loses, 1 - takes - loses)


def siege_chance(game: Game, siege: Siege, mortal: Mortal, first: Stat | None = None) -> float:
    """From a bout fought with `first`. Whatever follows a lost bout is taken to end the siege."""
    stats = siege.stats(game)
    start = stats.index(first) if first in stats else 0
    exchanges = []
    for stat in stats[start:] + stats[:start]:
        fight = siege.fight(game, mortal, stat)
        win, _, lose = fight_odds(game, fight, mortal)
        save = 0 if siege.on_loss else save_chance(game, fight, mortal)
        exchanges.append(_exchange(win, lose, save, 0))
    return outlasting(exchanges, 1 if siege.on_loss else mortal.lives, siege.lives_left(mortal))


def duel_chance(game: Game, mortal: Mortal, rival: Mortal, *, exact: bool = False) -> float:
    """Unless it is `exact`, armour is taken to count against any blow."""
    fight = deadly(Stat.STRENGTH, mortal, Side(rival.seat))
    win, _, lose = fight_odds(game, fight, mortal, rival)
    saves = [
        save_against(game, fight, one, other if exact else None)
        for one, other in ((mortal, rival), (rival, mortal))
    ]
    return outlasting([_exchange(win, lose, *saves)], mortal.lives, rival.lives)
