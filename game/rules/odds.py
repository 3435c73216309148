"""Exact chances, from the same totals as play, for the screen and computer players alike."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.events import Outcome
from game.rules.fights.creatures import banishes, creature_fight
from game.rules.fights.scores import armour, in_hands, needed_to_save
from game.rules.fights.verdict import Standing, outright, standing, verdict
from game.rules.game import Game
from game.rules.queries import granted
from game.rules.state import Fight, Foe, Mortal
from game.rules.terms import Query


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


def highest(dice: int) -> dict[int, float]:
    """The chance of each face being the highest of some dice."""
    if not dice:
        return {0: 1.0}
    return {face: (face**dice - (face - 1) ** dice) / 6**dice for face in range(1, 7)}


@cache
def standing_odds(ours: Standing, theirs: Standing) -> Odds:
    """For the side that brings `ours` to the dice."""
    chances = dict.fromkeys(Outcome, 0.0)
    for our_die, our_chance in highest(ours.dice).items():
        for their_die, their_chance in highest(theirs.dice).items():
            chances[verdict(ours, our_die, theirs, their_die)] += our_chance * their_chance
    return Odds(chances[Outcome.WON], chances[Outcome.STAND_OFF], chances[Outcome.LOST])


@cache
def lead_odds(lead: int, our_dice: int = 1, their_dice: int = 1) -> Odds:
    """For a side that is `lead` ahead before the dice, in a fight with no special rule."""
    return standing_odds(Standing(lead, our_dice), Standing(0, their_dice))


def fight_odds(game: Game, fight: Fight, first: Mortal, second: Mortal | None = None) -> Odds:
    """For `first`, before the dice and any re-roll. The fight need not be under way."""
    ours = standing(game, fight, fight.first, first)
    theirs = standing(game, fight, fight.second, second or first)
    return standing_odds(replace(ours, score=ours.score - theirs.score), replace(theirs, score=0))


def creature_odds(game: Game, mortal: Mortal, foes: list[Foe], *, bare: bool = False) -> Odds:
    """Against creatures on the space where `mortal` stands; see `forecast.standing_on`."""
    if not (foes := [foe for foe in foes if not banishes(game, mortal, foe)]):
        return Odds(1, 0, 0)
    return fight_odds(game, creature_fight(game, mortal, foes, bare=bare), mortal)


def save_chance(game: Game, fight: Fight, mortal: Mortal) -> float:
    """That armour saves the Life, should `mortal` lose."""
    side = fight.side_of(mortal.seat)
    if side is None or granted(game, mortal, Query.NO_SAVE, fight=fight):
        return 0
    worn = armour(game, fight, mortal, in_hands(game, fight, side, mortal))
    return (7 - needed_to_save(game, fight, mortal, worn)) / 6 if worn else 0


def save_against(game: Game, fight: Fight, loser: Mortal, winner: Mortal | None) -> float:
    """As `save_chance`, less what a rival's piercing weapon or killer blow takes from it."""
    chance, side = save_chance(game, fight, loser), fight.side_of(loser.seat)
    if not (chance and side and winner):
        return chance
    other = fight.against(side)
    armed = replace(other, weapons=in_hands(game, fight, other, winner))
    joined = replace(fight, first=armed) if other is fight.first else replace(fight, second=armed)
    if granted(game, winner, Query.PIERCES, fight=joined):
        return 0
    ours = standing(game, fight, side, loser)
    theirs = standing(game, fight, other, winner)
    losses = [
        (our_chance * their_chance, outright(ours, our_die, theirs, their_die))
        for our_die, our_chance in highest(ours.dice).items()
        for their_die, their_chance in highest(theirs.dice).items()
        if verdict(ours, our_die, theirs, their_die) is Outcome.LOST
    ]
    lost = sum(share for share, _ in losses)
    return chance * sum(share for share, blow in losses if not blow) / lost if lost else chance
