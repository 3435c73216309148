"""Each fight and test, with its exact chance before the dice and what the dice made of it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules import events as e
from game.rules.events import Outcome
from game.rules.fights.verdict import standing, verdict
from game.rules.flow import Roll, Step
from game.rules.gambles.gamble import of_a_die
from game.rules.game import Game
from game.rules.odds import fight_odds


class Wager(Struct, frozen=True, array_like=True):
    """`won` is by the dice as they first fell: `chance` knows of no re-roll or later Spell."""

    seat: int
    fight: bool
    chance: Annotated[float, Meta(ge=0, le=1)]
    won: bool


class Bookmaker:
    def __init__(self) -> None:
        self._roll: Roll | None = None
        self._fight_open = False

    def follow(self, game: Game, step: Step | None) -> tuple[Wager, ...]:
        """Those that this step settles."""
        if isinstance(step, Roll):
            self._roll = step
        elif isinstance(step, e.FightBegan):
            self._fight_open = True
        elif isinstance(step, e.Rolled):
            roll, self._roll = self._roll, None
            if roll and roll.passes and roll.seat is not None:
                low, high = roll.passes
                chance = of_a_die(roll.deed, low, high, roll.dice).hoped
                won = low <= sum(step.dice) <= high
                return (_wager(roll.seat, chance, fight=False, won=won),)
            if self._fight_open and (wagers := _of_the_fight(game)):
                self._fight_open = False
                return wagers
        return ()


def _of_the_fight(game: Game) -> tuple[Wager, ...]:
    """None until both sides' dice are down."""
    fight = game.state.fight
    if not (fight and (first := game.mortal(fight.first.seat))):
        return ()
    second, dice = game.mortal(fight.second.seat), (fight.first.dice, fight.second.dice)
    ours = standing(game, fight, fight.first, first)
    theirs = standing(game, fight, fight.second, second or first)
    if not any(dice) or (ours.dice and not dice[0]) or (theirs.dice and not dice[1]):
        return ()
    outcome = verdict(ours, max(dice[0], default=0), theirs, max(dice[1], default=0))
    odds = fight_odds(game, fight, first, second)
    wagers = [_wager(first.seat, odds.win, fight=True, won=outcome is Outcome.WON)]
    if second:
        wagers.append(_wager(second.seat, odds.lose, fight=True, won=outcome is Outcome.LOST))
    return tuple(wagers)


def _wager(seat: int, chance: float, *, fight: bool, won: bool) -> Wager:
    return Wager(seat, fight, round(min(1.0, max(0.0, chance)), 6), won)
