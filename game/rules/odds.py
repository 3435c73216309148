"""Exact chances, from the same totals as play, for the screen and computer players alike."""

from functools import cache
from typing import NamedTuple

from game.rules.events import Outcome
from game.rules.fights.creatures import banishes, creature_fight
from game.rules.fights.scores import armour, dice_for, loadouts, terms, tie_break
from game.rules.game import Game
from game.rules.queries import add_up
from game.rules.state import Fight, Foe, Mortal
from game.rules.terms import Stat


class Odds(NamedTuple):
    win: float
    stand_off: float
    lose: float

    def reversed(self) -> "Odds":
        return Odds(self.lose, self.stand_off, self.win)


@cache
def totals(dice: int) -> dict[int, float]:
    """The chance of each sum of some dice."""
    chances = {0: 1.0}
    for _ in range(dice):
        grown: dict[int, float] = {}
        for so_far, chance in chances.items():
            for face in range(1, 7):
                grown[so_far + face] = grown.get(so_far + face, 0) + chance / 6
        chances = grown
    return chances


def at_most(dice: int, value: int) -> float:
    return sum(chance for total, chance in totals(dice).items() if total <= value)


def _highest(dice: int) -> dict[int, float]:
    if not dice:
        return {0: 1.0}
    return {face: (face**dice - (face - 1) ** dice) / 6**dice for face in range(1, 7)}


@cache
def lead_odds(lead: int, our_dice: int = 1, their_dice: int = 1) -> Odds:
    """For a side that is `lead` ahead before the dice."""
    win = stand_off = lose = 0.0
    for ours, our_chance in _highest(our_dice).items():
        for theirs, their_chance in _highest(their_dice).items():
            margin, chance = lead + ours - theirs, our_chance * their_chance
            win += chance * (margin > 0)
            stand_off += chance * (margin == 0)
            lose += chance * (margin < 0)
    return Odds(win, stand_off, lose)


def fight_odds(game: Game, fight: Fight, first: Mortal, second: Mortal | None = None) -> Odds:
    """For `first`, before the dice. The fight need not be one that is under way."""
    other = second or first
    lead = add_up(terms(game, fight, fight.first, first))
    lead -= add_up(terms(game, fight, fight.second, other))
    our_dice = dice_for(game, fight, fight.first, first)
    odds = lead_odds(lead, our_dice, dice_for(game, fight, fight.second, other))
    match tie_break(game, fight, first, second):
        case Outcome.WON:
            return Odds(odds.win + odds.stand_off, 0, odds.lose)
        case Outcome.LOST:
            return Odds(odds.win, 0, odds.lose + odds.stand_off)
    return odds


def creature_odds(game: Game, mortal: Mortal, foes: list[Foe], *, bare: bool = False) -> Odds:
    """Against creatures on the space where `mortal` stands; see `forecast.standing_on`."""
    if not (foes := [foe for foe in foes if not banishes(game, mortal, foe)]):
        return Odds(1, 0, 0)
    return fight_odds(game, creature_fight(game, mortal, foes, bare=bare), mortal)


def save_chance(game: Game, fight: Fight, mortal: Mortal) -> float:
    """That armour saves the Life, should `mortal` lose."""
    side = fight.side_of(mortal.seat)
    if side is None or fight.stat is not Stat.STRENGTH:
        return 0
    weapons = loadouts(game, fight, mortal)[0] if side.weapons is None else side.weapons
    worn = armour(game, fight, mortal, weapons)
    return (7 - game.card(worn).saves_on) / 6 if worn else 0
